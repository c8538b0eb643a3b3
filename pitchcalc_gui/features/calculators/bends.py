"""Bends as they are played: where each began, its curve, and the pitch that it held."""

import statistics
from collections import deque
from dataclasses import dataclass, field

from pitchcalc_gui.core.interval import cents_to_ratio, ratio_to_cents
from pitchcalc_gui.core.readings import Reading

_KEPT_ATTEMPTS = 5
_ATTACK_READINGS = 2  # off pitch, so left out
_START_READINGS = 4
_RESTED_CENTS = 7  # if those move further, the bend began at once, from the very first reading
_HOLD_READINGS = 7
_HOLD_CENTS = 12  # a held pitch stays within this
_BENT_CENTS = 25  # less is no bend
_JUMP_CENTS = 90  # from one reading to the next: another fret
_GAP_READINGS = 5
_LONGEST_READINGS = 400


@dataclass
class Attempt:
    start_hertz: float
    cents: deque[float] = field(default_factory=lambda: deque(maxlen=_LONGEST_READINGS))
    held_cents: float | None = None  # the furthest pitch that was held
    furthest_cents: float = 0.0
    released: bool = False

    @property
    def result_cents(self) -> float | None:
        """None if the note was never bent."""
        if self.held_cents is not None and abs(self.held_cents) > abs(self.furthest_cents) / 2:
            return self.held_cents
        return self.furthest_cents if abs(self.furthest_cents) > _BENT_CENTS else None

    @property
    def result_hertz(self) -> float | None:
        cents = self.result_cents
        return None if cents is None else float(self.start_hertz * cents_to_ratio(cents))


class Bends:
    def __init__(self) -> None:
        self.attempts: deque[Attempt] = deque(maxlen=_KEPT_ATTEMPTS)  # the latest last
        self.current: Attempt | None = None
        self._opening: list[float] = []
        self._last_hertz = 0.0
        self._silent = 0

    def add(self, reading: Reading, centre_hertz: float | None) -> None:
        if not reading.hertz or not centre_hertz:
            self._silent += 1
            return
        jumped = abs(ratio_to_cents(reading.hertz / (self._last_hertz or 1))) > _JUMP_CENTS
        struck = reading.onset and len(self._opening) > _ATTACK_READINGS + _START_READINGS
        if jumped or struck or self._silent > _GAP_READINGS:
            self._opening, self.current = [], None
        self._last_hertz, self._silent = reading.hertz, 0
        if len(self._opening) <= _ATTACK_READINGS + _START_READINGS:
            self._opening.append(reading.hertz)
        if len(self._opening) == _ATTACK_READINGS + _START_READINGS:
            settled = self._opening[_ATTACK_READINGS:]
            rested = ratio_to_cents(max(settled) / min(settled)) < _RESTED_CENTS
            self._begin(statistics.median(settled) if rested else self._opening[0])
        if self.current:
            self._follow(self.current, reading.hertz, centre_hertz)

    def _begin(self, start_hertz: float) -> Attempt:
        if self.attempts and self.attempts[-1].result_cents is None:
            self.attempts.pop()
        self.current, self._centres = Attempt(start_hertz), deque[float](maxlen=_HOLD_READINGS)
        self.attempts.append(self.current)
        return self.current

    def _follow(self, attempt: Attempt, hertz: float, centre_hertz: float) -> None:
        cents = ratio_to_cents(hertz / attempt.start_hertz)
        if attempt.released and abs(cents) > 2 * _BENT_CENTS:  # bent again on the same pluck
            attempt = self._begin(attempt.start_hertz)
        attempt.cents.append(cents)
        self._centres.append(ratio_to_cents(centre_hertz / attempt.start_hertz))
        middle = statistics.median(self._centres)
        attempt.furthest_cents = max(attempt.furthest_cents, middle, key=abs)
        full = len(self._centres) == _HOLD_READINGS
        if (
            full
            and max(self._centres) - min(self._centres) < _HOLD_CENTS
            and abs(middle) > _BENT_CENTS
        ):
            held = attempt.held_cents or 0
            if abs(middle) > abs(held) + _HOLD_CENTS:
                attempt.held_cents = middle
            elif abs(middle - held) <= _HOLD_CENTS:
                attempt.held_cents = held + (middle - held) / _HOLD_READINGS
        if attempt.result_cents is not None and abs(cents) < _BENT_CENTS * 0.6:
            attempt.released = True
