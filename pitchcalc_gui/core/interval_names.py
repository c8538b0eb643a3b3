"""What musicians call an interval."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from pitchcalc_gui.language import tr, tr_count, tr_later

from .interval import (
    OCTAVE_CENTS,
    SEMITONE_CENTS,
    Number,
    exact_fraction,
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
    inner_name: str = ""  # within a sentence
    plain_name: str = ""  # the same, after “pure” or “equal”, if that differs

    @property
    def plain(self) -> str:
        return tr(self.plain_name or self.inner_name)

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
    Named(tr_later("Unison"), Fraction(1), 0, tr_later("unison")),
    Named(tr_later("Minor second"), Fraction(16, 15), -5, tr_later("minor second")),
    Named(tr_later("Major second"), Fraction(9, 8), 2, tr_later("major second")),
    Named(tr_later("Minor third"), Fraction(6, 5), -3, tr_later("minor third")),
    Named(tr_later("Major third"), Fraction(5, 4), 4, tr_later("major third")),
    Named(
        tr_later("Perfect fourth"),
        Fraction(4, 3),
        -1,
        tr_later("perfect fourth"),
        tr_later("fourth"),
    ),
    Named(tr_later("Tritone"), Fraction(45, 32), 6, tr_later("tritone")),
    Named(
        tr_later("Perfect fifth"), Fraction(3, 2), 1, tr_later("perfect fifth"), tr_later("fifth")
    ),
    Named(tr_later("Minor sixth"), Fraction(8, 5), -4, tr_later("minor sixth")),
    Named(tr_later("Major sixth"), Fraction(5, 3), 3, tr_later("major sixth")),
    Named(tr_later("Minor seventh"), Fraction(16, 9), -2, tr_later("minor seventh")),
    Named(tr_later("Major seventh"), Fraction(15, 8), 5, tr_later("major seventh")),
    Named(tr_later("Octave"), Fraction(2), 0, tr_later("octave")),
)
_SEVENTHS = (
    Named(tr_later("Harmonic seventh"), Fraction(7, 4), -2, tr_later("harmonic seventh")),
    Named(
        tr_later("Just minor seventh"),
        Fraction(9, 5),
        -2,
        tr_later("just minor seventh"),
        tr_later("minor seventh"),
    ),
)
_COMMAS = (
    Named(tr_later("Schisma"), Fraction(32805, 32768), None, tr_later("schisma")),
    Named(tr_later("Syntonic comma"), Fraction(81, 80), None, tr_later("syntonic comma")),
    Named(
        tr_later("Pythagorean comma"),
        Fraction(3, 2) ** 12 / 2**7,
        None,
        tr_later("Pythagorean comma"),
    ),
    Named(tr_later("Septimal comma"), Fraction(64, 63), None, tr_later("septimal comma")),
    Named(tr_later("Diesis"), Fraction(128, 125), None, tr_later("diesis")),
)
# Pure too, but so close together that only an exact ratio takes their names.
_RARE = (
    Named(tr_later("Chromatic semitone"), Fraction(25, 24), None, tr_later("chromatic semitone")),
    Named(tr_later("Septimal semitone"), Fraction(15, 14), None, tr_later("septimal semitone")),
    Named(tr_later("Neutral second"), Fraction(12, 11), None, tr_later("neutral second")),
    Named(
        tr_later("Large neutral second"), Fraction(11, 10), None, tr_later("large neutral second")
    ),
    Named(tr_later("Minor whole tone"), Fraction(10, 9), None, tr_later("minor whole tone")),
    Named(tr_later("Septimal whole tone"), Fraction(8, 7), None, tr_later("septimal whole tone")),
    Named(tr_later("Septimal minor third"), Fraction(7, 6), None, tr_later("septimal minor third")),
    Named(tr_later("Neutral third"), Fraction(11, 9), None, tr_later("neutral third")),
    Named(tr_later("Septimal major third"), Fraction(9, 7), None, tr_later("septimal major third")),
    Named(tr_later("Eleventh harmonic"), Fraction(11, 8), None, tr_later("eleventh harmonic")),
    Named(tr_later("Septimal tritone"), Fraction(7, 5), None, tr_later("septimal tritone")),
    Named(
        tr_later("Large septimal tritone"),
        Fraction(10, 7),
        None,
        tr_later("large septimal tritone"),
    ),
    Named(
        tr_later("Septimal minor sixth"), Fraction(14, 9), None, tr_later("septimal minor sixth")
    ),
    Named(tr_later("Thirteenth harmonic"), Fraction(13, 8), None, tr_later("thirteenth harmonic")),
    Named(
        tr_later("Septimal major sixth"), Fraction(12, 7), None, tr_later("septimal major sixth")
    ),
    Named(tr_later("Neutral seventh"), Fraction(11, 6), None, tr_later("neutral seventh")),
)
_COMMA_CENTS = 0.01  # only so near is an interval taken for a comma
_MOST_ODD_TERM = 21  # any ratio of odd numbers up to this is pure, named or not
PURE = tuple(sorted(STEPS + _SEVENTHS, key=lambda named: named.ratio))
COMMON = PURE + _COMMAS
ONLY_PURE = _SEVENTHS + _COMMAS + _RARE  # equal temperament has nothing of these names
_NEARLY_NAMED = {round(named.cents) for named in COMMON + _RARE}
_NAMED_AT = {snap(named.cents): named for named in COMMON + _RARE}


def nearest_common(cents: float) -> Named:
    """The row of the table that an interval is closest to, octaves and direction aside."""
    rest = _split(cents)[1] or min(abs(cents), OCTAVE_CENTS)
    comma = (each for each in _COMMAS if abs(each.cents - rest) < _COMMA_CENTS)
    return next(comma, None) or min(PURE, key=lambda named: abs(named.cents - rest))


def nearest_pure(cents: float) -> Fraction:
    """The closest pure interval in any octave, up or down. A tie goes to the lower."""
    upward = [named.ratio * Fraction(2) ** _split(cents)[0] for named in PURE]
    choices = sorted(upward if cents >= 0 else [1 / ratio for ratio in upward])
    return min(choices, key=lambda ratio: snap(abs(ratio_to_cents(ratio) - cents)))


def exactly_pure(ratio: Number) -> Fraction | None:
    """The ratio itself, if it is a pure interval."""
    exact = exact_fraction(ratio)
    if exact is None:
        return None
    odd_terms = (term // (term & -term) for term in exact.as_integer_ratio())
    named = _named(exact)[0]
    return exact if max(odd_terms) <= _MOST_ODD_TERM or named in PURE + _RARE else None


def octaves_name(octaves: int) -> str:
    return tr_count("an octave", "{count} octaves", octaves)


def equal_name(semitones: int) -> str:
    """As in “fifth”, or “octave and a major third”. An equal fifth is not called perfect."""
    octaves, step = divmod(abs(semitones), 12)
    return _inner(STEPS[step], octaves, semitones < 0)


def pure_name(ratio: Number) -> str:
    """Like `equal_name`, for a pure ratio."""
    named, octaves = _named(ratio)
    return _inner(named, octaves, ratio < 1) if named else tr("interval")


def interval_name(ratio: Number) -> str:
    """Perfect fifth down; Equal major third; ≈ Minor sixth."""
    cents = snap(ratio_to_cents(ratio))
    named, octaves = _named(ratio)
    if named:
        return _leading(named, octaves, cents < 0)
    if _split(cents)[1] % SEMITONE_CENTS == 0:
        return tr("Equal {interval}", interval=equal_name(round(cents / SEMITONE_CENTS)))
    octaves, step = divmod(nearest_step(abs(cents), SEMITONE_CENTS), 12)
    if octaves == step == 0:
        return _directed(tr("Less than a semitone"), cents < 0)
    return "≈ " + _leading(STEPS[step], octaves, cents < 0)


def _split(cents: float) -> tuple[int, float]:
    octaves, rest = divmod(abs(cents), OCTAVE_CENTS)
    return int(octaves), snap(rest)


def _named(ratio: Number) -> tuple[Named | None, int]:
    """The interval that it is exactly, and the whole octaves beyond that."""
    octaves, rest = _split(snap(ratio_to_cents(ratio)))
    if round(rest) not in _NEARLY_NAMED:
        return None, octaves
    return _NAMED_AT.get(snap(ratio_to_cents(max(ratio, 1 / ratio) / 2**octaves))), octaves


def _leading(named: Named, octaves: int, down: bool) -> str:
    """To begin a line."""
    name = tr(named.name)
    if octaves and named.ratio == 1:
        name = octaves_name(octaves) if octaves > 1 else tr("Octave")
    elif octaves:
        name = tr_count(
            "Octave and a {interval}",
            "{count} octaves and a {interval}",
            octaves,
            interval=tr(named.inner_name),
        )
    return _directed(name, down)


def _inner(named: Named, octaves: int, down: bool) -> str:
    name = named.plain
    if octaves and named.ratio == 1:
        name = octaves_name(octaves) if octaves > 1 else tr("octave")
    elif octaves:
        name = tr_count(
            "octave and a {interval}", "{count} octaves and a {interval}", octaves, interval=name
        )
    return _directed(name, down)


def _directed(name: str, down: bool) -> str:
    return tr("{interval} down", interval=name) if down else name
