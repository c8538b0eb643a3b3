"""Tells talk from playing. Both have a pitch, but talk holds one seldom, and never for long."""

import math
from dataclasses import replace

from ...core.interval import ratio_to_cents
from .recent_readings import Moment, ReadingBlock

_STILL = ((8, 8), (15, 30))  # a pitch is still if it stays, for so many readings, within such cents
_GLIDING_CENTS = 50  # a sound that moved less than this was no syllable
_STILL_SHARE = 0.4  # of a sound's readings; with fewer still ones it was a syllable,
_NOTE_READINGS = 25  # unless it had this many
_GAP_READINGS = 2  # a sound that is lost for longer has ended
_WARY_READINGS = 150  # for this long after a syllable,
_PROOF_READINGS = 16  # a sound needs this many still readings in a row before it is shown


class TalkGuard:
    def __init__(self, *, bends: bool = False) -> None:
        """With `bends`, a sound may glide for most of its length: it is a note if it rests."""
        self._enough, self._proof = (1, 1) if bends else (_NOTE_READINGS, _PROOF_READINGS)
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
            glided = self._highest - self._lowest > _GLIDING_CENTS
            if glided and self._still < min(_STILL_SHARE * self._length, self._enough):
                self.spoke, self._wary = True, _WARY_READINGS
            self.spoke |= not self._still  # too short to be either
            self._begin()

    def _follow(self, cents: float, vibrato: bool) -> None:
        self._lowest, self._highest = min(self._lowest, cents), max(self._highest, cents)
        line = self._cents = [*self._cents[1 - _STILL[-1][0] :], cents]
        still = vibrato or any(
            len(line) >= count and max(line[-count:]) - min(line[-count:]) < reach
            for count, reach in _STILL
        )
        self._length += 1
        self._still += still
        self._run = self._run + 1 if still else 0
        self._proved |= self._run >= self._proof
