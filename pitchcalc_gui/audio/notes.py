"""Cuts readings into notes, the same way for a microphone and a file."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..core.readings import DELAY_SECONDS, HOP_SECONDS, HeardNote, Reading
from ..core.vibrato import Turn, find_turns, measure_vibrato, stretches
from .line import DECIBELS, SPAN, pitch_line, reading_table
from .spectrum import Samples

_GRID_CENTS = 10
_FAR_CENTS = 90  # a reading this far from its note costs 1, and none costs more
_NOTE_COST = 2.2  # what a new note must save
_SLIDE_CENTS = 60  # from one reading to the next; a reading on such a slope counts half
_SAME_CENTS = 55  # slurred steps any smaller are one note, wandering
_SCOOP_READINGS = 7  # a step no longer than this,
_FLAT_READINGS = 3.2  # with fewer level readings than this, only leads to its neighbour
_FLAT_CENTS = 15  # from one reading to the next; a reading on such a slope is half level
_FEWEST_READINGS = 4
_ATTACK_SHARE = 0.1  # of a note, left out of its centre
_LAG_READINGS = 7  # a slow attack can take this long to outweigh the note before
_DIP_READINGS = 5  # on each side of a dip in loudness,
_DIP_DECIBELS = 4.0  # within which it must fall and rise by this to part two notes


def find_notes(readings: Sequence[Reading]) -> list[HeardNote]:
    start_seconds = readings[0].seconds - HOP_SECONDS if readings else 0
    return notes_in(reading_table(readings), start_seconds)


def notes_in(table: Samples, start_seconds: float = 0) -> list[HeardNote]:
    """`start_seconds` is the time at which the table's first hop began."""
    cents = pitch_line(table)
    cuts = _attacks(table)
    origin = start_seconds + HOP_SECONDS / 2 - DELAY_SECONDS
    edges = np.flatnonzero(np.diff(np.isfinite(cents), prepend=False, append=False))
    return [
        note
        for first, last in edges.reshape(-1, 2).tolist()
        for note in _notes(
            cents[first:last],
            cuts[first:last],
            table[first:last, SPAN],
            origin + first * HOP_SECONDS,
        )
    ]


def _attacks(table: Samples) -> Samples:
    """How deep a dip in loudness ends at each reading. That is all that parts repeated notes."""
    decibels = np.pad(table[:, DECIBELS], _DIP_READINGS, constant_values=-200)
    if not len(table):
        return np.zeros(0)
    around = sliding_window_view(decibels, 2 * _DIP_READINGS + 1)
    here = around[:, _DIP_READINGS]
    fall, rise = (
        around[:, :_DIP_READINGS].max(axis=1) - here,
        around[:, _DIP_READINGS:].max(axis=1) - here,
    )
    lowest = (here <= around[:, _DIP_READINGS - 1]) & (here < around[:, _DIP_READINGS + 1])
    # A plucked note has fallen slowly, so a sharp rise counts with little fall.
    depths: Samples = np.where(lowest, np.minimum(rise, 0.7 * fall + 0.45 * rise), 0)
    return depths


def _notes(cents: Samples, dips: Samples, spans: Samples, origin: float) -> Iterator[HeardNote]:
    """Of one unbroken stretch of sound."""
    vibratos = stretches(find_turns(cents.tolist()))
    line = _without_vibrato(cents, vibratos)
    turns = list(dict.fromkeys(turn for stretch in vibratos for turn in stretch))
    places = [turn.place for turn in turns]
    for start, end in pairwise(_with_attacks(_joined(line, _boundaries(line)), dips, vibratos)):
        if end - start < _FEWEST_READINGS:
            continue
        own = turns[bisect(places, start) : bisect(places, end)]
        longest = max(stretches(own), key=len, default=None)
        yield HeardNote(
            max(origin + start * HOP_SECONDS, 0),
            origin + end * HOP_SECONDS,
            2 ** (_middle(line[start + int(_ATTACK_SHARE * (end - start)) : end]) / 1200),
            measure_vibrato(longest, float(spans[(start + end) // 2])) if longest else None,
        )


def _joined(line: Samples, boundaries: list[int]) -> list[int]:
    """Without the boundaries inside a wandering note, or between a note and its scoop."""
    steps = list(pairwise(boundaries))
    levels = [_middle(line[start:end]) for start, end in steps]
    kept = [0]
    for index, (start, end) in enumerate(steps[:-1]):
        level, following = levels[index], levels[index + 1]
        passing = not index or (level - levels[index - 1]) * (following - level) > 0
        sliding = (
            end - start <= _SCOOP_READINGS and _flatness(line[start:end]).sum() < _FLAT_READINGS
        )
        scoop = end - start < _FEWEST_READINGS or (passing and sliding)
        release = (
            index == len(steps) - 2
            and following < level
            and _flatness(line[end:]).sum() < _FLAT_READINGS
        )
        if not (abs(following - level) < _SAME_CENTS or scoop or release):
            kept.append(end)
    return [*kept, len(line)]


def _with_attacks(boundaries: list[int], dips: Samples, vibratos: list[list[Turn]]) -> list[int]:
    """Loudness also swings with a vibrato, so there a dip must stand out from the others."""
    needed = np.full(len(dips), _DIP_DECIBELS, float)
    for turns in vibratos:
        within = slice(int(turns[0].place), int(turns[-1].place))
        if len(own := np.sort(dips[within])) > len(turns):
            needed[within] += own[-(len(turns) // 4 + 1)]
    kept = list(boundaries)
    for place in np.flatnonzero(dips > needed).tolist():
        index = bisect(kept, place)
        if place - kept[index - 1] <= _DIP_READINGS:
            continue
        if kept[index] - place > _LAG_READINGS:
            kept.insert(index, place)
        elif index < len(kept) - 1:
            kept[index] = place
    return kept


def _without_vibrato(cents: Samples, vibratos: list[list[Turn]]) -> Samples:
    """Within a vibrato, each reading becomes the mean of the cycle around it."""
    line = cents.copy()
    sums, edges = np.r_[0, cents.cumsum()], np.arange(len(cents) + 1) - 0.5
    for turns in vibratos:
        places = np.array([turn.place for turn in turns])
        periods = places[2:] - places[:-2]
        means = (np.interp(places[2:], edges, sums) - np.interp(places[:-2], edges, sums)) / periods
        first = max(round(places[0] - periods[0] / 4), 0)
        last = min(round(places[-1] + periods[-1] / 2), len(cents) - 1)
        own = slice(first, last + 1)
        middle = np.interp(np.arange(first, last + 1), places[1:-1], means)
        width = np.abs(np.diff([turn.cents for turn in turns])).max() / 2
        line[own] = np.where(np.abs(cents[own] - middle) < width + _SAME_CENTS, middle, line[own])
    return line


def _boundaries(line: Samples) -> list[int]:
    """The cheapest way to draw the line as level steps, by dynamic programming."""
    levels = np.unique(np.round(line / _GRID_CENTS)) * _GRID_CENTS
    slope = np.abs(np.diff(line, prepend=line[0]))
    weights = 1 / (1 + (slope / _SLIDE_CENTS) ** 2)
    cost, began = np.zeros(len(levels)), np.zeros(len(levels), int)
    best_began, best_cost = [], 0.0  # of the last step on the cheapest way to each reading
    for index, (cents, weight) in enumerate(zip(line.tolist(), weights.tolist(), strict=True)):
        began[cost > best_cost + _NOTE_COST] = index
        cost = np.minimum(cost, best_cost + _NOTE_COST)
        cost += np.minimum(np.abs(levels - cents), _FAR_CENTS) * (weight / _FAR_CENTS)
        best = cost.argmin()
        best_cost = cost[best]
        best_began.append(int(began[best]))
    boundaries = [len(line)]
    while boundaries[-1]:
        boundaries.append(best_began[boundaries[-1] - 1])
    return boundaries[::-1]


def _flatness(cents: Samples) -> Samples:
    """For each reading: 1 where the pitch is level, and less on a slope."""
    slopes = np.abs(np.diff(cents, prepend=cents[0] - 1e3, append=cents[-1] + 1e3))
    flatness: Samples = 1 / (1 + (np.minimum(slopes[:-1], slopes[1:]) / _FLAT_CENTS) ** 2)
    return flatness


def _middle(cents: Samples) -> float:
    """The mean of the middle half of the level readings, which leaves out a scoop or a release."""
    order = cents.argsort()
    weights = _flatness(cents)[order]
    shares = np.diff((weights.cumsum() / weights.sum()).clip(0.25, 0.75), prepend=0.25)
    return float(2 * shares @ cents[order])
