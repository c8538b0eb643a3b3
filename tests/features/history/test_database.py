import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from pitchcalc_gui.core.state import State, Step, Tab
from pitchcalc_gui.features.history.database import History


def step(title):
    return Step(title, Tab.RATIO, State())


def opened(path):
    warnings = []
    history = History(path, warnings.append)
    history.load()
    return history, warnings


def titles(path):
    return [row.title for row in opened(path)[0].rows]


def run_sql(path, sql, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(sql, values)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "history.sqlite3"
    opened(path)[0].add(step("old"))
    return path


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: run_sql(path, "ALTER TABLE history RENAME TO other"), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 2"), "newer"),
    ],
)
def test_an_unusable_file_is_kept_aside(path, spoil, cause):
    spoil(path)
    before = path.read_bytes()
    history, warnings = opened(path)
    history.add(step("new"))
    [warning] = warnings
    assert cause in warning
    assert [kept.read_bytes() for kept in path.parent.glob("*-kept-*")] == [before]
    assert titles(path) == ["new"]


def test_damage_while_running_loses_no_row(path):
    history, _ = opened(path)
    path.write_bytes(b"garbage" * 999)
    history.add(step("new"))
    assert titles(path) == ["new", "old"]


def test_one_damaged_row_leaves_the_others(path):
    run_sql(path, "INSERT INTO history VALUES ('x', 0, 'bad', ?)", json.dumps({"first": 1}))
    assert [row.step for row in opened(path)[0].rows] == [step("old"), None]


def test_a_full_disk_keeps_the_row_until_there_is_room(path, monkeypatch):
    history, warnings = opened(path)
    connect = sqlite3.connect

    def cramped(*args, **options):
        database = connect(*args, **options)
        database.execute("PRAGMA max_page_count = 1")
        return database

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", cramped)
        history.add(step("x" * 9000))
    assert "full" in warnings[0]
    history.add(step("later"))
    assert titles(path) == ["later", "x" * 9000, "old"]


# Adds rows for ever, printing each title once it counts as saved.
WRITER = """
import itertools, pathlib, sys
from pitchcalc_gui.core.state import State, Step, Tab
from pitchcalc_gui.features.history.database import History
warnings = []
history = History(pathlib.Path(sys.argv[1]), warnings.append)
for number in itertools.count():
    warnings.clear()
    history.add(Step(f"{sys.argv[2]}-{number}", Tab.RATIO, State()))
    if not warnings:
        print(f"{sys.argv[2]}-{number}", flush=True)
"""


def test_two_copies_killed_while_saving_lose_no_row(path):
    saved = {"old"}
    for turn in range(4):
        commands = [[sys.executable, "-c", WRITER, path, f"{turn}{copy}"] for copy in "ab"]
        writers = [subprocess.Popen(each, stdout=subprocess.PIPE, text=True) for each in commands]
        for writer in writers:
            saved |= {writer.stdout.readline().strip() for _ in range(5 + turn)}
            writer.kill()
            with writer:
                saved |= set(writer.stdout.read().split())
    history, warnings = opened(path)
    assert warnings == []
    assert saved <= {row.title for row in history.rows}
