"""What musicians call an interval."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from .interval import (
    OCTAVE_CENTS,
    SEMITONE_CENTS,
    Number,
    nearest_step,
    ratio_to_cents,
    snap,
)
from .note import C4, Note


@dataclass(frozen=True)
class Named:
    name: str
    ratio: Fraction
    fifths: int | None  # spells the note it reaches from C; a comma reaches none

    @cached_property
    def cents(self) -> float:
        return ratio_to_cents(self.ratio)

    @property
    def semitones(self) -> int:
        return nearest_step(self.cents, SEMITONE_CENTS)

    @property
    def from_equal_cents(self) -> float:
        return self.cents - self.semitones * SEMITONE_CENTS

    @property
    def above_c(self) -> Note | None:
        if self.fifths is None:
            return None
        return Note.from_midi(C4.midi + self.semitones, self.fifths)


STEPS = (
    Named("Unison", Fraction(1), 0),
    Named("Minor second", Fraction(16, 15), -5),
    Named("Major second", Fraction(9, 8), 2),
    Named("Minor third", Fraction(6, 5), -3),
    Named("Major third", Fraction(5, 4), 4),
    Named("Perfect fourth", Fraction(4, 3), -1),
    Named("Tritone", Fraction(45, 32), 6),
    Named("Perfect fifth", Fraction(3, 2), 1),
    Named("Minor sixth", Fraction(8, 5), -4),
    Named("Major sixth", Fraction(5, 3), 3),
    Named("Minor seventh", Fraction(16, 9), -2),
    Named("Major seventh", Fraction(15, 8), 5),
    Named("Octave", Fraction(2), 0),
)
_SEVENTHS = (
    Named("Harmonic seventh", Fraction(7, 4), -2),
    Named("Just minor seventh", Fraction(9, 5), -2),
)
_COMMAS = (
    Named("Schisma", Fraction(32805, 32768), None),
    Named("Syntonic comma", Fraction(81, 80), None),
    Named("Pythagorean comma", Fraction(3, 2) ** 12 / 2**7, None),
    Named("Septimal comma", Fraction(64, 63), None),
    Named("Diesis", Fraction(128, 125), None),
)
PURE = tuple(sorted(STEPS + _SEVENTHS, key=lambda named: named.ratio))
COMMON = PURE + _COMMAS
_NAME_AT = {snap(named.cents): named.name for named in COMMON}


def nearest_common(cents: float) -> Named:
    """The row of the table that an interval is closest to, octaves and direction aside."""
    rest = _split(cents)[1] or min(abs(cents), OCTAVE_CENTS)
    return min(COMMON, key=lambda named: abs(named.cents - rest))


def nearest_pure(cents: float) -> Fraction:
    """The closest pure interval in any octave, up or down. A tie goes to the lower."""
    upward = [named.ratio * Fraction(2) ** _split(cents)[0] for named in PURE]
    choices = sorted(upward if cents >= 0 else [1 / ratio for ratio in upward])
    return min(choices, key=lambda ratio: snap(abs(ratio_to_cents(ratio) - cents)))


def octaves_name(octaves: int) -> str:
    return "an octave" if octaves == 1 else f"{octaves} octaves"


def equal_name(semitones: int) -> str:
    """Fifth; octave and a major third. Equal fourths and fifths are not called perfect."""
    octaves, step = divmod(abs(semitones), 12)
    return _compound(STEPS[step].name.removeprefix("Perfect "), octaves, semitones < 0).lower()


def interval_name(ratio: Number) -> str:
    """Perfect fifth down; Equal major third; ≈ Minor sixth."""
    cents = snap(ratio_to_cents(ratio))
    octaves, rest = _split(cents)
    if name := _NAME_AT.get(snap(ratio_to_cents(max(ratio, 1 / ratio) / 2**octaves))):
        return _compound(name, octaves, cents < 0)
    semitones = nearest_step(abs(cents), SEMITONE_CENTS)
    if rest % SEMITONE_CENTS == 0:
        return f"Equal {equal_name(round(cents / SEMITONE_CENTS))}"
    if semitones == 0:
        return "Less than a semitone" + " down" * (cents < 0)
    return "≈ " + _compound(STEPS[semitones % 12].name, semitones // 12, cents < 0)


def _split(cents: float) -> tuple[int, float]:
    octaves, rest = divmod(abs(cents), OCTAVE_CENTS)
    return int(octaves), snap(rest)


def _compound(name: str, octaves: int, down: bool) -> str:
    if octaves:
        whole = octaves_name(octaves).removeprefix("an ").capitalize()
        simple = name if name.startswith("Pythagorean") else name.lower()
        name = whole if name == "Unison" else f"{whole} and a {simple}"
    return name + " down" * down
