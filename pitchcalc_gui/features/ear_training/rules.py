"""The three exercises, with no window: what is sounded, and how an answer is judged."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import fmean, geometric_mean

from pitchcalc_gui.core.interval import cents_to_ratio
from pitchcalc_gui.core.readings import HeardNote

_START_CENTS, _MOST_CENTS, _LEAST_CENTS = 64.0, 400.0, 0.25
_COARSE_REVERSALS = 2  # until then each step doubles or halves
_FINE_STEP = 2**0.5
_REVERSALS = 8
_MOST_TRIALS = 24
_LEAST_RIGHT = 0.62  # the steps keep anyone who hears them at two thirds or more
_HARDLY_HEARD_CENTS = 150
_SUNG_SECONDS = 0.4  # a shorter note is a slip
TUNED_INTERVALS = (Fraction(1), Fraction(3, 2), Fraction(5, 4))


class Staircase:
    """Two right answers make it harder and one wrong easier, which settles at 71 % right."""

    def __init__(self) -> None:
        self.cents = _START_CENTS
        self.trials: list[tuple[float, bool]] = []  # the cents, and whether the answer was right
        self._reversals: list[float] = []
        self._direction = 0
        self._right_once = False

    @property
    def progress(self) -> float:
        return max(len(self._reversals) / _REVERSALS, len(self.trials) / _MOST_TRIALS)

    @property
    def finished(self) -> bool:
        return self.progress >= 1

    @property
    def guessed(self) -> bool:
        """Whether the answers were too near chance for the threshold to mean anything."""
        right = fmean(right for _, right in self.trials)
        return right < _LEAST_RIGHT or self.threshold_cents > _HARDLY_HEARD_CENTS

    @property
    def threshold_cents(self) -> float:
        return geometric_mean(self._reversals[_COARSE_REVERSALS:] or [self.cents])

    def answer(self, right: bool) -> None:
        self.trials.append((self.cents, right))
        self._right_once = right and not self._right_once
        if self._right_once:
            return
        direction = -1 if right else 1
        if direction == -self._direction:
            self._reversals.append(self.cents)
        self._direction = direction
        step = 2 if len(self._reversals) < _COARSE_REVERSALS else _FINE_STEP
        self.cents = min(max(self.cents * step**direction, _LEAST_CENTS), _MOST_CENTS)


def random_hertz(
    chance: random.Random, a4_hertz: float, lowest: int = 57, highest: int = 69
) -> float:
    """Of a key between those two."""
    return float(a4_hertz * cents_to_ratio(100 * (chance.randint(lowest, highest) - 69)))


@dataclass
class Mistuned:
    low_hertz: float
    ratio: Fraction
    cents: float  # from pure

    @property
    def high_hertz(self) -> float:
        return float(self.low_hertz * self.ratio * cents_to_ratio(self.cents))


def first_held(notes: Sequence[HeardNote]) -> float | None:
    """The hertz of the first note that was meant."""
    return next((n.hertz for n in notes if n.end_seconds - n.start_seconds >= _SUNG_SECONDS), None)
