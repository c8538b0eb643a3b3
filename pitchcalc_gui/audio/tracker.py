"""Follows one note at a time, from sound that has already been heard."""

import math

import numpy as np
from numpy.typing import ArrayLike

from .detect import Detector
from .follower import Follower
from .partials import LONGEST_SECONDS, fit_partials, window_length
from .smoother import Smoother

DEFAULT_GATE_DECIBELS = -70
HOP_SECONDS = 0.02


class PitchTracker:
    def __init__(self, sample_rate: float) -> None:
        self.gate_decibels: float = DEFAULT_GATE_DECIBELS  # quieter sound is ignored
        self._rate = sample_rate
        self._hop = round(HOP_SECONDS * sample_rate)
        self._detector = Detector(sample_rate)
        self._follower = Follower()
        self._smoother = Smoother()
        self._heard = np.zeros(math.ceil(LONGEST_SECONDS * sample_rate) + 1, np.float32)
        self._waiting = 0  # samples not yet analysed
        self._shown: float | None = None

    def feed(self, samples: ArrayLike) -> float | None:
        """Take the next mono block, of any length, and return the hertz now shown, or None."""
        block = np.asarray(samples, np.float32).ravel()
        if not np.isfinite(block).all():
            block = np.nan_to_num(block, posinf=0, neginf=0)
        # Equal parts, so that the last analysis ends on the newest sample.
        parts = max(1, len(block) // self._hop)
        for index in range(parts):
            part = block[len(block) * index // parts : len(block) * (index + 1) // parts]
            self._heard = np.concatenate((self._heard[len(part) :], part))
            self._waiting += len(part)
            if self._waiting >= self._hop:
                self._waiting = 0
                self._step()
        return self._shown

    def _step(self) -> None:
        latest = self._heard[-self._detector.length :]
        offset = latest.sum() / len(latest)
        tail = latest[len(latest) // 2 :] - offset
        loudness = math.sqrt(float(tail @ tail) / len(tail))
        audible = loudness > 10 ** (self.gate_decibels / 20)
        fit = None
        if guess := self._follower.choose(self._detector.analyse(latest) if audible else None):
            sound = self._heard[-window_length(guess, self._rate) :] - offset
            fit = fit_partials(sound, self._rate, guess)
        if self._follower.accept(fit, loudness) and fit:
            self._shown = self._smoother.add(fit)
        elif not self._follower.sounding:
            self._shown = None
            self._smoother.clear()
