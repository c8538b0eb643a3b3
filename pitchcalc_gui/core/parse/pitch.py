"""Pitches: hertz or a note, with an optional offset."""

import re
from fractions import Fraction

from pitchcalc_gui.core.errors import InputError, UnfinishedError
from pitchcalc_gui.core.interval import SEMITONE_CENTS, WIDEST_CENTS, bounded
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import A4, Pitch
from pitchcalc_gui.language import tr

from .note import read_helmholtz, read_note
from .number import CENTS_UNIT, NUMBER, SEMITONES_UNIT, clean, read_number, refusal

_OFFSET = re.compile(rf"(.+?) ?([+-]) ?({NUMBER}) ?(?:{CENTS_UNIT}|({SEMITONES_UNIT}))")
_HERTZ = re.compile(rf"([+-])? ?({NUMBER}) ?(k|g(?=h))?(?:hz|hertz)?")
_CONCERT_A = re.compile(r"^(?:a|la)(?:[34]? ?=)? ?(?=[34][0-9]{2}\b)")  # as in A440 and A4 = 442
_AUDIBLE_KILOHERTZ = 20
_PREFIXES = {"k": 10**3, "g": 10**9}


def parse_pitch(text: str, notation: Notation, *, stored: bool = False) -> Pitch:
    """`stored` is for a name that PitchCalc wrote, where B-4 can only be four octaves below B0."""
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
    if hertz := _HERTZ.fullmatch(_CONCERT_A.sub("", cleaned)):
        sign, number, prefix = hertz.groups()
        if re.fullmatch(r"[0-9]{2,3} [0-9]{3}", cleaned) and int(cleaned[:-4]) > _AUDIBLE_KILOHERTZ:
            raise InputError(tr("“{text}” looks like two pitches. Give one here.", text=cleaned))
        value = read_number(number, may_be_thousands=not prefix, typed=text) * _PREFIXES.get(
            prefix, 1
        )
        if value == 0:
            raise InputError(tr("A frequency must be above 0 Hz. Try {example}.", example=example))
        if sign == "-":
            raise InputError(tr("A frequency cannot be negative. Try {example}.", example=example))
        return Pitch(bounded(value), offset_cents)
    if (dashed := re.fullmatch("([a-g])-([2-9])", cleaned)) and not stored:
        letter, octave = dashed[1].upper(), dashed[2]
        flat, plain = f"{letter}b{octave}", f"{letter}{octave}"
        raise InputError(
            tr("Do you mean {one} or {other}? Type one of those.", one=flat, other=plain)
        )
    if note := read_helmholtz(cleaned, text.lstrip()[:1].isupper(), notation) or read_note(
        cleaned, notation
    ):
        return Pitch(note, offset_cents)
    started = re.fullmatch(r"(.+?) ?[+-] ?[0-9.,]*( ?ce?n?| ?s)?", cleaned)
    if started and (_HERTZ.fullmatch(started[1]) or read_note(started[1], notation)):
        raise UnfinishedError(tr("An offset needs a size and a unit, like 440 +20c."))
    raise refusal(cleaned, tr("a frequency or a note"), example, text)
