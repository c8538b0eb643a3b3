"""Which note is sounding: the periods at which the latest tenth of a second repeats.

This is Boersma's windowed autocorrelation ("Accurate short-term analysis of the fundamental
frequency and the harmonics-to-noise ratio of a sampled sound", 1993). It is taken of the
spectrum's magnitude, not its power, so that one loud partial cannot hide the others.
"""

from dataclasses import dataclass

import numpy as np

from .spectrum import Samples, fft_size, window_and_slope

LOWEST_HERTZ, HIGHEST_HERTZ = 26.0, 4400.0  # A0 and C8, and most of a semitone beyond
WINDOW_SECONDS = 0.11  # three periods of A0
_TOP_HERTZ = 18_000
_RUMBLE_HERTZ = 150  # below this, hum and knocks are turned down
_FLOOR = 0.02  # of the loudest partial; anything weaker is not counted
_FLOOR_CAP = 0.15
_BAND_HERTZ = 145
# A higher candidate wins if it is this nearly as clear; the noisier the sound, the less nearly.
_NEARLY, _DOUBT, _MOST_DOUBT = 0.08, 0.7, 0.22
_OCTAVE_COST = 0.01


@dataclass(frozen=True)
class Frame:
    level: Samples  # the spectrum
    hertz: Samples  # the candidates, highest first
    clarity: Samples  # of each: 1 if the sound repeats exactly at that period

    def best(self) -> tuple[float, float]:
        """The highest candidate that is nearly the clearest, since any period repeats twice too."""
        score = self.clarity + _OCTAVE_COST * np.log2(self.hertz)
        index = np.argmax(
            score >= score.max() - min(_NEARLY + _DOUBT * (1 - self.clarity.max()), _MOST_DOUBT)
        )
        return float(self.hertz[index]), float(self.clarity[index])

    def near(self, hertz: float) -> tuple[float, float]:
        """The candidate within a semitone of `hertz`; or `hertz` itself, with no clarity."""
        index = np.abs(self.hertz - hertz).argmin()
        if abs(self.hertz[index] / hertz - 1) > 0.06:
            return hertz, 0.0
        return float(self.hertz[index]), float(self.clarity[index])


class Detector:
    def __init__(self, sample_rate: float) -> None:
        self.length = round(WINDOW_SECONDS * sample_rate)
        self._size = fft_size(self.length + sample_rate / LOWEST_HERTZ)
        self._bin_hertz = sample_rate / self._size
        self._window = window_and_slope(self.length - 1)[0]
        bins = min(self._size // 2, int(_TOP_HERTZ / self._bin_hertz))
        self._hertz = np.arange(bins, dtype=np.float32) * self._bin_hertz
        self._tilt = sample_rate / np.hypot(self._hertz, _RUMBLE_HERTZ)
        self._band = round(_BAND_HERTZ / self._bin_hertz)
        self._tapers: dict[int, Samples] = {}

    def analyse(self, samples: Samples) -> Frame | None:
        """None if nothing repeats at all."""
        # The difference and the tilt make a high-pass filter that does not skew low partials.
        spectrum = np.fft.rfft(
            (samples[1:] - samples[:-1]) * self._window, self._size, norm="forward"
        )
        level = np.abs(spectrum[: len(self._tilt)]) * self._tilt
        weights = self._weights(level)
        size = fft_size(5 * len(weights))  # enough lags to interpolate between
        taper = self._taper(size)
        curve = np.fft.irfft(weights, size)[: len(taper)]
        if not curve[0] > 0:
            return None
        curve /= curve[0] * taper

        lag_rate = size * self._bin_hertz
        start = max(int((curve < 0).argmax()), int(lag_rate / HIGHEST_HERTZ), 1)
        inner = curve[start:-1]
        peaks = (inner > curve[start - 1 : -2]) & (inner >= curve[start + 1 :]) & (inner > 0.2)
        lags = start + peaks.nonzero()[0]
        if not len(lags):
            return None
        before, top, after = curve[lags - 1], curve[lags], curve[lags + 1]
        shift = 0.5 * (before - after) / ((before - top) + (after - top))
        clarity = np.minimum(top - 0.25 * (before - after) * shift, 1)
        return Frame(level, lag_rate / (lags + shift), clarity)

    def _weights(self, level: Samples) -> Samples:
        """What stands above the noise. High partials fade out, as a stiff string's run sharp."""
        power = (level * level).cumsum()
        cut_hertz = max(1000, 3 * self._bin_hertz * int(power.searchsorted(0.6 * power[-1])))
        bands = min(int(2 * cut_hertz / self._bin_hertz), len(level)) // self._band
        kept = level[: bands * self._band]
        # Each band's lower quartile is its noise. A low note fills its bands, hence the cap.
        quarter = self._band // 4
        noise = np.partition(kept.reshape(bands, -1), quarter)[:, quarter]
        top = kept.max()
        least = max(_FLOOR * top, 3 * np.sort(noise)[bands // 4])
        floor = np.maximum(np.minimum(2.5 * noise, _FLOOR_CAP * top), least)
        weights: Samples = np.maximum(kept - floor.repeat(self._band), 0)
        weights *= np.minimum(2 - self._hertz[: len(kept)] / cut_hertz, 1)
        return weights

    def _taper(self, size: int) -> Samples:
        """How the window alone makes the curve fall with the lag."""
        if size not in self._tapers:
            shape = np.abs(np.fft.rfft(self._window, self._size))[: size // 2]
            curve = np.fft.irfft(np.maximum(shape - _FLOOR * shape[0], 0), size)
            self._tapers[size] = curve[: int(size * self._bin_hertz / LOWEST_HERTZ) + 2] / curve[0]
        return self._tapers[size]
