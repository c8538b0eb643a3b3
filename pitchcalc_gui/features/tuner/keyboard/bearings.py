"""Setting a twelve-note tuning by its beats: by fifths and fourths with checks, then by octaves."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from pitchcalc_gui.core.bearings import INTERVALS, Bearing
from pitchcalc_gui.core.interval import ratio_to_cents
from pitchcalc_gui.core.note import A4
from pitchcalc_gui.core.pair_aim import Mover
from pitchcalc_gui.core.state import Nearest

_LOWEST_KEY = 53  # the octave from F3 up, where the beats are easiest to count
_THIRD, _OCTAVE = 4, Fraction(2)
_COUNTABLE_PER_SECOND = 15
_USUAL_FLATS = 6  # from A down to E♭, where no fifth is worse than the rest
_WORSE_CENTS = 8
_STEP_CENTS, _CHECK_CENTS = 1, 2  # a check adds up the errors of the steps before it
_SAME_NOTE_CENTS = 70
_REFERENCE_CENTS = 130  # as when an instrument goes from 440 to 415


@dataclass(frozen=True)
class BearingStep:
    bearing: Bearing  # the reference A is a unison with itself
    mover: Mover  # in a check, either

    @property
    def is_check(self) -> bool:
        return self.mover is Mover.EITHER

    @property
    def tuned(self) -> Nearest:
        return self.bearing.low if self.mover is Mover.LOWER else self.bearing.high

    @property
    def given(self) -> Nearest:
        return self.bearing.high if self.mover is Mover.LOWER else self.bearing.low

    @property
    def zone_cents(self) -> int:
        return _CHECK_CENTS if self.is_check or self.bearing.pure == _OCTAVE else _STEP_CENTS

    @property
    def keys(self) -> tuple[int, int]:
        return self.bearing.low.note.midi, self.bearing.high.note.midi

    def is_played(self, hertz: tuple[float, ...]) -> bool:
        """A true unison or octave sounds as one note, so there the tuned note alone will do."""
        alone = len(hertz) == 1 and self.bearing.pure.denominator == 1
        notes = (self.tuned,) if alone else (self.bearing.low, self.bearing.high)
        if self.bearing.pure == 1 and not alone:
            return False
        reach = _REFERENCE_CENTS if self.bearing.pure == 1 else _SAME_NOTE_CENTS
        return len(hertz) == len(notes) and all(
            abs(ratio_to_cents(own / note.hertz)) < reach
            for own, note in zip(hertz, notes, strict=True)
        )


def holds_the_bearings(compass: range) -> bool:
    """Whether it has the keys that are set first."""
    return _LOWEST_KEY in compass and A4.midi in compass


def bearing_sequence(keys: Mapping[int, Nearest], compass: range) -> list[BearingStep]:
    top, start = keys[A4.midi], keys[A4.midi - 12]
    below = range(_LOWEST_KEY - 1, compass.start - 1, -1)
    above = (key for key in range(_LOWEST_KEY + 12, compass.stop) if key != A4.midi)
    return [
        BearingStep(Bearing(top, top, Fraction(1)), Mover.UPPER),
        BearingStep(Bearing(start, top, _OCTAVE), Mover.LOWER),
        *_round_the_fifths(keys),
        *(BearingStep(Bearing(keys[key], keys[key + 12], _OCTAVE), Mover.LOWER) for key in below),
        *(BearingStep(Bearing(keys[key - 12], keys[key], _OCTAVE), Mover.UPPER) for key in above),
    ]


def _round_the_fifths(keys: Mapping[int, Nearest]) -> Iterator[BearingStep]:
    def key(fifths: int) -> int:
        return _LOWEST_KEY + (A4.midi + 7 * fifths - _LOWEST_KEY) % 12

    def between(one: int, other: int) -> Bearing:
        return Bearing(keys[min(one, other)], keys[max(one, other)], INTERVALS[abs(one - other)])

    # The worst fifth is never tuned: it is what the others leave.
    closing = {flats: between(key(-flats), key(-flats - 1)) for flats in range(12)}
    flats = max(closing, key=lambda n: abs(closing[n].cents) + _WORSE_CENTS * (n == _USUAL_FLATS))
    done = {key(0)}
    for place in (*range(-1, -flats - 1, -1), *range(1, 12 - flats)):
        new, given = key(place), key(place + 1 if place < 0 else place - 1)
        yield BearingStep(between(new, given), Mover.LOWER if new < given else Mover.UPPER)
        done.add(new)
        thirds = (between(new, other) for other in sorted(done & {new - _THIRD, new + _THIRD}))
        yield from _checks(*thirds)
    yield from _checks(closing[flats])


def _checks(*bearings: Bearing) -> Iterator[BearingStep]:
    countable = (each for each in bearings if each.per_second <= _COUNTABLE_PER_SECOND)
    return (BearingStep(each, Mover.EITHER) for each in countable)
