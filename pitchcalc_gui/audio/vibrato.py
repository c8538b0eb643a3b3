"""Finds vibrato in a pitch line: cents, one value for each reading."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pitchcalc_gui.core.readings import HOP_SECONDS, Vibrato

_LEAST_TURN_CENTS = 4.0  # a smaller change of direction is noise,
_TURN_SHARE = 0.25  # and so is one below this share of the swing before it,
_SURE_TURN_CENTS = 15.0  # up to this
_FASTEST_PER_SECOND = 10.0
_SLOWEST_PER_SECOND = 3.0
_WIDEST_SWING_CENTS = 420  # from top to bottom
_LEAP_CENTS = 135  # from one top to the next; more is another note
_UNEVEN = 2.0  # the most that a swing may outlast its neighbour
_FEWEST_TURNS = 4


@dataclass(frozen=True)
class Turn:
    place: float  # in readings
    cents: float


def find_turns(cents: Sequence[float]) -> list[Turn]:
    """The tops and bottoms, in turn."""
    turns: list[Turn] = []
    direction, extreme, reach = 0, 0, _LEAST_TURN_CENTS
    for index, value in enumerate(cents):
        change = value - cents[extreme]
        if change * direction > 0:
            extreme = index
        elif abs(change) > reach:
            if direction:
                turns.append(_turn_at(cents, extreme))
            if len(turns) > 1:
                swing = abs(turns[-1].cents - turns[-2].cents)
                reach = min(max(_TURN_SHARE * swing, _LEAST_TURN_CENTS), _SURE_TURN_CENTS)
            direction, extreme = (1 if change > 0 else -1), index
    return turns


def _turn_at(cents: Sequence[float], index: int) -> Turn:
    """A parabola through three readings finds the turn between them."""
    before, top, after = cents[index - 1 : index + 2]
    shift = 0.5 * (before - after) / (before + after - 2 * top)
    return Turn(index + shift, top - 0.25 * (before - after) * shift)


def stretches(turns: Sequence[Turn]) -> list[list[Turn]]:
    """The runs of turns that are regular enough to be vibrato."""
    runs = [list(turns[:1])]
    for before, turn in pairwise(turns):
        length = turn.place - before.place
        per_second = 0.5 / (length * HOP_SECONDS)
        wide = abs(turn.cents - before.cents) > _WIDEST_SWING_CENTS
        if wide or not _SLOWEST_PER_SECOND < per_second < _FASTEST_PER_SECOND:
            runs.append([turn])
        elif len(runs[-1]) > 1 and _is_uneven(runs[-1][-2], before, turn):
            runs.append([before, turn])
        else:
            runs[-1].append(turn)
    return [run for run in runs if len(run) >= _FEWEST_TURNS]


def _is_uneven(first: Turn, middle: Turn, last: Turn) -> bool:
    short, long = sorted((middle.place - first.place, last.place - middle.place))
    return long > _UNEVEN * short or abs(last.cents - first.cents) > _LEAP_CENTS


def measure_vibrato(turns: Sequence[Turn], span_seconds: float) -> Vibrato:
    """From three or more turns. Each reading averages `span_seconds`, which narrows the swing."""
    cycles = list(zip(turns, turns[1:], turns[2:], strict=False))
    period = sum(last.place - first.place for first, _, last in cycles) / len(cycles)
    swings = sorted(abs(b.cents - (a.cents + c.cents) / 2) for a, b, c in cycles)
    per_second = 1 / (period * HOP_SECONDS)
    x = min(max(per_second * span_seconds, 0.01), 0.9)
    hann_gain = math.sin(math.pi * x) / (math.pi * x * (1 - x * x))
    return Vibrato(swings[len(swings) // 2] / 2 / hann_gain, per_second)
