"""What the gauge shows: how far a pitch is from its target, and the verdict on that."""

from dataclasses import dataclass
from enum import StrEnum

from . import display
from .interval import (
    OCTAVE_CENTS,
    SEMITONE_CENTS,
    Number,
    cents_to_ratio,
    nearest_step,
    ratio_to_cents,
    snap,
)
from .interval_names import equal_name, interval_name, nearest_pure, octaves_name
from .state import Nearest, State, Tab, Target

SCALE_CENTS = 50
TARGET_TITLES = {
    Target.FIRST: "Frequency 1",
    Target.NOTE: "Nearest note",
    Target.PURE: "Pure interval",
    Target.EQUAL: "Equal interval",
    Target.GOAL: "Goal",
}


class Verdict(StrEnum):
    IN_TUNE = "in tune"
    SHARP = "sharp"
    FLAT = "flat"


@dataclass(frozen=True)
class Deviation:
    cents: float
    target_hertz: Number
    target: str  # names the target, to follow the word "against"
    zone_cents: Number
    octaves: int = 0  # whole octaves left out of `cents`
    decimals: int = 2
    nearest: Nearest | None = None  # where the target is a note
    width: str = ""  # "wider" or "narrower" than an equal interval

    @property
    def against(self) -> str:
        return self.target + f": this one is {self.width}" * bool(self.width)

    @property
    def shown_cents(self) -> float:
        """The figure as printed. Judging this one keeps number and colour in agreement."""
        return float(display.plain(display.fixed(self.cents, self.decimals)))

    @property
    def verdict(self) -> Verdict:
        if abs(self.shown_cents) <= snap(self.zone_cents):
            return Verdict.IN_TUNE
        return Verdict.SHARP if self.cents > 0 else Verdict.FLAT

    @property
    def off_scale(self) -> bool:
        return abs(self.shown_cents) > SCALE_CENTS

    @property
    def words(self) -> str:
        """In tune, +1.96 ¢; or 70.00 ¢ flat, an octave below."""
        side = "above" if self.octaves > 0 else "below"
        where = f", {octaves_name(abs(self.octaves))} {side}" if self.octaves else ""
        if self.verdict is not Verdict.IN_TUNE:
            return f"{display.fixed(abs(self.cents), self.decimals)} ¢ {self.verdict}{where}"
        figure = display.cents(self.cents, self.decimals)
        return f"In tune{where} ({figure})" if where else f"In tune, {figure}"

    @property
    def headline(self) -> str:
        """The words with a shape, which reads in greyscale too."""
        shape = {Verdict.IN_TUNE: "✓", Verdict.SHARP: "▲", Verdict.FLAT: "▼"}[self.verdict]
        return f"{shape} {self.words}"


def measure(state: State, tab: Tab) -> Deviation:
    """The second pitch against the target chosen on `tab`."""
    octaves, nearest, width = 0, None, ""
    match state.target(tab):
        case Target.FIRST:
            octaves = nearest_step(state.cents, OCTAVE_CENTS)
            if abs(snap(state.cents - octaves * OCTAVE_CENTS)) > SEMITONE_CENTS:
                octaves = 0
            ratio = cents_to_ratio(octaves * OCTAVE_CENTS)
            against = f"Frequency 1 ({display.hertz(state.first_hertz, 2)})"
        case Target.NOTE:
            nearest, which = state.second_nearest, "the nearest note"
            if tab is Tab.TUNER and (state.tuner.lock or state.tuner.strings.keys):
                nearest = state.aim(state.second_hertz)
                which = "the locked note" if state.tuner.lock else "the nearest string"
            sounds = f"{nearest.sounds}, " if nearest.sounds else ""
            ratio = nearest.hertz / state.first_hertz
            against = f"{which}, {nearest.name} ({sounds}{display.hertz(nearest.hertz, 2)})"
        case Target.PURE:
            ratio = nearest_pure(state.cents)
            name = interval_name(ratio).lower().replace("perfect ", "").replace("just ", "")
            against = f"the pure {name} ({display.fraction(ratio) or 'exact'})"
        case Target.EQUAL:
            semitones = nearest_step(state.cents, SEMITONE_CENTS)
            ratio = cents_to_ratio(semitones * SEMITONE_CENTS)
            against = f"the equal {equal_name(semitones)} ({display.short(100 * semitones, 0)} ¢)"
            if wider := snap(abs(state.cents) - abs(semitones) * SEMITONE_CENTS):
                width = "wider" if wider > 0 else "narrower"
        case Target.GOAL:
            ratio = cents_to_ratio(state.goal_cents)
            goal = display.entered(state.goal_cents, plus=True)
            against = f"the goal, a bend of {goal} ¢"
    cents = snap(state.interval.cents - ratio_to_cents(ratio))
    return Deviation(
        cents,
        state.first_hertz * ratio,
        against,
        state.zone_cents,
        octaves,
        nearest=nearest,
        width=width,
    )
