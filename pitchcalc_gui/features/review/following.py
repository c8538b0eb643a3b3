"""Follows a player through their music: which note each sound was, and in what octave and key."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from statistics import median
from typing import NamedTuple

from pitchcalc_gui.core.instrument_choice import InstrumentKey
from pitchcalc_gui.core.instruments import TABLE
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.readings import HeardNote
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.scores.moving import moved_music
from pitchcalc_gui.scores.piece import Music, Piece, ScaleChoice, TypedNotes
from pitchcalc_gui.scores.scales import written_out
from pitchcalc_gui.storage.takes import Passage

from .judged_note import Aside
from .listening.evidence import Hearing
from .listening.follower import Sound
from .listening.ladder import Ladder
from .listening.route import Route
from .listening.verify import doubts, is_accompanied, proven
from .passage import passage_music, passage_notes

_OTHER_KEY_SEMITONES = 0.65
_UNNAMED = (TABLE[0], TABLE[12])  # each may be bowed or plucked
_NOTES_AROUND = 8
_FEWEST_FOR_KEY = 3  # different notes


class Placed(NamedTuple):
    heard: HeardNote
    written: int | None = None  # its note in the piece
    talk: bool = False
    above_semitones: float = 0  # the player's own pitch about then, from the written, in any octave
    doubt: Aside | None = None


@dataclass(frozen=True)
class Following:
    music: Music  # a scale has the size that was played
    piece: Piece
    notation: Notation  # in which it is written
    sounds: list[Placed]  # in time
    meant: range  # the notes that were to be played
    above_semitones: float = 0  # how far the performance usually lies above what is written
    other_key: int = 0  # the whole semitones of that, apart from octaves
    lost: bool = False  # it is something else
    accompanied: bool = False

    @property
    def octaves(self) -> int:
        return round((self.above_semitones - self.other_key) / 12)


class Meant:
    """Some music, as it should sound from one player."""

    def __init__(
        self,
        music: Music,
        passage: Passage | None,
        tuning: Tuning,
        notation: Notation,
        key: InstrumentKey,
    ) -> None:
        self._music, self._tuning = passage_music(music, passage), tuning
        instrument = TABLE.get(key, TABLE[0])
        self._plucked = None if instrument in _UNNAMED else instrument.plucked
        self.key_range = (instrument.keys[0] - 3.0, instrument.keys[1] + 3.0)
        self._notation = music.notation_at(0, notation) if isinstance(music, Piece) else notation
        self._ladder, self._passage = None, passage
        piece = written_out(self._music, self._notation)
        # A player may well begin before their passage, and go on after it.
        own = passage_notes(piece, passage)
        self._notes = notes = range(len(piece.notes))[
            max(own.start - _NOTES_AROUND, 0) : own.stop + _NOTES_AROUND
        ]
        meant = range(own.start - notes.start, own.stop - notes.start)
        keys = self._sounding_keys(piece)[notes.start : notes.stop]
        if isinstance(music, ScaleChoice) and not passage:
            self._ladder = ladder = Ladder(music, self._notation)
            self.route = Route(self._sounding_keys(ladder.piece), ladder.turns, ladder.beginnings)
        elif isinstance(music, Piece):
            turns = [
                (a - notes.start, b - notes.start) for a, b in music.jumps if a in own and b in own
            ]
            self.route = Route(
                keys, turns, (), replace(music, notes=music.notes[notes.start : notes.stop]), meant
            )
        else:
            self.route = Route(keys, meant=meant)

    @cached_property
    def signature(self) -> bytes:
        """Whatever is alike in this is listened for alike."""
        route = self.route
        parts = (route.keys, route.next, route.price, route.to_begin, route.beats, route.beside)
        return b"".join(each.tobytes() for each in parts) + repr(self.key_range).encode()

    def _sounding_keys(self, piece: Piece) -> list[float]:
        hertz = cache(self._tuning.hertz)
        sounding = (
            piece.notation_at(n, self._notation).sounding(each.note)
            for n, each in enumerate(piece.notes)
        )
        return [
            69 + 12 * math.log2(hertz(note) / 440) + each.cents / 100
            for note, each in zip(sounding, piece.notes, strict=True)
        ]

    def following(self, found: Sequence[Sound], hearing: Hearing, *, finished: bool) -> Following:
        accompanied = is_accompanied(found)
        found = proven(found, hearing, self.route, finished=finished)
        lost = not found and not all(hearing.talk)
        found = [each for each in found if each.note in self.route.meant]
        doubted = doubts(found, plucked=self._plucked)
        music, places = (
            self._music,
            list[int | None](self._notes.start + each.note for each in found),
        )
        if self._ladder:
            music, places = self._ladder.fit([each.note for each in found], finished=finished)
        placed = [
            Placed(sound.heard, place, False, math.remainder(sound.offset, 12), doubt)
            for sound, place, doubt in zip(found, places, doubted, strict=True)
        ]
        usual, other_key = _usual_key(
            placed, self._sounding_keys(written_out(music, self._notation))
        )
        octaves = round((usual - other_key) / 12)
        # Music that names no octave is written in the one that was played.
        if isinstance(music, ScaleChoice):
            music = replace(music, tonic=music.tonic.octaves_up(octaves))
        elif isinstance(music, TypedNotes) and music.any_octave:
            music = music.moved(octaves)
        else:
            octaves = 0
        return Following(
            music,
            piece := written_out(music, self._notation),
            self._notation,
            _with_the_rest(placed, hearing),
            passage_notes(piece, self._passage),
            usual - 12 * octaves,
            other_key,
            lost,
            accompanied,
        )


@lru_cache(maxsize=4)
def meant_by(
    music: Music,
    semitones: int,
    passage: Passage | None,
    tuning: Tuning,
    notation: Notation,
    key: InstrumentKey,
) -> Meant:
    return Meant(moved_music(music, semitones), passage, tuning, notation, key)


def _usual_key(placed: Sequence[Placed], keys: Sequence[float]) -> tuple[float, int]:
    """The usual semitones above the written notes, and the whole ones within an octave."""
    pairs = [(each.heard.hertz, keys[each.written]) for each in placed if each.written is not None]
    if not pairs:
        return 0, 0
    above = [69 + 12 * math.log2(hertz / 440) - key for hertz, key in pairs]
    middle = sorted(above)[len(above) // 2]
    usual = middle + median(math.remainder(each - middle, 12) for each in above)
    within = math.remainder(usual, 12)
    varied = len({key for _, key in pairs}) >= _FEWEST_FOR_KEY
    return usual, round(within) if varied and abs(within) > _OTHER_KEY_SEMITONES else 0


def _with_the_rest(placed: list[Placed], hearing: Hearing) -> list[Placed]:
    """And the line's notes that were heard at any other time."""
    covered = [0.0] * len(hearing.notes)
    for start, end in ((each.heard.start_seconds, each.heard.end_seconds) for each in placed):
        for index in hearing.notes_between(start, end):
            note = hearing.notes[index]
            covered[index] += min(end, note.end_seconds) - max(start, note.start_seconds)
    rest = [
        Placed(note, talk=talk)
        for note, talk, seconds in zip(hearing.notes, hearing.talk, covered, strict=True)
        if seconds < (note.end_seconds - note.start_seconds) / 4
    ]
    return sorted(placed + rest, key=lambda each: each.heard.start_seconds)
