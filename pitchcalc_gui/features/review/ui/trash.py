"""Keeps takes safe: from another running copy, and from a slip of the hand."""

import shutil
import time
from contextlib import suppress
from datetime import date
from pathlib import Path

from PySide6.QtCore import QLockFile

from pitchcalc_gui.storage import takes

_LOCK = "in-use.lock"
_DAYS = "days.txt"  # on which PitchCalc has run since a take was deleted
_KEPT_DAYS = 7
_SETTLED_SECONDS = 3600


def lock_of(folder: Path) -> QLockFile:
    """Whoever writes a take's sound holds this."""
    lock = QLockFile(str(folder / _LOCK))
    lock.setStaleLockTime(0)  # stale only when its process has gone
    return lock


def is_in_use(folder: Path) -> bool:
    lock = lock_of(folder)
    return not lock.tryLock(0) and lock.error() is QLockFile.LockError.LockFailedError


def _bin(shelf: Path) -> Path:
    return shelf.with_name("deleted")


def discard(folder: Path) -> None:
    """Raises OSError."""
    _bin(folder.parent).mkdir(0o700, exist_ok=True)
    number = max(map(_number, discarded(folder.parent)), default=0) + 1
    folder.rename(_bin(folder.parent) / f"{number}~{folder.name}")


def _number(folder: Path) -> int:
    """It counts the deletions, since a clock may be put back."""
    digits = folder.name.partition("~")[0]
    return int(digits) if digits.isdecimal() else 0


def discarded(shelf: Path) -> list[Path]:
    """The latest first."""
    return sorted(_bin(shelf).glob("*~*"), key=_number, reverse=True)


def last_discarded(shelf: Path) -> Path | None:
    return next((each for each in discarded(shelf) if (each / takes.DETAILS).exists()), None)


def bring_back(folder: Path, shelf: Path) -> Path:
    """Raises OSError."""
    shelf.mkdir(0o700, exist_ok=True)
    (folder / _DAYS).unlink(missing_ok=True)
    return folder.rename(shelf / folder.name.partition("~")[2])


def _age(folder: Path) -> None:
    """Days of use are counted, so that a clock that is wrong once costs nothing."""
    path = folder / _DAYS
    path.touch()
    days = {*path.read_bytes().split(), date.today().isoformat().encode()}
    if len(days) > _KEPT_DAYS:
        shutil.rmtree(folder)
    else:
        path.write_bytes(b"\n".join(sorted(days)))


def sweep(shelf: Path) -> None:
    """Removes what was deleted long ago, and what a kill left behind while a file was opened."""
    for folder in discarded(shelf):
        with suppress(OSError):
            _age(folder)
    for folder in shelf.glob("*-*-*/"):
        with suppress(OSError):
            if (folder / takes.DETAILS).exists():
                continue
            if (folder / _LOCK).exists():
                if not is_in_use(folder):
                    shutil.rmtree(folder)
            elif time.time() - folder.stat().st_mtime > _SETTLED_SECONDS:
                discard(folder)  # an older release left it, and it may be someone's only copy
