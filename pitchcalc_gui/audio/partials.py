"""Exactly how high a note is: its first partial, fitted from up to sixteen.

Each partial's frequency comes from spectral reassignment, which compares the transforms under a
window and under its derivative. A stiff string's partial k lies at k·f·√((1 + Bk²) ÷ (1 + B)),
so (partial ÷ k)² is a straight line in k², and f is read from that line at k = 1.
"""

import math
from dataclasses import dataclass

import numpy as np

from .spectrum import Samples, fft_size, window_and_slope

LONGEST_SECONDS = 0.24
_SHORTEST_SECONDS = 0.075
_FEWEST_PERIODS = 6
_MOST_PARTIALS = 16
_FEW_PARTIALS_HERTZ = 1000  # above this, even a stiff string may have only two
_NUMBERS = np.arange(1, _MOST_PARTIALS + 1)
_REACH = 0.028  # of a partial's frequency: half a semitone, so that a neighbour's is left alone
# Where to look for each partial: further above than below, since stiffness only sharpens.
_AROUND = np.linspace(
    _NUMBERS - np.minimum(_REACH * _NUMBERS, 0.15),
    _NUMBERS + np.minimum(_REACH * _NUMBERS * (1 + _NUMBERS / 20), 0.3),
    96,
    axis=1,
)
_BETWEEN = np.arange(_MOST_PARTIALS + 1)[:, None] + (0.42, 0.5, 0.58)
_MEAN_OF_THREE = np.full(3, 1 / 3)
_CENTS_PER_UNIT = 1200 / math.log(2)
_LEAKAGE = 0.002  # of the loudest partial, which the window spreads to the others
_ERROR = 0.5  # of a partial, in bins, were it no louder than the noise
_LEAST_ERROR = 0.03 / _CENTS_PER_UNIT  # no partial is trusted beyond this, however loud
_USABLE = 4.5  # a partial's height, over the noise beside it
_STRAY = 16  # squared standard deviations from the line,
_STRAY_OVER_USUAL = 8  # and times the other partials' median, beyond which one is left out
_FEW_MODES = 4  # with no more partials than this,
_MODE_MISS = 8 / _CENTS_PER_UNIT  # one this far from its harmonic shows a drum or a bell

Point = tuple[float, float, float]  # x, y and weight


@dataclass(frozen=True)
class Fit:
    """The line through one frame's partials."""

    mean_hertz: float  # the pitch, if the partials were harmonic
    mean_x: float  # the mean of k² − 1
    xx: float  # with `xy`, the evidence for the slope, which adds up over a note
    xy: float
    error_cents: float  # one standard deviation
    prominence: float  # how far the loudest partial stands above the noise beside it
    height: float = 0.0  # of all the partials together, whatever the window's length

    def first_partial(self, stiffness: float) -> float:
        return self.mean_hertz * math.sqrt(max(1 - stiffness * self.mean_x, 0.8))


def window_length(hertz: float, sample_rate: float) -> int:
    """Whole periods, at which a Hann window lets no harmonic leak into another."""
    periods = max(_FEWEST_PERIODS, math.ceil(_SHORTEST_SECONDS * hertz))
    if periods > 20:  # the partials are too far apart to leak, and one length is quicker
        return round(_SHORTEST_SECONDS * sample_rate)
    return round(min(periods / hertz, LONGEST_SECONDS) * sample_rate)


def fit_partials(
    samples: Samples, sample_rate: float, guess_hertz: float, top_hertz: float, *, odd: bool = False
) -> Fit | None:
    """None if no partial up to `top_hertz` stands near where `guess_hertz` puts them.

    With `odd`, the even partials are left out, since a string an octave up may lie on them.
    """
    size = fft_size(1.5 * len(samples))
    spacing = guess_hertz * size / sample_rate  # between partials, in bins
    count = min(_MOST_PARTIALS, int(min(0.49 * sample_rate, top_hertz) / guess_hertz))
    if not count:
        return None
    both = np.fft.rfft(samples * window_and_slope(len(samples)), size, norm="forward")
    level = np.abs(both[0, : int((count + 1) * spacing)])

    places = (_AROUND[:count] * spacing + 0.5).astype(int)
    bins = places[_NUMBERS[:count] - 1, level.take(places, mode="clip").argmax(axis=1)]
    between = level.take((_BETWEEN[: count + 1] * spacing + 0.5).astype(int), mode="clip")
    gaps = np.sqrt(between * between @ _MEAN_OF_THREE).tolist()

    # From here on there are too few numbers for numpy to pay.
    plains, slopes = both.take(bins, axis=1, mode="clip").tolist()
    least_noise = max(sorted(gaps)[count // 2], _LEAKAGE * max(map(abs, plains)), 1e-15)
    unit_error = _ERROR * sample_rate / len(samples) / guess_hertz
    points, prominence, total = [], 0.0, 0.0
    for number, peak_bin, plain, slope in zip(
        range(1, count + 1), bins.tolist(), plains, slopes, strict=True
    ):
        # The noise is what lies between the partials, on the quieter side of each.
        height = abs(plain) / max(min(gaps[number - 1], gaps[number]), least_noise)
        if height < _USABLE or (odd and number % 2 == 0):
            continue
        correction = (slope / plain).imag * size / math.tau  # in bins
        ratio = (peak_bin - correction) / (number * spacing)
        # A true peak, not a louder one's skirt.
        if abs(correction) < 1 and abs(ratio - 1) < _REACH * (1 + number / 20):
            error = unit_error / (height * number)
            weight = 1 / (4 * (error * error + _LEAST_ERROR * _LEAST_ERROR))
            points.append((number * number - 1.0, ratio * ratio, weight))
            prominence = max(prominence, height)
            total += abs(plain) * size / len(samples)
    return _fit_line(_one_series(points), guess_hertz, prominence, total) if points else None


def _one_series(points: list[Point]) -> list[Point]:
    """Without the modes of something struck that happen to lie near its harmonics."""
    first_x, first_y, first_weight = points[0]
    if first_x or len(points) > _FEW_MODES:
        return points
    reach = 2 * _MODE_MISS + math.sqrt(_STRAY / first_weight)
    return points[:1] if any(abs(y - first_y) > reach for _, y, _ in points) else points


def _fit_line(points: list[Point], guess_hertz: float, prominence: float, height: float) -> Fit:
    """Weighted least squares, dropping partials that stray because another sound is on them."""
    while True:
        total = sum_x = sum_y = xy = 0.0
        for x, y, weight in points:
            total += weight
            sum_x += weight * x
            sum_y += weight * y
        mean_x, mean_y, xx = sum_x / total, sum_y / total, 1e-9
        for x, y, weight in points:
            moment = weight * (x - mean_x)
            xx += moment * (x - mean_x)
            xy += moment * (y - mean_y)
        slope = max(xy / xx, 0)
        misses = [weight * (y - mean_y - slope * (x - mean_x)) ** 2 for x, y, weight in points]
        worst, left = max(misses), len(points)
        if left <= 3 or worst < max(_STRAY, _STRAY_OVER_USUAL * sorted(misses)[left // 2]):
            break
        del points[misses.index(worst)]
    doubt = max(1, sum(misses) / max(left - 2, 1))
    if left < 3 and guess_hertz < _FEW_PARTIALS_HERTZ:
        doubt = math.inf  # a line fits any two points
    error_cents = _CENTS_PER_UNIT / 2 / math.sqrt(total)
    hertz = guess_hertz * math.sqrt(mean_y)
    return Fit(hertz, mean_x, xx / doubt, xy / doubt, error_cents, prominence, height)
