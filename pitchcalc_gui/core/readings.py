"""What the tracker says of each moment of a sound, from a microphone or a file alike."""

import math
from dataclasses import dataclass
from enum import StrEnum

HOP_SECONDS = 0.02  # from one reading to the next
DELAY_SECONDS = 0.04  # a reading describes the sound this long before its time
SWELL_SECONDS, SWELL_PER_SECOND = 3, 100  # the most of a swell that is kept, and its values
_HIDDEN_SHARE = 0.04  # of a harmonic
_SEMITONE = 2 ** (1 / 12)
STROBE_PARTIALS = (1, 2, 4)  # whose phases are measured


class Dropped(StrEnum):
    """Why a clear tone has no pitch."""

    HUM = "hum"
    TOO_HIGH = "too high"
    TOO_LOW = "too low"
    OWN_SOUND = "own sound"  # what is left of PitchCalc's own, through a poor speaker


@dataclass(frozen=True)
class Reading:
    seconds: float  # of sound heard so far
    hertz: float | None
    clarity: float = 1.0  # from 0 to 1: how well this one note explains the sound
    decibels: float = 0.0  # below full scale
    onset: bool = False  # a note was struck or tongued, even if at the same pitch
    span_seconds: float = 0.0  # of the sound that `hertz` was measured over
    dropped: Dropped | None = None
    guess: float | None = None  # a pitch that was measured, believed or not


@dataclass(frozen=True)
class Vibrato:
    width_cents: float  # each way from the centre
    per_second: float

    @property
    def period(self) -> float:
        """In readings."""
        return 1 / (self.per_second * HOP_SECONDS)


@dataclass(frozen=True)
class HeardNote:
    start_seconds: float
    end_seconds: float
    hertz: float  # its centre
    vibrato: Vibrato | None = None


@dataclass(frozen=True)
class SoundingNotes:
    """The notes that sound at once."""

    hertz: tuple[float, ...] = ()  # rising; three stand for three or more
    balance: float = 0.0  # the quieter's energy, over the louder's
    swell: tuple[float, ...] = ()  # of the partial that two share, from 0 to 1, the latest last

    @property
    def is_cluster(self) -> bool:
        """Several notes nearly in unison, which beat."""
        return len(self.hertz) > 2 and self.is_unison

    @property
    def is_unison(self) -> bool:
        return len(self.hertz) > 1 and self.hertz[-1] < _SEMITONE * self.hertz[0]

    @property
    def is_hidden_pair(self) -> bool:
        """A unison, octave or twelfth, whose upper note shows only by its beats."""
        multiple = self.hertz[1] / self.hertz[0] if self.pair else 0
        return bool(self.swell and multiple and abs(multiple / round(multiple) - 1) < _HIDDEN_SHARE)

    @property
    def pair(self) -> tuple[float, float] | None:
        return (self.hertz[0], self.hertz[1]) if len(self.hertz) == 2 else None


@dataclass(frozen=True)
class Expected:
    """What is known of the instrument. A note outside its range must be clearer to be heard."""

    lowest_hertz: float = 0
    highest_hertz: float = math.inf
    courses: bool = False  # two strings sound for each note, in unison or an octave apart
