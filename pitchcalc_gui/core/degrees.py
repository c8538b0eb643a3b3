"""A tuning's degrees in one octave, as a tuner or a synth programmer needs them."""

from dataclasses import dataclass
from fractions import Fraction

from . import display, midi
from .interval import OCTAVE_CENTS, Number, nearest_step, ratio_to_cents, snap
from .note import C4
from .state import Nearest, State
from .temperaments import SCALA


@dataclass(frozen=True)
class DegreeRow:
    number: int
    place: Nearest
    ratio: str  # empty if it is not an exact fraction
    cents: float  # above the root
    from_equal_cents: float
    key: int
    bend: int | None  # None if the range does not reach it


def degree_rows(state: State, octave: int) -> list[DegreeRow]:
    """From the root that lies in `octave`, or as near as the period brings it."""
    tuning, scale = state.tuning, state.tuning.scale
    root_octave = C4.octave + (tuning.equal_key(tuning.degree(0, 0).hertz) - C4.midi) // 12
    if tuning.temperament != SCALA:
        root_octave = tuning.root.octave
    periods = nearest_step((octave - root_octave) * OCTAVE_CENTS, scale.cents[-1])
    rows = []
    for number in range(len(scale.tones)):
        degree = tuning.degree(number, periods)
        ratio: Number = scale.tones[number - 1].ratio if number else Fraction(1)
        key = midi.nearest_key(degree.hertz)
        rows.append(
            DegreeRow(
                number,
                state.describe(degree, degree.hertz),
                display.fraction(ratio) or "",
                ratio_to_cents(ratio),
                snap(ratio_to_cents(degree.hertz / tuning.equal_hertz(degree.note.midi))),
                key,
                midi.bend_from_key(key, degree.hertz, state.bend_range_semitones),
            )
        )
    return rows
