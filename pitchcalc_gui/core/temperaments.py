"""The twelve-note temperaments, each defined by its ratios or by how its fifths are narrowed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from pitchcalc_gui.language import tr_later

from .interval import SEMITONE_CENTS, Number, cents_to_ratio

_FIFTH = Fraction(3, 2)
SYNTONIC = Fraction(81, 80)
PYTHAGOREAN = _FIFTH**12 / 2**7


@dataclass(frozen=True)
class Temperament:
    title: str
    description: str
    ratios: tuple[Number, ...] = ()  # of the twelve keys above the root
    fifth: Number | None = None  # instead, one endless chain of these, so that G♯ is not A♭


def circle_of_fifths(narrowing: Mapping[int, Number]) -> tuple[Number, ...]:
    """Twelve fifths from the root. `narrowing` counts them from 0, which is C to G."""
    ratios: dict[int, Number] = {}
    ratio: Number = Fraction(1)
    for place in range(12):
        ratios[7 * place % 12] = ratio
        ratio = ratio * _FIFTH / narrowing.get(place, 1)
        ratio /= 1 + (ratio >= 2)
    return tuple(ratios[key] for key in range(12))


def _part(comma: Fraction, parts: int) -> float:
    return math.pow(comma, 1 / parts)


EQUAL, JUST, DIVISION, SCALA = "equal", "just", "division", "scala"
_JUST_RATIOS = "1 16/15 9/8 6/5 5/4 4/3 45/32 3/2 8/5 5/3 9/5 15/8"
TEMPERAMENTS = {
    EQUAL: Temperament(
        tr_later("Equal temperament"),
        tr_later("Twelve equal semitones, as on a piano: every key sounds alike."),
        tuple(cents_to_ratio(key * SEMITONE_CENTS) for key in range(12)),
    ),
    JUST: Temperament(
        tr_later("Just intonation"),
        tr_later("Pure thirds and fifths around the root (5-limit), as a good choir sings."),
        tuple(map(Fraction, _JUST_RATIOS.split())),
    ),
    "pythagorean": Temperament(
        tr_later("Pythagorean"),
        tr_later("Pure fifths, and wide, bright major thirds."),
        fifth=_FIFTH,
    ),
    "quarter-comma": Temperament(
        tr_later("¼-comma meantone"),
        tr_later("Narrow fifths that give pure major thirds; far keys howl."),
        fifth=_FIFTH / _part(SYNTONIC, 4),
    ),
    "sixth-comma": Temperament(
        tr_later("⅙-comma meantone"),
        tr_later("A milder meantone: calm thirds, and fifths nearer to pure."),
        fifth=_FIFTH / _part(SYNTONIC, 6),
    ),
    "werckmeister": Temperament(
        tr_later("Werckmeister III"),
        tr_later(
            "Four narrow fifths and eight pure: every key is usable, each with its own colour."
        ),
        circle_of_fifths(dict.fromkeys((0, 1, 2, 5), _part(PYTHAGOREAN, 4))),
    ),
    "kirnberger": Temperament(
        tr_later("Kirnberger III"),
        tr_later("A pure major third on the root, from four narrow fifths."),
        circle_of_fifths(
            {**dict.fromkeys(range(4), _part(SYNTONIC, 4)), 6: PYTHAGOREAN / SYNTONIC}
        ),
    ),
    "vallotti": Temperament(
        tr_later("Vallotti"),
        tr_later(
            "Six slightly narrow fifths (F to B on C) and six pure: common for baroque music."
        ),
        circle_of_fifths(dict.fromkeys((11, 0, 1, 2, 3, 4), _part(PYTHAGOREAN, 6))),
    ),
    "young": Temperament(
        tr_later("Young II"),
        tr_later("Vallotti's fifths begun on the root (C to F♯), which favours the sharp keys."),
        circle_of_fifths(dict.fromkeys(range(6), _part(PYTHAGOREAN, 6))),
    ),
    "kellner": Temperament(
        tr_later("Kellner"),
        tr_later("Five narrow fifths and seven pure: a proposal for Bach's music."),
        circle_of_fifths(dict.fromkeys((0, 1, 2, 3, 5), _part(PYTHAGOREAN, 5))),
    ),
    "neidhardt": Temperament(
        tr_later("Neidhardt, large city"),
        tr_later("From 1724: near to equal, with a little colour left in each key."),
        circle_of_fifths(
            dict.fromkeys((0, 1, 2), _part(PYTHAGOREAN, 6))
            | dict.fromkeys((3, 5, 6, 7, 9, 10), _part(PYTHAGOREAN, 12))
        ),
    ),
    "rameau": Temperament(
        tr_later("Rameau"),
        tr_later("Meantone from B♭ to B, with its wolf shared between two wide fifths."),
        circle_of_fifths(
            dict.fromkeys((10, 11, 0, 1, 2, 3, 4), _part(SYNTONIC, 4))
            | dict.fromkeys((8, 9), math.sqrt(PYTHAGOREAN / _part(SYNTONIC, 4) ** 7))
        ),
    ),
    "lehman": Temperament(
        tr_later("Lehman"),
        tr_later(
            "Five narrow fifths, three pure and three half as narrow: read from Bach's title page."
        ),
        circle_of_fifths(
            dict.fromkeys((11, 0, 1, 2, 3), _part(PYTHAGOREAN, 6))
            | dict.fromkeys((7, 8, 9), _part(PYTHAGOREAN, 12))
            | {10: _part(PYTHAGOREAN, -12)}
        ),
    ),
    DIVISION: Temperament(
        tr_later("Equal division"),
        tr_later("The octave in any number of equal steps, such as 19 or 31."),
    ),
}
