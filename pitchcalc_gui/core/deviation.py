"""What the gauge shows: how far a pitch is from its target, and the verdict on that."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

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
from .interval_names import equal_name, exactly_pure, nearest_pure, octaves_name, pure_name
from .state import Nearest, State, Tab, Target

SCALE_CENTS = 50
TARGET_TITLES = {
    Target.FIRST: tr_later("Frequency 1"),
    Target.NOTE: tr_later("Nearest note"),
    Target.PURE: tr_later("Pure interval"),
    Target.EQUAL: tr_later("Equal interval"),
    Target.GOAL: tr_later("Goal"),
    Target.AUTO: tr_later("Automatic"),
}

_MISTUNED_CENTS = 75  # further from a unison or an octave, the next semitone was meant
_BENDS = {
    0: tr_later("no bend"),
    50: tr_later("a quarter tone ({cents} ¢)"),
    100: tr_later("a half step ({cents} ¢)"),
    200: tr_later("a full step ({cents} ¢)"),
    300: tr_later("a step and a half ({cents} ¢)"),
}
_WIDTHS = {
    "pure": tr_later("{target}: this one is exactly the pure one"),
    "wider": tr_later("{target}: this one is wider"),
    "narrower": tr_later("{target}: this one is narrower"),
}


class Verdict(StrEnum):
    IN_TUNE = "in tune"
    SHARP = "sharp"
    FLAT = "flat"


_SHAPES = {Verdict.IN_TUNE: "✓", Verdict.SHARP: "▲", Verdict.FLAT: "▼"}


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

    @classmethod
    def of(cls, cents: float, zone_cents: Number, decimals: int) -> "Deviation":
        """An error whose target is named elsewhere."""
        return cls(cents, 0, "", zone_cents, 0, decimals)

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
    def in_tune(self) -> bool:
        return self.verdict is Verdict.IN_TUNE

    @property
    def shape(self) -> str:
        """The verdict as a sign, which reads in greyscale too."""
        return _SHAPES[self.verdict]

    @property
    def mark(self) -> str:
        """✓, or ▼25."""
        return self.shape + ("" if self.in_tune else display.fixed(abs(self.cents), self.decimals))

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
        return f"{self.shape} {self.words}"


def error_words(cents: float, decimals: int) -> str:
    size = display.fixed(abs(cents), decimals)
    return tr("{size} ¢ sharp", size=size) if cents > 0 else tr("{size} ¢ flat", size=size)


def measure(state: State, tab: Tab) -> Deviation:
    """The second pitch against the target chosen on `tab`."""
    target = state.target(tab)
    return _OWN_RULES.get((tab, target), _RULES[target])(state)


def _against(state: State, ratio: Number, name: str, **more: Any) -> Deviation:
    if ratio == 1:
        return Deviation(state.cents, state.first_hertz, name, state.zone_cents, **more)
    cents = snap(state.interval.cents - ratio_to_cents(ratio))
    return Deviation(cents, state.first_hertz * ratio, name, state.zone_cents, **more)


def _against_first(state: State) -> Deviation:
    octaves = nearest_step(state.cents, OCTAVE_CENTS)
    if abs(snap(state.cents - octaves * OCTAVE_CENTS)) > SEMITONE_CENTS:
        octaves = 0
    name = tr("Frequency 1 ({hertz})", hertz=display.hertz(state.first_hertz, 2))
    return _against(state, cents_to_ratio(octaves * OCTAVE_CENTS), name, octaves=octaves)


def _against_note(state: State) -> Deviation:
    return _against_place(
        state, state.second_nearest, tr_later("the nearest note, {note} ({pitch})")
    )


def _against_aim(state: State) -> Deviation:
    """What the Tuner aims at."""
    if state.tuner.drone.judges:
        ratio, nearest = state.above_drone(state.second_hertz)
        which = tr_later("the pure {interval} above the drone, {note} ({pitch})")
        return _against_place(state, nearest, which, interval=pure_name(ratio))
    if not state.tuner.lock and not state.tuner.strings.keys:
        return _against_note(state)
    nearest = state.aim(state.second_hertz)
    if state.tuner.lock:
        return _against_place(state, nearest, tr_later("the locked note, {note} ({pitch})"))
    if nearest.note.midi in state.tuner.strings.keys:
        return _against_place(state, nearest, tr_later("the nearest string, {note} ({pitch})"))
    string = state.notation.sounding_name(nearest.note.moved(-7, -12))
    which = tr_later("the octave of the {string} string, {note} ({pitch})")
    return _against_place(state, nearest, which, string=string)


def _against_place(state: State, nearest: Nearest, which: str, **parts: str) -> Deviation:
    pitch = ", ".join(filter(None, (nearest.sounds, display.hertz(nearest.hertz, 2))))
    name = tr(which, note=nearest.name, pitch=pitch, **parts)
    return _against(state, nearest.hertz / state.first_hertz, name, nearest=nearest)


def _against_pure(state: State) -> Deviation:
    ratio = exactly_pure(state.interval.ratio) or nearest_pure(state.cents)
    fraction = display.fraction(ratio) or tr("exact")
    name = tr("the pure {interval} ({ratio})", interval=pure_name(ratio), ratio=fraction)
    return _against(state, ratio, name)


def _against_goal(state: State) -> Deviation:
    name = tr("the goal, a bend of {goal} ¢", goal=display.entered(state.goal_cents, plus=True))
    return _against(state, cents_to_ratio(state.goal_cents), name)


def _against_equal(state: State) -> Deviation:
    semitones = nearest_step(state.cents, SEMITONE_CENTS)
    cents, width = semitones * SEMITONE_CENTS, ""
    if wider := snap(abs(state.cents) - abs(cents)):
        width = "wider" if wider > 0 else "narrower"
    size = display.short(cents, 0)
    name = tr("the equal {interval} ({cents} ¢)", interval=equal_name(semitones), cents=size)
    return _against(state, cents_to_ratio(cents), name, width=width)


def _against_likeliest(state: State) -> Deviation:
    """A mistuned unison or octave; or else the nearest equal interval."""
    if abs((first := _against_first(state)).cents) <= _MISTUNED_CENTS:
        return first
    semitones, equal = nearest_step(state.cents, SEMITONE_CENTS), _against_equal(state)
    if abs(semitones) == 1:
        name = tr("a semitone up") if semitones > 0 else tr("a semitone down")
        return replace(equal, target=name, width="")
    ratio = state.interval.ratio
    is_pure = equal.cents and not snap(ratio_to_cents(nearest_pure(state.cents) / ratio))
    return replace(equal, width="pure" if is_pure else "")


def _against_usual_bend(state: State) -> Deviation:
    whole = nearest_step(state.cents, SEMITONE_CENTS) * SEMITONE_CENTS
    cents = min((whole, 50), key=lambda each: abs(each - state.cents))
    other = tr_later("a bend of {cents} ¢")
    name = tr(_BENDS.get(cents, other), cents=display.short(cents, 0, plus=True))
    return _against(state, cents_to_ratio(cents), name)


_RULES = {
    Target.FIRST: _against_first,
    Target.NOTE: _against_note,
    Target.PURE: _against_pure,
    Target.EQUAL: _against_equal,
    Target.GOAL: _against_goal,
    Target.AUTO: _against_likeliest,
}
_OWN_RULES = {(Tab.BEND, Target.AUTO): _against_usual_bend, (Tab.TUNER, Target.NOTE): _against_aim}
