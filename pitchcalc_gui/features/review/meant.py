"""One sound against the note that it was meant to be."""

import math
from dataclasses import replace

from pitchcalc_gui.core.interval import OCTAVE_CENTS, SEMITONE_CENTS
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.state import Nearest, State
from pitchcalc_gui.scores.keys import played_instead

from .judged_note import JudgedNote

_WRONG_CENTS = 75  # further from its note, a sound is another note
_OCTAVE_REACH_CENTS = 250  # a sound this near an octave of its note is that note, in that octave


def cents_from(hertz: float, sounding: Note, state: State) -> float:
    return OCTAVE_CENTS * math.log2(hertz / state.tuning.hertz(sounding))


def in_its_octave(hertz: float, sounding: Note, state: State, *, always: bool = False) -> Note:
    cents = cents_from(hertz, sounding, state)
    octaves = round(cents / OCTAVE_CENTS)
    near = always or abs(cents - OCTAVE_CENTS * octaves) < _OCTAVE_REACH_CENTS
    return sounding.octaves_up(octaves) if near else sounding


def against(
    note: JudgedNote,
    sounding: Note,
    state: State,
    shift_cents: float = 0,
    key: int = 0,
    own_cents: float = 0,
) -> JudgedNote:
    """The tuning is moved by `shift_cents`. A wrong note is named in the signature `key`.

    A note is wrong only if it is also far from `own_cents`, where the player's other notes lie.
    """
    notation = state.notation
    cents = cents_from(note.heard.hertz, sounding, state) - shift_cents
    names = notation.name(sounding), notation.sounds(sounding)
    meant, instead = Nearest(sounding, *names, state.tuning.hertz(sounding), cents), ""
    if min(abs(cents), abs(cents - own_cents)) > max(_WRONG_CENTS, state.zone_cents):
        written = notation.written(sounding)
        midi = written.midi + round((cents - own_cents) / SEMITONE_CENTS)
        instead = notation.letter_name(played_instead(midi, written, key))
    return replace(note, nearest=meant, cents=cents, instead=instead)
