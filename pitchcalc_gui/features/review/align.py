"""Which written note each sound was meant to be.

It is the cheapest way to edit one row of notes into the other (Mongeau and Sankoff, "Comparison of
musical sequences", 1990), with jumps for a player who skips or goes back. Twelve ways are kept side
by side, one for each key. Each carries its own running offset, so that it follows a singer who
sinks (per-survivor processing: Raheli, Polydoros and Tzou, 1995).
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

# Prices. Those of a sound are multiplied by its weight.
_WRONG = 2.1  # of a sound far from its note; a near one costs less
_NEAR_SEMITONES = 1.2  # the spread of that bell
_OTHER_OCTAVE = 0.9  # of moving to another octave
_EXTRA = 1.3  # of a sound that is no part of the piece
_TALK = 0.3  # the same for talk, which also pays this much to be taken for a note
_AGAIN = 1.0  # of a second sound for the same note
_MISSED, _MISSED_REPEAT, _MISSED_OPTIONAL = 1.1, 0.6, 0.05
_JUMP, _JUMP_TO_LANDING, _JUMP_PER_NOTE = 3.4, 1.8, 0.002
_NEW_KEY = 5.0  # more, for a jump into another key
_OTHER_KEY = 2.2  # of beginning in one
_LATE_OR_EARLY = 1.6  # the most that notes left out at either end cost
_FOLLOWING = 0.2  # the share of each note's error that moves the offset
_MOST_SKIPPED = 3
_BAND_NOTES = 100  # only these are tried, round the place reached, unless the way is lost:
_LOST_NOTES, _LOST_SHARE = 8, 0.55  # that is, so many sounds cost this share of leaving them out
_SEARCHES, _SEARCH_SHARE = 60, 0.05  # sounds that may try the whole piece, and a share of the rest
_STRETCH_NOTES = (8, 30)  # at the least and the most; otherwise as long as the piece
# The moves by which a note is reached. Above _NEXT, some were skipped.
_LEFT_OUT, _SAME, _JUMPED, _BEGAN, _NEXT = range(5)
_KEYS = np.arange(12)


@dataclass(frozen=True)
class Alignment:
    places: list[int | None]  # for each sound, its written note
    cost: float
    unreached: float  # the part of that which is for stopping early
    misfit: float  # 0 if the sounds are just these notes, and near 1 if they are any others


def align(
    heard_keys: Sequence[float],
    weights: Sequence[float],
    talk: Sequence[bool],
    written_keys: Sequence[float],
    optional: Collection[int],
    landings: Collection[int],
) -> Alignment:
    """Keys are in semitones. `landings` are the notes that a repeat, or a new try, begins on."""
    ways = _Ways(np.array(written_keys, np.float32), optional, landings)
    searches = _SEARCHES + _SEARCH_SHARE * len(heard_keys)
    extras = np.array(weights) * np.where(talk, _TALK, _EXTRA)
    bests = [0.0]
    for index, (key, weight) in enumerate(zip(heard_keys, weights, strict=True)):
        recent = extras[max(index - _LOST_NOTES, 0) : index].sum()
        lost = index < _LOST_NOTES or bests[-1] - bests[-1 - _LOST_NOTES] > _LOST_SHARE * recent
        wide = lost and searches > 0 and (not talk[index] or index == 0)
        searches -= wide
        bests.append(ways.add(key, weight, float(extras[index]), _TALK * talk[index], wide))
    places, cost, unreached = ways.cheapest()
    of_talk = sum(extras[n] for n, place in enumerate(places) if talk[n] and place is None)
    misfit = (bests[-1] - of_talk) / max(extras.sum() - of_talk, _EXTRA)
    # Amid much else, one long stretch that fits closely is enough.
    span = min(max(len(written_keys), _STRETCH_NOTES[0]), _STRETCH_NOTES[1])
    spent, at_stake = np.array(bests), np.r_[0, extras.cumsum()]
    stretches = (spent[span:] - spent[:-span]) / (at_stake[span:] - at_stake[:-span])
    return Alignment(places, cost, unreached, min(float(misfit), 2 * stretches.min(initial=1)))


class _Ways:
    """For each key and each written note, the cheapest way to have just played it."""

    def __init__(self, keys: Floats, optional: Collection[int], landings: Collection[int]) -> None:
        self._keys = keys
        missed = np.where(np.diff(keys, prepend=np.inf) == 0, _MISSED_REPEAT, _MISSED)
        missed[list(optional)] = _MISSED_OPTIONAL
        self._missed_before = np.r_[0, missed.cumsum()].astype(np.float32)
        self._landing = np.full(len(keys), _JUMP, np.float32)
        self._landing[[each for each in landings if each < len(keys)]] = _JUMP_TO_LANDING
        self._beginning = np.minimum(self._missed_before[:-1], _LATE_OR_EARLY) + (
            _OTHER_KEY * (_KEYS[:, None] > 0)
        ).astype(np.float32)
        self._costs = np.full((len(_KEYS), len(keys)), np.inf, np.float32)
        self._offsets = np.zeros_like(self._costs)
        self._band = slice(0, len(keys))
        self._unbegun = 0.0  # the cost if nothing so far belongs to the piece
        # For each sound: where its band began, the moves, and each key's way before a jump.
        self._trail: list[tuple[int, NDArray[np.int8], NDArray[np.intp], NDArray[np.intp]]] = []

    def add(self, key: float, weight: float, extra: float, surcharge: float, wide: bool) -> float:
        """Take in one sound. Returns the cost of the cheapest way."""
        bests = self._costs[:, self._band].argmin(axis=1) + self._band.start
        leader = self._costs[_KEYS, bests].argmin()
        stays = self._costs[_KEYS, bests] <= self._costs[leader, bests[leader]] + _NEW_KEY
        rows = np.where(stays, _KEYS, leader)
        places = bests[rows]
        jump_costs = self._costs[rows, places] + np.float32(_NEW_KEY) * ~stays
        jump_offsets = self._offsets[rows, places] + (_KEYS - rows).astype(np.float32)
        band = self._move_band(None if wide else int(bests[leader]))
        costs, offsets, above = self._costs[:, band], self._offsets[:, band], key - self._keys[band]

        # The cheapest way to stand before each note, and its offset.
        distance = np.abs(np.arange(band.start, band.stop) - places[:, None]).astype(np.float32)
        before = jump_costs[:, None] + self._landing[band] + _JUMP_PER_NOTE * distance
        carried = np.repeat(jump_offsets[:, None], len(above), axis=1)
        moves = np.full(before.shape, _JUMPED, np.int8)
        missed = self._missed_before[band]
        for step in range(1, min(_MOST_SKIPPED + 2, len(above))):
            skipping = costs[:, :-step] + (missed[step:] - missed[1 : len(missed) - step + 1])
            cheaper = skipping < before[:, step:]
            np.copyto(before[:, step:], skipping, where=cheaper)
            np.copyto(carried[:, step:], offsets[:, :-step], where=cheaper)
            np.copyto(moves[:, step:], _NEXT + step - 1, where=cheaper)

        after, moved = _played(before, above, carried, weight)
        rivals = {_SAME: _played(costs + _AGAIN * weight, above, offsets, weight)}
        if self._unbegun < jump_costs.max() + _JUMP + _OTHER_OCTAVE:
            first = _KEYS[:, None].astype(np.float32)
            first = first + 12 * np.rint((above - first) / 12)  # a beginning may be in any octave
            rivals[_BEGAN] = _played(self._unbegun + self._beginning[:, band], above, first, weight)
        rivals[_LEFT_OUT] = (costs + (extra - surcharge), offsets)
        for move, (cost, offset) in rivals.items():
            cheaper = cost < after
            np.copyto(after, cost, where=cheaper)
            np.copyto(moved, offset, where=cheaper)
            np.copyto(moves, move, where=cheaper)
        self._costs[:, band], self._offsets[:, band] = after + surcharge, moved
        self._unbegun += extra
        self._trail.append((band.start, moves, rows, places))
        return min(float(after.min()) + surcharge, self._unbegun)

    def _move_band(self, middle: int | None) -> slice:
        count, old = len(self._keys), self._band
        start = 0 if middle is None else max(min(middle - _BAND_NOTES // 2, count - _BAND_NOTES), 0)
        self._band = slice(start, count if middle is None else min(start + _BAND_NOTES, count))
        self._costs[:, old.start : start] = self._costs[:, self._band.stop : old.stop] = np.inf
        return self._band

    def cheapest(self) -> tuple[list[int | None], float, float]:
        unreached = np.minimum(self._missed_before[-1] - self._missed_before[1:], _LATE_OR_EARLY)
        ends = self._costs + unreached / 2
        row, place = map(int, np.unravel_index(ends.argmin(), ends.shape))
        cost, early = float(ends[row, place]), float(unreached[place] / 2)
        found: list[int | None] = [None] * len(self._trail)
        for index, (start, moves, rows, places) in reversed(list(enumerate(self._trail))):
            move = moves[row, place - start]
            found[index] = None if move == _LEFT_OUT else place
            if move == _BEGAN:
                break
            if move == _JUMPED:
                row, place = int(rows[row]), int(places[row])
            elif move >= _NEXT:
                place -= int(move) - _NEXT + 1
        return found, cost, early


def _played(costs: Floats, above: Floats, offsets: Floats, weight: float) -> tuple[Floats, Floats]:
    """The costs and the offsets after a sound that is `above` each note."""
    errors = above - offsets
    octaves = 12 * np.rint(errors / 12)
    errors -= octaves
    near = np.exp(errors * errors * (-0.5 / _NEAR_SEMITONES**2))
    price = _WRONG - near * (_WRONG - np.float32(_OTHER_OCTAVE) * (octaves != 0))
    follows = octaves * (near > 0.5) + (_FOLLOWING * min(weight, 1)) * errors * near
    return costs + weight * price, offsets + follows
