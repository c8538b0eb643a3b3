"""Cuts readings into notes, the same way for a microphone and a file."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import numpy as np

from ..core.readings import DELAY_SECONDS, HOP_SECONDS, HeardNote, Reading
from ..core.vibrato import Turn, find_turns, measure_vibrato, stretches
from .spectrum import Samples

_GRID_CENTS = 10
_FAR_CENTS = 90  # a reading this far from its note costs 1, and none costs more
_NOTE_COST = 2.6  # what a new note must save
_SLIDE_CENTS = 30  # from one reading to the next; a reading on such a slope counts half
_FEWEST_READINGS = 4
_ATTACK_SHARE = 0.1  # of a note, left out of its centre


def find_notes(readings: Sequence[Reading]) -> list[HeardNote]:
    return [note for run in _runs(readings) for note in _notes(run)]


def _runs(readings: Sequence[Reading]) -> Iterator[Sequence[Reading]]:
    """The readings between one gap or onset and the next."""
    for sounding, group in groupby(readings, lambda reading: reading.hertz is not None):
        if sounding:
            run = list(group)
            onsets = [n for n, each in enumerate(run) if each.onset and n > _FEWEST_READINGS]
            for start, end in pairwise([0, *onsets, len(run)]):
                yield run[start:end]


def _notes(run: Sequence[Reading]) -> Iterator[HeardNote]:
    cents = 1200 * np.log2([reading.hertz or 1 for reading in run])
    vibratos = stretches(find_turns(cents.tolist()))
    line = _without_vibrato(cents, vibratos)
    turns = [turn for stretch in vibratos for turn in stretch]
    for start, end in pairwise(_boundaries(line)):
        if end - start < _FEWEST_READINGS:
            continue
        own = [turn for turn in turns if start < turn.place < end]
        longest = max(stretches(own), key=len, default=None)
        span_seconds = run[(start + end) // 2].span_seconds
        yield HeardNote(
            run[start].seconds - DELAY_SECONDS - HOP_SECONDS / 2,
            run[end - 1].seconds - DELAY_SECONDS + HOP_SECONDS / 2,
            2 ** (_middle(line[start + int(_ATTACK_SHARE * (end - start)) : end]) / 1200),
            measure_vibrato(longest, span_seconds) if longest else None,
        )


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
        line[first : last + 1] = np.interp(np.arange(first, last + 1), places[1:-1], means)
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


def _middle(cents: Samples) -> float:
    """The mean of the middle half, which leaves out a scoop or a release."""
    quarter = len(cents) // 4
    return float(np.sort(cents)[quarter : len(cents) - quarter].mean())
