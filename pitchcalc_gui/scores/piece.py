"""What a player meant to play: a scale, typed notes, or a piece. Each becomes a Piece."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.language import tr, tr_later

MOST_NOTES = 20_000
MOST_OCTAVES = 4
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


DOUBTS = {
    "unpitched": tr_later("Not judged, in bar {bars}: a note with no pitch."),
    "harmonic": tr_later("Not judged, in bar {bars}: a harmonic whose pitch is not given."),
    "unreadable": tr_later("Not judged, in bar {bars}: a note that could not be read."),
}


class Written(NamedTuple):
    """A note to be played. Tied notes are one. Times are in crotchets."""

    note: Note  # as its player names it
    bar: int  # its place among the bars
    start: float  # within that bar
    length: float  # 0 for a grace note
    optional: bool = False  # a grace note, or in a first-time bar
    cents: float = 0  # from that note, as for a quarter tone
    transposition: int | None = None  # semitones above its sound, if the part says so
    word: str = ""  # that is sung to it


class Accompanying(NamedTuple):
    """A note of another line."""

    key: float  # as it sounds
    bar: int
    start: float
    length: float


class Bar(NamedTuple):
    number: str  # as it is printed
    length: float
    fifths: int  # the key signature; flats are negative
    tempo: float  # crotchets a minute; 0 if none is given


class Segment(NamedTuple):
    """A bar as it is engraved; or a part of a long one, or several silent ones. It is MusicXML."""

    music: str
    number: str
    opening: str  # the key, the metre and the clef in force
    change: str  # those of them that are new
    room: float  # in plain notes
    note_count: int  # of the written notes that begin in it
    opens_repeat: bool = False
    barline: str = ""  # the style of its last, or "repeat"
    ending: str = ""  # such as "1, 2"
    rests: int = 0  # it stands for this many silent bars
    shift: str = ""  # the start of an 8va line that is in force
    slurs_on: bool = False  # into the next


@dataclass(frozen=True)
class Piece:
    """One line of music."""

    title: str
    notes: tuple[Written, ...]
    bars: tuple[Bar, ...]
    order: tuple[int, ...]  # the bars, as they are played
    sheet: tuple[Segment, ...]
    others: tuple[Accompanying, ...] = ()
    doubts: tuple[tuple[str, str], ...] = ()  # each is in DOUBTS, with its bar's number
    sheet_interval: str = ""  # by which the notes were moved, and the sheet must be

    @property
    def transposition(self) -> int | None:
        """At the start, if the part names its own instrument."""
        return self.notes[0].transposition if self.notes else None

    def bar_name(self, bar: int) -> str:
        return self.bars[bar].number or str(bar + 1)

    def notation_at(self, index: int, player: Notation) -> Notation:
        own = self.notes[index].transposition
        return player if own in (None, player.transposition) else player.for_instrument(own or 0)

    @cached_property
    def played(self) -> tuple[int, ...]:
        """The notes, in the order of playing."""
        within: dict[int, list[int]] = defaultdict(list)
        for index, each in enumerate(self.notes):
            within[each.bar].append(index)
        return tuple(index for bar in self.order for index in within[bar])

    @cached_property
    def jumps(self) -> Counter[tuple[int, int]]:
        """How often the music goes from one note to another that is not the next."""
        return Counter(pair for pair in pairwise(self.played) if pair[1] != pair[0] + 1)

    @property
    def doubt_words(self) -> list[str]:
        bars = {kind: [bar for own, bar in self.doubts if own == kind] for kind in DOUBTS}
        return [tr(DOUBTS[k], bars=quoted(", ".join(own), 40)) for k, own in bars.items() if own]


class LineChoice(NamedTuple):
    """One of a file's lines."""

    name: str
    opening: str  # its first bars, as MusicXML; or nothing
    place: tuple[int, int]  # from the top of the score: its tune, and its part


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
