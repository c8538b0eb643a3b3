"""Which degree of a scale each MIDI key plays, as a Scala .kbm file says it."""

from dataclasses import dataclass

from pitchcalc_gui.language import grouped, tr

from .errors import InputError
from .interval import Number
from .note import HIGHEST_HERTZ, LOWEST_HERTZ
from .scale import MOST_DEGREES, Scale

KEYS = range(128)
ROOT_KEY = 60


@dataclass(frozen=True)
class KeyboardMap:
    reference_hertz: Number
    reference_key: int = ROOT_KEY
    middle_key: int = ROOT_KEY  # plays the first of `degrees`
    degrees: tuple[int | None, ...] = ()  # a pattern that repeats; none: consecutive degrees
    period_degree: int = 0  # the pattern repeats this much higher; 0: at the scale's period
    first_key: int = 0
    last_key: int = 127
    name: str = ""

    def __post_init__(self) -> None:
        if not LOWEST_HERTZ <= self.reference_hertz <= HIGHEST_HERTZ:
            raise InputError(tr("A pitch must be from 0.001 Hz to 1 GHz."))
        numbers = (self.reference_key, self.middle_key, self.period_degree, len(self.degrees))
        if max(map(abs, (*numbers, *filter(None, self.degrees)))) > MOST_DEGREES:
            raise InputError(tr("A key or a degree is over {count}.", count=grouped(MOST_DEGREES)))
        if self.degree(self.reference_key) is None:
            raise InputError(tr("The reference key is unmapped, so it has no pitch to give."))

    def degree(self, key: int) -> tuple[int, int] | None:
        """The degree that a key plays, and how many patterns up; None if it is unmapped."""
        if not self.degrees:
            return key - self.middle_key, 0
        patterns, place = divmod(key - self.middle_key, len(self.degrees))
        degree = self.degrees[place]
        return None if degree is None else (degree, patterns)

    def cents(self, scale: Scale, key: int) -> float | None:
        """Above the scale's root."""
        if not (found := self.degree(key)):
            return None
        pattern_cents = scale.degree_cents(self.period_degree or len(scale.tones))
        return scale.degree_cents(found[0]) + found[1] * pattern_cents
