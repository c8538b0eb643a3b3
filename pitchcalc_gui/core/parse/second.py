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

_SIZE = rf"{NUMBER} ?(?:{CENTS_UNIT}|{SEMITONES_UNIT})"
_PHRASE = re.compile(
    rf"(?P<size>{_SIZE}) (?:(?P<up>above|over|sharp|higher|up)|below|under|flat|lower|down)"
    r"(?: (?:of |than |from )?(?P<pitch>\S+))?"
)


def parse_second(text: str, notation: Notation, first_hertz: Number) -> Pitch | Interval:
    cleaned = clean(text, tr("440 or {note}", note=notation.sounding_name(A4)))
    if re.fullmatch(rf"[+-]? ?{_SIZE}", cleaned):
        return parse_cents(text)
    if phrase := _PHRASE.fullmatch(cleaned):
        distance = ("+" if phrase["up"] else "-") + phrase["size"]
        if not phrase["pitch"]:
            return parse_cents(distance)
        return parse_pitch(f"{text.split()[-1]} {distance}", notation)
    if signed := re.fullmatch(rf"([+-]) ?({NUMBER}) ?(hz|hertz)?", cleaned):
        sign, number, unit = signed.groups()
        cents, plain = f"{sign}{number.strip()}c", f"{number.strip()} Hz"
        if not unit and sign == "-":
            raise InputError(tr("A frequency cannot be negative. Try {example}.", example=cents))
        if not unit:
            raise UnfinishedError(
                tr("Do you mean {one} or {other}? Type one of those.", one=cents, other=plain)
            )
        size = read_number(number, may_be_thousands=True)
        if (hertz := first_hertz + (size if sign == "+" else -size)) > 0:
            return Pitch(bounded(hertz))
    try:
        return parse_pitch(text, notation)
    except InputError as refusal:
        if re.search(r"[0-9] ?[:/\\]", cleaned) or has_a_name(cleaned):
            return parse_ratio(text)
        if begins_a_name(cleaned):
            raise UnfinishedError(str(refusal)) from refusal
        raise
