"""Follows one note at a time, from sound that has already been heard."""

import math

import numpy as np
from numpy.typing import ArrayLike

from pitchcalc_gui.core.readings import HOP_SECONDS, Expected, Reading

from .detect import Detector
from .live.fitter import Fitter
from .live.follower import Follower
from .live.recent_sound import RecentSound
from .live.smoother import Smoother
from .partials import Fit
from .spectrum import cents_between

DEFAULT_GATE_DECIBELS = -70
_FAST_CENTS = 35  # from one reading to the next,
_LEAP_CENTS = 200  # short of a leap to another note
_SAME_FIT_CENTS = 20
_REPEATED = 0.08  # the most novelty of a hop in which nothing has happened
_CHANGED = 0.4  # the least with which another note may have begun
_WARY_HOPS = 3


class PitchTracker:
    def __init__(self, sample_rate: float) -> None:
        self.gate_decibels: float = DEFAULT_GATE_DECIBELS  # quieter sound is ignored
        self._recent = RecentSound(sample_rate)
        self._detector = Detector(sample_rate)
        self._follower = Follower()
        self._fitter = Fitter(self._recent)
        self._smoother = Smoother()
        self._waiting = np.zeros(0, np.float32)  # less than a hop
        self._hops = 0
        self._shown: float | None = None
        self._wary_until = 0  # every hop up to this one is searched
        self._fresh: Fit | None = None  # the last frame's fit, if it may serve once more

    def expect(self, expected: Expected) -> None:
        self._detector.expected = expected
        self._fitter.courses = expected.courses

    def feed(self, samples: ArrayLike) -> float | None:
        """Take the next mono block, of any length, and return the hertz now shown, or None."""
        self.read(samples)
        return self._shown

    def read(self, samples: ArrayLike) -> list[Reading]:
        """Like `feed`, but return a reading for each hop that the block completes."""
        waiting = np.concatenate((self._waiting, np.asarray(samples, np.float32).ravel()))
        readings = []
        while len(waiting) >= (hop := self._hop_length()):
            self._recent.add(waiting[:hop])
            waiting = waiting[hop:]
            self._hops += 1
            readings.append(self._step())
        self._waiting = waiting
        return readings

    def _hop_length(self) -> int:
        """In samples. At 11,025 Hz it alternates, so that the readings keep time."""
        samples = HOP_SECONDS * self._recent.rate
        return round((self._hops + 1) * samples) - round(self._hops * samples)

    def _step(self) -> Reading:
        follower, loudness = self._follower, self._recent.loudness
        decibels = 20 * math.log10(loudness + 1e-9)
        self._fitter.next_frame()
        fit, self._fresh = self._fresh, None
        repeating = self._is_repeating()
        if decibels <= self.gate_decibels:
            follower.choose(None)
            fit = None
        elif fit and repeating:
            follower.repeat()  # every other frame of a steady note needs no work
        else:
            fit = self._fresh = self._measure(loudness)
        if follower.accept(fit, loudness):
            if self._fresh:
                fit = self._fitter.apart(self._fresh, follower.age * HOP_SECONDS, follower.crowded)
                self._shown = self._smoother.add(fit)
        elif not follower.sounding:
            self._shown = None
            self._smoother.clear()
        return Reading(
            self._hops * HOP_SECONDS,
            self._shown,
            follower.clarity,
            decibels,
            follower.struck,
            self._fitter.span_seconds,
            follower.dropped,
            fit.mean_hertz if fit and not follower.dropped else None,
        )

    def _is_repeating(self) -> bool:
        note = self._follower.note
        if not note or not self._follower.still or self._hops <= self._wary_until:
            return False
        novelty = self._recent.novelty(note)
        if novelty > _CHANGED and not self._follower.crowded:
            self._wary_until = self._hops + _WARY_HOPS
        return novelty < _REPEATED

    def _measure(self, loudness: float) -> Fit | None:
        follower, held, fit = self._follower, self._follower.note, None
        if follower.rests(loudness):
            return None
        if held and follower.settled and self._hops > self._wary_until:
            fit = self._fitter.fit(held)
            if follower.confirms(fit, loudness):
                return fit
        heard = self._recent.whole - self._recent.offset
        frame = self._detector.analyse(heard, held, follower.background)
        guess = follower.choose(frame)
        if not guess or not frame:
            return self._fitter.onward() if follower.sounding else None
        if fit and abs(cents_between(fit.mean_hertz, guess)) < _SAME_FIT_CENTS:
            return fit
        if frame.short or (held and _FAST_CENTS < abs(cents_between(held, guess)) < _LEAP_CENTS):
            self._fitter.hurry()
        return self._fitter.fit(guess)
