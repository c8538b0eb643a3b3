"""Which frequency each note has."""

from dataclasses import dataclass
from fractions import Fraction

from .interval import SEMITONE_CENTS, Number, cents_to_ratio, nearest_step, ratio_to_cents
from .note import A4, Note


@dataclass(frozen=True)
class Tuning:
    a4_hertz: Number = Fraction(440)

    def equal_hertz(self, midi: int) -> Number:
        return self.a4_hertz * cents_to_ratio((midi - A4.midi) * SEMITONE_CENTS)

    def equal_key(self, hertz: Number) -> int:
        """The nearest MIDI key in equal temperament."""
        return A4.midi + nearest_step(ratio_to_cents(hertz / self.a4_hertz), SEMITONE_CENTS)

    def hertz(self, note: Note) -> Number:
        return self.equal_hertz(note.midi)
