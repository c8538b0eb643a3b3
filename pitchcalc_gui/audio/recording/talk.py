"""Which of a take's notes are only talk. Talk has a pitch too, but it glides and holds none."""

import math
from collections.abc import Sequence

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.core.readings import DELAY_SECONDS, HOP_SECONDS, HeardNote, Reading

from .line import pitch_line, reading_table
from .notes import find_notes

_PAUSE_SECONDS = 0.5  # parts one phrase from the next
# Half of a note lies within so many cents of its pitch, if it is as likely talk as music.
_STRAY_CENTS = {0.08: 8.0, 0.2: 15.0, 0.3: 25.0, 0.45: 42.0, 0.8: 70.0, 1.2: 200.0}
_SUREST_TALK, _SUREST_MUSIC = 1.0, 1.0  # what one note can show, as a logarithm of the odds
_USUAL_SECONDS = 0.3  # a longer note shows more
_CHANGE, _CHANGE_AT_PAUSE = 3.0, 1.2  # the price of going from one to the other


def spoken(notes: Sequence[HeardNote], line: Samples, first_seconds: float = 0) -> list[bool]:
    """The likeliest runs of music and of talk. The pitch `line` begins at `first_seconds`."""
    music, talk, changes, ended = 0.0, math.inf, [], -math.inf
    for note in notes:
        price = _CHANGE_AT_PAUSE if note.start_seconds - ended > _PAUSE_SECONDS else _CHANGE
        changes.append((talk + price < music, music + price < talk))
        music, talk = min(music, talk + price), min(talk, music + price)
        talk += _musical(note, line, first_seconds)
        ended = note.end_seconds
    found, is_talk = [], talk + _CHANGE_AT_PAUSE < music
    for change in reversed(changes):
        found.append(is_talk)
        is_talk ^= change[is_talk]
    return found[::-1]


def _musical(note: HeardNote, line: Samples, first_seconds: float) -> float:
    """Above 0 if it is more like music than talk."""
    start, end = (
        max(round((each - first_seconds + DELAY_SECONDS) / HOP_SECONDS), 0)
        for each in (note.start_seconds, note.end_seconds)
    )
    strays = np.abs(line[start:end] - 1200 * math.log2(note.hertz))
    strays = np.sort(strays[np.isfinite(strays)])
    seconds = note.end_seconds - note.start_seconds
    allowed = float(np.interp(seconds, list(_STRAY_CENTS), list(_STRAY_CENTS.values())))
    odds = math.log(allowed / (strays[len(strays) // 2] + 0.1)) if len(strays) else _SUREST_MUSIC
    return (
        max(odds, -_SUREST_TALK)
        if odds < 0
        else min(odds, _SUREST_MUSIC) * max(seconds / _USUAL_SECONDS, 0.7)
    )


def sung_notes(readings: Sequence[Reading]) -> list[HeardNote]:
    """The notes in some live readings, without the talk."""
    first_seconds = readings[0].seconds - HOP_SECONDS if readings else 0
    notes = find_notes(readings)
    talk = spoken(notes, pitch_line(reading_table(readings)), first_seconds)
    return [note for note, is_talk in zip(notes, talk, strict=True) if not is_talk]
