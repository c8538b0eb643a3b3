"""The written line as sound."""

from bisect import bisect
from collections.abc import Callable
from typing import NamedTuple

from pitchcalc_gui.core.synth_phrase import SynthNote, SynthPhrase
from pitchcalc_gui.scores.piece import Piece, Written

from .passage import notes_as_played

_USUAL_TEMPO = 84  # crotchets a minute
_GRACE_SECONDS, _BREATH_SECONDS = 0.07, 0.06
_LOOP_BEATS = 2  # of rest before it begins again


class Tune(NamedTuple):
    phrase: SynthPhrase
    places: list[int]  # the written note that each of its notes is

    def place_at(self, seconds: float) -> int:
        notes = self.phrase.notes
        return self.places[max(bisect(notes, seconds, key=lambda each: each.start_seconds) - 1, 0)]


def tune_of(
    piece: Piece, notes: range, hertz_of: Callable[[int], float], speed: float, *, loops: bool
) -> Tune:
    """`speed` is a share of the written tempo. Whole bars of rest are left out."""
    sounded, places, now, beat = list[SynthNote](), notes_as_played(piece, notes), 0.0, 0.0
    for place, following in zip(places, [*places[1:], None], strict=True):
        note = piece.notes[place]
        beat = 60 / (piece.bars[note.bar].tempo or _USUAL_TEMPO) / speed
        seconds = (
            max(note.length * beat - _BREATH_SECONDS, note.length * beat / 2) or _GRACE_SECONDS
        )
        sounded.append(SynthNote(hertz_of(place), now, seconds))
        beats = (
            note.length
            if following is None
            else _beats_until(piece, note, following, following > place)
        )
        now += beats * beat or _GRACE_SECONDS
    return Tune(SynthPhrase(tuple(sounded), (now + _LOOP_BEATS * beat) * loops), places)


def _beats_until(piece: Piece, note: Written, next_place: int, goes_on: bool) -> float:
    following = piece.notes[next_place]
    if goes_on and following.bar == note.bar:
        return following.start - note.start
    bar, left = note.bar, piece.bars[note.bar].length - note.start
    while left < note.length - 1e-3 and bar + 1 < len(piece.bars):  # it is tied over
        bar += 1
        left += piece.bars[bar].length
    if goes_on and following.bar == bar:
        left -= piece.bars[bar].length
    return left + following.start
