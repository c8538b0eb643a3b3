"""Spelled notes, and pitches in the form they were entered."""

from dataclasses import dataclass, field
from fractions import Fraction

from .interval import Number

LOWEST_HERTZ, HIGHEST_HERTZ = Fraction(1, 1000), 10**9
LETTERS = "CDEFGAB"
_LETTER_SEMITONES = (0, 2, 4, 5, 7, 9, 11)


@dataclass(frozen=True)
class Note:
    """A staff position and a key, so that G♯ and A♭ stay apart. Both count from C-1."""

    step: int
    midi: int

    @classmethod
    def spelled(cls, letter: int, sharps: int, octave: int) -> "Note":
        """`letter` counts from C; flats are negative sharps; middle C is in octave 4."""
        return cls(
            7 * (octave + 1) + letter, 12 * (octave + 1) + _LETTER_SEMITONES[letter] + sharps
        )

    @classmethod
    def from_midi(cls, midi: int, lowest_fifth: int = -3) -> "Note":
        """Spell a key from the twelve fifths that begin at `lowest_fifth`; F is −1 and C is 0."""
        fifths = (7 * midi - lowest_fifth) % 12 + lowest_fifth
        return cls(4 * fifths + 7 * ((midi - 7 * fifths) // 12), midi)

    def moved(self, steps: int, semitones: int) -> "Note":
        return Note(self.step + steps, self.midi + semitones)

    def octaves_up(self, count: int) -> "Note":
        return self.moved(7 * count, 12 * count)

    @property
    def letter(self) -> int:
        return self.step % 7

    @property
    def octave(self) -> int:
        return self.step // 7 - 1

    @property
    def sharps(self) -> int:
        return self.midi - Note.spelled(self.letter, 0, self.octave).midi

    @property
    def fifths(self) -> int:
        """The place on the line of fifths: C is 0, G is 1, F is −1."""
        return 7 * self.midi - 12 * self.step

    @property
    def name(self) -> str:
        """The English name in plain letters, such as Bb3, as files store it."""
        return f"{LETTERS[self.letter]}{'#' * self.sharps}{'b' * -self.sharps}{self.octave}"


A4 = Note.spelled(5, 0, 4)
C4 = Note.spelled(0, 0, 4)
ROOTS = sorted(
    {Note.from_midi(C4.midi + key, lowest) for key in range(12) for lowest in (-1, -6)},
    key=lambda note: (note.midi, note.step),
)


@dataclass(frozen=True)
class Pitch:
    """A note, which moves with the tuning, or hertz, which stay; either with an offset."""

    base: Note | Number
    offset_cents: Fraction = Fraction(0)
    example: bool = field(default=False, compare=False, repr=False)  # nobody entered it
