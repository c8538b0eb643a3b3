"""The notes that are listened for, and the ways from each to another."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.scores.piece import Piece

_MISSED, _MISSED_REPEAT, _MISSED_OPTIONAL = 3.0, 1.8, 0.1
_MOST_SKIPPED = 3
_TURN = 0.3  # of taking a repeat, or of turning in a scale
_MOST_WAYS = 8
_MOST_BESIDE = 8
_LATE = 3.0  # the most that notes left out at either end cost


class Route:
    """Prices are those of search.py."""

    def __init__(
        self,
        keys: Sequence[float],
        turns: Iterable[tuple[int, int]] = (),
        beginnings: Iterable[int] = (),
        piece: Piece | None = None,
        meant: range | None = None,
    ) -> None:
        """`turns` lead from one note to another that is not the next. `piece` has the rhythm.

        `meant` are the notes that are to be played, where the rest only lie around them.
        """
        count, turns = len(keys), list(turns)
        self.keys = np.array(keys, np.float32)
        missed = np.where(np.diff(keys, prepend=np.inf) == 0, _MISSED_REPEAT, _MISSED)
        if piece:
            missed[[each.optional for each in piece.notes]] = _MISSED_OPTIONAL
        before = np.r_[0, missed.cumsum()]
        self.meant = meant = meant or range(count)
        self.to_begin = np.minimum(np.abs(before[:-1] - before[meant.start]), _LATE)
        self.to_begin[list(beginnings)] = 0
        self.to_end = np.minimum(np.abs(before[meant.stop] - before[1:]), _LATE)
        self.is_landing = self.to_begin == 0  # a new try is likely to begin there
        self.is_landing[[n for last, to in turns for n in (to, last + 1) if n < count]] = True

        onward = np.arange(count)[:, None] + np.arange(1, _MOST_WAYS + 1)
        self.next = np.minimum(onward, count - 1)
        self.price = np.where(onward < count, before[self.next] - before[1:, None], np.inf)
        self.price[:, _MOST_SKIPPED + 1 :] = np.inf
        free = np.full(count, _MOST_SKIPPED + 1)
        for last, to in turns:
            for note, price in ((to, _TURN), (to + 1, _TURN + missed[to])):
                if free[last] < _MOST_WAYS and note < count:
                    self.next[last, free[last]], self.price[last, free[last]] = note, price
                    free[last] += 1

        self.has_rhythm = piece is not None
        self.beats = _beats(piece) if piece else np.ones(count)  # until the next note begins
        self.rests_after = np.zeros(count, bool)
        self.rests_after[[meant.stop - 1, -1]] = True
        self.beside = np.zeros((count, _MOST_BESIDE), np.float32)  # the other parts' keys
        if piece:
            self.rests_after |= self.beats > [each.length + 0.9 for each in piece.notes]
            for index, others in enumerate(_beside(piece)):
                shift = keys[index] - piece.notes[index].note.midi
                self.beside[index, : len(others)] = np.add(others, math.remainder(shift, 1))


def _starts(piece: Piece) -> list[float]:
    bars = [0, *accumulate(bar.length for bar in piece.bars)]
    return [bars[each.bar] + each.start for each in piece.notes]


def _beats(piece: Piece) -> Samples:
    starts = _starts(piece)
    return np.maximum(np.diff(starts, append=starts[-1] + piece.notes[-1].length), 0.1)


def _beside(piece: Piece) -> Iterator[list[float]]:
    """For each note, the keys that other parts sound during it, nearest first."""
    by_bar = defaultdict(list)
    for other in piece.others:
        by_bar[other.bar].append(other)
    for note in piece.notes:
        end = note.start + max(note.length, 0.1)
        keys = {
            e.key for e in by_bar[note.bar] if e.start < end and e.start + e.length > note.start
        }
        yield sorted(keys, key=lambda key: abs(key - note.note.midi))[:_MOST_BESIDE]
