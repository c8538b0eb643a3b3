"""Setting a twelve-note tuning by its beats: from the A, by fifths and fourths, with checks."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from ...core.bearings import INTERVALS, Bearing, has_twelve_keys
from ...core.degrees import degree_rows
from ...core.interval import ratio_to_cents
from ...core.note import A4
from ...core.state import Nearest, State
from .aim import Mover

_LOWEST_KEY = 53  # the octave from F3 up, where the beats are easiest to count
_THIRD = 4
_COUNTABLE_PER_SECOND = 15
_USUAL_FLATS = 6  # from A down to E♭, where no fifth is worse than the rest
_WORSE_CENTS = 8
_STEP_CENTS, _CHECK_CENTS = 1, 2  # a check adds up the errors of the steps before it
_SLIP_CENTS = 3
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
        return _CHECK_CENTS if self.is_check else _STEP_CENTS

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


def bearing_sequence(state: State) -> list[BearingStep]:
    """Nothing, unless the tuning has twelve notes near the usual keys."""
    if not has_twelve_keys(state.tuning):
        return []
    rows = (row for octave in range(2, 6) for row in degree_rows(state, octave))
    keys = {row.place.note.midi: row.place for row in rows}
    if not all(key in keys for key in range(_LOWEST_KEY, A4.midi + 1)):
        return []
    top, start = keys[A4.midi], keys[A4.midi - 12]
    return [
        BearingStep(Bearing(top, top, Fraction(1)), Mover.UPPER),
        BearingStep(Bearing(start, top, Fraction(2)), Mover.LOWER),
        *_round_the_fifths(keys),
    ]


def _round_the_fifths(keys: dict[int, Nearest]) -> Iterator[BearingStep]:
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


class BearingProgress:
    """How far a sequence has come."""

    _HELD_SECONDS = 1.0

    def __init__(self, steps: list[BearingStep]) -> None:
        self.steps, self.index = steps, 0
        self.ticked: set[int] = set()
        self.set_hertz: dict[int, float] = {}  # by key: where each note was ticked
        self._spell: tuple[bool | None, float] = (None, 0)
        self._earned = False  # its tick, since this step was turned to

    @property
    def step(self) -> BearingStep:
        return self.steps[self.index]

    def go(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.steps) - 1)
        self._spell, self._earned = (None, 0), False

    def hear(self, right: bool | None, seconds: float) -> None:
        """A verdict that lasts gives the tick, or takes it back. None is no verdict."""
        if right != self._spell[0]:
            self._spell = (right, seconds)
        elif right is not None and seconds - self._spell[1] >= self._HELD_SECONDS:
            self.ticked = self.ticked | {self.index} if right else self.ticked - {self.index}
            self._earned = right

    def remember(self, hertz: tuple[float, ...]) -> None:
        """Of the notes that are heard in tune."""
        if self._earned and not self.step.is_check:
            tuned = hertz[0] if self.step.mover is Mover.LOWER else hertz[-1]
            self.set_hertz[self.step.tuned.note.midi] = tuned

    def slipped_cents(self, hertz: tuple[float, float]) -> float:
        """How far the note that is tuned from has moved since it was set, if that matters."""
        was = self.set_hertz.get(self.step.given.note.midi)
        if not was or self.step.is_check:
            return 0
        low, high = hertz
        cents = ratio_to_cents((high if self.step.mover is Mover.LOWER else low) / was)
        return cents if abs(cents) > _SLIP_CENTS else 0

    def pause(self) -> None:
        """When the notes are let go after a tick, the next step comes up."""
        if self._earned:
            self.go(self.index + 1)
