"""All the takes, with their results. A file is read again only when it has changed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import InstrumentKey
from pitchcalc_gui.core.state import State
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.features.review.analysis import analyse_stored
from pitchcalc_gui.features.review.players.older import with_ids
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage import takes
from pitchcalc_gui.storage.takes import Take

from . import result
from .result import Result, result_of

Contents = TypeVar("Contents")


class Shelf:
    def __init__(self, folder: Path, older: Tuning, usual_instrument: InstrumentKey) -> None:
        """The last two are for the takes of releases that did not keep them."""
        self.folder = folder
        self._older, self._usual_instrument = older, usual_instrument
        self._known: dict[Path, tuple[object, Any]] = {}  # by path, with the file's stamp

    def takes(self) -> tuple[list[Take], list[str]]:
        """Newest first; and why any other could not be read. Those are left as they are."""
        found, problems = [], []
        for name in (each.name for each in self.folder.glob("*")):
            try:
                if take := self._cached(name, takes.DETAILS, self.read):
                    found.append(take)
            except InputError as error:
                path = self.folder / name / takes.DETAILS
                problems.append(tr("{file} was not opened. {cause}", file=path, cause=error))
        return sorted(found, key=lambda take: -take.created), problems

    def read(self, folder: Path) -> Take:
        """Raises InputError."""
        take = with_ids(takes.read_take(folder))
        instrument = self._usual_instrument if take.instrument is None else take.instrument
        return replace(take, tuning=take.tuning or self._older, instrument=instrument)

    def result(self, take: Take) -> Result | None:
        try:
            return self._cached(take.folder.name, result.FILE, result.read_result)
        except InputError:  # it can be found again
            return None

    def found_result(self, take: Take, state: State) -> Result:
        """If none is kept, the take is listened to now."""
        if kept := self.result(take):
            return kept
        try:
            found = result_of(take, analyse_stored(take, state).judged)
        except InputError:  # it is told of when it is opened
            return Result()
        self.keep_result(take, found)
        return found

    def keep_result(self, take: Take, found: Result) -> None:
        if found != self.result(take):
            with suppress(OSError):  # it can be found again
                result.save_result(take.folder, found)

    def _cached(self, name: str, file: str, read: Callable[[Path], Contents]) -> Contents | None:
        path = self.folder / name / file
        try:
            status = path.stat()
        except OSError:
            return None
        stamp = (status.st_mtime_ns, status.st_size, status.st_ino)
        if path not in self._known or self._known[path][0] != stamp:
            self._known[path] = stamp, read(self.folder / name)
        contents: Contents = self._known[path][1]
        return contents
