"""Numbers, pitches and intervals as JSON, and reading JSON with clear refusals."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeVar

from pitchcalc_gui.core import display
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.interval import WIDEST_CENTS, Cents, Interval, Number, Ratio
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import Note, Pitch
from pitchcalc_gui.core.parse import parse_pitch, parse_ratio
from pitchcalc_gui.language import tr, tr_later

MOST_CORRECTION_CENTS = 25
Json = dict[str, Any]
T = TypeVar("T")
Choice = TypeVar("Choice", bound=str)
_WRONG_KIND = {
    str: tr_later("“{key}” must be text."),
    dict: tr_later("“{key}” must be an object."),
    list: tr_later("“{key}” must be a list."),
    int: tr_later("“{key}” must be a whole number."),
    bool: tr_later("“{key}” must be true or false."),
}
_EXACT = re.compile(r"(-?[0-9]{1,250})(?:\.([0-9]{1,30})|/([1-9][0-9]{0,250}))?")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def whole_text(text: str) -> str:
    """Without the half characters that stand for a file name's stray bytes."""
    return _HALF_CHARACTER.sub("\N{REPLACEMENT CHARACTER}", text)


def get(data: Json, key: str, kind: type[T], default: T | None = None) -> T:
    value = data.get(key, default)
    if type(value) is not kind:
        raise InputError(
            tr(_WRONG_KIND[kind], key=key) if key in data else tr("“{key}” is missing.", key=key)
        )
    if isinstance(value, str) and _HALF_CHARACTER.search(value):
        raise InputError(tr("“{key}” holds half of a character.", key=key))
    return value


def choose(data: Json, key: str, choices: Iterable[Choice]) -> Choice:
    """One of `choices`; the first if the key is missing."""
    listed = list(choices)
    if (value := data.get(key, listed[0])) not in listed:
        raise InputError(
            tr("“{key}” must be one of {choices}.", key=key, choices=", ".join(listed))
        )
    return listed[listed.index(value)]


def encode_number(value: Number) -> str | float:
    """Exact values are text, as they were when typed; computed ones are JSON numbers."""
    if isinstance(value, float):
        return value
    decimal = display.for_programs(value, 8)
    return decimal if Fraction(decimal) == value else str(value)


def get_number(data: Json, key: str, default: Number | None = None) -> Number:
    if key not in data and default is not None:
        return default
    value = data.get(key)
    if isinstance(value, float) and abs(value) < 1e100:
        return value
    if found := _EXACT.fullmatch(str(value)):
        whole, decimals, bottom = found.groups("")
        return Fraction(int(whole + decimals), int(bottom or 10 ** len(decimals)))
    raise InputError(tr("“{key}” must be a number, like “440” or “415.3”.", key=key))


def encode_value(value: Pitch | Interval) -> Json:
    if isinstance(value, Ratio):
        return {"ratio": value.text}
    if isinstance(value, Cents):
        return {"cents": encode_number(value.cents)}
    base = value.base
    data: Json = {"note": base.name} if isinstance(base, Note) else {"hertz": encode_number(base)}
    if value.example:
        data["example"] = True
    return data | ({"offset": encode_number(value.offset_cents)} if value.offset_cents else {})


def decode_pitch(data: Json) -> Pitch:
    pitch = _note(get(data, "note", str)) if "note" in data else Pitch(get_number(data, "hertz"))
    if "offset" not in data:
        return Pitch(pitch.base, example=True) if data.get("example") is True else pitch
    offset_cents = Fraction(get_number(data, "offset"))
    if abs(offset_cents) > WIDEST_CENTS:
        raise InputError(tr("“offset” is over 40 octaves."))
    return Pitch(pitch.base, pitch.offset_cents + offset_cents)


@lru_cache(maxsize=256)
def _note(name: str) -> Pitch:
    return parse_pitch(name, Notation(), stored=True)


def decode_interval(data: Json) -> Interval:
    return (
        parse_ratio(get(data, "ratio", str))
        if "ratio" in data
        else Cents(get_number(data, "cents"))
    )


def correction(cents: float) -> float:
    """For a microphone's clock. Raises ValueError or TypeError."""
    if not abs(cents) <= MOST_CORRECTION_CENTS:
        raise ValueError(f"a correction of {cents} cents")
    return float(cents)


def stored_note(name: str) -> Note:
    note = decode_pitch({"note": name}).base
    if not isinstance(note, Note) or not -1 <= note.octave <= 10:
        raise InputError(tr("It is damaged."))
    return note
