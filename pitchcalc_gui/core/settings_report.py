"""The settings that alter a result, in words."""

from dataclasses import replace

from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.language import tr, tr_count

from . import display
from .interval import OCTAVE_CENTS, snap, telling_fraction
from .note import A4, Note
from .parse.number import quoted
from .scale import Scale
from .state import State
from .temperaments import DIVISION, EQUAL, TEMPERAMENTS


def tuning_title(state: State) -> str:
    tuning = state.tuning
    if tuning.scala:
        return tuning.scala.name or tr("Scale")
    if tuning.temperament == DIVISION:
        return tr_count("{count} equal step", "{count} equal steps", tuning.divisions)
    return tr(TEMPERAMENTS[tuning.temperament].title)


def tuning_words(state: State) -> str:
    tuning, title = state.tuning, tuning_title(state)
    if tuning.temperament == EQUAL:
        return title
    root = state.notation.letter_name(tuning.root)
    if tuning.scala:
        rounded = replace(tuning.scala_root, offset_cents=round(tuning.scala_root.offset_cents, 2))
        title, root = quoted(title), display.pitch(rounded, state.notation.concert, 2)
        if _has_own_pitch(tuning):
            hertz = display.hertz(tuning.root_hertz, 2)
            return tr("{tuning}, starting from {hertz}", tuning=title, hertz=hertz)
    return tr("{tuning} on {root}", tuning=title, root=root)


def settings_words(state: State) -> str:
    parts = [a4_words(state), tuning_words(state)]
    if state.notation.transposition:
        parts.append(state.notation.instrument)
    return " · ".join(parts)


def a4_words(state: State) -> str:
    tuning = state.tuning
    hertz = tuning.hertz(A4) if _has_own_pitch(tuning) else tuning.a4_hertz
    return f"{state.notation.sounding_name(A4)} = {display.hertz(hertz, 2)}"


def _has_own_pitch(tuning: Tuning) -> bool:
    """Its file gives a frequency, so the setting of A4 does not move it."""
    return bool(tuning.scala and (tuning.keyboard or not isinstance(tuning.scala_root.base, Note)))


def period_words(scale: Scale) -> str:
    """Nothing for an octave."""
    if snap(scale.cents[-1]) == OCTAVE_CENTS:
        return ""
    cents, exact = f"{display.short(scale.cents[-1], 2)} ¢", telling_fraction(scale.tones[-1].ratio)
    period = f"{display.fraction(exact)} ({cents})" if exact else cents
    return tr("It repeats at {period}, not at the octave.", period=period)
