"""What a player meant to play: a scale, typed notes, or a piece. Each becomes a Piece."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..core.note import Note
from ..language import tr_later

MOST_NOTES = 20_000
MOST_OCTAVES = 4
VALUES = ("long", "breve", "1", "2", "4", "8", "16", "32", "64", "128")
CLEFS = {
    "G2": tr_later("Treble clef"),
    "C3": tr_later("Alto clef"),
    "C4": tr_later("Tenor clef"),
    "F4": tr_later("Bass clef"),
}
SCALE_TITLES = {
    "major": tr_later("{key} major scale"),
    "natural minor": tr_later("{key} natural minor scale"),
    "harmonic minor": tr_later("{key} harmonic minor scale"),
    "melodic minor": tr_later("{key} melodic minor scale"),
    "chromatic": tr_later("Chromatic scale from {key}"),
    "major arpeggio": tr_later("{key} major arpeggio"),
    "minor arpeggio": tr_later("{key} minor arpeggio"),
}
SHAPES = {
    "up and down": tr_later("up and down"),
    "up": tr_later("going up"),
    "down": tr_later("going down"),
    "down and up": tr_later("down and up"),
}


@dataclass(frozen=True)
class Sign:
    """One note head or rest."""

    note: Note | None  # as it is written
    value: str = "4"  # in VALUES: 4 is a crotchet and 8 a quaver
    dots: int = 0
    grace: bool = False
    tied: bool = False  # to the one before, so it is no new note
    beam: int = 0  # neighbours with the same number share a beam,
    tuplet: int = 0  # or a tuplet
    tuplet_count: int = 3


@dataclass(frozen=True)
class Bar:
    signs: tuple[Sign, ...]
    number: str = ""
    clef: str = "G2"  # a shape and its line; an 8 after them sounds an octave lower
    fifths: int = 0  # the key signature; flats are negative
    metre: str = ""  # such as 3/4
    opens_repeat: bool = False
    closes_repeat: bool = False
    ending: int = 0  # 1 in a first-time bar
    rests: int = 0  # it stands for this many silent bars


@dataclass(frozen=True)
class Written:
    """A note to be played. Tied notes are one."""

    note: Note
    bar: int  # its place among the bars
    optional: bool  # a grace note, or in a first-time bar


@dataclass(frozen=True)
class Piece:
    title: str
    bars: tuple[Bar, ...]
    transposition: int = 0  # semitones that the part is written above its sound

    @cached_property
    def notes(self) -> tuple[Written, ...]:
        return tuple(
            Written(sign.note, place, sign.grace or bar.ending == 1)
            for place, bar in enumerate(self.bars)
            for sign in bar.signs
            if sign.note and not sign.tied
        )

    @cached_property
    def repeats(self) -> dict[int, int]:
        """From the last note of each repeat to its first."""
        found, first, count = {}, 0, 0
        for bar in self.bars:
            first = count if bar.opens_repeat else first
            count += sum(bool(sign.note and not sign.tied) for sign in bar.signs)
            if bar.closes_repeat and count > first:
                found[count - 1], first = first, count
        return found


@dataclass(frozen=True)
class ScaleChoice:
    kind: str  # in SCALE_TITLES
    tonic: Note  # as it is written; it may be played in any octave
    shape: str = ""  # in SHAPES; or whichever was played
    octaves: int = 0  # or however many were played
    clef: str = ""  # or whichever suits


@dataclass(frozen=True)
class TypedNotes:
    notes: tuple[Note, ...]  # as they are written
    any_octave: bool = False  # none was typed
    clef: str = ""

    def moved(self, octaves: int) -> "TypedNotes":
        return replace(self, notes=tuple(n.octaves_up(octaves) for n in self.notes))


Music = ScaleChoice | TypedNotes | Piece
