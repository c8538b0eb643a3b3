"""A tuning in words."""

from collections.abc import Sequence
from itertools import groupby

from ..core import display
from ..core.bearings import Bearing
from ..core.interval import OCTAVE_CENTS, snap, telling_fraction
from ..core.scale import Scale
from ..language import tr


def beat_words(bearing: Bearing) -> str:
    if abs(bearing.cents) < 0.005:
        return tr("pure")
    rate = display.fixed(bearing.per_second, 2 if bearing.per_second < 10 else 1)
    return tr("{rate} wide", rate=rate) if bearing.cents > 0 else tr("{rate} narrow", rate=rate)


def bearing_words(bearing: Bearing) -> str:
    return f"{bearing.low.note_name}–{bearing.high.note_name}  {beat_words(bearing)}"


def period_words(scale: Scale) -> str:
    """Nothing for an octave."""
    if snap(scale.cents[-1]) == OCTAVE_CENTS:
        return ""
    cents, exact = f"{display.short(scale.cents[-1], 2)} ¢", telling_fraction(scale.tones[-1].ratio)
    period = f"{display.fraction(exact)} ({cents})" if exact else cents
    return tr("It repeats at {period}, not at the octave.", period=period)


def unreached_words(keys: Sequence[int]) -> str:
    runs = ([key for _, key in run] for _, run in groupby(enumerate(keys), lambda p: p[1] - p[0]))
    listed = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return tr(
        "These keys are unmapped or beyond this format, and are not retuned: {keys}.", keys=listed
    )
