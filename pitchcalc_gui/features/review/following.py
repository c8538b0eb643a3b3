"""Follows a player through their music: which note each sound was, and in what octave and key."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, pairwise
from statistics import median

import numpy as np

from ...core.notation import Notation
from ...core.readings import HeardNote
from ...core.state import State
from ...scores.piece import MOST_OCTAVES, SHAPES, Music, Piece, ScaleChoice, TypedNotes
from ...scores.scales import scale_piece, typed_piece
from .align import Alignment, align

_WEIGHTS = (0.3, 1.3)  # of the shortest and the longest sounds; the usual one has 1
_UNPLAYED = 0.3  # the price of each note of a scale that was not reached, in choosing its size
_SAMPLE_NOTES = 150  # from which a scale's size is chosen
_MOST_MISFIT, _MOST_MISFIT_OF_PART = 0.53, 0.44  # any tune fits somewhere in a long piece
_MOST_OF_IT = 0.5  # of the written notes
_FEWEST_TO_DOUBT = 5  # sounds and written notes; with fewer, a bad fit is only wrong notes
_OTHER_KEY_SEMITONES = 0.65
_PAUSE_SECONDS, _STRAY_SHARE, _GOOD_SHARE = 1.0, 0.25, 0.7  # the shares are of notes that fit
_FEWEST_FOR_KEY = 4  # different written notes
_FAR_SEMITONES = 7  # from its note: further than a slip of the finger
_FAR_STRAY_SHARE = 0.5  # if more of such sounds fit, the player has changed octave


@dataclass(frozen=True)
class Following:
    piece: Piece
    notation: Notation  # of the part, which may name its own instrument
    places: Sequence[int | None]  # for each sound
    above_semitones: float = 0  # the usual sound, above its note
    other_key: int = 0  # in semitones, octaves aside
    lost: bool = False  # the recording is of something else
    shape: str = ""  # of a scale, as it was played

    @property
    def octaves(self) -> int:
        return round((self.above_semitones - self.other_key) / 12)


def follow(
    music: Music,
    notes: Sequence[HeardNote],
    talk: Sequence[bool],
    state: State,
    *,
    unfinished: bool = False,
) -> Following:
    if isinstance(music, Piece) and music.notes:
        state = replace(state, notation=music.notation_at(0, state.notation))
    sounds = _Sounds(notes, talk, state)
    if isinstance(music, Piece):
        return sounds.against(music)
    if isinstance(music, TypedNotes):
        found = sounds.against(typed_piece(music, state.notation))
        octaves = found.octaves if music.any_octave else 0
        return _moved(found, typed_piece(music.moved(octaves), state.notation), octaves)
    size = _likeliest_size(music, notes[:_SAMPLE_NOTES], talk[:_SAMPLE_NOTES], state, unfinished)
    found = replace(sounds.against(scale_piece(size, state.notation)), shape=size.shape)
    size = replace(size, tonic=size.tonic.octaves_up(found.octaves))
    return _moved(found, scale_piece(size, state.notation), found.octaves)


def _likeliest_size(
    choice: ScaleChoice,
    notes: Sequence[HeardNote],
    talk: Sequence[bool],
    state: State,
    unfinished: bool,
) -> ScaleChoice:
    """Chosen again without any strays at either end, which may have passed for half a scale."""

    def best(sounds: _Sounds) -> ScaleChoice:
        return min(_sizes(choice, sounds), key=lambda each: sounds.price(each, unfinished))

    size = best(whole := _Sounds(notes, talk, state))
    places = whole.against(scale_piece(size, state.notation)).places
    own = [index for index, note_index in enumerate(places) if note_index is not None]
    if not own or own[-1] - own[0] + 1 == len(notes):
        return size
    played = slice(own[0], own[-1] + 1)
    return best(_Sounds(notes[played], talk[played], state))


def _moved(found: Following, piece: Piece, octaves: int) -> Following:
    """With the music written in the octave in which it was played."""
    return replace(found, piece=piece, above_semitones=found.above_semitones - 12 * octaves)


def _sizes(choice: ScaleChoice, sounds: "_Sounds") -> Iterator[ScaleChoice]:
    """Each that the sounds might be. Of two that fit alike, the first is shown."""
    sung = [key for key, talk in zip(sounds.keys, sounds.talk, strict=True) if not talk] or [0]
    widest = min(max(math.ceil((max(sung) - min(sung) - 1.5) / 12), 1), MOST_OCTAVES)
    for octaves in [choice.octaves] if choice.octaves else range(1, widest + 1):
        for shape in [choice.shape] if choice.shape else SHAPES:
            yield replace(choice, shape=shape, octaves=octaves)


def _without_chatter(places: Sequence[int | None], talk: Sequence[bool]) -> list[int | None]:
    """Talk that fits a note only here and there does so by chance."""
    kept: list[int | None] = []
    for is_talk, run in groupby(zip(places, talk, strict=True), key=lambda each: each[1]):
        own = [note_index for note_index, _ in run]
        by_chance = is_talk and 2 * len(set(own) - {None}) <= len(own) and None in own
        kept += [None] * len(own) if by_chance else own
    return kept


class _Sounds:
    def __init__(self, notes: Sequence[HeardNote], talk: Sequence[bool], state: State) -> None:
        self.keys, self.talk = [12 * math.log2(note.hertz) for note in notes], talk
        seconds = np.array([note.end_seconds - note.start_seconds for note in notes])
        sung = np.sort(seconds[~np.array(talk, bool)])
        # Notes this long or shorter fill a third of the time.
        usual = sung[np.searchsorted(sung.cumsum(), sung.sum() / 3)] if len(sung) else 1
        self._weights: list[float] = (seconds / max(usual, 0.01)).clip(*_WEIGHTS).tolist()
        gaps = [after.start_seconds - note.end_seconds for note, after in pairwise(notes)]
        self._pauses = np.flatnonzero(np.array(gaps) > _PAUSE_SECONDS) + 1
        self._state = state

    def _align(self, piece: Piece) -> tuple[Alignment, list[float]]:
        tuning, notation = self._state.tuning, self._state.notation
        hertz = cache(tuning.hertz)
        written = [
            12 * math.log2(hertz(piece.notation_at(index, notation).sounding(each.note)))
            + each.cents / 100
            for index, each in enumerate(piece.notes)
        ]
        optional = [note_index for note_index, each in enumerate(piece.notes) if each.optional]
        landings = {0, *(each for last, to in piece.jumps for each in (to, last + 1))}
        return align(self.keys, self._weights, self.talk, written, optional, landings), written

    def price(self, size: ScaleChoice, unfinished: bool) -> float:
        piece = scale_piece(size, self._state.notation)
        found, _ = self._align(piece)
        reached = {note_index for note_index in found.places if note_index is not None}
        if unfinished or not reached:
            return round(found.cost - found.unreached, 2) if reached else 0
        return found.cost + _UNPLAYED * (len(piece.notes) - len(reached))

    def _without_strays(self, places: list[int | None], written: list[float]) -> list[int | None]:
        """Something else before or after good playing is not the notes that were left unplayed."""
        above = np.array(
            [
                np.nan if n is None else key - written[n]
                for key, n in zip(self.keys, places, strict=True)
            ]
        )
        if np.isnan(above).all():
            return places
        off = above - np.nanmedian(above)
        near = np.abs((off + 6) % 12 - 6) < _OTHER_KEY_SEMITONES
        kept, phrases = list(places), np.split(np.arange(len(places)), self._pauses)
        ends = [(n, _STRAY_SHARE) for n in (phrases[0], phrases[-1]) if len(n) >= _FEWEST_FOR_KEY]
        # A voice that breaks in has a register of its own, and needs no pause.
        close = np.flatnonzero(np.abs(off) < _FAR_SEMITONES)
        if len(close):
            aparts = (np.arange(close[0]), np.arange(close[-1] + 1, len(places)))
            ends += [(each, _FAR_STRAY_SHARE) for each in aparts if len(each) > 1]
        for end, share in ends:
            others = np.delete(near, end)[~np.isnan(np.delete(above, end))]
            if near[end].mean() < share and others.sum() > _GOOD_SHARE * len(others):
                kept[end[0] : end[-1] + 1] = [None] * len(end)
        return kept

    def _until_the_end(self, places: list[int | None], last: int) -> list[int | None]:
        """Once something else has followed the last note, that pitch is no second try of it."""
        tail = len(places)
        while tail and places[tail - 1] in (last, None):
            tail -= 1
        for index in range(tail, len(places)):
            other = places[index] is None and not self.talk[index] and self._weights[index] >= 1
            if other and last in places[tail:index]:
                return places[:index] + [None] * (len(places) - index)
        return places

    def against(self, piece: Piece) -> Following:
        found, written = self._align(piece)
        places = self._without_strays(_without_chatter(found.places, self.talk), written)
        found = replace(found, places=self._until_the_end(places, len(written) - 1))
        notation, sung = self._state.notation, len(self.talk) - sum(self.talk)
        pairs = [(key, n) for key, n in zip(self.keys, found.places, strict=True) if n is not None]
        doubtable = min(len(self.keys), len(written)) >= _FEWEST_TO_DOUBT
        meant = any(
            n is not None and not talk for n, talk in zip(found.places, self.talk, strict=True)
        )
        partly = len({note_index for _, note_index in pairs}) < _MOST_OF_IT * len(written)
        misfits = found.misfit > (_MOST_MISFIT_OF_PART if partly else _MOST_MISFIT)
        if not pairs or (doubtable and misfits) or not (meant or doubtable):
            lost = doubtable and (sung >= _FEWEST_TO_DOUBT or not sung)
            return Following(piece, notation, [None] * len(self.keys), lost=lost)
        above = [key - written[note_index] for key, note_index in pairs]
        middle = sorted(above)[len(above) // 2]
        usual = middle + median(math.remainder(each - middle, 12) for each in above)
        within = math.remainder(usual, 12)
        varied = len({written[note_index] for _, note_index in pairs}) >= _FEWEST_FOR_KEY
        other_key = round(within) if varied and abs(within) > _OTHER_KEY_SEMITONES else 0
        return Following(piece, notation, found.places, usual, other_key)
