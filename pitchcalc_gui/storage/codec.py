"""A Step as JSON data, the form shared by History, lessons and the last calculation.

A key that is missing takes its default, so files from before a setting existed still open. The
defaults of State are therefore part of the format, and must never change.
"""

import math
import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar

from ..core import display
from ..core.entries import TUNER_LOCK
from ..core.errors import InputError
from ..core.interval import Cents, Interval, Number, Ratio
from ..core.notation import Notation
from ..core.note import Note, Pitch
from ..core.parse import parse_pitch, parse_ratio
from ..core.state import TAB_TARGETS, WIDEST_CENTS, Hidden, State, Step, Tab
from ..core.strings import PRESETS, TunerSetup
from ..core.tuning import Tuning

Json = dict[str, Any]
T = TypeVar("T")
Choice = TypeVar("Choice", bound=str)
_KINDS = {
    str: "text",
    dict: "an object",
    list: "a list",
    int: "a whole number",
    bool: "true or false",
}
_DEFAULT = State()


def encode_step(step: Step) -> Json:
    """Settings at their defaults are left out, to keep files readable."""
    return {
        key: value
        for key, value in _encode_whole(step).items()
        if _default_settings().get(key) != value
    }


@cache
def _default_settings() -> Json:
    whole = _encode_whole(Step("", Tab.FREQUENCIES, _DEFAULT))
    return {key: value for key, value in whole.items() if key not in ("tab", "first", "second")}


def _encode_whole(step: Step) -> Json:
    state = step.state
    return {
        "title": step.title,
        "tab": step.tab,
        "hidden": step.hidden,
        "first": _encode_value(state.first),
        "second": _encode_value(state.second),
        "a4": _encode_number(state.tuning.a4_hertz),
        "zone": _encode_number(state.zone_cents),
        "targets": dict(zip(TAB_TARGETS, state.targets, strict=True)),
        "goal": _encode_number(state.goal_cents),
        "bend_range": _encode_number(state.bend_range_semitones),
        "channel": state.midi_channel,
        "tuner": {
            "preset": state.tuner.preset,
            "lock": state.tuner.lock.name if state.tuner.lock else "",
            "any_octave": state.tuner.any_octave,
        },
    }


def decode_step(data: object) -> Step:
    """Raises InputError, which names the key at fault."""
    if not isinstance(data, dict):
        raise InputError("A step must be an object.")
    second = get(data, "second", dict)
    targets = get(data, "targets", dict, {})
    state = State(
        first=_pitch(get(data, "first", dict)),
        second=_pitch(second) if {"note", "hertz"} & second.keys() else _interval(second),
        tuning=Tuning(_number(data, "a4", _DEFAULT.tuning.a4_hertz)),
        zone_cents=_number(data, "zone", _DEFAULT.zone_cents),
        targets=tuple(choose(targets, tab, offered) for tab, offered in TAB_TARGETS.items()),
        goal_cents=_number(data, "goal", _DEFAULT.goal_cents),
        bend_range_semitones=_number(data, "bend_range", _DEFAULT.bend_range_semitones),
        midi_channel=get(data, "channel", int, _DEFAULT.midi_channel),
        tuner=_tuner(get(data, "tuner", dict, {})),
    )
    return Step(
        get(data, "title", str, ""), choose(data, "tab", Tab), state, choose(data, "hidden", Hidden)
    )


def get(data: Json, key: str, kind: type[T], default: T | None = None) -> T:
    value = data.get(key, default)
    if type(value) is not kind:
        raise InputError(
            f"“{key}” must be {_KINDS[kind]}." if key in data else f"“{key}” is missing."
        )
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        raise InputError(f"“{key}” holds half of a character.")
    return value


def choose(data: Json, key: str, choices: Iterable[Choice]) -> Choice:
    """One of `choices`; the first if the key is missing."""
    listed = list(choices)
    if (value := data.get(key, listed[0])) not in listed:
        raise InputError(f"“{key}” must be one of {', '.join(listed)}.")
    return listed[listed.index(value)]


def _encode_number(value: Number) -> str | float:
    """Exact values are text, as they were when typed; computed ones are JSON numbers."""
    if isinstance(value, float):
        return value
    decimal = display.plain(display.entered(value))
    return decimal if Fraction(decimal) == value else str(value)


def _number(data: Json, key: str, default: Number | None = None) -> Number:
    if key not in data and default is not None:
        return default
    value = data.get(key)
    if isinstance(value, float) and math.isfinite(value):
        return value
    if re.fullmatch(r"-?[0-9]{1,250}(\.[0-9]{1,30}|/[1-9][0-9]{0,250})?", str(value)):
        return Fraction(str(value))
    raise InputError(f"“{key}” must be a number, like “440” or “415.3”.")


def _encode_value(value: Pitch | Interval) -> Json:
    if isinstance(value, Ratio):
        return {"ratio": value.text}
    if isinstance(value, Cents):
        return {"cents": _encode_number(value.cents)}
    base = value.base
    data: Json = {"note": base.name} if isinstance(base, Note) else {"hertz": _encode_number(base)}
    return data | ({"offset": _encode_number(value.offset_cents)} if value.offset_cents else {})


def _pitch(data: Json) -> Pitch:
    offset_cents = Fraction(_number(data, "offset", Fraction(0)))
    if abs(offset_cents) > WIDEST_CENTS:
        raise InputError("“offset” is over 40 octaves.")
    if "note" not in data:
        return Pitch(_number(data, "hertz"), offset_cents)
    typed = parse_pitch(get(data, "note", str), Notation())
    return Pitch(typed.base, typed.offset_cents + offset_cents)


def _interval(data: Json) -> Interval:
    return (
        parse_ratio(get(data, "ratio", str)) if "ratio" in data else Cents(_number(data, "cents"))
    )


def _tuner(data: Json) -> TunerSetup:
    lock = TUNER_LOCK.enter(_DEFAULT, get(data, "lock", str, "")).tuner.lock
    return TunerSetup(choose(data, "preset", PRESETS), lock, get(data, "any_octave", bool, False))
