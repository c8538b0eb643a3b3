"""Each calculator's result in words, for the window, the clipboard and anywhere else."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pitchcalc_gui.language import tr, tr_later

from . import display
from .beats import beat_rate, find_beats
from .deviation import Deviation, measure
from .interval import (
    SEMITONE_CENTS,
    Cents,
    Ratio,
    has_small_primes,
    ratio_to_cents,
    simple_fractions,
    telling_fraction,
)
from .interval_names import interval_name, nearest_pure
from .note import Note, Pitch
from .settings_report import settings_words
from .state import State, Tab


@dataclass(frozen=True)
class Report:
    question: str  # the inputs, in one line
    result: str
    summary: str
    facts: tuple[tuple[str, str], ...]
    working: tuple[str, ...]
    formula: str  # the working in one line
    audibility: str
    fact_ids: tuple[str, ...] = ()  # keys of FACT_TITLES, one for each fact


FACT_TITLES = {
    "Semitones": tr_later("Semitones"),
    "Ratio": tr_later("Ratio"),
    "Change": tr_later("Change"),
    "Difference": tr_later("Difference"),
    "Beats": tr_later("Beats"),
    "Frequencies": tr_later("Frequencies"),
}
_NEAR_PURE_CENTS = 22  # a comma
_SIMPLE_GUESS = 16
# The most cents that each sentence suits.
_AUDIBILITY = (
    (1, tr_later("Played in turn, a difference of {cents} ¢ is too small to hear.")),
    (5, tr_later("Played in turn, a difference of {cents} ¢ is barely audible.")),
    (10, tr_later("Played in turn, a difference of {cents} ¢ is audible to a careful listener.")),
    (math.inf, tr_later("Played in turn, a difference of {cents} ¢ is clearly audible.")),
)


def _direction(state: State) -> str:
    side = tr("Frequency 2 is higher") if state.cents > 0 else tr("Frequency 2 is lower")
    return side if state.cents else ""


@dataclass(frozen=True)
class _Wording:
    facts: tuple[str, ...] = ("Semitones", "Ratio", "Change")
    remark: Callable[[State], str] = lambda s: f"{s.first_nearest.name} → {s.second_nearest.name}"
    signed: bool = True  # a change takes a plus sign, and a size does not
    second: str = tr_later("Second pitch = {sum}")
    amount: str = tr_later("{amount} from {pitch}")
    setup: str = ""  # stands for the question, where there are no inputs


_WORDING = {
    Tab.FREQUENCIES: _Wording((*_Wording.facts, "Difference", "Beats"), _direction),
    Tab.RATIO: _Wording(("Semitones", "Ratio", "Frequencies"), lambda _: "", signed=False),
    Tab.BEND: _Wording(
        second=tr_later("Bent pitch = {sum}"), amount=tr_later("{pitch} bent by {amount}")
    ),
    Tab.TUNER: _Wording(setup=tr_later("Tuner: {strings}")),
}


def report(state: State, tab: Tab, decimals: int, gauge: Deviation | None = None) -> Report:
    """`gauge` is the gauge's reading, if that is not simply the state's own."""
    first = display.hertz_figure(state.first_hertz, decimals)
    second = display.hertz_figure(state.second_hertz, decimals)
    ratio = display.ratio_figure(state.interval.ratio, decimals)
    result = cents_words(state, tab, decimals)
    semitones = display.short(state.cents / SEMITONE_CENTS, decimals + 2, plus=True)
    change, difference = 100 * (state.interval.ratio - 1), state.second_hertz - state.first_hertz
    # With more digits, so that the working comes out the same on a pocket calculator.
    fine_first, fine_second = (
        display.hertz_figure(each, decimals + 4) for each in (state.first_hertz, state.second_hertz)
    )
    in_semitones = tr(
        "Semitones = {sum}", sum=f"{display.fixed(state.cents, decimals)} ÷ 100 = {semitones}"
    )

    if isinstance(state.second, Cents):
        formula = f"2^({display.entered(state.second.cents, decimals)} ÷ 1200) = {ratio}"
        working = [tr("Ratio = {sum}", sum=formula)]
    elif isinstance(state.second, Ratio):
        top, bottom = state.second.ratio.as_integer_ratio()
        quotient = f"{top} ÷ {bottom}" if display.fraction(state.second.ratio) else ratio
        formula = f"1200 × log₂({quotient})"
        working = [tr("Cents = {sum}", sum=f"{formula} = {result}")]
    else:
        formula = f"1200 × log₂({second} ÷ {first})"
        working = [
            tr("Ratio = {sum}", sum=f"{fine_second} ÷ {fine_first} = {ratio}"),
            tr("Cents = {sum}", sum=f"1200 × log₂({ratio}) = {result}"),
        ]
    if not isinstance(state.second, Pitch):
        working.append(tr(_WORDING[tab].second, sum=f"{fine_first} × {ratio} = {second} Hz"))

    facts: dict[str, Callable[[], str]] = {
        "Semitones": lambda: semitones,
        "Ratio": lambda: ratio_words(state, decimals),
        "Change": lambda: f"{display.short(change, decimals + 1, plus=True)} %",
        "Difference": lambda: f"{display.entered(difference, decimals, plus=True)} Hz",
        "Beats": lambda: beat_rate(find_beats(state.first_hertz, state.second_hertz), decimals),
        "Frequencies": lambda: f"{first} Hz → {second} Hz",
    }
    wording = _WORDING[tab]
    deviation = gauge or measure(state, tab)
    near_unison = deviation.target_hertz == state.first_hertz and not deviation.off_scale
    summary = (
        _other_figure(state, tab, decimals),
        interval_name(state.interval.ratio),
        wording.remark(state),
    )
    return Report(
        question(state, tab, decimals),
        result_words(state, tab, decimals),
        " · ".join(filter(None, summary)),
        tuple((tr(FACT_TITLES[key]), facts[key]()) for key in wording.facts),
        (*working, in_semitones),
        formula,
        audibility(deviation) if near_unison else "",
        wording.facts,
    )


def result_words(state: State, tab: Tab, decimals: int) -> str:
    """What was asked for: the cents, unless they were given."""
    if not state.has_given_cents(tab):
        return cents_words(state, tab, decimals)
    return (
        ratio_words(state, decimals)
        if tab is Tab.RATIO
        else display.hertz(state.second_hertz, decimals)
    )


def cents_words(state: State, tab: Tab, decimals: int) -> str:
    return f"{display.fixed(state.cents, decimals, plus=_WORDING[tab].signed)} ¢"


def _other_figure(state: State, tab: Tab, decimals: int) -> str:
    """The cents or the second pitch, where that is neither typed nor the large answer."""
    if tab is Tab.RATIO:
        return ""
    if state.has_given_cents(tab):
        return cents_words(state, tab, decimals)
    return "" if isinstance(state.second, Pitch) else display.hertz(state.second_hertz, decimals)


def question(state: State, tab: Tab, decimals: int) -> str:
    def written(pitch: Pitch) -> str:
        bare = not isinstance(pitch.base, Note) and not pitch.offset_cents
        text = display.pitch(pitch, state.notation, decimals)
        return f"{text} Hz" if bare else text

    if _WORDING[tab].setup:
        return tr(
            _WORDING[tab].setup,
            strings=state.tuner.own.title if state.tuner.own else tr(state.tuner.strings.title),
        )
    if isinstance(state.second, Pitch):
        return f"{written(state.first)} → {written(state.second)}"
    if isinstance(state.second, Ratio):
        amount = state.second.text
    else:
        amount = f"{display.entered(state.second.cents, decimals, plus=True)} ¢"
    return tr(_WORDING[tab].amount, amount=amount, pitch=written(state.first))


def ratio_words(state: State, decimals: int) -> str:
    """1.5 = 3:2 when exact; 1.498307 ≈ 3:2 when a simple fraction is only near."""
    ratio = state.interval.ratio
    figure = display.ratio_figure(ratio, decimals)
    if exact := telling_fraction(ratio):
        return f"{figure} = {display.fraction(exact)}"
    pure = nearest_pure(state.cents)
    near = pure != 1 and abs(ratio_to_cents(pure) - state.cents) < _NEAR_PURE_CENTS
    return f"{figure} ≈ {display.fraction(pure)}" if near and display.fraction(pure) else figure


def fractions_words(state: State, decimals: int) -> str:
    """The nearest simple fractions, each with how far it lies from the interval."""
    ratio = state.interval.ratio
    found = [
        f"≈ {display.fraction(guess)} ({display.cents(ratio_to_cents(guess / ratio), decimals)})"
        for guess in simple_fractions(ratio)
        if has_small_primes(guess) and min(guess.as_integer_ratio()) <= _SIMPLE_GUESS
    ]
    if exact := telling_fraction(ratio):
        found = [tr("{ratio} (exact)", ratio=display.fraction(exact))]
    unbroken = (each.replace(" ", "\N{NO-BREAK SPACE}") for each in found)
    fractions = ",  ".join(unbroken)
    return (
        tr("Simple fractions: {fractions}", fractions=fractions)
        if found
        else tr("Simple fractions: none is near")
    )


def audibility(gauge: Deviation) -> str:
    """How plainly the error that the gauge shows can be heard."""
    size = abs(gauge.shown_cents)
    if size == 0:
        return tr("The two pitches are the same: there is no error to hear.")
    sentence = next(sentence for top, sentence in _AUDIBILITY if size <= top)
    return tr(sentence, cents=display.short(size, 2))


def as_text(state: State, tab: Tab, decimals: int, gauge: Deviation | None = None) -> str:
    """The whole result, for the clipboard."""
    shown, deviation = report(state, tab, decimals), gauge or measure(state, tab)
    return "\n".join(
        (
            f"{shown.question} = {shown.result}",
            shown.summary,
            *(f"{label}: {value}" for label, value in shown.facts),
            *shown.working,
            tr("{verdict}, against {target}", verdict=deviation.words, target=deviation.against),
            settings_words(state),
        )
    )
