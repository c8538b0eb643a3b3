"""The second pitch, which may also be typed as its distance from the first."""

import re

from pitchcalc_gui.core.errors import InputError, UnfinishedError
from pitchcalc_gui.core.interval import Interval, Number, bounded
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import A4, Pitch
from pitchcalc_gui.language import tr

from .named import begins_a_name, has_a_name
from .number import CENTS_UNIT, NUMBER, SEMITONES_UNIT, clean, read_number
from .pitch import parse_pitch
from .ratio import parse_cents, parse_ratio


def parse_second(text: str, notation: Notation, first_hertz: Number) -> Pitch | Interval:
    cleaned = clean(text, tr("440 or {note}", note=notation.sounding_name(A4)))
    if re.fullmatch(rf"[+-]? ?{NUMBER} ?(?:{CENTS_UNIT}|{SEMITONES_UNIT})", cleaned):
        return parse_cents(text)
    if signed := re.fullmatch(rf"\+ ?({NUMBER}) ?(hz|hertz)?", cleaned):
        if signed[2]:
            return Pitch(bounded(first_hertz + read_number(signed[1], may_be_thousands=True)))
        number = signed[1].strip()
        raise UnfinishedError(
            tr(
                "Do you mean {one} or {other}? Type one of those.",
                one=f"+{number}c",
                other=f"{number} Hz",
            )
        )
    try:
        return parse_pitch(text, notation)
    except InputError as refusal:
        if re.search(r"[0-9] ?[:/\\]", cleaned) or has_a_name(cleaned):
            return parse_ratio(text)
        if begins_a_name(cleaned):
            raise UnfinishedError(str(refusal)) from refusal
        raise
