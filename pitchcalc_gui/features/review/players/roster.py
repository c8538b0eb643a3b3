"""Players and classes, in SQLite. Each change is a transaction, so two copies can share it."""

import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import InstrumentKey
from pitchcalc_gui.core.levels import LEVELS, NEW_LEVEL
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.features.review import ROSTER_FILE
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.home import make_private
from pitchcalc_gui.storage.takes import Musician, stored_instrument
from pitchcalc_gui.storage.values import whole_text

FORMAT = 1
_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS players (id TEXT PRIMARY KEY, name TEXT NOT NULL,
    instrument TEXT NOT NULL, level TEXT NOT NULL, comment TEXT NOT NULL, unclear TEXT NOT NULL)""",
    "CREATE TABLE IF NOT EXISTS classes (id TEXT PRIMARY KEY, name TEXT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS members (class TEXT, player TEXT, PRIMARY KEY (class, player))",
    "CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA user_version = {FORMAT}",
)


def new_id() -> str:
    return os.urandom(8).hex()


@dataclass(frozen=True)
class Player:
    name: str
    instrument: InstrumentKey | None = 0  # None waits for a choice
    level: str = NEW_LEVEL
    comment: str = ""  # their teacher's, for the page that goes home
    unclear: str = ""  # what was typed where the instrument should be
    id: str = field(default_factory=new_id)

    @property
    def musician(self) -> Musician:
        transposition = Notation().for_instrument(self.instrument or 0).transposition
        return Musician(self.name, transposition, self.id)


@dataclass(frozen=True)
class SchoolClass:
    name: str
    members: tuple[str, ...] = ()  # the players' ids, in the order of their turns
    id: str = field(default_factory=new_id)


class RosterEdit:
    """One transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute

    def add_player(self, player: Player) -> None:
        name, unclear = whole_text(player.name), whole_text(player.unclear)
        values = (player.id, name, json.dumps(player.instrument), player.level, "", unclear)
        self._run("INSERT OR IGNORE INTO players VALUES (?, ?, ?, ?, ?, ?)", values)

    def change_player(self, player_id: str, **changes: str | int) -> None:
        """Only those columns, so that another copy's changes to the rest are kept."""
        for column, value in changes.items():
            text = json.dumps(value) if column == "instrument" else whole_text(str(value))
            self._run(f"UPDATE players SET {column} = ? WHERE id = ?", (text, player_id))

    def remove_player(self, player_id: str) -> None:
        self._run("DELETE FROM players WHERE id = ?", (player_id,))
        self._run("DELETE FROM members WHERE player = ?", (player_id,))

    def add_class(self, class_id: str, name: str) -> None:
        self._run("INSERT OR IGNORE INTO classes VALUES (?, ?)", (class_id, whole_text(name)))

    def rename_class(self, class_id: str, name: str) -> None:
        self._run("UPDATE classes SET name = ? WHERE id = ?", (whole_text(name), class_id))

    def remove_class(self, class_id: str) -> None:
        self._run("DELETE FROM classes WHERE id = ?", (class_id,))
        self._run("DELETE FROM members WHERE class = ?", (class_id,))

    def enrol(self, class_id: str, players: Sequence[Player]) -> None:
        for player in players:
            self.add_player(player)
            self._run("INSERT OR IGNORE INTO members VALUES (?, ?)", (class_id, player.id))

    def withdraw(self, class_id: str, player_id: str) -> None:
        self._run("DELETE FROM members WHERE class = ? AND player = ?", (class_id, player_id))

    def add_fact(self, name: str, value: str) -> bool:
        """False if it was known already, and then it stays as it was."""
        return bool(self._run("INSERT OR IGNORE INTO facts VALUES (?, ?)", (name, value)).rowcount)


@dataclass(frozen=True)
class Roster:
    players: dict[str, Player] = field(default_factory=dict)
    classes: dict[str, SchoolClass] = field(default_factory=dict)  # the latest last
    facts: dict[str, str] = field(default_factory=dict)  # of taking over an older release's files

    def members(self, class_id: str) -> list[Player]:
        ids = self.classes[class_id].members if class_id in self.classes else ()
        return [self.players[each] for each in ids if each in self.players]


def read_roster(home: Path) -> Roster:
    """Raises InputError."""
    if not (home / ROSTER_FILE).exists():
        return Roster()
    with _connected(home) as database:
        database.execute("BEGIN")
        if not database.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            return Roster()
        players, classes, members, facts = (
            database.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall()
            for table in ("players", "classes", "members", "facts")
        )
        return Roster(
            {row[0]: _player(*row) for row in players},
            {
                key: SchoolClass(name, tuple(player for own, player in members if own == key), key)
                for key, name in classes
            },
            dict(facts),
        )


def _player(key: str, name: str, instrument: str, level: str, comment: str, unclear: str) -> Player:
    known_level = level if level in LEVELS else NEW_LEVEL
    return Player(
        name, stored_instrument(json.loads(instrument)), known_level, comment, unclear, key
    )


@contextmanager
def editing(home: Path) -> Iterator[RosterEdit]:
    """All of it is kept, or none. Raises InputError."""
    with _connected(home) as database:
        database.execute("PRAGMA secure_delete = ON")  # a deleted name does not linger in the file
        database.execute("BEGIN IMMEDIATE")
        make_private(home / ROSTER_FILE)
        for statement in _SCHEMA:
            database.execute(statement)
        yield RosterEdit(database)
        database.execute("COMMIT")


@contextmanager
def _connected(home: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(
            sqlite3.connect(home / ROSTER_FILE, timeout=2, isolation_level=None)
        ) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise InputError(tr("It is from a newer PitchCalc."))
            yield database
    except (sqlite3.Error, json.JSONDecodeError) as error:
        raise InputError(f"{str(error).capitalize()}.") from error
