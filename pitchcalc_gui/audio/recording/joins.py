"""Where recordings were joined end to end in one file.

Qt stops at such a join in an Ogg file. In MP3 or AAC it goes on, but at the first sample rate.
"""

import mmap
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

Data = bytes | mmap.mmap
# A page that opens an Ogg stream of sound.
_OGG_OPENING = re.compile(rb"OggS\x00\x02.{22}(?:\x01vorbis|OpusHead|\x7fFLAC)", re.DOTALL)
_OGG_OPENING_BYTES = 1000  # streams that open this close together play together
_SYNC = re.compile(rb"\xff[\xe2-\xff]")
_MPEG_RATES = (44100, 48000, 32000)
_MPEG_1_KILOBITS = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_MPEG_2_KILOBITS = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
_SURE_FRAMES = 8  # in a row; fewer may be chance, as in a cover picture


def joins(path: Path) -> list[int]:
    """The places, in bytes, at which a later recording begins. Raises OSError."""
    if not path.stat().st_size:
        return []
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        if data[:4] == b"OggS":
            starts = [each.start() for each in _OGG_OPENING.finditer(data)]
            return [b for a, b in pairwise(starts) if b - a > _OGG_OPENING_BYTES]
        if data[:3] == b"ID3" or _SYNC.match(data):
            return [b for (_, old), (b, new) in pairwise(_runs(data)) if new != old]
    return []


def _runs(data: Data) -> Iterator[tuple[int, object]]:
    """Where each run of like frames begins, and their form."""
    place = 0
    while found := _SYNC.search(data, place):
        start = end = found.start()
        form, count = _frame(data[start : start + 6])[0], 0
        while (frame := _frame(data[end : end + 6]))[1] and frame[0] == form:
            end, count = end + frame[1], count + 1
        if count >= _SURE_FRAMES:
            yield start, form
        place = end if count >= _SURE_FRAMES else start + 1


def _frame(header: bytes) -> tuple[object, int]:
    """What sets its rate and its channels; and its length, which is 0 if it is no frame."""
    if len(header) < 6 or not _SYNC.match(header):
        return None, 0
    version, layer, rate = header[1] >> 3 & 3, header[1] >> 1 & 3, header[2] >> 2 & 3
    if layer == 0:  # AAC
        return (header[2] & 0x3D, header[3] >> 6), int.from_bytes(header[3:6]) >> 5 & 0x1FFF
    if layer != 1 or version == 1 or rate == 3:
        return None, 0
    kilobits = (_MPEG_1_KILOBITS if version == 3 else _MPEG_2_KILOBITS)[header[2] >> 4]
    # A frame of MPEG 2 has half the samples at half the rate, and one of 2.5 at a quarter.
    length = 144_000 * kilobits * (2 if version == 0 else 1) // _MPEG_RATES[rate]
    return (version, rate, header[3] >> 6 == 3), length and length + (header[2] >> 1 & 1)
