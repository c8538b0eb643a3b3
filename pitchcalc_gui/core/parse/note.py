"""Note names, in the three languages."""

import re

from pitchcalc_gui.core.errors import InputError, UnfinishedError
from pitchcalc_gui.core.notation import GERMAN, SOLFEGE, SYLLABLES, Notation
from pitchcalc_gui.core.note import LETTERS, Note
from pitchcalc_gui.language import tr

_LETTERS = {letter.lower(): index for index, letter in enumerate(LETTERS)}
_SYLLABLES = {name.lower(): index for index, name in enumerate(SYLLABLES)}
_SYLLABLES |= {"ut": 0, "dó": 0, "ré": 1, "fá": 3, "so": 4, "lá": 5, "ti": 6}
_WORDS = {"x": 2, "sharp": 1, "flat": -1, "dièse": 1, "diesis": 1, "bémol": -1, "bemolle": -1}
_ENDING = rf" ?-?(#{{1,5}}|b{{1,5}}|{'|'.join(_WORDS)})?"
_OCTAVE = re.compile(r"(.+?) ?(-?[0-9]+)?")
_LETTER_NOTE = re.compile(rf"([a-h]){_ENDING}")
_SYLLABLE_NOTE = re.compile(rf"({'|'.join(_SYLLABLES)}){_ENDING}")
_GERMAN_NOTE = re.compile(r"([ac-h])((?:is){1,5}|(?:es){1,5})|([ae])(s(?:[ae]s){0,4})")
_FURTHEST_OCTAVE = 30
_PRIMES = str.maketrans({'"': "''", "¹": "'", "²": "''", "³": "'''"})


def read_note(cleaned: str, notation: Notation) -> Note | None:
    """The sounding note, or None if the text is no note at all."""
    parts = _OCTAVE.fullmatch(cleaned)
    if not parts or parts[1].endswith("-") or not (spelling := _spelling(parts[1], notation.names)):
        return None
    french = bool(parts[2] and notation.octaves == "french" and _SYLLABLE_NOTE.fullmatch(parts[1]))
    note = notation.sounding(Note.spelled(*spelling, int(parts[2] or 4) + french))
    if abs(note.octave) > _FURTHEST_OCTAVE:
        raise InputError(tr("That is no octave number. Type a note, like A4, or hertz, like 440."))
    if abs(note.sharps) > 5:
        raise InputError(tr("That has too many sharps or flats."))
    return note


def read_helmholtz(cleaned: str, capital: bool, notation: Notation) -> Note | None:
    """Small letters rise from c, an octave below middle C; capitals fall from C, two below."""
    if notation.octaves == "helmholtz" and re.fullmatch("[a-z#]+", cleaned):
        return read_note(f"{cleaned}{2 if capital else 3}", notation)
    counted = notation.octaves == "helmholtz" and re.fullmatch("([a-z#]+)([123])", cleaned)
    if counted and not capital and read_note(cleaned, notation):  # German also writes a′ as a1
        one, other = counted[1] + "'" * int(counted[2]), cleaned.capitalize()
        raise InputError(
            tr("Do you mean {one} or {other}? Type one of those.", one=one, other=other)
        )
    if not (marked := re.fullmatch(r"([a-z#]+)('{1,6}|,{1,3})", cleaned.translate(_PRIMES))):
        return None
    name, marks = marked.groups()
    octave = 2 - len(marks) if "," in marks else 3 + len(marks)
    french = notation.octaves == "french" and bool(_SYLLABLE_NOTE.fullmatch(name))
    note = read_note(f"{name}{octave - french}", notation)
    if note and capital != ("," in marks):
        raise InputError(
            tr("Helmholtz names are small with primes, like a', or capital with commas, like C,.")
        )
    return note


def _spelling(name: str, names: str) -> tuple[int, int] | None:
    """The letter, counted from C, and the sharps."""
    if match := _SYLLABLE_NOTE.fullmatch(name):
        _require(
            names == SOLFEGE,
            tr("That is a solfège name. Choose the note names at the foot of the window."),
        )
        return _SYLLABLES[match[1]], _sharps(match[2])
    if match := _GERMAN_NOTE.fullmatch(name):
        _require(
            names == GERMAN,
            tr("That is a German name. Choose the note names at the foot of the window."),
        )
        letter, ending = match[1] or match[3], match[2] or match[4]
        return _LETTERS.get(letter, 6), ending.count("s") * (1 if "i" in ending else -1)
    if match := _LETTER_NOTE.fullmatch(name):
        _require(
            names == GERMAN or match[1] != "h",
            tr("That is a German name. Choose the note names at the foot of the window."),
        )
        sharps = _sharps(match[2])
        if names == GERMAN and match[1] == "b":
            if sharps > 0:
                raise InputError(tr("In German names B is already flat. Try H or His."))
            sharps = sharps or -1  # those who write Bb mean the same note
        return _LETTERS.get(match[1], 6), sharps
    begun = {GERMAN: r"[ac-h](is|es|s)*[iea]", SOLFEGE: r"[rmslut]"}.get(names)
    if begun and re.fullmatch(begun, name):
        raise UnfinishedError(tr("That note's name is not finished."))
    return None


def _sharps(accidental: str | None) -> int:
    return (
        _WORDS.get(accidental, accidental.count("#") - accidental.count("b")) if accidental else 0
    )


def _require(chosen: bool, refusal: str) -> None:
    if not chosen:
        raise InputError(refusal)
