"""The cheapest line through a recording's candidates, and where there is no note."""

import numpy as np
from numpy.typing import NDArray

from pitchcalc_gui.audio.detect import LOWEST_HERTZ
from pitchcalc_gui.audio.spectrum import Samples

from .attacks import around
from .frames import Frames

# Prices are in clarity: a perfectly clear frame earns 1.
_REST = 0.35  # what a frame with no note earns
_QUIET_REST = 0.9  # the same, for a frame far below the loud sound near it
_QUIET_DECIBELS = (14, 32)  # from where that begins to where it is whole
_NEAR_FRAMES = 61
_FAR_DECIBELS = -42  # sound that stays below this may be talk across the room,
_HELD_FRAMES = 13  # unless it holds for this long
_HELD_CENTS = 35  # within this
_VOICING_PRICE = 0.45  # of beginning or ending a sound
_FREE_CENTS = 40  # from one frame to the next
_STEP_CENTS = 400  # this far costs
_STEP_PRICE = 0.35  # this, and further no more;
_OCTAVE_PRICES = (0.8, 3.0)  # more, between a note and its overtone: at an onset, and elsewhere
_ONSET_FRAMES = 5
_HIGHER_POWER = 0.02  # of two equally clear candidates, the higher is the simpler account
_MAINS_HERTZ = (50, 60, 100, 120)
_MAINS_CENTS = 15
_HUM_DECIBELS = -30  # anything louder is an instrument
_HUM_FRAMES = 15  # a quiet sound that stays on the mains for most of this long is hum


def cheapest_line(frames: Frames) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Each frame's candidate, and whether it is a note."""
    octaves = np.log2(frames.hertz)
    earnings = frames.clarity * (frames.hertz / frames.hertz[:, :1]) ** _HIGHER_POWER
    earnings = np.where(frames.hertz > LOWEST_HERTZ, earnings, 0)
    loudest = around(frames.decibels, _NEAR_FRAMES).max(axis=1)
    rest = np.interp(loudest - frames.decibels, _QUIET_DECIBELS, (_REST, _QUIET_REST))
    held = np.ptp(around(octaves[:, 0], _HELD_FRAMES), axis=1) < _HELD_CENTS / 1200
    rest[(loudest < _FAR_DECIBELS) & ~around(held, _HELD_FRAMES).any(axis=1)] = _QUIET_REST
    rest[_is_hum(frames)] = 2

    apart = np.abs(octaves[1:, :, None] - octaves[:-1, None, :])
    multiple = np.exp2(apart)
    overtone = (multiple > 1.5) & (np.abs(multiple / np.rint(multiple) - 1) < 0.04)
    octave_price = np.where(around(frames.fresh, _ONSET_FRAMES).any(axis=1), *_OCTAVE_PRICES)
    steps = (
        _STEP_PRICE * ((1200 * apart - _FREE_CENTS) / _STEP_CENTS).clip(0, 1)
        + octave_price[1:, None, None] * overtone
    )
    prices = np.pad(steps, ((0, 0), (0, 1), (0, 1)), constant_values=_VOICING_PRICE)
    prices[:, -1, -1] = 0
    path = _viterbi(np.c_[earnings, rest], prices)
    voiced = path < earnings.shape[1]
    return np.where(voiced, path, 0), voiced


def _is_hum(frames: Frames) -> NDArray[np.bool_]:
    cents = 1200 * np.abs(np.log2(frames.hertz[:, :1] / _MAINS_HERTZ)).min(axis=1)
    on_mains = (cents < _MAINS_CENTS) & (frames.decibels < _HUM_DECIBELS)
    humming: NDArray[np.bool_] = on_mains & (
        around(on_mains.astype(float), _HUM_FRAMES).mean(axis=1) > 0.5
    )
    return humming


def _viterbi(earnings: Samples, prices: Samples) -> NDArray[np.intp]:
    """`prices[frame, to, from]`."""
    gains = earnings[1:, :, None] - prices
    best = earnings[0]
    for gain in gains:
        gain += best
        best = gain.max(axis=1)
    path = [int(best.argmax())]
    for came_from in gains.argmax(axis=2).tolist()[::-1]:
        path.append(came_from[path[-1]])
    return np.array(path[::-1])
