"""Files that the user names."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from ..core.errors import InputError

MEGABYTE = 1_000_000


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file all at once, so that a failure leaves the old one whole."""
    file = QSaveFile(str(path))
    if not (
        file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0 and file.commit()
    ):
        raise OSError(file.errorString())


def read_limited(path: Path, largest_megabytes: int) -> bytes:
    """Raises InputError, whose message follows the file's name."""
    try:
        if path.stat().st_size > largest_megabytes * MEGABYTE:
            raise InputError(f"It is over {largest_megabytes} MB.")
        if not path.is_file():
            raise InputError("It is not a file.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{error.strerror}.") from error
