"""Keeps takes safe: from another running copy, and from a slip of the hand."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from ....storage import takes

_LOCK = "in-use.lock"
_KEPT_SECONDS = 7 * 24 * 3600  # a deleted take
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
    _bin(folder.parent).mkdir(exist_ok=True)
    folder.rename(_bin(folder.parent) / f"{time.time_ns()}~{folder.name}")


def last_discarded(shelf: Path) -> Path | None:
    return max((each.parent for each in _bin(shelf).glob(f"*~*/{takes.DETAILS}")), default=None)


def bring_back(discarded: Path, shelf: Path) -> Path:
    """Raises OSError."""
    shelf.mkdir(exist_ok=True)
    return discarded.rename(shelf / discarded.name.partition("~")[2])


def sweep(shelf: Path) -> None:
    """Removes what was deleted long ago, and what a kill left behind while a file was opened."""
    for folder in _bin(shelf).glob("*~*"):
        when = folder.name.partition("~")[0]
        if when.isdecimal() and time.time() - int(when) / 1e9 > _KEPT_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
    for folder in shelf.glob("*-*-*/"):
        with suppress(OSError):
            if (folder / takes.DETAILS).exists():
                continue
            if (folder / _LOCK).exists():
                if not is_in_use(folder):
                    shutil.rmtree(folder)
            elif time.time() - folder.stat().st_mtime > _SETTLED_SECONDS:
                discard(folder)  # an older release left it, and it may be someone's only copy
