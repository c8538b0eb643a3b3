"""A scale whose size and direction are whatever was played.

It is listened for on a ladder: the longest scale, up and down, with a turn at every tonic,
from which it may also be begun anew.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.scores.piece import MOST_OCTAVES, ScaleChoice
from pitchcalc_gui.scores.scales import scale_piece

_FEWEST_NOTES = 2  # show that the player went another way


class Ladder:
    def __init__(self, choice: ScaleChoice, notation: Notation) -> None:
        self._choice = choice
        octaves = choice.octaves or MOST_OCTAVES
        self.piece = scale_piece(replace(choice, shape="up and down", octaves=octaves), notation)
        self._top = len(self.piece.notes) // 2
        self._degrees = self._top // octaves

    @property
    def beginnings(self) -> list[int]:
        return {"": [0, self._top], "up": [0], "up and down": [0]}.get(
            self._choice.shape, [self._top]
        )

    @property
    def turns(self) -> list[tuple[int, int]]:
        last = 2 * self._top
        tonics = range(self._degrees, last + 1, self._degrees)
        back = [(tonic, last - tonic + 1) for tonic in tonics if tonic != self._top]
        anew = [(tonic, 0 if tonic <= self._top else self._top) for tonic in tonics]
        return back + anew

    def fit(self, rungs: Sequence[int], *, finished: bool) -> tuple[ScaleChoice, list[int | None]]:
        """The scale that those notes of the ladder make, and their places in it."""
        heights = [min(rung, 2 * self._top - rung) for rung in rungs]
        steps = [
            (h, n < self._top) for h, n in zip(heights, rungs, strict=True) if h % self._degrees
        ]
        within = Counter(height // self._degrees for height, _ in set(steps))
        # Talk, or a false start, can supply a few steps of an octave that was never played.
        enough = min(self._degrees // 2 + 1, max(within.values(), default=0))
        reached = [n for n in within if within[n] >= enough] or [0]
        lowest = 0 if self._choice.octaves else min(reached)
        octaves = self._choice.octaves or max(reached) - lowest + 1
        shape = self._choice.shape or _shape(steps, finished=finished)

        span, places = octaves * self._degrees, list[int | None]()
        starts_up = shape.startswith("up")
        turned = False
        for rung, height in zip(rungs, heights, strict=True):
            height -= lowest * self._degrees
            along = height if starts_up else span - height
            if height % self._degrees:
                turned = (rung < self._top) != starts_up
            elif not along and places and places[-1] is not None:  # the last note, or a new try
                turned = turned and places[-1] > span
            place = 2 * span - along if turned else along
            fits = 0 <= height <= span and (place <= span or " " in shape)
            places.append(place if fits else None)
        return replace(self._choice, shape=shape, octaves=octaves), places


def _shape(steps: list[tuple[int, bool]], *, finished: bool) -> str:
    """Each step is a height, and whether it was on the way up."""
    counts = Counter(rising for _, rising in set(steps))
    ways = [rising for _, rising in steps if counts[rising] >= _FEWEST_NOTES] or [True]
    if len(set(ways)) > 1 or not (finished and steps):
        return "up and down" if ways[0] else "down and up"
    return "up" if ways[0] else "down"
