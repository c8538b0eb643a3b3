"""The several pitches that sound at once.

The strongest comb of harmonics is taken, a smooth share of its partials is removed, and the rest is
searched again (Klapuri, "Multiple fundamental frequency estimation by summing harmonic amplitudes",
2006).
"""

import numpy as np
from numpy.typing import NDArray

from pitchcalc_gui.audio.peaks import Peaks
from pitchcalc_gui.audio.spectrum import Samples

MOST_PITCHES = 6
_HARMONICS = np.arange(1, 13)
_WEIGHTS = (0.86 ** (_HARMONICS - 1)).astype(np.float32)
_SEEDS = 14  # each of the strongest partials may be a first, second or third harmonic
_REACH, _REACH_HERTZ = 0.016, 4.0  # a partial this far from a harmonic is none of it
_THIN_ROOT_HERTZ = 170  # below this, a microphone may hear nothing of the first harmonic
_NO_ROOT = 0.5  # of its strength is left to any other pitch without one
_SAME = 0.02  # of its frequency; pitches this near are one


def hertz_key(hertz: Samples) -> Samples:
    """In semitones, with 69 at 440 Hz."""
    keys: Samples = 69 + 12 * np.log2(hertz / 440)
    return keys


def find_pitches(peaks: Peaks) -> tuple[Samples, Samples]:
    """For each row of partials: the hertz and the strength of each pitch."""
    rows = np.arange(len(peaks.hertz))
    left = np.sqrt(peaks.height)
    seeds = np.take_along_axis(peaks.hertz, np.argsort(-left)[:, :_SEEDS], 1)
    hertz = np.maximum(np.concatenate((seeds, seeds / 2, seeds / 3), axis=1), 20)
    partial, closeness = _harmonics(peaks.hertz, hertz)
    found = np.zeros((2, len(rows), MOST_PITCHES), np.float32)
    free = np.ones(hertz.shape, bool)
    for place in range(MOST_PITCHES):
        heights = left[rows[:, None, None], partial] * closeness
        strengths = _strengths(heights, hertz) * free
        best = strengths.argmax(axis=1)
        own, partials = heights[rows, best], partial[rows, best]
        weights = own**2 * _WEIGHTS + 1e-20
        exact = (peaks.hertz[rows[:, None], partials] / _HARMONICS * weights).sum(1) / weights.sum(
            1
        )
        found[:, :, place] = exact, strengths[rows, best]
        free &= np.abs(hertz / hertz[rows, best, None] - 1) > _SAME
        np.subtract.at(left, (rows[:, None], partials), _smooth(own))
        left = left.clip(0)
    return found[0], found[1]


def _harmonics(partials: Samples, hertz: Samples) -> tuple[NDArray[np.intp], Samples]:
    """For each row, pitch and harmonic: the nearest partial, and how near it is, from 1 to 0."""
    wanted = hertz[:, :, None] * _HARMONICS.astype(np.float32)
    between = (partials[:, 1:] + partials[:, :-1]) / 2
    nearest = np.array([row.searchsorted(own) for row, own in zip(between, wanted, strict=True)])
    off = partials[np.arange(len(partials))[:, None, None], nearest] - wanted
    reach = np.minimum(_REACH * wanted + _REACH_HERTZ, hertz[:, :, None] / 8)
    return nearest, (1 - (off / reach) ** 2).clip(0)


def _strengths(heights: Samples, hertz: Samples) -> Samples:
    """Less for a pitch that is only the octave below another, or what two others share."""
    whole = heights @ _WEIGHTS
    odd = heights[:, :, ::2] @ _WEIGHTS[::2]
    root = np.maximum(5 * heights[:, :, 0] / (heights.max(axis=2) + 1e-9), hertz < _THIN_ROOT_HERTZ)
    even = np.minimum(heights[:, :, :6], heights.max(axis=2, keepdims=True) / 4).mean(axis=2)
    filled = np.where(hertz < _THIN_ROOT_HERTZ, 4 * even / (heights.max(axis=2) + 1e-9), 1)
    strengths: Samples = np.minimum(whole, 3.5 * odd) * root.clip(_NO_ROOT, 1) * filled
    return strengths


def _smooth(heights: Samples) -> Samples:
    """A harmonic that stands above its neighbours holds some of another note."""
    around = np.pad(heights, ((0, 0), (1, 1)))
    around[:, 0] = heights[:, 0]
    own: Samples = np.minimum(heights, np.maximum(around[:, :-2], around[:, 2:]))
    return own
