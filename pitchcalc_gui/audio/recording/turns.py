"""Follows a direction round the semitone, as quickly as the voices' agreement allows.

The turns are counted by the cheapest path through the frames (Viterbi's algorithm), which pays for
each cent that it moves and earns each frame's agreement. Voices that agree can pay for a sudden
sag; voices that do not can only pay for a slow one. A mean round the path then gives the detail.
"""

import numpy as np
from numpy.typing import NDArray

from pitchcalc_gui.audio.spectrum import Samples

Directions = NDArray[np.complex128]

FRAME_SECONDS = 0.25
_RADIANS = 2 * np.pi / 100  # in a cent
_LEVELS = np.arange(0, 100, 4)  # in cents, for the path
_PRICE = 0.028  # of moving a cent, in seconds of perfect agreement
_TRENDS = np.r_[-240, -180, -120:121:30]  # in cents a minute; a steady drift of the whole take
_TREND_PRICE = 0.008  # is cheaper for each cent
_LEANING = 0.15  # if so slight a preference for rising or sinking changes the path, there is a gap
_MOST_TRUST = 2
_LOUDNESS_SECONDS = 8  # a frame is weighed against those this near, so a soft passage counts too
_QUIET = 0.15  # of the take's loud frames; a frame with less weight is a pause
_PAUSE_SECONDS = 3  # there is a gap where less than
_FILLED = 0.25  # this share of so long a time holds sound
_QUICK_SECONDS = (6, 16)  # over which the path, and then the detail, are averaged;
_SLOW_SECONDS = (16, 16)  # the same for voices that disagree
_AGREEMENTS = (0.3, 0.5)  # from wholly slow to wholly quick
_BEYOND_CHANCE = 1.8  # a mean's length, over what random directions would give (Rayleigh's test)
_STRAY_CENTS = 25  # detail this far from the path might as well lie on its other side
_BEGINNING_SECONDS = 12  # this much of the curve lies within 50 ¢ of the semitones


def follow_turns(directions: Directions, weights: Samples) -> Samples:
    """Cents for each frame, or NaN. No direction is longer than its weight."""
    sounding = weights > _QUIET * np.percentile(np.r_[weights[weights > 0], 0], 95)
    if not sounding.any():
        return np.full(len(weights), np.nan)
    loudness = _mean(weights, sounding, _LOUDNESS_SECONDS)
    votes = directions * sounding / np.maximum(loudness, 1e-12)
    # Where even single frames agree, each can be trusted further.
    trust = np.interp(_mean(np.abs(votes), sounding, _PAUSE_SECONDS), _AGREEMENTS, (1, _MOST_TRUST))
    path, sure = _count_turns(votes * trust)
    along = (votes * np.exp(-1j * _RADIANS * path)).real
    quickness = np.interp(_mean(along, sounding, _QUICK_SECONDS[1]), _AGREEMENTS, (0, 1))
    quick, slow = (_detailed(votes, path, *each) for each in (_QUICK_SECONDS, _SLOW_SECONDS))
    cents, told = quickness * quick + (1 - quickness) * slow
    known = sure & (told > 0.5) & (_mean(sounding, np.ones(len(votes)), _PAUSE_SECONDS) > _FILLED)
    if known.any():
        beginning = cents[known][: round(_BEGINNING_SECONDS / FRAME_SECONDS)]
        cents -= 100 * np.round(np.median(beginning) / 100)
    return np.where(known, cents, np.nan)


def _count_turns(votes: Directions) -> tuple[Samples, NDArray[np.bool_]]:
    """The path in cents, and whether the way to each frame is beyond doubt."""
    minutes = np.arange(len(votes)) * FRAME_SECONDS / 60
    trends = _TRENDS[:, None] * minutes
    _, costs = _cheapest_paths(votes * np.exp(-1j * _RADIANS * trends), np.zeros(len(trends)))
    trend = trends[(costs + _TREND_PRICE * np.abs(trends[:, -1])).argmin()]
    level = np.tile(votes * np.exp(-1j * _RADIANS * trend), (3, 1))
    paths, _ = _cheapest_paths(level, np.array([0, -_LEANING, _LEANING]))
    turns = np.round((paths[1:] - paths[0]) / 100)
    return paths[0] + trend, (turns == turns[:, :1]).all(axis=0)


def _cheapest_paths(votes: Directions, leanings: Samples) -> tuple[Samples, Samples]:
    """A path and its cost for each row. A leaning above 0 makes it cheaper to rise than to sink."""
    moves = (_LEVELS[:, None] - _LEVELS + 50) % 100 - 50
    prices = _PRICE * (np.abs(moves) - leanings[:, None, None] * moves)
    directions = FRAME_SECONDS * np.exp(-1j * _RADIANS * _LEVELS)
    cost, came_from = np.zeros((len(votes), len(_LEVELS))), []
    for vote in votes.T:
        ways = cost[:, None] + prices
        came_from.append(ways.argmin(axis=2).astype(np.int8))
        cost = ways.min(axis=2) - (vote[:, None] * directions).real
    places, rows = [cost.argmin(axis=1)], np.arange(len(votes))
    for each in came_from[:0:-1]:
        places.append(each[rows, places[-1]])
    return np.unwrap(_LEVELS[np.array(places[::-1]).T].astype(float), period=100), cost.min(axis=1)


def _detailed(votes: Directions, path: Samples, path_seconds: float, seconds: float) -> Samples:
    """Two rows: the cents, and 1 where they can be told."""
    smooth = _mean(path, np.ones(len(path)), path_seconds)
    around = votes * np.exp(-1j * _RADIANS * smooth)
    window = _window(seconds)
    total = _sums(around.real, window) + 1j * _sums(around.imag, window)
    chance = np.sqrt(_sums(np.abs(around) ** 2, window**2))
    detail = np.angle(total) / _RADIANS
    told = (np.abs(total) > _BEYOND_CHANCE * chance) & (np.abs(detail) < _STRAY_CENTS)
    return np.array([smooth + detail, told])


def _window(seconds: float) -> Samples:
    return np.hanning(round(seconds / FRAME_SECONDS) | 1)


def _sums(values: Samples, window: Samples) -> Samples:
    return np.convolve(values, window)[len(window) // 2 :][: len(values)]


def _mean(values: NDArray[np.generic], counted: NDArray[np.generic], seconds: float) -> Samples:
    """Of the counted values around each."""
    weights, window = counted.astype(float), _window(seconds)
    return _sums(values.astype(float) * weights, window) / np.maximum(_sums(weights, window), 1e-12)
