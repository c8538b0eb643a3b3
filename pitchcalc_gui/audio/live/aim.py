"""Judges the live pitch against one note, however far off it is, until it is held in tune."""

import math
from collections import deque

from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.interval import OCTAVE_CENTS, Number, ratio_to_cents
from pitchcalc_gui.core.readings import HOP_SECONDS

from .recent_readings import Moment, ReadingBlock
from .talk import TalkGuard

HOLD_SECONDS = 0.5
_SAME_CENTS = 45  # a pitch this near the last note is still that note
_GAP_READINGS = 3  # part a repeated note from the one before
_GRACE_READINGS = 3  # outside the zone do not begin the hold again
_FADED_DECIBELS = 18  # a sound that falls so far within the hold is an echo
_DIP_DECIBELS = 5  # a note that rises this far out of a dip was begun again
_DIP_READINGS = 8


class Aim:
    def __init__(
        self,
        hertz: float,
        zone_cents: Number,
        *,
        any_octave: bool,
        after_hertz: float | None = None,
    ) -> None:
        """While the note before still sounds, at `after_hertz`, it waits."""
        self.hertz, self.zone_cents, self._any_octave = hertz, zone_cents, any_octave
        self.heard_hertz: float | None = None  # of the latest note
        self.sounding = False
        self.is_reached = False
        self._before = after_hertz
        self._talk = TalkGuard()
        self._levels = deque[float](maxlen=2 * _DIP_READINGS)
        self._silent = self._outside = self._held = 0  # in readings
        self._loudest = -math.inf

    @property
    def share(self) -> float:
        """Of the hold, from 0 to 1."""
        return min(self._held * HOP_SECONDS / HOLD_SECONDS, 1)

    @property
    def deviation(self) -> Deviation | None:
        if not self.heard_hertz:
            return None
        cents = ratio_to_cents(self.heard_hertz / self.hertz)
        octaves = round(cents / OCTAVE_CENTS) if self._any_octave else 0
        decimals = 0 if float(self.zone_cents).is_integer() else 1
        return Deviation(
            cents - OCTAVE_CENTS * octaves,
            self.hertz * 2**octaves,
            "",
            self.zone_cents,
            decimals=decimals,
        )

    def hear(self, block: ReadingBlock, *, counts: bool = True) -> None:
        """Unless it `counts`, the pitch is shown but not held."""
        for moment in self._talk.without_talk(block).moments:
            self._wait(moment)
            self.sounding = bool(moment.centre_hertz) and not self._before
            if self.sounding:
                self.heard_hertz = moment.centre_hertz
            deviation = self.deviation if self.sounding and counts else None
            self._hold(bool(deviation and deviation.in_tune), moment.reading.decibels)
        if self._talk.spoke and not self.is_reached:
            self.heard_hertz = None

    def _wait(self, moment: Moment) -> None:
        hertz, reading = moment.centre_hertz, moment.reading
        self._silent = 0 if hertz else self._silent + 1
        self._levels.append(reading.decibels)
        if self._before:
            has_moved = hertz and abs(ratio_to_cents(hertz / self._before)) > _SAME_CENTS
            if has_moved or reading.onset or self._silent >= _GAP_READINGS or self._has_dipped():
                self._before = None

    def _has_dipped(self) -> bool:
        levels = list(self._levels)
        lowest = levels.index(min(levels))
        return min(max(levels[: lowest + 1]), levels[-1]) - levels[lowest] > _DIP_DECIBELS

    def _hold(self, in_tune: bool, decibels: float) -> None:
        self._outside = 0 if in_tune else self._outside + 1
        self._loudest = max(self._loudest, decibels)
        if in_tune and decibels > self._loudest - _FADED_DECIBELS:
            self._held += 1
        elif in_tune or self._outside > _GRACE_READINGS:
            self._held = 0
            self._loudest = self._loudest if in_tune else -math.inf
        self.is_reached |= self.share >= 1
