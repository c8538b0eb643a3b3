"""The beating of two tones whose partials nearly coincide."""

import math
from dataclasses import dataclass

from . import display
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


def beat_rate(beats: Beats | None, decimals: int) -> str:
    if beats is None or not beats.per_second:
        return "none"
    return f"{display.short(beats.per_second, decimals if beats.per_second > 1 else 3)} per second"


def beat_source(beats: Beats | None) -> str:
    """Which partials meet, and how that sounds."""
    if beats is None:
        return "No two low partials lie close enough to beat"
    which = f"Partials {beats.first_partial} and {beats.second_partial}"
    if beats.first_partial == beats.second_partial:
        which = "The two fundamentals"
    if not beats.per_second:
        return f"{which} coincide, so the sound is still"
    return f"{which} beat" + ", too fast to count" * (beats.per_second > COUNTABLE_PER_SECOND)
