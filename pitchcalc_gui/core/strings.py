"""The open strings of instruments, and what the Tuner is set to aim at."""

from dataclasses import dataclass
from fractions import Fraction

from ..language import tr_later
from .interval import Number
from .note import A4, Note
from .tuning import Tuning


@dataclass(frozen=True)
class Strings:
    title: str
    keys: tuple[int, ...]  # MIDI numbers, as they sound
    fifths: str = ""  # "pure" or "equal": tuned from the A string, whatever the temperament

    @property
    def notes(self) -> list[Note]:
        return [Note.from_midi(key) for key in self.keys]

    def hertz(self, note: Note, tuning: Tuning) -> Number:
        if not self.fifths or note.midi not in self.keys:
            return tuning.hertz(note)
        if self.fifths == "equal":
            return tuning.equal_hertz(note.midi)
        a_key = next(key for key in self.keys if key % 12 == A4.midi % 12)
        return tuning.equal_hertz(a_key) * Fraction(3, 2) ** ((note.midi - a_key) // 7)


_VIOLIN, _VIOLA, _CELLO = (55, 62, 69, 76), (48, 55, 62, 69), (36, 43, 50, 57)
PRESETS = {
    "chromatic": Strings(tr_later("Any note"), ()),
    "guitar": Strings(tr_later("Guitar"), (40, 45, 50, 55, 59, 64)),
    "guitar-drop-d": Strings(tr_later("Guitar, drop D"), (38, 45, 50, 55, 59, 64)),
    "bass": Strings(tr_later("Bass, 4 strings"), (28, 33, 38, 43)),
    "bass-5": Strings(tr_later("Bass, 5 strings"), (23, 28, 33, 38, 43)),
    "ukulele": Strings(tr_later("Ukulele"), (67, 60, 64, 69)),
    "violin-pure": Strings(tr_later("Violin, pure fifths"), _VIOLIN, "pure"),
    "viola-pure": Strings(tr_later("Viola, pure fifths"), _VIOLA, "pure"),
    "cello-pure": Strings(tr_later("Cello, pure fifths"), _CELLO, "pure"),
    "violin-equal": Strings(tr_later("Violin, equal fifths"), _VIOLIN, "equal"),
    "viola-equal": Strings(tr_later("Viola, equal fifths"), _VIOLA, "equal"),
    "cello-equal": Strings(tr_later("Cello, equal fifths"), _CELLO, "equal"),
}


@dataclass(frozen=True)
class TunerSetup:
    preset: str = "chromatic"
    lock: Note | None = None
    any_octave: bool = False

    @property
    def strings(self) -> Strings:
        return PRESETS[self.preset]
