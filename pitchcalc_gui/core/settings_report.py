"""The settings that alter a result, in words."""

from . import display
from .parse.number import quoted
from .state import State
from .temperaments import DIVISION, EQUAL, TEMPERAMENTS


def tuning_words(state: State) -> str:
    tuning = state.tuning
    if tuning.scala:
        root = display.pitch(tuning.scala_root, state.notation.concert, 2)
        return f"{quoted(tuning.scala.name or 'Scale')} on {root}"
    title = TEMPERAMENTS[tuning.temperament].title
    if tuning.temperament == DIVISION:
        title = display.count(tuning.divisions, "equal step")
    return title + f" on {state.notation.letter_name(tuning.root)}" * (tuning.temperament != EQUAL)


def settings_words(state: State) -> str:
    words = f"A4 = {display.hertz(state.tuning.a4_hertz, 2)} · {tuning_words(state)}"
    return words + f" · {state.notation.instrument}" * bool(state.notation.transposition)
