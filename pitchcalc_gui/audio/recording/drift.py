"""The overall pitch of any music, chords included.

Nearly every strong partial lies near some semitone. So each is a direction on a circle 100 ¢
round, and their mean direction is the pitch of the whole (Dressler and Streich, "Tuning frequency
estimation using circular statistics", 2007). The length of that mean is the voices' agreement:
about 0.7 for an organ, and 0.15 for a real choir.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pitchcalc_gui.audio.spectrum import Samples, fft_size, window_and_slope

from .turns import FRAME_SECONDS as FRAME_SECONDS
from .turns import follow_turns

_LOOKS = 4  # in each frame, so that the answer does not depend on where the frames fall
_WINDOW_SECONDS = 0.2
_BAND_HERTZ = (90, 1700)  # the fundamentals and the first harmonics of voices
_LOW_RATE_HERTZ = 7000  # at least; quicker to transform, and the band is well within it
_FLOOR_HERTZ = 130  # the noise under a partial is the median of a stretch this wide
_ABOVE_FLOOR = 2.5  # a partial counts by how far it stands above this many times the noise
_VOTE_POWER = 0.6  # of its height
_TONAL_SHARE = 0.06  # of the energy must stand above that, as it does not in applause
_FAINTEST = 1e-4  # of full scale, for a frame's strongest partial


class DriftMeter:
    def __init__(self, sample_rate: float) -> None:
        self._rate, self._step = sample_rate, max(int(sample_rate / _LOW_RATE_HERTZ), 1)
        self._length = round(_WINDOW_SECONDS * sample_rate / self._step)
        self._size = fft_size(1.4 * self._length)
        self._bin_hertz = sample_rate / self._step / self._size
        self._kept = self._length * self._step + round(FRAME_SECONDS * sample_rate)
        self._sound = np.zeros(self._kept, np.float32)
        self._fed = self._frames = 0

    def feed(self, samples: Samples) -> Samples:
        """A row for each frame that is now complete: the direction's x and y, and its weight."""
        sound = np.concatenate((self._sound, np.nan_to_num(samples)), dtype=np.float32)
        self._fed += len(samples)
        self._sound = sound[-self._kept :]
        rows = []
        while round((self._frames + 1) * FRAME_SECONDS * self._rate) <= self._fed:
            seconds = (self._frames + np.arange(1, _LOOKS + 1) / _LOOKS) * FRAME_SECONDS
            ends = np.round(seconds * self._rate).astype(int) - self._fed + len(sound)
            span = self._length * self._step
            looks = sliding_window_view(sound, span)[ends - span]
            # A sum of neighbours is filter enough: music is weak where it would fold back.
            rows.append(
                self._direction(
                    looks.reshape(_LOOKS, -1, self._step) @ np.ones(self._step, np.float32)
                )
            )
            self._frames += 1
        return np.array(rows, np.float32).reshape(-1, 3)

    def _direction(self, looks: Samples) -> tuple[float, float, float]:
        shape = window_and_slope(self._length)[0] / (self._length * self._step)
        low, width = (round(hertz / self._bin_hertz) for hertz in (_BAND_HERTZ[0], _FLOOR_HERTZ))
        high = low + width * round((_BAND_HERTZ[1] - _BAND_HERTZ[0]) / _FLOOR_HERTZ)
        spectra = np.abs(np.fft.rfft(looks * shape, self._size)[:, low - 1 : high + 1]) + 1e-12
        level = spectra[:, 1:-1]
        floor = np.sort(level.reshape(_LOOKS, -1, width))[..., width // 2].repeat(width, axis=1)
        risen = np.maximum(level - _ABOVE_FLOOR * floor, 0)
        if level.max() < _FAINTEST or (risen**2).sum() < _TONAL_SHARE * (level**2).sum():
            return 0, 0, 0
        look, place = np.nonzero(
            (risen > 0) & (level > spectra[:, :-2]) & (level >= spectra[:, 2:])
        )
        if not len(place):
            return 0, 0, 0
        # A parabola through three bins, in decibels, finds each peak between them.
        before, top, after = np.log([spectra[look, place + n] for n in range(3)])
        hertz = (
            low + place + 0.5 * (before - after) / (before + after - 2 * top - 1e-6)
        ) * self._bin_hertz
        # Less than by height, or the loudest section would steer the whole choir.
        votes = risen[look, place] ** _VOTE_POWER
        direction = votes @ np.exp(24j * np.pi * np.log2(hertz / 440.0)) / votes.sum()
        weight = float(np.sqrt(level.max()))
        return weight * direction.real, weight * direction.imag, weight


def drift_curve(frames: Samples, a4_hertz: float) -> tuple[Samples, Samples]:
    """Seconds, and cents from equal temperament at that A4; NaN where it cannot be told."""
    x, y, weight = np.nan_to_num(frames.T.astype(float), posinf=0, neginf=0)
    turned = (x + 1j * y) * np.exp(-24j * np.pi * np.log2(a4_hertz / 440))
    return (np.arange(len(frames)) + 0.5) * FRAME_SECONDS, follow_turns(turned, weight)
