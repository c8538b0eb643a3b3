"""The open strings of instruments, and what the Tuner is set to aim at."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from pitchcalc_gui.language import tr, tr_later

from .drone import Drone
from .errors import InputError
from .interval import SEMITONE_CENTS, Number, cents_to_ratio
from .note import A4, Note
from .tuning import Tuning

MOST_STRINGS = 12
WIDEST_CAPO = 12
_SEMITONES_UP_A_STRING = 29


@dataclass(frozen=True)
class Strings:
    title: str
    keys: tuple[int, ...]  # MIDI numbers, as they sound
    fifths: str = ""  # "pure" or "equal": tuned from the A string, whatever the temperament
    offsets: tuple[Number, ...] = ()  # in cents, one for each key
    capo: int = 0  # the semitones by which `keys` have been moved
    courses: bool = False  # its strings are struck in pairs, in unison or an octave apart

    @property
    def reach(self) -> tuple[int, int]:
        """The lowest and the highest key that can be played on them."""
        return min(self.keys), max(self.keys) + _SEMITONES_UP_A_STRING

    @cached_property
    def notes(self) -> list[Note]:
        return [Note.from_midi(key) for key in self.keys]

    def moved(self, semitones: int) -> "Strings":
        return replace(self, keys=tuple(key + semitones for key in self.keys), capo=semitones)

    def hertz(self, note: Note, tuning: Tuning) -> Number:
        if note.midi not in self.keys:
            return tuning.hertz(note)
        if not tuning.has_every_note:
            tuning = Tuning(tuning.a4_hertz)
        if self.offsets:
            return tuning.hertz(note) * cents_to_ratio(self.offsets[self.keys.index(note.midi)])
        if self.fifths == "pure":
            a_key = next(key for key in self.keys if (key - self.capo) % 12 == A4.midi % 12)
            return tuning.equal_hertz(a_key) * Fraction(3, 2) ** ((note.midi - a_key) // 7)
        return tuning.equal_hertz(note.midi) if self.fifths else tuning.hertz(note)


def own_strings(title: str, keys: tuple[int, ...], offsets: tuple[Number, ...]) -> Strings:
    if not 0 < len(keys) <= MOST_STRINGS or not all(12 <= key <= 115 for key in keys):
        raise InputError(tr("A set has from 1 to 12 strings, each from C0 to G8."))
    if len(set(keys)) < len(keys):
        raise InputError(tr("Give each note once: strings in unison share it."))
    if any(abs(float(cents)) > SEMITONE_CENTS / 2 for cents in offsets):
        raise InputError(tr("A string's offset must be within 50 ¢."))
    return Strings(title, keys, offsets=offsets)


_VIOLIN, _VIOLA, _CELLO = (55, 62, 69, 76), (48, 55, 62, 69), (36, 43, 50, 57)
GROUPS = {
    tr_later("Guitar"): {
        "guitar": Strings(tr_later("Guitar"), (40, 45, 50, 55, 59, 64)),
        "guitar-drop-d": Strings(tr_later("Guitar, drop D"), (38, 45, 50, 55, 59, 64)),
        "guitar-dadgad": Strings(tr_later("Guitar, DADGAD"), (38, 45, 50, 55, 57, 62)),
        "guitar-open-g": Strings(tr_later("Guitar, open G"), (38, 43, 50, 55, 59, 62)),
        "guitar-open-d": Strings(tr_later("Guitar, open D"), (38, 45, 50, 54, 57, 62)),
        "guitar-open-e": Strings(tr_later("Guitar, open E"), (40, 47, 52, 56, 59, 64)),
        "guitar-half-down": Strings(tr_later("Guitar, half step down"), (39, 44, 49, 54, 58, 63)),
        "guitar-whole-down": Strings(tr_later("Guitar, whole step down"), (38, 43, 48, 53, 57, 62)),
        "guitar-drop-c": Strings(tr_later("Guitar, drop C"), (36, 43, 48, 53, 57, 62)),
        "guitar-7": Strings(tr_later("Guitar, 7 strings"), (35, 40, 45, 50, 55, 59, 64)),
        "guitar-12": Strings(
            tr_later("Guitar, 12 strings"), (40, 52, 45, 57, 50, 62, 55, 67, 59, 64), courses=True
        ),
    },
    tr_later("Bass"): {
        "bass": Strings(tr_later("Bass, 4 strings"), (28, 33, 38, 43)),
        "bass-5": Strings(tr_later("Bass, 5 strings"), (23, 28, 33, 38, 43)),
        "bass-6": Strings(tr_later("Bass, 6 strings"), (23, 28, 33, 38, 43, 48)),
    },
    tr_later("Ukulele and folk"): {
        "ukulele": Strings(tr_later("Ukulele"), (67, 60, 64, 69)),
        "ukulele-low-g": Strings(tr_later("Ukulele, low G"), (55, 60, 64, 69)),
        "ukulele-baritone": Strings(tr_later("Baritone ukulele"), (50, 55, 59, 64)),
        "mandolin": Strings(tr_later("Mandolin"), _VIOLIN, courses=True),
        "banjo": Strings(tr_later("Banjo, 5 strings"), (67, 50, 55, 59, 62)),
    },
    tr_later("Bowed strings"): {
        "violin-pure": Strings(tr_later("Violin, pure fifths"), _VIOLIN, "pure"),
        "violin-equal": Strings(tr_later("Violin, equal fifths"), _VIOLIN, "equal"),
        "viola-pure": Strings(tr_later("Viola, pure fifths"), _VIOLA, "pure"),
        "viola-equal": Strings(tr_later("Viola, equal fifths"), _VIOLA, "equal"),
        "cello-pure": Strings(tr_later("Cello, pure fifths"), _CELLO, "pure"),
        "cello-equal": Strings(tr_later("Cello, equal fifths"), _CELLO, "equal"),
        "double-bass": Strings(tr_later("Double bass"), (28, 33, 38, 43)),
    },
}
PRESETS = {
    "chromatic": Strings(tr_later("Any note"), ()),
    **{key: strings for group in GROUPS.values() for key, strings in group.items()},
}


@dataclass(frozen=True)
class TunerSetup:
    preset: str = "chromatic"
    lock: Note | None = None
    any_octave: bool = False
    own: Strings | None = None  # in place of the preset
    capo: int = 0  # in semitones; below 0, every string is dropped
    drone: Drone = field(default=Drone())

    def __post_init__(self) -> None:
        if abs(self.capo) > WIDEST_CAPO:
            raise InputError(tr("A capo or a drop must be within 12 semitones."))

    @cached_property
    def strings(self) -> Strings:
        return (self.own or PRESETS[self.preset]).moved(self.capo)
