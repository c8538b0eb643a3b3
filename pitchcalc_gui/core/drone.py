"""A held note or chord to play against."""

from dataclasses import dataclass
from fractions import Fraction

from pitchcalc_gui.language import tr_later

from .note import Note

USUAL_NOTE = Note.spelled(5, 0, 3)
# Each chord's title, and its voices above the root: their staff steps, semitones and pure ratio.
_FIFTH, _MAJOR_THIRD = (4, 7, Fraction(3, 2)), (2, 4, Fraction(5, 4))
CHORDS = {
    "alone": (tr_later("Alone"), ()),
    "fifth": (tr_later("With its fifth"), (_FIFTH,)),
    "major": (tr_later("Major chord"), (_MAJOR_THIRD, _FIFTH)),
    "minor": (tr_later("Minor chord"), ((2, 3, Fraction(6, 5)), _FIFTH)),
    "seventh": (tr_later("Seventh chord"), (_MAJOR_THIRD, _FIFTH, (6, 10, Fraction(7, 4)))),
}


@dataclass(frozen=True)
class Drone:
    note: Note | None = None  # None follows the lock
    chord: str = "alone"
    pure: bool = True  # otherwise as the current tuning has it
    judges: bool = False  # the Tuner aims at pure intervals above it
