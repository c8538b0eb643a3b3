"""What a take's sound offers at each step: a few pitches, any of which may be the player's."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pitchcalc_gui.audio.recording.attacks import around
from pitchcalc_gui.audio.recording.line import CLARITY, DECIBELS, GUESS
from pitchcalc_gui.audio.recording.pitches import find_pitches, hertz_key
from pitchcalc_gui.audio.recording.sound_file import SoundFile
from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.core.readings import HOP_SECONDS, HeardNote

_READINGS = 2  # in a step
STEP_SECONDS = _READINGS * HOP_SECONDS
_FRESH_STEPS = 3  # a pitch is fresh if it was weaker this long ago
_EARLIER_STEPS = 25  # and stale if it has been there so long
_STALE = 0.45  # of its presence is then lost, in a crowd: one long note is no long proof
_AROUND_STEPS = 75  # on each side, over which the room's loudness and crowding are taken
_QUIET_DECIBELS = (-34, -20)  # below the loudest around: silence, and full sound
_FLOOR_DECIBELS = -68
_CLARITIES = (0.72, 0.9)  # of one note in a crowd, and alone
_SECOND_SHARES = (0.33, 0.5)  # of the strongest pitch, that the next has: alone, and in a crowd
_QUIET_SHARE = 0.15
_SHARES = (0.1, 0.6)  # of the strongest pitch: one that is absent, and one that is plainly there
_BASS = 0.5  # of its strength counts against the player, for a pitch below all their notes
_NEAR_SEMITONES = 0.6
_TALK_STEPS = 8
_GLIDES = (0.12, 0.4)  # semitones in a reading: a held pitch, and one on its way elsewhere


@dataclass(frozen=True)
class Hearing:
    """A take as it is heard with no music: its readings, and the one line of notes in them."""

    table: Samples
    notes: Sequence[HeardNote]
    talk: Sequence[bool]  # for each note
    sound: SoundFile

    def notes_between(self, start_seconds: float, end_seconds: float) -> range:
        first = bisect_left(self.notes, start_seconds, key=lambda note: note.end_seconds)
        return range(first, bisect_left(self.notes, end_seconds, key=lambda n: n.start_seconds))

    @property
    def steps(self) -> int:
        return max(len(self.table) - 1, 0) // _READINGS


class Evidence(NamedTuple):
    """A row for each step. All but the keys and the strengths run from 0 to 1."""

    keys: Samples  # of each pitch
    strength: Samples
    presence: Samples
    fresh: Samples  # it has just begun
    sounding: Samples  # something does that needs an account; talk and glides need less
    talk: Samples
    crowd: Samples  # more than one thing sounds about now


def gather(hearing: Hearing, steps: range, span_seconds: float, lowest_key: float) -> Evidence:
    times = (np.arange(steps.start - _EARLIER_STEPS, steps.stop) + 0.5) * STEP_SECONDS
    hertz, strength = find_pitches(hearing.sound.peaks(times, span_seconds))
    keys = hertz_key(hertz)
    rivals = strength * np.where(keys < lowest_key, _BASS, 1)
    share = strength / (rivals.max(axis=1, keepdims=True) + 1e-3)
    fresh = _freshness(keys, strength)
    presence = np.interp(share, _SHARES, (0, 1))
    stale, several = _staleness(keys, presence), _several(strength)
    keys, strength, presence = (each[_EARLIER_STEPS:] for each in (keys, strength, presence))
    from_before = _room(hearing.table, range(steps.start - 1, steps.stop))
    sounding, crowd, clear, glide = (each[1:] for each in from_before)
    emerges = from_before[0][:-1] == 0  # a note that swells from nothing begins when it is heard
    crowd = np.maximum(crowd, several)
    centre, begins, talk = _line(hearing, steps)

    # Where one note is clear, the line knows it best: in its octave, and without its vibrato.
    trust = np.where(np.isnan(centre), 0, clear)
    is_line = np.abs(keys - centre[:, None]) < _NEAR_SEMITONES
    lone = (trust * (1 - crowd))[:, None]
    trust = np.maximum(trust, (presence * is_line).max(axis=1) * (lone[:, 0] > 0))
    presence *= 1 - lone * np.where(is_line, 1, 0.6)
    presence *= 1 - _STALE * stale * crowd[:, None]
    evidence = Evidence(
        np.c_[np.nan_to_num(centre), keys],
        np.c_[(strength * is_line).max(axis=1), strength],
        np.c_[trust, presence] * (sounding > 0)[:, None],
        np.c_[np.maximum(begins, emerges), fresh * (1 - lone)],
        sounding * (1 - 0.7 * glide * (1 - crowd)),
        talk * (1 - crowd**4),
        crowd,
    )
    return Evidence(*(each.astype(np.float32) for each in evidence))


def _freshness(keys: Samples, strength: Samples) -> Samples:
    """For all but the first few steps, whose only use is to have come before."""
    now, earlier = slice(_EARLIER_STEPS, None), slice(_EARLIER_STEPS - _FRESH_STEPS, -_FRESH_STEPS)
    same = np.abs(keys[now, :, None] - keys[earlier, None, :]) < _NEAR_SEMITONES
    before = (same * strength[earlier, None, :]).max(axis=2)
    fresh: Samples = np.interp(before / (strength[now] + 1e-9), (0.5, 0.9), (1, 0))
    return fresh


def _staleness(keys: Samples, presence: Samples) -> Samples:
    """Like `_freshness`: how much of the time before it each pitch has been there."""
    earlier_keys, earlier = (
        sliding_window_view(each[:-1], _EARLIER_STEPS, 0)[..., ::3] for each in (keys, presence)
    )
    same = np.abs(keys[_EARLIER_STEPS:, :, None, None] - earlier_keys[:, None]) < _NEAR_SEMITONES
    stale: Samples = (same * earlier[:, None]).max(axis=2).mean(axis=2)
    return stale


def _several(strength: Samples) -> Samples:
    """Like `_freshness`. A pure chord passes for one clear note, but has several pitches."""
    ranked = np.sort(strength, axis=1)
    second = ranked[:, -2] / (ranked[:, -1] + 1e-9) * (ranked[:, -1] > _QUIET_SHARE * ranked.max())
    usual = np.median(around(second, 2 * _EARLIER_STEPS + 1, "reflect")[_EARLIER_STEPS:], axis=1)
    several: Samples = np.interp(usual, _SECOND_SHARES, (0, 1))
    return several


def _room(table: Samples, steps: range) -> tuple[Samples, Samples, Samples, Samples]:
    """For each step: how much sounds, how crowded it is, how clear its line, and its glide."""
    wide = np.arange(steps.start - _AROUND_STEPS, steps.stop + _AROUND_STEPS)
    rows = (_READINGS * wide + _READINGS).clip(1, len(table) - 1)
    own, count = slice(_AROUND_STEPS, -_AROUND_STEPS), 2 * _AROUND_STEPS + 1
    decibels, clarity = table[rows, DECIBELS], np.nan_to_num(table[rows, CLARITY])
    below = decibels - around(decibels, count).max(axis=1)
    sounding = np.interp(below, _QUIET_DECIBELS, (0, 1)) * (decibels > _FLOOR_DECIBELS)
    counts = (sounding > 0.5) & np.isfinite(table[rows, GUESS]) & (wide >= 0)
    ranked = np.sort(around(np.where(counts, clarity, 2), count)[own])
    usual = ranked[np.arange(len(steps)), (0.6 * (ranked < 2).sum(axis=1)).astype(int)]
    change = np.abs(hertz_key(table[rows[own], GUESS]) - hertz_key(table[rows[own] - 1, GUESS]))
    return (
        sounding[own],
        np.interp(usual, _CLARITIES, (1, 0)),
        np.interp(np.maximum(clarity[own], usual - 0.05), _CLARITIES, (0, 1)),
        np.interp(np.nan_to_num(change, nan=1), _GLIDES, (0, 1)),
    )


def _line(hearing: Hearing, steps: range) -> tuple[Samples, Samples, Samples]:
    """For each step: the key of the line's note, whether it begins there, and if it is talk."""
    centre, (begins, talk, reach) = np.full(len(steps), np.nan), np.zeros((3, len(steps)))
    around_talk = np.zeros(len(steps))  # much of talk holds no note at all
    first, last = steps.start - _TALK_STEPS, steps.stop + _TALK_STEPS
    for index in hearing.notes_between(first * STEP_SECONDS, last * STEP_SECONDS):
        note = hearing.notes[index]
        start, end = (
            round(each / STEP_SECONDS) - steps.start
            for each in (note.start_seconds, note.end_seconds)
        )
        if hearing.talk[index]:
            around_talk[max(start - _TALK_STEPS, 0) : max(end + _TALK_STEPS, 0)] = 1
        own = slice(max(start, 0), max(end, 0))
        centre[own], talk[own] = hertz_key(np.array(note.hertz)), hearing.talk[index]
        reach[own] = _NEAR_SEMITONES + (note.vibrato.width_cents / 100 if note.vibrato else 0) / 2
        if 0 <= start < len(steps):
            begins[start] = 1
    talk = np.where(np.isnan(centre), around_talk, talk)
    rows = (_READINGS * np.array(steps) + _READINGS).clip(0, len(hearing.table) - 1)
    strays = (
        np.abs(np.remainder(hertz_key(hearing.table[rows, GUESS]) - centre + 6, 12) - 6) > reach
    )
    centre[strays & (begins == 0)] = np.nan
    return centre, begins, talk
