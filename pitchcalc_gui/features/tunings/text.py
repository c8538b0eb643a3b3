"""A tuning in words."""

from collections.abc import Sequence
from itertools import groupby

from ...core import display
from ...core.interval import OCTAVE_CENTS, snap, telling_fraction
from ...core.scale import Scale
from ...language import tr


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
