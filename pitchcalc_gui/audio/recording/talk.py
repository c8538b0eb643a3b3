"""Which of a take's notes are only talk. Talk has a pitch too, but it glides and holds none."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ...core.readings import DELAY_SECONDS, HOP_SECONDS, HeardNote, Reading
from ..spectrum import Samples
from .line import pitch_line, reading_table
from .notes import find_notes

_PAUSE_SECONDS = 0.5  # parts one phrase from the next
_FEWEST_SYLLABLES, _SPOKEN_SHARE = 4, 0.8  # in a take; and of a phrase
_NEIGHBOURS = 7  # on each side, within its phrase, are heard with a note
_HELD_SHARE = 0.3  # of their time, at the least, in music
_LONG_SECONDS = 0.8  # no syllable of talk stays so long
# A note is held if half of it lies this near its pitch. The longer it is, the further it may stray.
_STRAY_CENTS = {0.06: 1.5, 0.2: 3.0, 0.35: 20.0, 0.6: 25.0, _LONG_SECONDS: 40.0}


def spoken(notes: Sequence[HeardNote], line: Samples, first_seconds: float = 0) -> list[bool]:
    """`line` is the take's pitch line, from `first_seconds` on."""
    held = np.array([_is_held(note, line, first_seconds) for note in notes], bool)
    starts, ends = np.array([(n.start_seconds, n.end_seconds) for n in notes]).reshape(-1, 2).T
    seconds = ends - starts
    phrase = np.cumsum(starts - np.r_[0, ends][:-1] > _PAUSE_SECONDS)
    talk = []
    for index in range(len(notes)):
        near = slice(max(index - _NEIGHBOURS, 0), index + _NEIGHBOURS + 1)
        times = seconds[near] * (phrase[near] == phrase[index])
        sung = held[index] and seconds[index] >= _LONG_SECONDS
        talk.append(not sung and times @ held[near] < _HELD_SHARE * times.sum())
    return talk


def spoken_phrases(notes: Sequence[HeardNote], talk: Sequence[bool]) -> list[bool]:
    """Only whole phrases of talk. With no music to follow, a few gliding notes are not enough."""
    pauses = [b.start_seconds - a.end_seconds > _PAUSE_SECONDS for a, b in pairwise(notes)]
    phrases = np.split(np.array(talk, bool), np.flatnonzero(pauses) + 1)
    mostly = [each.sum() >= _SPOKEN_SHARE * len(each) for each in phrases]
    said = np.repeat(mostly, list(map(len, phrases))) & np.array(talk, bool)
    return list(said & (said.sum() >= _FEWEST_SYLLABLES))


def sung_notes(readings: Sequence[Reading]) -> list[HeardNote]:
    """The notes in some live readings, without the talk."""
    first_seconds = readings[0].seconds - HOP_SECONDS if readings else 0
    notes = find_notes(readings)
    talk = spoken(notes, pitch_line(reading_table(readings)), first_seconds)
    return [note for note, is_talk in zip(notes, talk, strict=True) if not is_talk]


def _is_held(note: HeardNote, line: Samples, first_seconds: float) -> bool:
    start, end = (
        max(round((each - first_seconds + DELAY_SECONDS) / HOP_SECONDS), 0)
        for each in (note.start_seconds, note.end_seconds)
    )
    strays = np.abs(line[start:end] - 1200 * np.log2(note.hertz))
    strays = np.sort(strays[np.isfinite(strays)])
    seconds = note.end_seconds - note.start_seconds
    if not len(strays) or (note.vibrato and seconds >= _LONG_SECONDS):
        return True
    allowed = np.interp(seconds, list(_STRAY_CENTS), list(_STRAY_CENTS.values()))
    return bool(strays[len(strays) // 2] < allowed)
