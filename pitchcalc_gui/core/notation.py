"""How notes are written for the reader: their names, spelling, and the instrument's transposition.

Notes are stored as they sound, so nothing here can change a pitch.
"""

from dataclasses import dataclass, replace

from pitchcalc_gui import language
from pitchcalc_gui.language import tr, tr_later

from .errors import InputError
from .instruments import TABLE
from .note import LETTERS, Note

ENGLISH, GERMAN, SOLFEGE = "english", "german", "solfege"
NAMES = {
    ENGLISH: tr_later("English: C D E, B♭ B"),
    GERMAN: tr_later("German: C D E, B H"),
    SOLFEGE: tr_later("Solfège: Do Re Mi"),
}
SPELLINGS = {
    "usual": tr_later("Usual: C♯ E♭ F♯ G♯ B♭"),
    "sharps": tr_later("Sharps"),
    "flats": tr_later("Flats"),
}
SYLLABLES = ("Do", "Re", "Mi", "Fa", "Sol", "La", "Si")
# By how many semitones each is written above its sound.
INSTRUMENTS = {key: each.title for key, each in TABLE.items() if isinstance(key, int)}
# Others, by an id of their own, since most share a transposition with one above.
BAND_INSTRUMENTS = {
    key: (each.title, each.transposition) for key, each in TABLE.items() if isinstance(key, str)
}
WIDEST_TRANSPOSITION = 48
_LOWEST_FIFTH = {"usual": -3, "sharps": -1, "flats": -6}
_STAFF_STEPS = (0, 1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 6)  # of each number of semitones


@dataclass(frozen=True)
class Notation:
    names: str = ENGLISH
    spelling: str = "usual"
    transposition: int = 0
    band_instrument: str = ""  # only names the transposition

    def __post_init__(self) -> None:
        if abs(self.transposition) > WIDEST_TRANSPOSITION:
            raise InputError(
                tr(
                    "The transposition must be within {widest_transposition} semitones.",
                    widest_transposition=WIDEST_TRANSPOSITION,
                )
            )

    @property
    def instrument(self) -> str:
        if self.instrument_key in BAND_INSTRUMENTS:
            return tr(BAND_INSTRUMENTS[self.band_instrument][0])
        if self.transposition in INSTRUMENTS:
            return tr(INSTRUMENTS[self.transposition])
        count = abs(self.transposition)
        return (
            tr("Written {count} st up", count=count)
            if self.transposition > 0
            else tr("Written {count} st down", count=count)
        )

    @property
    def instrument_key(self) -> str | int:
        """In BAND_INSTRUMENTS, or else the transposition."""
        _, semitones = BAND_INSTRUMENTS.get(self.band_instrument, ("", None))
        return self.band_instrument if semitones == self.transposition else self.transposition

    @property
    def clef(self) -> str:
        """The instrument's own, if it has one."""
        known = TABLE.get(self.instrument_key)
        return known.clef if known else ""

    def for_instrument(self, key: str | int) -> "Notation":
        if isinstance(key, int):
            return replace(self, transposition=key, band_instrument="")
        return replace(self, transposition=BAND_INSTRUMENTS[key][1], band_instrument=key)

    @property
    def concert(self) -> "Notation":
        return self.for_instrument(0)

    def written(self, sounding: Note) -> Note:
        return sounding.moved(self._steps, self.transposition)

    def sounding(self, written: Note) -> Note:
        return written.moved(-self._steps, -self.transposition)

    def spelled(self, midi: int) -> Note:
        """A sounding key, spelled so that the player reads the preferred accidental."""
        lowest = _LOWEST_FIFTH[self.spelling]
        return self.sounding(Note.from_midi(midi + self.transposition, lowest))

    def letter_name(self, note: Note) -> str:
        if self.names == GERMAN:
            return _german(note)
        stem = SYLLABLES[note.letter] if self.names == SOLFEGE else LETTERS[note.letter]
        stem = tr("Re") if stem == "Re" else stem
        return f"{stem}{'♯' * note.sharps}{'♭' * -note.sharps}"

    def sounding_name(self, note: Note) -> str:
        name, octave = self.letter_name(note), note.octave
        if self.octaves == "helmholtz" and 0 <= octave <= 9:
            return name.lower() + "′" * (octave - 3) if octave >= 3 else name + "," * (2 - octave)
        return f"{name}{octave - (self.octaves == 'french')}"

    @property
    def octaves(self) -> str:
        """As chosen, where that suits the names: La3 is for solfège, and a′ for letters."""
        chosen = language.current().octaves
        return chosen if (chosen == "french") == (self.names == SOLFEGE) else "scientific"

    def name(self, note: Note) -> str:
        """As the player reads and types it."""
        return self.sounding_name(self.written(note))

    def sounds(self, note: Note) -> str:
        """Such as “sounds B♭4”; nothing at concert pitch."""
        plain = note if -6 <= note.fifths <= 10 else Note.from_midi(note.midi)  # E, not F♭
        return tr("sounds {plain}", plain=self.sounding_name(plain)) if self.transposition else ""

    @property
    def _steps(self) -> int:
        octaves, semitones = divmod(self.transposition, 12)
        return 7 * octaves + _STAFF_STEPS[semitones]


def _german(note: Note) -> str:
    letter = "CDEFGAH"[note.letter]
    if letter == "H" and note.sharps == -1:
        return "B"
    flats = "es" * -note.sharps
    return letter + "is" * note.sharps + (flats[1:] if letter in "EA" else flats)
