"""Exactly how high a note is: its first partial, fitted from up to sixteen.

Each partial's frequency comes from spectral reassignment, which compares the transforms under a
window and under its derivative. A stiff string's partial k lies at k·f·√((1 + Bk²) ÷ (1 + B)),
so (partial ÷ k)² is a straight line in k², and f is read from that line at k = 1.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .spectrum import Samples, fft_size, window_and_slope

LONGEST_SECONDS = 0.24
_SHORTEST_SECONDS = 0.075
_FEWEST_PERIODS = 6
_MOST_PARTIALS = 16
_FEW_PARTIALS_HERTZ = 1000  # above this, even a stiff string may have only two
_BETWEEN = np.arange(_MOST_PARTIALS + 1)[:, None] + (0.42, 0.5, 0.58)
_CENTS_PER_UNIT = 1200 / math.log(2)
_LEAKAGE = 0.002  # of the loudest partial, which the window spreads to the others
_ERROR = 0.5  # of a partial, in bins, were it no louder than the noise
_LEAST_ERROR = 0.03 / _CENTS_PER_UNIT  # no partial is trusted beyond this, however loud


@dataclass(frozen=True)
class Fit:
    """The line through one frame's partials."""

    mean_hertz: float  # the pitch, if the partials were harmonic
    mean_x: float  # the mean of k² − 1
    xx: float  # with `xy`, the evidence for the slope, which adds up over a note
    xy: float
    error_cents: float  # one standard deviation
    prominence: float  # how far the loudest partial stands above the noise beside it

    def first_partial(self, stiffness: float) -> float:
        return self.mean_hertz * math.sqrt(max(1 - stiffness * self.mean_x, 0.8))


def window_length(hertz: float, sample_rate: float) -> int:
    """Whole periods, at which a Hann window lets no harmonic leak into another."""
    periods = max(_FEWEST_PERIODS, math.ceil(_SHORTEST_SECONDS * hertz))
    if periods > 20:  # the partials are too far apart to leak, and one length is quicker
        return round(_SHORTEST_SECONDS * sample_rate)
    return round(min(periods / hertz, LONGEST_SECONDS) * sample_rate)


def fit_partials(samples: Samples, sample_rate: float, guess_hertz: float) -> Fit | None:
    """None if no partial stands near where `guess_hertz` puts them."""
    size = fft_size(1.5 * len(samples))
    plain, slope = np.fft.rfft(samples * window_and_slope(len(samples)), size, norm="forward")
    spacing = guess_hertz * size / sample_rate  # between partials, in bins
    count = min(_MOST_PARTIALS, int((0.49 * size) / spacing))
    if not count:
        return None
    level = np.abs(plain[: int((count + 1) * spacing)])
    numbers = np.arange(1, count + 1)

    # Look around each harmonic, further above than below, since stiffness only sharpens.
    below, above = max(1, int(0.15 * spacing)), max(1, int(0.3 * spacing))
    starts = (numbers * spacing + 0.5 - below).astype(int)
    around = level.take(starts[:, None] + np.arange(below + above + 1), mode="clip")
    bins = starts + around.argmax(axis=1)
    height = level[bins] + 1e-15
    correction = (slope[bins] * plain[bins].conj()).imag / (2 * np.pi * height * height)
    hertz = (bins / size - correction) * sample_rate

    # The noise is what lies between the partials, on the quieter side of each.
    between = level.take((_BETWEEN[: count + 1] * spacing + 0.5).astype(int), mode="clip")
    gaps = np.sqrt((between * between).sum(axis=1) / 3)
    noise = np.maximum(
        np.minimum(gaps[:-1], gaps[1:]), max(np.sort(gaps)[count // 2], _LEAKAGE * height.max())
    )
    ratio = hertz / (numbers * guess_hertz)
    usable = (height > 4.5 * noise) & (np.abs(ratio - 1) < 0.05)
    usable &= np.abs(correction) < 1 / size  # a true peak, not the skirt of a louder one
    if not usable.any():
        return None
    error = _ERROR * (noise / height) * sample_rate / len(samples) / (numbers * guess_hertz)
    weights = 1 / (4 * (error * error + _LEAST_ERROR**2))
    points = np.array((numbers * numbers - 1, ratio * ratio, weights))[:, usable]
    return _fit_line(points, guess_hertz, float((height / noise)[usable].max()))


def _fit_line(points: NDArray[np.float64], guess_hertz: float, prominence: float) -> Fit:
    """Weighted least squares on rows of x, y and weight, dropping partials that stray, like hum."""
    x, y, weights = points
    while True:
        total = weights.sum()
        mean_x, mean_y = weights @ x / total, weights @ y / total
        dx, dy = x - mean_x, y - mean_y
        xx, xy = weights @ (dx * dx) + 1e-9, weights @ (dx * dy)
        misses = weights * (dy - max(xy / xx, 0) * dx) ** 2
        worst, missed, left = misses.argmax(), misses.sum(), np.count_nonzero(weights)
        if left <= 3 or misses[worst] < max(16, missed / 2):
            break
        weights[worst] = 0
    doubt = max(1, missed / max(left - 2, 1))
    if left < 3 and guess_hertz < _FEW_PARTIALS_HERTZ:
        doubt = math.inf  # a line fits any two points
    error_cents = _CENTS_PER_UNIT / 2 / math.sqrt(total)
    return Fit(
        guess_hertz * math.sqrt(mean_y), mean_x, xx / doubt, xy / doubt, error_cents, prominence
    )
