"""A scale of any size and period, as a Scala file lists it."""

import bisect
import math
from dataclasses import dataclass
from functools import cached_property

from pitchcalc_gui.language import grouped, tr

from .interval import WIDEST_CENTS, Interval, snap

MOST_DEGREES = 10_000


@dataclass(frozen=True)
class Scale:
    description: str
    tones: tuple[Interval, ...]  # the root is implied, and the last is the period
    name: str = ""

    def __hash__(self) -> int:
        return hash((self.name, len(self.tones)))  # quick, even with thousands of degrees

    @cached_property
    def cents(self) -> list[float]:
        return [float(tone.cents) for tone in self.tones]

    @cached_property
    def flaw(self) -> str:
        """Why it cannot serve as a tuning, or nothing."""
        if not 0 < len(self.tones) <= MOST_DEGREES:
            return tr(
                "A tuning needs from 1 to {most_degrees} degrees.",
                most_degrees=grouped(MOST_DEGREES),
            )
        if snap(self.cents[-1]) <= 0:
            return tr("The last degree is the period, and must be above 0 ¢ for a tuning.")
        if max(map(abs, self.cents)) > WIDEST_CENTS:
            return tr("A tuning's degrees must lie within 40 octaves of the root.")
        return ""

    def degree_cents(self, degree: int) -> float:
        """Above the root, for a degree in any period."""
        periods, number = divmod(degree, len(self.tones))
        return periods * self.cents[-1] + (self.cents[number - 1] if number else 0)

    def nearest(self, cents: float) -> tuple[int, int]:
        """The closest degree, 0 for the root, and how many periods up it lies. Ties go down."""
        period, folded = self.cents[-1], self._folded
        periods = math.floor(cents / period)
        rest = cents - periods * period
        index = min(max(bisect.bisect(folded, (rest,)), 1), len(folded) - 1)
        _, number, shift = min(folded[index - 1 : index + 1], key=lambda f: snap(abs(f[0] - rest)))
        return number, periods - shift

    @cached_property
    def _folded(self) -> list[tuple[float, int, int]]:
        """Each degree moved into the first period: its cents there, number, and periods moved."""
        period = self.cents[-1]
        moved = [(c % period, n, int(c // period)) for n, c in enumerate([0.0, *self.cents[:-1]])]
        return [*sorted(moved), (period, 0, -1)]
