"""The beating of two tones whose partials nearly coincide."""

import math
from dataclasses import dataclass

from .interval import Number, ratio_to_cents, snap

COUNTABLE_PER_SECOND = 20  # faster beats blur into roughness
_PARTIAL_PAIRS = sorted(
    ((a, b) for a in range(1, 11) for b in range(1, 11) if math.gcd(a, b) == 1), key=math.prod
)


@dataclass(frozen=True)
class Beats:
    first_partial: int
    second_partial: int
    per_second: float


def find_beats(first_hertz: Number, second_hertz: Number) -> Beats | None:
    """The lowest pair of partials, up to the tenth, that lie close enough to beat."""
    for a, b in _PARTIAL_PAIRS:
        first, second = a * float(first_hertz), b * float(second_hertz)
        per_second = snap(abs(second - first))
        # Low partials are loud, so they still beat plainly when further apart.
        reach_cents = 50 if a * b <= 12 else 25
        if a == b and per_second <= COUNTABLE_PER_SECOND * 0.75:
            reach_cents = 250
        if abs(ratio_to_cents(second / first)) <= reach_cents:
            return Beats(a, b, per_second)
    return None
