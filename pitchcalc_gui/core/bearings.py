"""The beats of a twelve-note tuning, by which it is set by ear."""

from dataclasses import dataclass
from fractions import Fraction

from .degrees import degree_rows
from .interval import OCTAVE_CENTS, ratio_to_cents, snap
from .state import Nearest, State
from .tuning import Tuning

INTERVALS = {7: Fraction(3, 2), 5: Fraction(4, 3), 4: Fraction(5, 4)}  # by their keys


@dataclass(frozen=True)
class Bearing:
    low: Nearest
    high: Nearest
    pure: Fraction

    @property
    def cents(self) -> float:
        """Wider than pure."""
        return snap(ratio_to_cents(self.high.hertz / self.low.hertz / self.pure))

    @property
    def per_second(self) -> float:
        top, bottom = self.pure.as_integer_ratio()
        return abs(float(bottom * self.high.hertz - top * self.low.hertz))


def has_twelve_keys(tuning: Tuning) -> bool:
    return len(tuning.scale.tones) == 12 and abs(tuning.scale.cents[-1] - OCTAVE_CENTS) < 20


def bearings(state: State, octave: int) -> list[list[Bearing]]:
    """Round the fifths from the root: each note's fifth, fourth and third."""
    if not has_twelve_keys(state.tuning):
        return []
    keys = [
        row.place for each in (octave - 1, octave, octave + 1) for row in degree_rows(state, each)
    ]
    root = keys[12].note.midi % 12
    lows = (12 + (7 * place + root) % 12 - root for place in range(12))  # each from C to B
    return [
        [Bearing(keys[low], keys[low + up], pure) for up, pure in INTERVALS.items()] for low in lows
    ]
