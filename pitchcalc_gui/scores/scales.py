"""Scales, arpeggios and typed notes, written out as pieces."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import median

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.parse.note import read_helmholtz, read_note
from pitchcalc_gui.core.parse.number import clean, quoted
from pitchcalc_gui.language import grouped, tr

from .keys import key_of
from .piece import MOST_NOTES, SCALE_TITLES, Music, Piece, ScaleChoice, TypedNotes
from .plain import plain_note, plain_piece, plain_settings

# Each degree as its staff steps and its semitones above the tonic.
_MAJOR = tuple(enumerate((0, 2, 4, 5, 7, 9, 11)))
_MINOR = tuple(enumerate((0, 2, 3, 5, 7, 8, 10)))
_RISING = {
    "major": _MAJOR,
    "natural minor": _MINOR,
    "harmonic minor": (*_MINOR[:6], _MAJOR[6]),
    "melodic minor": (*_MINOR[:5], *_MAJOR[5:]),
    "major arpeggio": _MAJOR[:5:2],
    "minor arpeggio": _MINOR[:5:2],
}
_SHARPS_FROM, _FLATS_FROM = -1, -6  # the lowest of twelve fifths
_MOST_FIFTHS = 7
_LOWEST_TREBLE_KEY = 58  # music that lies mostly below this is written in the bass clef
_BAR_NOTES = 4
_SCALE_NAMES = {
    **{kind: kind for kind in SCALE_TITLES},
    "minor": "natural minor",
    "minor natural": "natural minor",
    "minor harmonic": "harmonic minor",
    "minor melodic": "melodic minor",
    "arpeggio": "major arpeggio",
}
# The value and the dots that fill the last bar, by the beats that it lacks.
_LAST_NOTE = {0: ("quarter", 0), 1: ("half", 0), 2: ("half", 1), 3: ("whole", 0)}


@lru_cache(maxsize=64)
def scale_piece(choice: ScaleChoice, notation: Notation) -> Piece:
    """The choice must give its shape and its octaves."""
    rising, falling = (_run(choice, rising) for rising in (True, False))
    falling.reverse()
    notes = {
        "up": rising,
        "down": falling,
        "up and down": rising + falling[1:],
        "down and up": falling + rising[1:],
    }[choice.shape]
    fifths = choice.tonic.fifths - 3 * ("minor" in choice.kind)
    signed = choice.kind != "chromatic" and abs(fifths) <= _MOST_FIFTHS
    return _in_bars(notes, fifths if signed else 0, choice.clef, notation)


@lru_cache(maxsize=8)
def typed_piece(typed: TypedNotes, notation: Notation) -> Piece:
    return _in_bars(typed.notes, key_of(typed.notes), typed.clef, notation)


def written_out(music: Music, notation: Notation) -> Piece:
    """A scale of no given size is one octave, up and down."""
    if isinstance(music, ScaleChoice):
        sized = replace(music, shape=music.shape or "up and down", octaves=music.octaves or 1)
        return scale_piece(sized, notation)
    return typed_piece(music, notation) if isinstance(music, TypedNotes) else music


def _run(choice: ScaleChoice, rising: bool) -> list[Note]:
    """From the lowest note to the highest."""
    tonic = choice.tonic
    if choice.kind == "chromatic":
        keys = range(tonic.midi, tonic.midi + 12)
        spelled = (Note.from_midi(key, _SHARPS_FROM if rising else _FLATS_FROM) for key in keys[1:])
        octave = [tonic, *spelled]
    else:
        degrees = _MINOR if choice.kind == "melodic minor" and not rising else _RISING[choice.kind]
        octave = [tonic.moved(*degree) for degree in degrees]
    notes = [note.octaves_up(n) for n in range(choice.octaves + 1) for note in octave]
    return notes[: len(octave) * choice.octaves + 1]


def _in_bars(notes: Sequence[Note], fifths: int, clef: str, notation: Notation) -> Piece:
    low = median(note.midi for note in notes) < _LOWEST_TREBLE_KEY
    clef = clef or notation.clef or ("F4" if low and notation.transposition in (0, 12) else "G2")
    last = plain_note(notes[-1], *_LAST_NOTE[-len(notes) % _BAR_NOTES])  # it fills its bar
    signs = [*map(plain_note, notes[:-1]), last]
    bars = ["".join(signs[n : n + _BAR_NOTES]) for n in range(0, len(signs), _BAR_NOTES)]
    return plain_piece(
        [plain_settings(clef, fifths) + bars[0], *bars[1:]], [str(n + 1) for n in range(len(bars))]
    )


def parse_notes(text: str, notation: Notation) -> TypedNotes:
    """A note with no octave lies nearest the one before. Raises InputError."""
    joined = re.sub(r"[ -](flat|sharp|dièse|bémol)", r"\1", text, flags=re.IGNORECASE)
    words = re.sub(r"[;|→]|,(?!,)|(?<=\S)[-–](?=[^\W\d])|\s[-–]\s", " ", joined).split()
    if not words:
        raise InputError(tr("Type one note or several, with spaces between."))
    if len(words) > MOST_NOTES:
        raise InputError(tr("It has over {count} notes.", count=grouped(MOST_NOTES)))
    notes: list[Note] = []
    placed = False
    for word in words:
        note, has_octave = _note(word, notation), word[-1].isdigit() or word[-1] in "'’′"
        if notes and not has_octave:
            octaves = round((notes[-1].step - note.step) / 7)
            note = note.octaves_up(octaves)
        notes.append(note)
        placed |= has_octave
        if not 0 <= note.octave <= 9 or abs(note.sharps) > 2:
            raise InputError(tr("“{text}” cannot be written on a staff.", text=quoted(word)))
    return TypedNotes(tuple(notes), not placed)


def _note(word: str, notation: Notation) -> Note:
    cleaned, names = clean(word, notation.letter_name(Note.from_midi(62))), notation.concert
    note = read_helmholtz(cleaned, word[0].isupper(), names) or read_note(cleaned, names)
    if not note:
        raise InputError(tr("“{text}” is not a note.", text=quoted(word)))
    return note


def parse_music(text: str, notation: Notation) -> ScaleChoice | TypedNotes:
    """A scale, in English, like “Eb major”; or notes. Raises InputError."""
    words = " ".join(word for word in text.split() if word.lower() != "scale")
    named = re.fullmatch(rf"(.+?) ({'|'.join(_SCALE_NAMES)})", words, re.IGNORECASE)
    if not named:
        return parse_notes(text, notation)
    tonic, *more = parse_notes(named[1], notation).notes
    if more:
        raise InputError(tr("“{text}” is not a note.", text=quoted(named[1])))
    return ScaleChoice(_SCALE_NAMES[named[2].lower()], tonic)
