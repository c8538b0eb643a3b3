"""The pitch that a listener hears in the current note: its centre, with vibrato averaged out."""

import math
import statistics
from collections import deque
from collections.abc import Sequence
from itertools import accumulate

from pitchcalc_gui.audio.vibrato import find_turns, measure_vibrato, stretches
from pitchcalc_gui.core.interval import OCTAVE_CENTS, ratio_to_cents
from pitchcalc_gui.core.readings import Reading, Vibrato

_KEPT_READINGS = 60  # three cycles of the slowest vibrato
_STEADY_READINGS = 40
_LEAP_CENTS = 190  # from one reading to the next; no vibrato moves this fast
_NEW_NOTE_CENTS = 40
_MEDIAN_READINGS = 7  # outvotes a note's release
_CARRY_PERIODS = 2.5  # vibrato outlasts its last regular turn by this, and so bridges a slur
_STILL_SHARE = 0.4  # of its width: a pitch that moves less in half a cycle has no vibrato now
_SLUR_CENTS = 120  # beyond the vibrato's own width, a pitch is another note at once


class Centre:
    def __init__(self) -> None:
        self.vibrato: Vibrato | None = None
        self.recent: deque[float] = deque(maxlen=_STEADY_READINGS)  # the latest note's centres
        self._cents: deque[float] = deque(maxlen=_KEPT_READINGS)
        self._centre_cents = 0.0
        self._turn_age = 0.0  # readings since the vibrato's last regular turn

    def add(self, reading: Reading) -> float | None:
        """The centre in hertz. With no vibrato, that is the pitch of the moment."""
        if not reading.hertz:
            self._cents.clear()
            return None
        cents = ratio_to_cents(reading.hertz)
        if not self._cents:
            self.recent.clear()
        if not self._cents or self._has_leapt(cents):
            self._cents.clear()
            self.vibrato = None
        self._cents.append(cents)
        had_vibrato = self.vibrato is not None
        line = list(self._cents)
        self._follow_vibrato(line, reading.span_seconds)
        hertz = reading.hertz
        if self.vibrato:
            self._centre_cents = _cycle_mean(line, self.vibrato.period)
            hertz = math.exp2(self._centre_cents / OCTAVE_CENTS)
            if not had_vibrato:
                self.recent.clear()  # it holds the first swings
        self._remember(hertz)
        return hertz

    def _has_leapt(self, cents: float) -> bool:
        if self.vibrato and abs(cents - self._centre_cents) > (
            self.vibrato.width_cents + _SLUR_CENTS
        ):
            return True
        return abs(cents - self._cents[-1]) > _LEAP_CENTS

    def _follow_vibrato(self, line: Sequence[float], span_seconds: float) -> None:
        self._turn_age += 1
        if found := stretches(find_turns(line)):
            turns = found[-1]
            vibrato = measure_vibrato(turns, span_seconds)
            if (age := len(line) - turns[-1].place) < vibrato.period:
                self.vibrato, self._turn_age = vibrato, age
        if self.vibrato:
            half = line[-math.ceil(self.vibrato.period / 2) - 1 :]
            still = max(half) - min(half) < _STILL_SHARE * self.vibrato.width_cents
            if still or self._turn_age > _CARRY_PERIODS * self.vibrato.period:
                self.vibrato = None

    def _remember(self, hertz: float) -> None:
        """Keep only what belongs to the note that most of the latest readings are on."""
        self.recent.append(hertz)
        recent = list(self.recent)
        note_hertz = statistics.median_low(recent[-_MEDIAN_READINGS:])
        reach = math.exp2(_NEW_NOTE_CENTS / OCTAVE_CENTS)
        for index in reversed(range(len(recent) - _MEDIAN_READINGS // 2)):
            if not note_hertz / reach < recent[index] < note_hertz * reach:
                self.recent.clear()
                self.recent.extend(recent[index + 1 :])
                return


def _cycle_mean(line: Sequence[float], period: float) -> float:
    """The mean of the latest one-cycle means, which forgives a period that is slightly out."""
    sums = list(accumulate(reversed(line), initial=0.0))
    whole, part = int(period), period % 1
    count = min(round(period), len(line) - whole - 2)  # the very first readings are the attack
    if count < 1:
        return sums[-1] / len(line)
    cycles = (
        (1 - part) * sums[back + whole] + part * sums[back + whole + 1] - sums[back]
        for back in range(count)
    )
    return sum(cycles) / (count * period)
