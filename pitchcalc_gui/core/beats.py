"""The beating of two tones whose partials nearly coincide."""

import math
from dataclasses import dataclass

from pitchcalc_gui.language import tr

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
        if 7 in (a, b):  # nobody tunes by the seventh partial unless they mean to
            reach_cents = 5
        if a == b and per_second <= COUNTABLE_PER_SECOND * 0.75:
            reach_cents = 250
        if abs(ratio_to_cents(second / first)) <= reach_cents:
            return Beats(a, b, per_second)
    return None


def beat_rate(beats: Beats | None, decimals: int) -> str:
    if beats is None or not beats.per_second:
        return tr("none")
    return tr("{rate} per second", rate=beat_figure(beats, decimals))


def beat_figure(beats: Beats, decimals: int) -> str:
    return display.short(beats.per_second, decimals if beats.per_second > 1 else 3)


def beat_source(beats: Beats | None) -> str:
    """Which partials meet, and how that sounds."""
    if beats is None:
        return tr("No two low partials lie close enough to beat")
    still, fast = not beats.per_second, beats.per_second > COUNTABLE_PER_SECOND
    if beats.first_partial == beats.second_partial:
        if still:
            return tr("The two fundamentals coincide, so the sound is still")
        return (
            tr("The two fundamentals beat, too fast to count")
            if fast
            else tr("The two fundamentals beat")
        )
    pair = {"first": beats.first_partial, "second": beats.second_partial}
    if still:
        return tr("Partials {first} and {second} coincide, so the sound is still", **pair)
    if fast:
        return tr("Partials {first} and {second} beat, too fast to count", **pair)
    return tr("Partials {first} and {second} beat", **pair)
