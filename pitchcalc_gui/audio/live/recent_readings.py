"""The microphone's latest readings, and the note that they make."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pitchcalc_gui.core.live import steady
from pitchcalc_gui.core.readings import HOP_SECONDS, Reading, SoundingNotes, Vibrato

from .centre import Centre
from .release import is_damped, is_echo

KEPT_READINGS = 300  # six seconds
_GAP_SECONDS = 0.15  # a note that is lost for less than this goes on


class Moment(NamedTuple):
    reading: Reading
    centre_hertz: float | None  # the pitch that a listener hears, with vibrato averaged out
    vibrato: Vibrato | None


@dataclass(frozen=True)
class ReadingBlock:
    """The readings that came at once, for the page in view."""

    moments: Sequence[Moment]
    sounding: SoundingNotes = field(default=SoundingNotes())
    steady_hertz: float | None = None  # of the latest note, even if it has just ended
    calm: bool = False  # the user wants a steady needle

    @property
    def hertz(self) -> float | None:
        """For the needle. None: no note sounds."""
        centre = self.moments[-1].centre_hertz
        return self.steady_hertz if centre and self.calm else centre

    @property
    def vibrato(self) -> Vibrato | None:
        return self.moments[-1].vibrato

    @property
    def start_seconds(self) -> float:
        return self.moments[0].reading.seconds - HOP_SECONDS

    @property
    def end_seconds(self) -> float:
        return self.moments[-1].reading.seconds


class RecentReadings:
    def __init__(self) -> None:
        self.readings: deque[Reading] = deque(maxlen=KEPT_READINGS)
        self.note_count = 0  # of those that have begun
        self.silent_seconds = 0.0  # since the latest ended
        self._centre = Centre()

    @property
    def centres(self) -> deque[float]:
        """Of the latest note, in hertz."""
        return self._centre.recent

    @property
    def seconds(self) -> float:
        return self.readings[-1].seconds if self.readings else 0

    @property
    def steady_hertz(self) -> float | None:
        """Of the latest note, without its release, which is often off pitch."""
        return steady(self.centres)[0] if self.centres else None

    def add(self, reading: Reading) -> Moment:
        """It is timed afresh, since a new sound process counts from 0 again."""
        self.readings.append(reading := replace(reading, seconds=self.seconds + HOP_SECONDS))
        back = reading.hertz if self.silent_seconds > 2 * HOP_SECONDS else None
        if back and self.centres and is_echo(self.readings, back, self.centres[-1]):
            self.readings[-1] = reading = replace(reading, hertz=None)
        held = self.centres[-1] if self.centres else None
        if reading.hertz and held and is_damped(self.readings, reading.hertz, held):
            self.readings[-1] = reading = replace(reading, hertz=self.steady_hertz)
        hertz = self._centre.add(reading)
        if hertz and (reading.onset or self.silent_seconds > _GAP_SECONDS):
            self.note_count += 1
        self.silent_seconds = 0 if hertz else self.silent_seconds + HOP_SECONDS
        return Moment(reading, hertz, self._centre.vibrato)
