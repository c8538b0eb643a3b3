"""Each calculator's result in words, for the window, the clipboard and anywhere else."""

from dataclasses import dataclass

from . import display
from .beats import beat_rate, find_beats
from .deviation import Deviation, measure
from .interval import SEMITONE_CENTS, Cents, Ratio, ratio_to_cents, simple_fractions
from .interval_names import interval_name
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


def report(state: State, tab: Tab, decimals: int, gauge: Deviation | None = None) -> Report:
    """`gauge` is the gauge's reading, if that is not simply the state's own."""
    first = display.hertz_figure(state.first_hertz, decimals)
    second = display.hertz_figure(state.second_hertz, decimals)
    ratio = display.ratio_figure(state.interval.ratio, decimals)
    result = result_words(state, tab, decimals)
    semitones = display.short(state.cents / SEMITONE_CENTS, decimals + 2, plus=True)
    change = f"{display.short(100 * (state.interval.ratio - 1), decimals + 1, plus=True)} %"
    name = interval_name(state.interval.ratio)
    # With more digits, so that the working comes out the same on a pocket calculator.
    fine_first, fine_second = (
        display.hertz_figure(each, decimals + 4) for each in (state.first_hertz, state.second_hertz)
    )
    in_semitones = f"Semitones = {display.fixed(state.cents, decimals)} ÷ 100 = {semitones}"

    if isinstance(state.second, Cents):
        formula = f"2^({display.entered(state.second.cents, decimals)} ÷ 1200) = {ratio}"
        working = [f"Ratio = {formula}"]
    elif isinstance(state.second, Ratio):
        exact = display.fraction(state.second.ratio)
        formula = f"1200 × log₂({exact.replace(':', ' ÷ ') if exact else ratio})"
        working = [f"Cents = {formula} = {result}"]
    else:
        formula = f"1200 × log₂({second} ÷ {first})"
        working = [
            f"Ratio = {fine_second} ÷ {fine_first} = {ratio}",
            f"Cents = 1200 × log₂({ratio}) = {result}",
        ]
    if not isinstance(state.second, Pitch):
        which = "Bent pitch" if tab is Tab.BEND else "Second pitch"
        working.append(f"{which} = {fine_first} × {ratio} = {second} Hz")

    facts = {"Semitones": semitones, "Ratio": ratio_words(state, decimals), "Change": change}
    summary = name
    if tab is Tab.FREQUENCIES:
        difference = state.second_hertz - state.first_hertz
        facts["Difference"] = f"{display.entered(difference, decimals, plus=True)} Hz"
        facts["Beats"] = beat_rate(find_beats(state.first_hertz, state.second_hertz), decimals)
        if state.cents:
            summary += f" · Frequency 2 is {'higher' if state.cents > 0 else 'lower'}"
    elif tab is Tab.RATIO:
        del facts["Change"]
        facts["Frequencies"] = f"{first} Hz → {second} Hz"
    else:
        summary += f" · {state.first_nearest.name} → {state.second_nearest.name}"
    return Report(
        question(state, tab, decimals),
        result,
        summary,
        tuple(facts.items()),
        (*working, in_semitones),
        formula,
        audibility(gauge or measure(state, tab)),
    )


def result_words(state: State, tab: Tab, decimals: int) -> str:
    """A ratio's size is not a change, so it takes no plus sign."""
    return display.cents(state.cents, decimals).removeprefix("+" * (tab is Tab.RATIO))


def question(state: State, tab: Tab, decimals: int) -> str:
    def written(pitch: Pitch) -> str:
        bare = not isinstance(pitch.base, Note) and not pitch.offset_cents
        return display.pitch(pitch, state.notation, decimals) + " Hz" * bare

    if tab is Tab.TUNER:
        return f"Tuner: {state.tuner.strings.title.lower()}"
    if isinstance(state.second, Pitch):
        return f"{written(state.first)} → {written(state.second)}"
    if isinstance(state.second, Ratio):
        amount = state.second.text
    else:
        amount = f"{display.entered(state.second.cents, decimals, plus=True)} ¢"
    if tab is Tab.BEND:
        return f"{written(state.first)} bent by {amount}"
    return f"{amount} from {written(state.first)}"


def ratio_words(state: State, decimals: int) -> str:
    """1.5 = 3:2 when exact; 1.498307 ≈ 3:2 when a simple fraction is only near."""
    ratio = state.interval.ratio
    figure = display.ratio_figure(ratio, decimals)
    if exact := display.fraction(ratio):
        return f"{figure} = {exact}"
    for guess in simple_fractions(ratio):
        if (
            abs(ratio_to_cents(guess / ratio)) < 5
            and guess != 1
            and max(guess.as_integer_ratio()) < 1000
        ):
            return f"{figure} ≈ {display.fraction(guess)}"
    return figure


def fractions_words(state: State, decimals: int) -> str:
    """The nearest simple fractions, each with how far it lies from the interval."""
    ratio = state.interval.ratio
    found = []
    for guess in simple_fractions(ratio):
        error = display.cents(ratio_to_cents(guess / ratio), decimals)
        exact = guess == ratio and display.fraction(ratio)
        found.append(f"{exact} (exact)" if exact else f"≈ {display.fraction(guess)} ({error})")
    unbroken = (each.replace(" ", "\N{NO-BREAK SPACE}") for each in found)
    return "Simple fractions: " + (",  ".join(unbroken) or "none is near")


def audibility(gauge: Deviation) -> str:
    """How plainly the error that the gauge shows can be heard."""
    size = abs(gauge.shown_cents)
    if size == 0:
        return "Exactly on the gauge's target: there is no error to hear."
    scale = (
        (1, "too small to hear, except as slow beats"),
        (5, "barely audible, even to a trained ear"),
        (10, "audible to a careful listener"),
        (50, "clearly audible"),
    )
    heard = next((words for top, words in scale if size <= top), "heard as a different note")
    return f"A difference of {display.short(size, 2)} ¢ from the gauge's target is {heard}."


def as_text(state: State, tab: Tab, decimals: int, gauge: Deviation | None = None) -> str:
    """The whole result, for the clipboard."""
    shown, deviation = report(state, tab, decimals), gauge or measure(state, tab)
    return "\n".join(
        (
            f"{shown.question} = {shown.result}",
            shown.summary,
            *(f"{label}: {value}" for label, value in shown.facts),
            *shown.working,
            f"{deviation.words}, against {deviation.against}",
            settings_words(state),
        )
    )
