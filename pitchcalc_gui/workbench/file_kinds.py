"""The kinds of file that features open, judged by their contents where a name may mislead."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.files import decoded, read_start


class Match(IntEnum):
    """How sure a feature is that a file is of its kind."""

    NO = 0
    LAST_RESORT = 1
    LIKELY = 2
    BY_SUFFIX = 3
    BY_CONTENTS = 4


@dataclass(frozen=True)
class FileStart:
    path: Path
    data: bytes

    def is_named(self, suffixes: str) -> bool:
        return self.path.suffix.lower() in suffixes.split()

    @cached_property
    def text(self) -> str | None:
        """None if it is no text."""
        with suppress(InputError):
            return decoded(self.data)
        return None


@dataclass(frozen=True)
class FileKind:
    suffixes: str  # with spaces between
    match: Callable[[FileStart], Match]  # it may raise InputError, to say why not
    open: Callable[[Path], object]


def kind_of(path: Path, kinds: Sequence[FileKind]) -> FileKind:
    """Raises InputError if it cannot be read, or is nothing that PitchCalc opens."""
    start = FileStart(path, read_start(path))
    matches = [(kind.match(start), kind) for kind in kinds]
    match, kind = max(matches, key=lambda each: each[0])
    if match is Match.NO:
        raise InputError(tr("It is not a text file."))
    return kind
