"""A Step as JSON data, the form shared by History, lessons and the last calculation.

A key that is missing takes its default, so files from before a setting existed still open. The
defaults of State are therefore part of the format, and must never change.
"""

import json
from functools import cache, lru_cache
from typing import Any

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.interval import Number
from pitchcalc_gui.core.interval_sound import Mode
from pitchcalc_gui.core.notation import NAMES, SPELLINGS, Notation
from pitchcalc_gui.core.note import ROOTS
from pitchcalc_gui.core.scale import MOST_DEGREES, Scale
from pitchcalc_gui.core.state import TAB_TARGETS, Asks, Hidden, State, Step, Tab, Target
from pitchcalc_gui.core.temperaments import SCALA, TEMPERAMENTS
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.language import tr

from .kbm import kbm_text, parse_kbm
from .tuner_codec import decode_tuner, encode_tuner
from .values import (
    Json,
    choose,
    decode_interval,
    decode_pitch,
    encode_number,
    encode_value,
    get,
    get_number,
    whole_text,
)

_DEFAULT = State()
_NOT_SETTINGS = {
    "title",
    "tab",
    "hidden",
    "first",
    "second",
    "asks",
    "plays",
    "explanation",
    "teacher_notes",
}
_TABS, _HIDDEN, _ASKS, _PLAYS = list(Tab), list(Hidden), list(Asks), ["", *Mode]
_ROOTS = {root.name[:-1]: root for root in ROOTS}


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
    automatic = [tab for tab in TAB_TARGETS if state.target(tab) is Target.AUTO]
    return {
        "title": whole_text(step.title),
        "tab": step.tab,
        "hidden": step.hidden,
        "asks": step.asks,
        "plays": step.plays,
        "explanation": whole_text(step.explanation),
        "teacher_notes": whole_text(step.teacher_notes),
        "first": encode_value(state.first),
        "second": encode_value(state.second),
        "typed_on": state.typed_on,
        "a4": encode_number(state.tuning.a4_hertz),
        "tuning": encode_tuning(state.tuning),
        "names": state.notation.names,
        "spelling": state.notation.spelling,
        "transposition": state.notation.transposition,
        "instrument": state.notation.band_instrument,
        "zone": encode_number(state.zone_cents),
        "targets": {
            tab: offered[0] if tab in automatic else state.target(tab)
            for tab, offered in TAB_TARGETS.items()
        },
        "automatic": automatic,
        "goal": encode_number(state.goal_cents),
        "bend_range": encode_number(state.bend_range_semitones),
        "channel": state.midi_channel,
        "tuner": encode_tuner(state.tuner),
    }


def decode_step(data: object) -> Step:
    """Raises InputError, which names the key at fault."""
    if not isinstance(data, dict):
        raise InputError(tr("A step must be an object."))
    second = get(data, "second", dict)
    settings = {key: value for key, value in data.items() if key not in _NOT_SETTINGS}
    state = State(
        decode_pitch(get(data, "first", dict)),
        decode_pitch(second) if {"note", "hertz"} & second.keys() else decode_interval(second),
        **_settings(json.dumps(settings) if settings else "{}"),
    )
    return Step(
        get(data, "title", str, ""),
        choose(data, "tab", _TABS),
        state,
        choose(data, "hidden", _HIDDEN),
        choose(data, "asks", _ASKS),
        choose(data, "plays", _PLAYS),
        get(data, "explanation", str, ""),
        get(data, "teacher_notes", str, ""),
    )


@lru_cache(maxsize=16)  # the rows of a History share them
def _settings(text: str) -> dict[str, Any]:
    data = json.loads(text)
    targets, automatic = get(data, "targets", dict, {}), get(data, "automatic", list, [])
    a4_hertz = get_number(data, "a4", _DEFAULT.tuning.a4_hertz)
    return {
        "tuning": decode_tuning(get(data, "tuning", dict, {}), a4_hertz),
        "notation": Notation(
            choose(data, "names", NAMES),
            choose(data, "spelling", SPELLINGS),
            get(data, "transposition", int, 0),
            get(data, "instrument", str, ""),
        ),
        "zone_cents": get_number(data, "zone", _DEFAULT.zone_cents),
        "targets": tuple(
            Target.AUTO
            if tab in automatic and Target.AUTO in offered
            else choose(targets, tab, offered)
            for tab, offered in TAB_TARGETS.items()
        ),
        "goal_cents": get_number(data, "goal", _DEFAULT.goal_cents),
        "bend_range_semitones": get_number(data, "bend_range", _DEFAULT.bend_range_semitones),
        "midi_channel": get(data, "channel", int, _DEFAULT.midi_channel),
        "typed_on": choose(data, "typed_on", _TABS) if data.get("typed_on") else None,
        "tuner": decode_tuner(get(data, "tuner", dict, {})),
    }


def encode_tuning(tuning: Tuning) -> Json:
    data: Json = {
        "temperament": tuning.temperament,
        "root": tuning.root.name[:-1],
        "keeps_root": tuning.keeps_root,
        "divisions": tuning.divisions,
        "root_pitch": encode_value(tuning.scala_root),
    }
    if keys := tuning.keyboard:
        data["keyboard"] = {"name": whole_text(keys.name), "kbm": kbm_text(keys, comments=False)}
    if scala := tuning.scala:
        degrees = [encode_value(tone) for tone in scala.tones]
        data |= {
            "name": whole_text(scala.name),
            "description": whole_text(scala.description),
            "degrees": degrees,
        }
    return data


def decode_tuning(data: Json, a4_hertz: Number) -> Tuning:
    temperament, scala = choose(data, "temperament", [*TEMPERAMENTS, SCALA]), None
    if temperament == SCALA:
        degrees = get(data, "degrees", list)[: MOST_DEGREES + 1]
        tones = tuple(decode_interval(get({"degree": each}, "degree", dict)) for each in degrees)
        scala = Scale(get(data, "description", str, ""), tones, get(data, "name", str, ""))
    keys = get(data, "keyboard", dict, {})
    return Tuning(
        a4_hertz,
        temperament,
        _ROOTS[choose(data, "root", _ROOTS)],
        get(data, "keeps_root", bool, False),
        get(data, "divisions", int, _DEFAULT.tuning.divisions),
        scala,
        decode_pitch(get(data, "root_pitch", dict))
        if "root_pitch" in data
        else _DEFAULT.tuning.scala_root,
        parse_kbm(get(keys, "kbm", str), get(keys, "name", str, "")) if keys and scala else None,
    )


def encode_pitch_standard(tuning: Tuning) -> Json:
    """With its A4."""
    return {"a4": encode_number(tuning.a4_hertz), "tuning": encode_tuning(tuning)}


def decode_pitch_standard(data: Json) -> Tuning:
    return _pitch_standard(json.dumps({key: data[key] for key in ("a4", "tuning")}))


@lru_cache(maxsize=16)  # a thousand takes share a few
def _pitch_standard(text: str) -> Tuning:
    data = json.loads(text)
    return decode_tuning(get(data, "tuning", dict), get_number(data, "a4"))
