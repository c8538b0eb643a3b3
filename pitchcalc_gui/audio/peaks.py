"""The strongest partials in the latest sound, whatever they belong to."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .spectrum import Samples, fft_size, window_and_slope

_MOST_PEAKS = 32
ROW_PEAKS = 20
_FLOOR = 0.015  # of the highest peak; anything weaker is not counted
_TOP_HERTZ = 22_000
_NEIGHBOURS = np.array([[-1], [0], [1]])
_RUMBLE_HERTZ = 70  # below this, sound counts for less, as it does to the ear


@dataclass(frozen=True)
class Peaks:
    hertz: Samples  # rising
    height: Samples  # the same for a steady partial through any window
    blur_hertz: float  # how finely the window tells frequencies apart


class SpectrumWindow:
    """One length of sound. A long one parts close partials; a short one keeps up with a slide."""

    def __init__(self, seconds: float, sample_rate: float) -> None:
        self.length = round(seconds * sample_rate)
        self._size = fft_size(self.length)
        self.bin_hertz = sample_rate / self._size
        self._shape = window_and_slope(self.length)[0] * np.float32(self._size / self.length)
        self._bins = min(self._size // 2, int(_TOP_HERTZ / self.bin_hertz))
        self._blur_hertz = 1 / seconds

    def spectrum(self, samples: Samples) -> Samples:
        """Of the last `length` samples, or of those of each row."""
        shaped = samples[..., -self.length :] * self._shape
        return np.abs(np.fft.rfft(shaped, self._size, norm="forward")[..., : self._bins])

    def peaks(self, level: Samples) -> Peaks | None:
        inner = level[1:-1]
        tops = (inner > np.maximum(level[:-2], _FLOOR * inner.max())) & (inner >= level[2:])
        bins = tops.nonzero()[0] + 1
        if not len(bins):
            return None
        if len(bins) > _MOST_PEAKS:
            bins = np.sort(bins[level[bins].argpartition(-_MOST_PEAKS)[-_MOST_PEAKS:]])
        return self._between(bins, level[bins + _NEIGHBOURS])

    def peak_rows(self, levels: Samples, count: int = ROW_PEAKS) -> Peaks:
        """Like `peaks`, with a row for each spectrum. A row is filled up with faint ones."""
        inner = levels[:, 1:-1]
        floor = _FLOOR * inner.max(axis=1, keepdims=True)
        tops = (inner > np.maximum(levels[:, :-2], floor)) & (inner >= levels[:, 2:])
        least = np.sort(inner * tops)[:, -count, None]
        rows, bins = np.nonzero(tops & (inner >= least))
        found = self._between(bins + 1, levels[rows, bins + 1 + _NEIGHBOURS])
        places = np.minimum(np.arange(len(rows)) - np.searchsorted(rows, rows), count - 1)
        hertz, height = np.full((2, len(levels), count), [[[_TOP_HERTZ]], [[1e-12]]], np.float32)
        hertz[rows, places], height[rows, places] = found.hertz, found.height
        return Peaks(hertz, height, self._blur_hertz)

    def _between(self, bins: NDArray[np.intp], around: Samples) -> Peaks:
        """A parabola through three bins, in decibels, finds each peak (Smith and Serra, 1987)."""
        before, top, after = np.log(around + 1e-12)
        shift = 0.5 * (before - after) / (before + after - 2 * top - 1e-6)
        hertz = (bins.astype(np.float32) + shift) * self.bin_hertz
        height = np.exp(top + 0.25 * np.minimum((after - before) * shift, 1))
        return Peaks(hertz, height * hertz / np.hypot(hertz, _RUMBLE_HERTZ), self._blur_hertz)
