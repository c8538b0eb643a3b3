"""What a step asks, and its answer."""

from dataclasses import dataclass, replace

from pitchcalc_gui.language import tr, tr_later

from . import display
from .beats import beat_rate, find_beats
from .interval import Cents, Ratio, telling_fraction
from .note import Note, Pitch
from .report import question, ratio_words, report
from .state import Asks, Hidden, State, Step, Tab

ASKS_TITLES = {
    Asks.NOTHING: tr_later("Nothing special"),
    Asks.CENTS: tr_later("Cents"),
    Asks.BEATS: tr_later("Beats"),
    Asks.RATIO: tr_later("Ratio"),
    Asks.DIRECTION: tr_later("Higher or lower"),
    Asks.NOTE: tr_later("Note"),
}
PROMPTS = {
    Asks.CENTS: tr_later("How many cents apart are they?"),
    Asks.BEATS: tr_later("How many beats a second?"),
    Asks.RATIO: tr_later("What is the ratio?"),
    Asks.DIRECTION: tr_later("Is the second note higher or lower?"),
    Asks.NOTE: tr_later("Which note is the second?"),
}


@dataclass(frozen=True)
class Answer:
    result: str
    working: str


def heading(step: Step, hidden: Hidden) -> str:
    """A step that says what it asks keeps its title. In any other, the title may be the answer."""
    if step.asks is not Asks.NOTHING:
        return step.title or tr(PROMPTS[step.asks])
    return tr("Listen. What do you hear?") if hidden is Hidden.EVERYTHING else step.title


def posed(state: State, asks: Asks) -> State:
    """As a question may show it: in hertz, where the way it was entered tells the answer."""
    second = state.second
    pitches = (state.first, second) if isinstance(second, Pitch) else ()
    in_cents = isinstance(second, Cents) or any(each.offset_cents for each in pitches)
    if asks is Asks.NOTE and isinstance(second, Pitch) and isinstance(second.base, Note):
        return replace(state, second=Pitch(float(state.second_hertz)))
    if (asks is Asks.RATIO and isinstance(second, Ratio)) or (
        asks in (Asks.CENTS, Asks.DIRECTION) and in_cents
    ):
        first, second = (Pitch(float(each)) for each in (state.first_hertz, state.second_hertz))
        return replace(state, first=first, second=second)
    return state


def given(step: Step, decimals: int) -> str:
    """A step's inputs in one line, without its answer."""
    return question(posed(step.state, step.asks), step.tab, decimals)


def answer(state: State, tab: Tab, asks: Asks, decimals: int) -> Answer:
    shown = report(state if asks is Asks.NOTHING else replace(state, typed_on=None), tab, decimals)
    first, second = (
        display.hertz_figure(each, decimals) for each in (state.first_hertz, state.second_hertz)
    )
    if asks is Asks.BEATS:
        if not (beats := find_beats(state.first_hertz, state.second_hertz)):
            return Answer(tr("No beats"), "")
        terms = [
            hertz if number == 1 else f"{number} × {hertz}"
            for number, hertz in ((beats.second_partial, second), (beats.first_partial, first))
        ]
        rising = (
            beats.second_partial * state.second_hertz >= beats.first_partial * state.first_hertz
        )
        result = beat_rate(beats, decimals) if beats.per_second else tr("No beats")
        return Answer(result, " − ".join(terms if rising else reversed(terms)))
    if asks is Asks.RATIO:
        exact = telling_fraction(state.interval.ratio)
        fraction = display.fraction(exact) if exact else None
        return Answer(fraction or ratio_words(state, decimals), f"{second} ÷ {first}")
    if asks is Asks.DIRECTION:
        side = tr("Higher") if state.cents > 0 else tr("Lower")
        return Answer(side if state.cents else tr("The same"), shown.result)
    if asks is Asks.NOTE:
        return Answer(
            state.second_nearest.name, display.cents(state.second_nearest.cents, decimals)
        )
    return Answer(shown.result, shown.formula)
