"""Some bars of the music, which hearing, practising and recording keep to."""

from bisect import bisect, bisect_left
from dataclasses import replace

from pitchcalc_gui.language import tr
from pitchcalc_gui.scores.piece import MOST_OCTAVES, SHAPES, Music, Piece, ScaleChoice
from pitchcalc_gui.storage.takes import Passage


def passage_music(music: Music, passage: Passage | None) -> Music:
    """A scale takes the size that it had when its bars were chosen."""
    if isinstance(music, ScaleChoice) and passage and passage.shape in SHAPES:
        return replace(
            music, shape=passage.shape, octaves=min(max(passage.octaves, 1), MOST_OCTAVES)
        )
    return music


def passage_notes(piece: Piece, passage: Passage | None) -> range:
    """With none, or one that has no notes, they are all the piece's."""
    whole = range(len(piece.notes))
    if not passage:
        return whole
    bars = [each.bar for each in piece.notes]
    return range(bisect_left(bars, passage.first_bar), bisect(bars, passage.last_bar)) or whole


def notes_as_played(piece: Piece, notes: range) -> list[int]:
    """A whole piece has its repeats, and a passage is played straight through."""
    return list(piece.played if len(notes) == len(piece.notes) else notes)


def passage_title(piece: Piece, passage: Passage) -> str:
    notes = passage_notes(piece, passage)
    first, last = (piece.bar_name(piece.notes[n].bar) for n in (notes[0], notes[-1]))
    return (
        tr("Bar {number}", number=first)
        if first == last
        else tr("Bars {first}–{last}", first=first, last=last)
    )
