"""Files that the user names."""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.language import tr

MEGABYTE = 1_000_000
_DRAFT_SECONDS = 600
_START_BYTES = 1 << 16


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file all at once, so that a failure leaves the old one whole."""
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if it is written to its end."""
    path = path.resolve()  # a link stays a link
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    remove_old_drafts(path.parent)
    draft = path.with_name(f".pitchcalc-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remove_old_drafts(folder: Path) -> None:
    """Those that a kill left behind. One that is being written is newer."""
    with suppress(OSError):
        for draft in folder.glob(".pitchcalc-" + "[0-9a-f]" * 12):
            if abs(time.time() - draft.stat().st_mtime) > _DRAFT_SECONDS:
                draft.unlink()


def read_start(path: Path) -> bytes:
    """Enough to tell what a file is. Raises InputError, like `read_limited`."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(tr("It is not a file."))
        with path.open("rb") as file:
            return file.read(_START_BYTES)
    except OSError as error:
        raise InputError(f"{cause(error)}.") from error


def read_text(path: Path, largest_megabytes: int) -> str:
    return decoded(read_limited(path, largest_megabytes))


def decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # late, to keep it out of the app's start

    encodings = ["utf_8", "cp1252", "utf_16", "latin_1"]
    found = from_bytes(data, cp_isolation=encodings, threshold=10)  # the likeliest first
    text = max(found, key=lambda e: e.encoding == "utf_8" and e.multi_byte_usage > 0, default=None)
    if text is None or "\0" in str(text):
        raise InputError(tr("It is not a text file."))
    return str(text)


def cause(error: Exception) -> str:
    """For a message, without the number and the path that an OSError adds."""
    return str(getattr(error, "strerror", None) or error)


def read_limited(path: Path, largest_megabytes: int) -> bytes:
    """Raises InputError, whose message follows the file's name."""
    try:
        if path.stat().st_size > largest_megabytes * MEGABYTE:
            raise InputError(
                tr("It is over {largest_megabytes} MB.", largest_megabytes=largest_megabytes)
            )
        if not path.is_file():
            raise InputError(tr("It is not a file."))
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{cause(error)}.") from error


def numbered(name: str) -> Iterator[str]:
    """The name itself; then with (2), (3) and so on, for when it is taken."""
    yield name
    for number in count(2):
        yield f"{name} ({number})"
