"""Tells talk from playing. Both have a pitch, but talk never holds one."""

from collections import deque
from dataclasses import replace

from ...core.interval import ratio_to_cents
from .recent_readings import ReadingBlock

_HELD = ((8, 8), (15, 30))  # a note stays, for so many readings, within so many cents
_GLIDING_CENTS = 50  # a sound that moved this far, and held nothing, was a syllable
_GAP_READINGS = 2  # a sound that is lost for longer has ended
_WARY_READINGS = 100  # for this long after a syllable, a sound must be held before it is shown


class TalkGuard:
    def __init__(self) -> None:
        self.held = False  # the sound of the moment has proved to be a note
        self.spoke = False  # a syllable ended within the latest block
        self._cents: deque[float] = deque(maxlen=_HELD[-1][0])
        self._lowest = self._highest = 0.0
        self._missed = self._wary = 0

    @property
    def doubts(self) -> bool:
        """Whether the sound of the moment is probably more talk."""
        return self._wary > 0 and not self.held

    @property
    def sounding(self) -> bool:
        return bool(self._cents)

    def without_talk(self, block: ReadingBlock) -> ReadingBlock:
        """With no pitch wherever the sound is probably more talk."""
        moments, self.spoke = [], False
        for moment in block.moments:
            self._add(moment.centre_hertz, vibrato=bool(moment.vibrato))
            moments.append(moment._replace(centre_hertz=None) if self.doubts else moment)
        return replace(block, moments=moments)

    def _add(self, centre_hertz: float | None, *, vibrato: bool) -> None:
        self._wary -= 1
        self._missed = 0 if centre_hertz else self._missed + 1
        if centre_hertz:
            self._follow(ratio_to_cents(centre_hertz), vibrato)
        elif self._missed > _GAP_READINGS and self._cents:
            if not self.held and self._highest - self._lowest > _GLIDING_CENTS:
                self.spoke, self._wary = True, _WARY_READINGS
            self._cents.clear()
            self.held = False

    def _follow(self, cents: float, vibrato: bool) -> None:
        others = (self._lowest, self._highest) if self._cents else ()
        self._lowest, self._highest = min((cents, *others)), max((cents, *others))
        self._cents.append(cents)
        if not self.held:
            line = list(self._cents)
            self.held = vibrato or any(
                len(line) >= count and max(line[-count:]) - min(line[-count:]) < reach
                for count, reach in _HELD
            )
