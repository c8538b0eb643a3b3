"""The settings that alter a result, in words."""

from ..language import tr, tr_count
from . import display
from .parse.number import quoted
from .state import State
from .temperaments import DIVISION, EQUAL, TEMPERAMENTS


def tuning_words(state: State) -> str:
    tuning = state.tuning
    if tuning.scala:
        root = display.pitch(tuning.scala_root, state.notation.concert, 2)
        title = quoted(tuning.scala.name or tr("Scale"))
    else:
        root = state.notation.letter_name(tuning.root)
        title = tr(TEMPERAMENTS[tuning.temperament].title)
    if tuning.temperament == DIVISION:
        title = tr_count("{count} equal step", "{count} equal steps", tuning.divisions)
    if tuning.temperament == EQUAL:
        return title
    return tr("{tuning} on {root}", tuning=title, root=root)


def settings_words(state: State) -> str:
    parts = [a4_words(state), tuning_words(state)]
    if state.notation.transposition:
        parts.append(state.notation.instrument)
    return " · ".join(parts)


def a4_words(state: State) -> str:
    return tr("A4 = {hertz}", hertz=display.hertz(state.tuning.a4_hertz, 2))
