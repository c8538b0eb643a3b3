"""Which of one syllable's level steps are notes.

An instrument's clean steps all are. A voice scoops into a note, falls off its end and slides on to
the next, and each of those belongs to a note.
"""

from dataclasses import dataclass, replace
from itertools import pairwise, starmap

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples

from .steps import flatness, middle

_SAME_CENTS = 55  # slurred steps any smaller are one note, wandering
_ATTACK_SHARE = 0.1  # of a note, left out of its centre
_CLEAN_LEVEL = 1.3  # an instrument's note needs this many level readings,
_SHORTEST_READINGS = 4  # and a voice's must last this long
_LEAP_SHARE = 0.8  # of an interval, crossed within four readings
_SLIDING_SHARE = 0.2  # of the way to its note; a step that moves this far is no note
_SLIDING_LEVEL = 2.0  # times as many level readings are then allowed it
_PASSING_READINGS = 7  # a step no longer than this may only lead from one note to the next,
_PASSING_LEVEL = 3.2  # if it has fewer level readings than this
_SCOOP_READINGS = 15  # from the syllable's start to its note
_SCOOP_LEVEL = 4.0  # with more level readings than this, a step there is a note of its own
_FALL_READINGS = 10  # from the note to the syllable's end
_LIFT_READINGS = 6  # the same, where the end rises; voices seldom do that unless they mean to
_FALL_LEVEL = 4.0  # as for a scoop
_FADE_LEVEL = 1.0  # more, for each decibel by which a scoop or a fall is softer than its note
_ORNAMENT_SHARE = 1.0  # of its note's length, at the most
_ORNAMENT_CENTS = 450  # from its note, at the most
_LAG_READINGS = 7  # a slow attack can take this long to outweigh the note before
_DECAYED_DECIBELS = 3  # an overtone this much softer than its note has only outlived it


@dataclass(frozen=True)
class Plateau:
    start: int  # in readings
    end: int
    cents: float
    level: float  # how many of its readings are
    spread: float  # in cents, from its first readings to its last
    decibels: float

    @property
    def length(self) -> int:
        return self.end - self.start


def syllable_notes(
    line: Samples, decibels: Samples, edges: list[int], *, clean: bool
) -> list[Plateau]:
    """`edges` are those of its steps, within a longer `line`."""

    def step(start: int, end: int) -> Plateau:
        cents = middle(line[start + int(_ATTACK_SHARE * (end - start)) : end])
        level = flatness(line[start:end]) @ (np.abs(line[start:end] - cents) < _SAME_CENTS)
        quarter = (end - start) // 4
        spread = line[end - 1 - quarter] - line[start + quarter]
        return Plateau(
            start, end, cents, float(level), float(spread), float(decibels[start:end].mean())
        )

    steps: list[Plateau] = []
    for each in starmap(step, pairwise(edges)):
        if steps and _is_same(each, steps[-1]):
            each = step(steps.pop().start, each.end)
        steps.append(each)
    lags = edges[0] and len(steps) > 1 and steps[0].length <= _LAG_READINGS
    if lags and _is_same(steps[0], step(max(edges[0] - _LAG_READINGS, 0), edges[0])):
        steps.pop(0)  # the note before, still ringing
    kept = [
        each
        for index, each in enumerate(steps)
        if (clean and _is_fingered(line, steps, index)) or _is_sung_note(steps, index)
    ]
    if not kept and edges[-1] - edges[0] >= _SHORTEST_READINGS:
        kept = [max(steps, key=lambda each: each.level)]
    return _filling(kept, edges[0], edges[-1])


def _is_same(one: Plateau, other: Plateau) -> bool:
    return abs(one.cents - other.cents) < _SAME_CENTS


def _is_fingered(line: Samples, steps: list[Plateau], index: int) -> bool:
    """Whether a step is level, and is reached and left in a leap."""

    def leaps(before: Plateau, after: Plateau) -> bool:
        near = line[max(before.end - 2, before.start) : min(after.start + 2, after.end)]
        return bool(np.ptp(near) > _LEAP_SHARE * abs(after.cents - before.cents))

    neighbours = pairwise(steps[max(index - 1, 0) : index + 2])
    return steps[index].level > _CLEAN_LEVEL and all(starmap(leaps, neighbours))


def _is_sung_note(steps: list[Plateau], index: int) -> bool:
    own = steps[index]
    if own.length < _SHORTEST_READINGS:
        return False
    if (
        0 < index < len(steps) - 1
        and own.length <= _PASSING_READINGS
        and own.level < _PASSING_LEVEL
    ):
        return False
    for note in steps[max(index - 3, 0) : index + 4]:
        if note.start > own.start:
            extent, longest, most_level = note.start - steps[0].start, _SCOOP_READINGS, _SCOOP_LEVEL
        else:
            extent, longest, most_level = steps[-1].end - note.end, _FALL_READINGS, _FALL_LEVEL
            if own.cents > note.cents:
                longest = min(longest, _LIFT_READINGS)
        most_level += _FADE_LEVEL * max(note.decibels - own.decibels, 0)
        beside = note is not own and abs(note.cents - own.cents) < _ORNAMENT_CENTS
        earlier, later = sorted((own, note), key=lambda step: step.start)
        sliding = beside and own.spread / (later.cents - earlier.cents or 1) > _SLIDING_SHARE
        slight = own.level < note.level and own.level < most_level * (
            _SLIDING_LEVEL if sliding else 1
        )
        if beside and slight and extent <= min(longest, _ORNAMENT_SHARE * note.length):
            return False
    return True


def _filling(kept: list[Plateau], start: int, end: int) -> list[Plateau]:
    """What lies between two notes leads into the second, and the last one lasts to the end."""
    notes: list[Plateau] = []
    for each in kept:
        if notes and _has_outlived(each, notes[-1]):
            notes[-1] = replace(notes[-1], end=each.end)
        elif notes and _is_same(each, notes[-1]):
            longer = max(notes[-1], each, key=lambda step: step.length)
            notes[-1] = replace(longer, start=notes[-1].start, end=each.end)
        else:
            notes.append(replace(each, start=notes[-1].end if notes else start))
    return [*notes[:-1], replace(notes[-1], end=end)] if notes else []


def _has_outlived(step: Plateau, note: Plateau) -> bool:
    """Whether the step is a partial of a note whose fundamental has died away."""
    multiple = 2 ** ((step.cents - note.cents) / 1200)
    overtone = multiple > 1.5 and abs(multiple / round(multiple) - 1) < 0.02
    return overtone and step.decibels < note.decibels - _DECAYED_DECIBELS
