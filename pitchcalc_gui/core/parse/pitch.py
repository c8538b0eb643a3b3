"""Pitches: hertz or a note, with an optional offset."""

import re
from fractions import Fraction

from ...language import tr
from ..errors import InputError, UnfinishedError
from ..interval import SEMITONE_CENTS, WIDEST_CENTS, bounded
from ..notation import Notation
from ..note import A4, Pitch
from .note import read_note
from .number import CENTS_UNIT, NUMBER, SEMITONES_UNIT, clean, read_number, refusal

_OFFSET = re.compile(rf"(.+?) ?([+-]) ?({NUMBER}) ?(?:{CENTS_UNIT}|({SEMITONES_UNIT}))")
_HERTZ = re.compile(rf"([+-])? ?({NUMBER}) ?(k|g(?=h))?(?:hz|hertz)?")
_PREFIXES = {"k": 10**3, "g": 10**9}


def parse_pitch(text: str, notation: Notation) -> Pitch:
    example = tr("440 or {note}", note=notation.sounding_name(A4))
    cleaned = clean(text, example)
    offset_cents = Fraction(0)
    if offset := _OFFSET.fullmatch(cleaned):
        cleaned, sign, number, semitones = offset.groups()
        size = read_number(number, may_be_thousands=not semitones)
        offset_cents = size * (SEMITONE_CENTS if semitones else 1) * (-1 if sign == "-" else 1)
        if abs(offset_cents) > WIDEST_CENTS:
            raise InputError(
                tr(
                    "That offset is too large: keep the pitch from 0.001 Hz to 1 GHz.",
                )
            )
    if hertz := _HERTZ.fullmatch(cleaned):
        sign, number, prefix = hertz.groups()
        value = read_number(number, may_be_thousands=not prefix) * _PREFIXES.get(prefix, 1)
        if value == 0:
            raise InputError(tr("A frequency must be above 0 Hz. Try {example}.", example=example))
        if sign == "-":
            raise InputError(tr("A frequency cannot be negative. Try {example}.", example=example))
        return Pitch(bounded(value), offset_cents)
    if note := read_note(cleaned, notation):
        return Pitch(note, offset_cents)
    started = re.fullmatch(r"(.+?) ?[+-] ?[0-9.,]*( ?ce?n?| ?s)?", cleaned)
    if started and (_HERTZ.fullmatch(started[1]) or read_note(started[1], notation)):
        raise UnfinishedError(tr("An offset needs a size and a unit, like 440 +20c."))
    raise refusal(cleaned, tr("a frequency or a note"), example)
