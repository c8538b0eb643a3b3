"""What the gauge shows: how far a pitch is from its target, and the verdict on that."""

from dataclasses import dataclass
from enum import StrEnum

from ..language import tr, tr_later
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
from .interval_names import equal_name, nearest_pure, octaves_name, pure_name
from .state import Nearest, State, Tab, Target

SCALE_CENTS = 50
TARGET_TITLES = {
    Target.FIRST: tr_later("Frequency 1"),
    Target.NOTE: tr_later("Nearest note"),
    Target.PURE: tr_later("Pure interval"),
    Target.EQUAL: tr_later("Equal interval"),
    Target.GOAL: tr_later("Goal"),
}

_WIDTHS = {
    "wider": tr_later("{target}: this one is wider"),
    "narrower": tr_later("{target}: this one is narrower"),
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
    width: str = ""  # a key of _WIDTHS, against an equal interval

    @property
    def against(self) -> str:
        if not self.width:
            return self.target
        return tr(_WIDTHS[self.width], target=self.target)

    @property
    def shown_cents(self) -> float:
        """The figure as printed. Judging this one keeps number and colour in agreement."""
        return display.rounded(self.cents, self.decimals)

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
        figure = display.cents(self.cents, self.decimals)
        in_tune = self.verdict is Verdict.IN_TUNE
        if not self.octaves:
            return (
                tr("In tune, {figure}", figure=figure)
                if in_tune
                else error_words(self.cents, self.decimals)
            )
        octaves = octaves_name(abs(self.octaves))
        where = (
            tr("{octaves} above", octaves=octaves)
            if self.octaves > 0
            else tr("{octaves} below", octaves=octaves)
        )
        if in_tune:
            return tr("In tune, {where} ({figure})", where=where, figure=figure)
        return f"{error_words(self.cents, self.decimals)}, {where}"

    @property
    def headline(self) -> str:
        """The words with a shape, which reads in greyscale too."""
        shape = {Verdict.IN_TUNE: "✓", Verdict.SHARP: "▲", Verdict.FLAT: "▼"}[self.verdict]
        return f"{shape} {self.words}"


def error_words(cents: float, decimals: int) -> str:
    size = display.fixed(abs(cents), decimals)
    return tr("{size} ¢ sharp", size=size) if cents > 0 else tr("{size} ¢ flat", size=size)


def measure(state: State, tab: Tab) -> Deviation:
    """The second pitch against the target chosen on `tab`."""
    octaves, nearest, width = 0, None, ""
    match state.target(tab):
        case Target.FIRST:
            octaves = nearest_step(state.cents, OCTAVE_CENTS)
            if abs(snap(state.cents - octaves * OCTAVE_CENTS)) > SEMITONE_CENTS:
                octaves = 0
            ratio = cents_to_ratio(octaves * OCTAVE_CENTS)
            against = tr("Frequency 1 ({hertz})", hertz=display.hertz(state.first_hertz, 2))
        case Target.NOTE:
            nearest, which = state.second_nearest, tr_later("the nearest note, {note} ({pitch})")
            if tab is Tab.TUNER and (state.tuner.lock or state.tuner.strings.keys):
                nearest = state.aim(state.second_hertz)
                which = tr_later("the nearest string, {note} ({pitch})")
                if state.tuner.lock:
                    which = tr_later("the locked note, {note} ({pitch})")
            sounds = f"{nearest.sounds}, " if nearest.sounds else ""
            ratio = nearest.hertz / state.first_hertz
            against = tr(which, note=nearest.name, pitch=sounds + display.hertz(nearest.hertz, 2))
        case Target.PURE:
            ratio = nearest_pure(state.cents)
            fraction = display.fraction(ratio) or tr("exact")
            against = tr("the pure {interval} ({ratio})", interval=pure_name(ratio), ratio=fraction)
        case Target.EQUAL:
            semitones = nearest_step(state.cents, SEMITONE_CENTS)
            ratio = cents_to_ratio(semitones * SEMITONE_CENTS)
            size = display.short(SEMITONE_CENTS * semitones, 0)
            against = tr(
                "the equal {interval} ({cents} ¢)", interval=equal_name(semitones), cents=size
            )
            if wider := snap(abs(state.cents) - abs(semitones) * SEMITONE_CENTS):
                width = "wider" if wider > 0 else "narrower"
        case Target.GOAL:
            ratio = cents_to_ratio(state.goal_cents)
            goal = display.entered(state.goal_cents, plus=True)
            against = tr("the goal, a bend of {goal} ¢", goal=goal)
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
