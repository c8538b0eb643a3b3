"""A pitch line as level steps, and the pitch of each. The line is cents, one value a reading."""

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples

_GRID_CENTS = 10
_FAR_CENTS = 90  # a reading this far from its step costs 1, and none costs more
_STEP_PRICE = 1.6  # what a new step must save
_SLIDE_CENTS = 60  # from one reading to the next; a reading on such a slope counts half
_FLAT_CENTS = 15  # the same; a reading on such a slope is half level
_ONE_PITCH_CENTS = 90  # a reading further from a note's median is no part of its pitch


def boundaries(line: Samples) -> list[int]:
    """The cheapest way to draw it as steps: optimal partitioning (Jackson and others, 2005)."""
    levels = np.unique(np.round(line / _GRID_CENTS)) * _GRID_CENTS
    weights = 1 / (1 + (slopes(line) / _SLIDE_CENTS) ** 2)
    cost, began = np.zeros(len(levels)), np.zeros(len(levels), int)
    best_began, best_cost = [], 0.0  # of the last step on the cheapest way to each reading
    for index, (cents, weight) in enumerate(zip(line.tolist(), weights.tolist(), strict=True)):
        began[cost > best_cost + _STEP_PRICE] = index
        cost = np.minimum(cost, best_cost + _STEP_PRICE)
        cost += np.minimum(np.abs(levels - cents), _FAR_CENTS) * (weight / _FAR_CENTS)
        best = cost.argmin()
        best_cost = cost[best]
        best_began.append(int(began[best]))
    found = [len(line)]
    while found[-1]:
        found.append(best_began[found[-1] - 1])
    return found[::-1]


def slopes(line: Samples) -> Samples:
    """How far each reading is from the nearer of its neighbours."""
    apart = np.abs(np.diff(line, prepend=line[0] - 1e3, append=line[-1] + 1e3))
    return np.minimum(apart[:-1], apart[1:])


def flatness(line: Samples) -> Samples:
    """For each reading: 1 where the pitch is level, and less on a slope."""
    level: Samples = 1 / (1 + (slopes(line) / _FLAT_CENTS) ** 2)
    return level


def middle(line: Samples) -> float:
    """The mean of the middle half of the level readings round their median.

    That leaves out a scoop or a release, and never lies between two pitches.
    """
    order = line.argsort()
    cents, weights = line[order], flatness(line)[order]
    median = cents[np.searchsorted(weights.cumsum(), weights.sum() / 2)]
    weights *= np.abs(cents - median) < _ONE_PITCH_CENTS
    shares = np.diff((weights.cumsum() / weights.sum()).clip(0.25, 0.75), prepend=0.25)
    return float(2 * shares @ cents)
