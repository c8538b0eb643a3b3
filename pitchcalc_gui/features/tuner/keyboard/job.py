"""One choir, rank or bank of a keyboard instrument, and how far its tuning has come."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from pitchcalc_gui import language
from pitchcalc_gui.core.bearings import has_twelve_keys
from pitchcalc_gui.core.degrees import degree_rows
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.interval import Number
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.state import Nearest, State
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.language import tr

USUAL_ZONE_CENTS = Fraction(2)
LOWEST_KEY, HIGHEST_KEY = 21, 108
_MIDDLE_OCTAVE = range(60, 72)


class Tick(NamedTuple):
    hertz: float  # at which the key was set
    cents: float  # from what it was judged against


@dataclass(frozen=True)
class Job:
    path: Path
    name: str
    instrument: str  # in `instruments.KEYBOARDS`
    lowest: int
    highest: int
    tuning: Tuning
    begun: float  # seconds since 1970
    zone_cents: Number = USUAL_ZONE_CENTS
    by_beats: bool = False
    ticks: Mapping[int, Tick] = field(default_factory=dict)
    checks: frozenset[tuple[int, int]] = frozenset()  # intervals whose beats were found right

    def __post_init__(self) -> None:
        if not LOWEST_KEY <= self.lowest < self.highest <= HIGHEST_KEY:
            raise InputError(tr("The compass must rise, and lie between A0 and C8."))
        State(tuning=self.tuning, zone_cents=self.zone_cents)  # checks the limits

    @property
    def compass(self) -> range:
        return range(self.lowest, self.highest + 1)

    @cached_property
    def ticked(self) -> frozenset[int]:
        """A tick that was given in a wider zone does not count in a narrower."""
        zone = self.zone_cents
        good = (key for key, tick in self.ticks.items() if round(abs(tick.cents), 1) <= zone)
        return frozenset(good).intersection(self.compass)

    @property
    def is_done(self) -> bool:
        return len(self.ticked) == len(self.compass)

    @cached_property
    def order(self) -> list[int]:
        """The middle octave; then outward, down to the bass and up to the treble."""
        below = range(_MIDDLE_OCTAVE.start - 1, self.lowest - 1, -1)
        above = range(_MIDDLE_OCTAVE.stop, self.highest + 1)
        return [key for key in (*_MIDDLE_OCTAVE, *below, *above) if key in self.compass]

    def next_key(self, after: int | None) -> int | None:
        """The next with no tick, going round to those that were passed over."""
        start = self.order.index(after) + 1 if after in self.order else 0
        ahead = (*self.order[start:], *self.order[:start])
        return next((key for key in ahead if key not in self.ticked), None)

    def with_tick(self, key: int, tick: Tick | None) -> "Job":
        """None takes it away, with the checks that rested on it."""
        if tick:
            return replace(self, ticks={**self.ticks, key: tick})
        ticks = {other: each for other, each in self.ticks.items() if other != key}
        return replace(self, ticks=ticks, checks=frozenset(c for c in self.checks if key not in c))


def keyboard_tuning(tuning: Tuning) -> Tuning:
    """Equal temperament stands in for a tuning that does not fit twelve keys."""
    fits = has_twelve_keys(tuning) and tuning.has_every_note
    return tuning if fits else Tuning(tuning.a4_hertz)


@lru_cache(maxsize=4)
def key_notes(tuning: Tuning, notation: Notation, _: language.Language) -> dict[int, Nearest]:
    """The note of each key from A0 to C8, as the tuning spells it."""
    state = State(tuning=tuning, notation=notation.concert)
    rows = (row for octave in range(-1, 10) for row in degree_rows(state, octave))
    return {row.place.note.midi: row.place for row in rows}
