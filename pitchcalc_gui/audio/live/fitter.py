"""Chooses how much sound to measure a note over."""

import math
from collections import deque
from dataclasses import replace

from pitchcalc_gui.audio.partials import LONGEST_SECONDS, Fit, fit_partials, window_length
from pitchcalc_gui.audio.spectrum import cents_between

from .recent_sound import RecentSound

_FEWEST_LOW_PARTIALS = 5  # that the low rate must hold, to serve for a note
_FAST_SECONDS = 0.042
_FAST_PERIODS = 4
_FAST_FRAMES = 8  # the short window stays on for this long, and so through a vibrato's turns
_MISSED_CENTS = 20  # a guess this far out misses the higher partials
_STEEP_CENTS = (35, 150)  # from one frame to the next
_COHERENT = 0.85  # of their usual height, that steady partials keep under a long window
_STEADY_FRAMES = 8
_STEADY_CENTS = 35  # a note that moves further within those frames would lag in a long window


class Fitter:
    def __init__(self, recent: RecentSound) -> None:
        self.span_seconds = 0.0  # of the latest fit
        self.courses = False  # a string may have a partner an octave above it
        self._recent = recent
        self._fast_frames = 0
        self._latest: deque[Fit] = deque(maxlen=_STEADY_FRAMES)

    def next_frame(self) -> None:
        self._fast_frames -= 1

    def hurry(self) -> None:
        """The pitch is moving so fast that the usual window would smear its partials."""
        self._fast_frames = _FAST_FRAMES

    def fit(self, hertz: float) -> Fit | None:
        rate = self._recent.rate
        usual = self.span_seconds = window_length(hertz, rate) / rate
        if self._fast_frames <= 0:
            return self._fit(hertz, usual, 0)
        seconds = min(usual, max(_FAST_PERIODS, math.ceil(_FAST_SECONDS * hertz)) / hertz)
        self.span_seconds, ago_seconds = seconds, (usual - seconds) / 2  # either is as far behind
        fit = self._fit(hertz, seconds, ago_seconds)
        if fit and abs(cents_between(hertz, fit.mean_hertz)) > _MISSED_CENTS:
            fit = self._fit(fit.mean_hertz, seconds, ago_seconds)
        return fit and replace(fit, xx=0, xy=0)  # smeared partials say nothing of stiffness

    def onward(self) -> Fit | None:
        """On a slope too steep for any search, look where the pitch was heading."""
        if self._fast_frames <= 0 or len(self._latest) < 2:
            return None
        before, last = self._latest[-2].mean_hertz, self._latest[-1].mean_hertz
        steep = _STEEP_CENTS[0] < abs(cents_between(before, last)) < _STEEP_CENTS[1]
        return self.fit(last * last / before) if steep else None

    def apart(self, fit: Fit, lasted_seconds: float, crowded: bool) -> Fit:
        """Beside another sound, a steady note is measured again over enough time to part them."""
        self._latest.append(fit)
        seconds = min(lasted_seconds, LONGEST_SECONDS)
        if not crowded or seconds < 1.5 * self.span_seconds:
            return fit
        pitches = [each.mean_hertz for each in self._latest]
        if cents_between(min(pitches), max(pitches)) > _STEADY_CENTS:
            return fit
        longer = self._fit(fit.mean_hertz, seconds, 0)
        usual_height = sum(each.height for each in self._latest) / len(self._latest)
        if not longer or longer.height < _COHERENT * usual_height:
            return fit
        self.span_seconds = seconds
        return longer

    def _fit(self, hertz: float, seconds: float, ago_seconds: float) -> Fit | None:
        recent = self._recent
        heard, rate, top_hertz = recent.low, recent.low_rate, recent.low_top_hertz
        if _FEWEST_LOW_PARTIALS * hertz > top_hertz:
            heard, rate, top_hertz = recent.whole, recent.rate, recent.rate
        end = len(heard) - round(ago_seconds * rate)
        sound = heard[end - round(seconds * rate) : end] - recent.offset
        return fit_partials(sound, rate, hertz, top_hertz, odd=self.courses)
