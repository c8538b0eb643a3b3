"""Which pitch each choice of target stands for, and what it is called."""

from dataclasses import replace
from typing import Any, NamedTuple

from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.language import tr, tr_later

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
from .interval_names import equal_name, exactly_pure, nearest_pure, pure_name
from .state import Nearest, State, Tab, Target

_UNISON_CENTS = 150  # within this of the reference, the reference was meant
_OCTAVE_CENTS = 75  # further from an octave, the next semitone was meant
# What each usual bend is called: to begin a verdict, and within one.
_BENDS: dict[float, tuple[str, str]] = {
    50: (tr_later("Quarter tone"), tr_later("a quarter tone")),
    100: (tr_later("Half step"), tr_later("a half step")),
    200: (tr_later("Full step"), tr_later("a full step")),
    300: (tr_later("Step and a half"), tr_later("a step and a half")),
}


class Aim(NamedTuple):
    ratio: Number  # to the first pitch
    name: str  # to follow the word "against"
    details: dict[str, Any]  # further fields of a Deviation


def aim_of(state: State, tab: Tab) -> Aim:
    target = state.target(tab)
    return _OWN_RULES.get((tab, target), _RULES[target])(state)


def _first(state: State) -> Aim:
    octaves = nearest_step(state.cents, OCTAVE_CENTS)
    if abs(snap(state.cents - octaves * OCTAVE_CENTS)) > SEMITONE_CENTS:
        octaves = 0
    name = tr("Frequency 1 ({hertz})", hertz=display.hertz(state.first_hertz, 2))
    return Aim(cents_to_ratio(octaves * OCTAVE_CENTS), name, {"octaves": octaves})


def _equal(state: State) -> Aim:
    semitones = nearest_step(state.cents, SEMITONE_CENTS)
    cents, interval = semitones * SEMITONE_CENTS, equal_name(semitones)
    name = tr("the equal {interval} ({cents} ¢)", interval=interval, cents=display.short(cents, 0))
    details = {
        "width": _width(state, cents),
        "title": _title(interval, cents),
        "meant": _is_meant(state),
    }
    if details["width"] and (pure := exactly_pure(state.interval.ratio)):
        details["pure"] = pure_name(pure)
    return Aim(cents_to_ratio(cents), name, details)


def _width(state: State, cents: float) -> str:
    wider = snap(abs(state.cents) - abs(cents))
    return "wider" if wider > 0 else "narrower" if wider else ""


def _is_meant(state: State) -> bool:
    """An interval that was entered as one, or that is exactly pure, was not played badly."""
    return not isinstance(state.second, Pitch) or bool(exactly_pure(state.interval.ratio))


def _pure(state: State) -> Aim:
    ratio = exactly_pure(state.interval.ratio) or nearest_pure(state.cents)
    fraction, interval = display.fraction(ratio) or tr("exact"), pure_name(ratio)
    name = tr("the pure {interval} ({ratio})", interval=interval, ratio=fraction)
    return Aim(ratio, name, {"title": _title(tr("pure {interval}", interval=interval), ratio - 1)})


def _title(interval: str, size: Number) -> str:
    """With a capital. An interval of no size is the reference itself, which needs no name."""
    return interval[:1].upper() + interval[1:] if size else ""


def _likeliest(state: State) -> Aim:
    """A mistuned unison or octave; or else the nearest equal interval."""
    first = _first(state)
    if abs(state.cents) <= _UNISON_CENTS:
        return first._replace(details={"guessed_unison": True})
    if abs(snap(state.cents - ratio_to_cents(first.ratio))) <= _OCTAVE_CENTS:
        return first
    equal = _equal(state)
    return (
        equal if equal.details["meant"] else equal._replace(details=equal.details | {"width": ""})
    )


def _goal(state: State) -> Aim:
    name = tr("the goal, a bend of {goal} ¢", goal=display.entered(state.goal_cents, plus=True))
    return _bend(state.goal_cents)._replace(name=name)


def _usual_bend(state: State) -> Aim:
    whole = nearest_step(state.cents, SEMITONE_CENTS) * SEMITONE_CENTS
    cents = min((whole, 50), key=lambda each: abs(each - state.cents))
    aim = _bend(cents)
    if isinstance(state.second, Pitch):
        return aim
    return aim._replace(details=aim.details | {"width": _width(state, cents), "meant": True})


def _bend(cents: Number) -> Aim:
    figure = display.short(cents, 0, plus=True)
    name, title, noun = tr("a bend of {cents} ¢", cents=figure), "", tr("the goal")
    semitones, rest = divmod(snap(cents), SEMITONE_CENTS)
    if usual := _BENDS.get(snap(cents)):
        title, noun = map(tr, usual)
        name = f"{noun} ({figure} ¢)"
    elif not cents:
        name, noun = tr("the original pitch"), ""
    elif not rest:
        title, noun = _title(equal_name(int(semitones)), cents), ""
    return Aim(cents_to_ratio(cents), name, {"title": title, "noun": noun})


def _note(state: State) -> Aim:
    nearest = state.second_nearest
    noun = tr("the nearest degree")
    if nearest.named:  # with no octave, so that the verdict's first number is its figure
        noun = state.notation.letter_name(state.notation.written(nearest.note))
    return _place(state, nearest, tr_later("the nearest note, {note} ({pitch})"), noun=noun)


def _tuners(state: State) -> Aim:
    """The Tuner shows it as the large note, so the verdict need not name it."""
    tuner = state.tuner
    if tuner.drone.judges:
        ratio, nearest = state.above_drone(state.second_hertz)
        which = tr_later("the pure {interval} above the drone, {note} ({pitch})")
        return _place(state, nearest, which, interval=pure_name(ratio))
    if not tuner.lock and not tuner.strings.keys:
        return _place(state, state.second_nearest, tr_later("the nearest note, {note} ({pitch})"))
    nearest = state.aim(state.second_hertz)
    aimed = tuner.lock or nearest.note
    if aimed.midi not in tuner.strings.keys:
        return _place(state, nearest, tr_later("the locked note, {note} ({pitch})"))
    # Strings are named as they sound, whatever the transposition.
    nearest = replace(nearest, note_name=state.notation.sounding_name(nearest.note), sounds="")
    if aimed != nearest.note:
        return _place(state, nearest, tr_later("the string's octave, {note} ({pitch})"))
    which = (
        tr_later("the locked string, {note} ({pitch})")
        if tuner.lock
        else tr_later("the nearest string, {note} ({pitch})")
    )
    return _place(state, nearest, which, string=nearest.name)


def _place(state: State, nearest: Nearest, which: str, interval: str = "", **details: str) -> Aim:
    pitch = ", ".join(filter(None, (nearest.sounds, display.hertz(nearest.hertz, 2))))
    name = tr(which, note=nearest.name, pitch=pitch, interval=interval)
    return Aim(nearest.hertz / state.first_hertz, name, {"nearest": nearest, **details})


_RULES = {
    Target.FIRST: _first,
    Target.NOTE: _note,
    Target.PURE: _pure,
    Target.EQUAL: _equal,
    Target.GOAL: _goal,
    Target.AUTO: _likeliest,
}
_OWN_RULES = {(Tab.BEND, Target.AUTO): _usual_bend, (Tab.TUNER, Target.NOTE): _tuners}
