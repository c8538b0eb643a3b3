"""Many pitches or pairs, calculated quickly under one State's settings."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from pitchcalc_gui.language import tr

from .errors import InputError
from .interval import OCTAVE_CENTS, snap
from .note import A4, HIGHEST_HERTZ, LOWEST_HERTZ, Note, Pitch
from .parse import parse_pitch
from .state import Nearest, State

_AIMED_CENTS = 75
_PLAIN_HERTZ = re.compile(r"[1-9][0-9]{0,5}(\.[0-9]{1,15})?|[1-9][0-9]{2,5},[0-9]{1,15}")


@dataclass(frozen=True, slots=True)
class Pair:
    first_hertz: float
    second_hertz: float
    note: str  # the nearest to the second pitch
    note_cents: float

    @property
    def ratio(self) -> float:
        return self.second_hertz / self.first_hertz

    @property
    def cents(self) -> float:
        return snap(OCTAVE_CENTS * math.log2(self.ratio))

    @property
    def missed_cents(self) -> float:
        """From the first pitch, or from its nearest octave."""
        return math.remainder(self.cents, OCTAVE_CENTS)


def are_aims(pairs: Sequence[Pair]) -> bool:
    """Whether the first pitches are what the second ones were meant to be, octaves aside."""
    return 2 * sum(abs(pair.missed_cents) < _AIMED_CENTS for pair in pairs) > len(pairs)


def note_finder(state: State) -> Callable[[float], Nearest]:
    """Finds the nearest note to many pitches. The `cents` of what it gives are not theirs."""

    @cache
    def at(cents: int) -> Nearest:
        return state.nearest(Pitch(math.exp2(cents / OCTAVE_CENTS)))

    def nearest(hertz: float) -> Nearest:
        """Nearly always, the whole cents on either side have the same note."""
        cents = math.floor(OCTAVE_CENTS * math.log2(hertz))
        return at(cents) if at(cents).hertz == at(cents + 1).hertz else state.nearest(Pitch(hertz))

    return nearest


class PairCalculator:
    def __init__(self, state: State) -> None:
        self._state = state
        self._typed = lru_cache(maxsize=4096)(self._read)
        self._nearest = note_finder(state)

    def pair(self, first: str | None, second: str) -> Pair:
        """With no first pitch, the second is measured against A4. Raises InputError."""
        first_hertz = (
            float(self._state.tuning.hertz(A4)) if first is None else self._pitch(first)[0]
        )
        hertz, nearest = self._pitch(second)
        nearest = nearest or self._nearest(hertz)
        cents = snap(OCTAVE_CENTS * math.log2(hertz / float(nearest.hertz)))
        return Pair(first_hertz, hertz, nearest.name, cents)

    def _pitch(self, text: str) -> tuple[float, Nearest | None]:
        if _PLAIN_HERTZ.fullmatch(text):
            return float(text.replace(",", ".")), None
        return self._typed(text)

    def _read(self, text: str) -> tuple[float, Nearest | None]:
        pitch = parse_pitch(text, self._state.notation)
        hertz = self._state.hertz(pitch)
        if not LOWEST_HERTZ <= hertz <= HIGHEST_HERTZ:
            raise InputError(tr("A pitch must be from 0.001 Hz to 1 GHz."))
        return float(hertz), self._state.nearest(pitch) if isinstance(pitch.base, Note) else None
