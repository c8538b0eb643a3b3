"""What was found of a take's music, kept beside it so that it opens at once."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from pitchcalc_gui.storage import takes

from .evidence import Hearing
from .follower import Sound

_METHOD = 1  # raise it when the listening changes, and every take is heard again


def fingerprint(meant_bytes: bytes, hearing: Hearing) -> tuple[int, int]:
    """Of all that the result depends on. Each half is small enough for a table to hold exactly."""
    told = meant_bytes + repr((len(hearing.table), len(hearing.notes))).encode()
    return divmod(zlib.crc32(told), 2**16)


def keep_sounds(folder: Path, mark: tuple[int, int], sounds: Sequence[Sound]) -> None:
    rows = [(*takes.note_row(each.heard), *each[1:]) for each in sounds]
    heading = (_METHOD, *mark, len(rows), *[0] * 9)
    with suppress(OSError):
        takes.write_table(folder, takes.FOLLOWED, np.array([heading, *rows]))


def kept_sounds(folder: Path, mark: tuple[int, int], note_count: int) -> list[Sound] | None:
    table = takes.read_table(folder, takes.FOLLOWED)
    if not len(table) or table[0, :4].tolist() != [_METHOD, *mark, len(table) - 1]:
        return None
    rows = table[1:]
    is_whole = (np.abs(rows) < 1e5).all() and (rows[:, 2] > 1).all()
    if not is_whole or not ((rows[:, 5] >= 0) & (rows[:, 5] < note_count)).all():
        return None
    return [Sound(takes.row_note(row[:5]), int(row[5]), *row[6:]) for row in rows.tolist()]
