"""Tells talk from playing. Both have a pitch, but talk holds one seldom, and never for long."""

import math
from dataclasses import replace
from typing import NamedTuple

from pitchcalc_gui.core.interval import ratio_to_cents

from .recent_readings import Moment, ReadingBlock

_GLIDING_CENTS = 50  # a sound that moved less than this was no syllable
_STILL_SHARE = 0.4  # of a sound's readings; with fewer still ones it was a syllable
_GAP_READINGS = 2  # a sound that is lost for longer has ended
_WARY_READINGS = 150  # after a syllable
_LONGEST_SYLLABLE = 50  # readings


class Source(NamedTuple):
    """How the notes that are listened for differ from talk. Lengths are in readings."""

    still: tuple[tuple[int, int], ...]  # a pitch is still if it stays so long within such cents
    enough: int  # with this many still readings, a sound was a note
    proof: int  # while wary, a sound is shown only after this many in a row
    must_prove: bool = False  # a short sound that never did so was talk


ANY_NOTE = Source(((8, 8), (15, 30)), 25, 16)
BENT_NOTE = Source(((8, 8), (15, 30)), 1, 1)  # may glide for most of its length
OPEN_STRING = Source(((10, 7),), 25, 6, must_prove=True)  # or a key; no voice stands so still


class TalkGuard:
    def __init__(self, source: Source = ANY_NOTE) -> None:
        self.source = source
        self.spoke = False  # a syllable ended within the latest block
        self._missed = self._wary = 0
        self._begin()

    def _begin(self) -> None:
        self._cents: list[float] = []  # the latest of the sound of the moment
        self._lowest, self._highest = math.inf, -math.inf
        self._length = self._still = self._run = 0  # in readings
        self._proved = False

    @property
    def sounding(self) -> bool:
        return bool(self._length)

    def without_talk(self, block: ReadingBlock) -> ReadingBlock:
        """With no pitch wherever the sound is probably more talk."""
        moments, self.spoke = [], False
        for moment in block.moments:
            self._add(moment)
            hidden = self._wary > 0 and not self._proved
            moments.append(moment._replace(centre_hertz=None) if hidden else moment)
        return replace(block, moments=moments)

    def _add(self, moment: Moment) -> None:
        self._wary -= 1
        self._missed = 0 if moment.centre_hertz else self._missed + 1
        if moment.centre_hertz:
            self._follow(ratio_to_cents(moment.centre_hertz), bool(moment.vibrato))
        elif self._missed > _GAP_READINGS and self._length:
            if self._was_syllable():
                self.spoke, self._wary = True, _WARY_READINGS
            self.spoke |= not self._still and self._length < _LONGEST_SYLLABLE  # or a blip
            self._begin()

    def _was_syllable(self) -> bool:
        moved = self._highest - self._lowest
        if self.source.must_prove:
            short = self._length < _LONGEST_SYLLABLE
            return short and not self._proved and moved > self.source.still[0][1]
        enough = min(_STILL_SHARE * self._length, self.source.enough)
        return moved > _GLIDING_CENTS and self._still < enough

    def _follow(self, cents: float, vibrato: bool) -> None:
        self._lowest, self._highest = min(self._lowest, cents), max(self._highest, cents)
        line = self._cents = [*self._cents[1 - self.source.still[-1][0] :], cents]
        still = vibrato or any(
            len(line) >= count and max(line[-count:]) - min(line[-count:]) < reach
            for count, reach in self.source.still
        )
        self._length += 1
        self._still += still
        self._run = self._run + 1 if still else 0
        self._proved |= self._run >= self.source.proof
