"""Corrections for sound cards whose clocks run fast or slow, by each microphone's id."""

import json
from collections.abc import Sequence

from pitchcalc_gui.core import display
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.interval import ratio_to_cents
from pitchcalc_gui.core.live import steady
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.values import MOST_CORRECTION_CENTS

_FEWEST_READINGS, _STEADY_CENTS = 30, 2


def correction_for(known_hertz: float, recent: Sequence[float], present_cents: float) -> float:
    """`recent` readings already have the present correction. Raises InputError."""
    if len(recent) < _FEWEST_READINGS or steady(recent)[1] > _STEADY_CENTS:
        raise InputError(tr("No steady pitch has been heard. Sound it again, for two seconds."))
    cents = present_cents + ratio_to_cents(known_hertz / steady(recent)[0])
    if abs(cents) > MOST_CORRECTION_CENTS:
        raise InputError(
            tr(
                "That would be a correction of {cents}, and the most is ±25 ¢. "
                "Check the frequency that you typed.",
                cents=display.cents(cents, 1),
            )
        )
    return round(cents, 2)


def with_correction(stored: str, device: str, cents: float) -> str:
    kept = json.loads(stored) | {device: cents}
    return json.dumps({key: value for key, value in kept.items() if value})
