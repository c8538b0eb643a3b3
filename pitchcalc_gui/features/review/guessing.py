"""With no music chosen, each sound is taken for its nearest note."""

import math
from collections.abc import Sequence
from dataclasses import replace

from pitchcalc_gui.core.interval import OCTAVE_CENTS
from pitchcalc_gui.core.pitch_list import note_finder
from pitchcalc_gui.core.state import State
from pitchcalc_gui.scores.keys import likely_key, spelled_in

from .judged_note import JudgedNote

_FURTHER = 0.5  # if this much more of its error would reach another note, a sound is between two


def in_likely_key(notes: Sequence[JudgedNote], state: State) -> tuple[list[JudgedNote], int | None]:
    """Spelled for the key that they seem to be in, unless the user or the tuning spells them."""
    notation = state.notation
    free = notation.spelling == "usual" and not state.tuning.is_spelled
    written = [notation.written(n.nearest.note).midi for n in notes if n.counted]
    key = likely_key(written) if free and all(n.nearest.named for n in notes) else None
    if key is None:
        return list(notes), None
    spelled = []
    for note in notes:
        own = notation.sounding(spelled_in(notation.written(note.nearest.note).midi, key))
        name, sounds = notation.name(own), notation.sounds(own)
        spelled.append(
            replace(note, nearest=replace(note.nearest, note=own, note_name=name, sounds=sounds))
        )
    return spelled, key


def with_doubts(notes: Sequence[JudgedNote], state: State, key: int | None) -> list[JudgedNote]:
    """Names both notes for a sound near the midpoint."""
    nearest, notation, doubted = note_finder(state), state.notation, []
    for note in notes:
        own = note.nearest
        other = nearest(float(own.hertz) * math.exp2((1 + _FURTHER) * note.cents / OCTAVE_CENTS))
        if other.hertz != own.hertz and not note.deviation.in_tune:
            pair = sorted((own, other), key=lambda each: each.hertz)
            written = [notation.written(each.note) for each in pair]
            if key is not None:
                written = [spelled_in(each.midi, key) for each in written]
            named = own.named and other.named
            names = map(notation.letter_name, written) if named else (each.name for each in pair)
            note = replace(note, between=tuple(names))
        doubted.append(note)
    return doubted
