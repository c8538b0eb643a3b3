"""The overall pitch of any music, chords included.

Nearly every strong partial lies near some semitone. So each is a direction on a circle 100 ¢
round, and their mean direction is the pitch of the whole; it is followed from turn to turn.
"""

import numpy as np

from .peaks import Window
from .spectrum import Samples

FRAME_SECONDS = 0.25
_WINDOW_SECONDS = 0.3
_BAND_HERTZ = (150, 2000)
_FOLLOW_FRAMES = 6  # on each side; few enough to keep up with a sudden sag
_SMOOTH_FRAMES = 12  # the same, once the turns are counted
_FAINTEST = 1e-4  # of full scale, for a frame's strongest partial
_AGREEMENT = 0.22  # the least length of the mean direction
_LEAP_CENTS = 30  # a leap this large might as well have gone the other way round;
_MOST_LEAPS = 1  # with more of them, nothing after the first can be told
_FILLED = 0.3  # the least share of the frames around that hold sound


class DriftMeter:
    def __init__(self, sample_rate: float) -> None:
        self._window = Window(_WINDOW_SECONDS, sample_rate)
        self._rate = sample_rate
        self._sound = np.zeros(self._window.length, np.float32)
        self._fed = self._frames = 0

    def feed(self, samples: Samples) -> Samples:
        """A row for each frame that is now complete: the direction's x and y, and its weight."""
        sound = np.concatenate((self._sound, samples), dtype=np.float32)
        self._fed += len(samples)
        rows = []
        while (end := round((self._frames + 1) * FRAME_SECONDS * self._rate)) <= self._fed:
            rows.append(self._direction(sound[: len(sound) - (self._fed - end)]))
            self._frames += 1
        self._sound = sound[-self._window.length :]
        return np.array(rows, np.float32).reshape(-1, 3)

    def _direction(self, sound: Samples) -> tuple[float, float, float]:
        level = self._window.spectrum(sound)
        low, high = (round(hertz / self._window.bin_hertz) for hertz in _BAND_HERTZ)
        level[:low] = level[low]
        if not (peaks := self._window.peaks(level[:high])) or peaks.height.max() < _FAINTEST:
            return 0, 0, 0
        power = peaks.height**2
        direction = power @ np.exp(24j * np.pi * np.log2(peaks.hertz / 440.0)) / power.sum()
        weight = float(np.sqrt(peaks.height.max()))
        return weight * direction.real, weight * direction.imag, weight


def drift_curve(frames: Samples, a4_hertz: float) -> tuple[Samples, Samples]:
    """Seconds, and cents from equal temperament at that A4; NaN where it cannot be told."""
    seconds = (np.arange(len(frames)) + 0.5) * FRAME_SECONDS
    cents = np.full(len(frames), np.nan)
    if not len(frames):
        return seconds, cents

    def smoothed(values: Samples, reach: int = _FOLLOW_FRAMES) -> Samples:
        return np.convolve(values, np.ones(2 * reach + 1))[reach:-reach]

    x, y, weight = map(smoothed, frames.T.astype(float))
    sounding = (frames[:, 2] > 0.15 * np.percentile(frames[:, 2], 95)).astype(float)
    filled = smoothed(sounding) > _FILLED * smoothed(np.ones(len(frames)))
    known = (np.hypot(x, y) > _AGREEMENT * weight) & filled & (smoothed(sounding, 3) > 0)
    if not known.any():
        return seconds, cents
    turned = np.unwrap(np.arctan2(y, x)[known]) * 50 / np.pi
    if len(leaps := np.flatnonzero(np.abs(np.diff(turned)) > _LEAP_CENTS)) > _MOST_LEAPS:
        known[np.flatnonzero(known)[leaps[0] + 1 :]] = False  # the count of turns is lost
        turned = turned[: leaps[0] + 1]
    turned -= 1200 * np.log2(a4_hertz / 440)
    cents[known] = turned - 100 * np.round(np.median(turned[: 2 * _SMOOTH_FRAMES]) / 100)
    trust = np.hypot(x, y) * known
    sums = smoothed(np.nan_to_num(cents) * trust, _SMOOTH_FRAMES)
    cents[known] = sums[known] / smoothed(trust, _SMOOTH_FRAMES)[known]
    return seconds, cents
