"""History, in SQLite. Each change is one transaction, so a crash or a second copy loses no row."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pitchcalc_gui.core.state import Step
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.codec import decode_step, encode_step
from pitchcalc_gui.storage.files import cause
from pitchcalc_gui.storage.home import set_aside
from pitchcalc_gui.storage.values import whole_text

FORMAT = 1
_SCHEMA = """CREATE TABLE IF NOT EXISTS history (
    id TEXT PRIMARY KEY, created REAL NOT NULL, title TEXT NOT NULL, step TEXT NOT NULL)"""
_PUT = "INSERT OR REPLACE INTO history VALUES (?, ?, ?, ?)"
_DELETE = "DELETE FROM history WHERE id = ?"
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


@dataclass(frozen=True)
class HistoryRow:
    id: str
    created: float  # seconds since 1970
    title: str
    encoded: str

    @cached_property
    def step(self) -> Step | None:
        """Decoded on first use, so that a long History opens quickly. None if it is damaged."""
        step = self.decoded()
        return step and replace(step, title=self.title)

    def decoded(self) -> Step | None:
        """Without its title, and not kept."""
        try:
            return decode_step(json.loads(self.encoded))
        except (ValueError, TypeError):
            return None


class _UnusableError(Exception):
    """The file is damaged or newer; the message says which."""


class History:
    """The rows, newest first. What cannot be written stays in memory and is tried again."""

    def __init__(
        self, path: Path, warn: Callable[[str], None], solve: Callable[[str], None] = lambda _: None
    ) -> None:
        """`solve` is given a warning again, once it no longer holds."""
        self.rows: list[HistoryRow] = []
        self._path = path
        self._warn, self._solve = warn, solve
        self._failure = ""
        self.last_added: HistoryRow | None = None
        self._unsaved: dict[str, HistoryRow | None] = {}  # None: deleted
        self._read_stamp: int | None = None

    def is_outdated(self) -> bool:
        """Whether the file was written since it was read."""
        return self._read_stamp != self._stamp()

    def load(self) -> None:
        """Read the file, with whatever another running copy has added."""
        self._read_stamp = self._stamp()
        with self._reporting():
            stored = self._read() if self._path.exists() else []
            merged = {row.id: row for row in stored} | self._unsaved
            self._keep(merged)

    def add(self, step: Step) -> None:
        created = time.time()
        if self.last_added and 0 <= self.last_added.created - created < 1:
            created = self.last_added.created + 1e-6  # in order, even on a coarse clock
        encoded = json.dumps(encode_step(step))
        self.last_added = HistoryRow(os.urandom(16).hex(), created, step.title, encoded)
        self.put([self.last_added])

    def put(self, rows: Iterable[HistoryRow]) -> None:
        """Add rows, or replace those with the same ids."""
        self._change({row.id: row for row in rows})

    def delete(self, rows: Iterable[HistoryRow]) -> None:
        self._change({row.id: None for row in rows})

    def flush(self) -> None:
        if not self._unsaved:
            return
        with self._reporting():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._connect() as database:
                database.execute("BEGIN IMMEDIATE")
                database.execute(_SCHEMA)
                database.execute(f"PRAGMA user_version = {FORMAT}")
                for key, row in self._unsaved.items():
                    if row is None:
                        database.execute(_DELETE, (key,))
                    else:
                        database.execute(
                            _PUT, (key, row.created, whole_text(row.title), row.encoded)
                        )
                database.execute("COMMIT")
            self._unsaved.clear()
            if self._failure:
                self._solve(self._failure)
                self._failure = ""

    def _stamp(self) -> int:
        try:
            return self._path.stat().st_mtime_ns
        except OSError:
            return 0

    def _change(self, changes: dict[str, HistoryRow | None]) -> None:
        self._unsaved |= changes
        self._keep({row.id: row for row in self.rows} | changes)
        self.flush()

    def _keep(self, rows: dict[str, HistoryRow | None]) -> None:
        self.rows = sorted(filter(None, rows.values()), key=lambda row: -row.created)

    def _read(self) -> list[HistoryRow]:
        with self._connect() as database:
            if not database.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
                return []
            if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise _UnusableError(tr("The History file is damaged."))
            query = "SELECT id, CAST(created AS REAL), CAST(title AS TEXT), step FROM history"
            return [HistoryRow(*values) for values in database.execute(query)]

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        """A short connection, so that no lock is held while the app rests."""
        try:
            with closing(sqlite3.connect(self._path, timeout=2, isolation_level=None)) as database:
                if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                    raise _UnusableError(tr("The History file is from a newer PitchCalc."))
                yield database
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorname", _DAMAGE[0]).startswith(_DAMAGE):
                raise _UnusableError(tr("The History file is damaged.")) from error
            raise

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            try:
                yield
            except _UnusableError as flaw:
                kept = set_aside(self._path)
                self._warn(
                    f"{flaw} " + tr("It was kept as {path}, and a new one begun.", path=kept)
                )
                self._unsaved = {row.id: row for row in self.rows}
                self.flush()
        except (sqlite3.Error, OSError) as error:
            self._solve(self._failure)
            self._failure = tr(
                "History cannot be saved in {folder} ({cause}). "
                "New rows last until you close PitchCalc; export them to keep them.",
                folder=self._path.parent,
                cause=cause(error),
            )
            self._warn(self._failure)
