"""Many channels as one, even if some are wired the wrong way round."""

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples

_MEMORY_SECONDS = 0.5
_ALIKE = 0.6  # the correlation that shows which way round a channel is


class Mixer:
    def __init__(self, sample_rate: float) -> None:
        self._rate = sample_rate
        self._products = np.zeros((1, 1))  # of each channel with each, lately
        self._signs = np.ones(1, np.float32)

    def mix(self, frames: Samples) -> Samples:
        """`frames` has one column for each channel."""
        count, channels = frames.shape
        if channels == 1:
            return frames[:, 0]
        if channels != len(self._signs):
            self._products = np.zeros((channels, channels))
            self._signs = np.ones(channels, np.float32)
        centred = frames - frames.mean(axis=0)
        self._products *= np.exp(-count / (_MEMORY_SECONDS * self._rate))
        self._products += centred.T @ centred
        power = self._products.diagonal()
        lead = power.argmax()
        alike = self._products[lead] / (np.sqrt(power[lead] * power) + 1e-30)
        known = np.abs(alike) > _ALIKE
        self._signs[known] = self._signs[lead] * np.sign(alike[known])
        mono: Samples = frames @ (self._signs / channels)
        return mono
