"""All that the window and its sound processes say to each other, one message to a line."""

import base64
import pickle
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pitchcalc_gui.core.readings import Expected, Reading, SoundingNotes
from pitchcalc_gui.core.synth_phrase import SynthPhrase

_MARK = b"pitchcalc "  # sound drivers print lines of their own


@dataclass(frozen=True)
class Listen:
    device: str  # empty: the system's choice
    channel: int  # 0: all of them
    gate_decibels: float  # quieter sound is ignored
    take_folder: str  # to record into; empty if nothing is recorded
    own_hertz: tuple[float, ...] | None  # what PitchCalc holds; None for a sound that changes
    own_tone: tuple[bool, float]  # whether that is rich, and its volume
    strobe_hertz: float | None
    several_notes: bool  # whether to look for more than the loudest
    expected: Expected


@dataclass(frozen=True)
class Measured:
    readings: Sequence[Reading]
    sounding: SoundingNotes
    phases: Sequence[tuple[float, float]]  # for the strobe; see `LiveAnalyser.phases`
    decibels: float
    clipped: bool
    no_signal: bool
    device: str
    device_name: str


@dataclass(frozen=True)
class RecordingFailed:
    cause: str


@dataclass(frozen=True)
class Play:
    phrase: SynthPhrase | None
    clip: tuple[str, float, float] | None  # a take's sound file, from and to these seconds
    turn: int  # counts the times that the user has started a sound
    device: str
    volume: float
    rich: bool


@dataclass(frozen=True)
class PlayHandled:
    idle: bool  # the sound that it was about had already ended


@dataclass(frozen=True)
class PlayFinished:
    turn: int


@dataclass(frozen=True)
class PlayReached:
    seconds: float


@dataclass(frozen=True)
class BreakingUp:
    """The speaker keeps running dry."""


@dataclass(frozen=True)
class DeviceChanged:
    """The system has chosen another microphone or speaker."""


@dataclass(frozen=True)
class Decode:
    path: Path
    take_folder: Path


@dataclass(frozen=True)
class DecodeProgress:
    share: float


@dataclass(frozen=True)
class Decoded:
    warning: str  # about {file}, and still to be translated; or empty


@dataclass(frozen=True)
class ListDevices:
    pass


@dataclass(frozen=True)
class DeviceList:
    inputs: Sequence[tuple[str, str, int]]  # each one's id, name and number of channels
    outputs: Sequence[tuple[str, str, int]]


@dataclass(frozen=True)
class Failed:
    """The process's last message. The window translates `problem`, and fills in its parts."""

    problem: str
    parts: Mapping[str, object]


Request = Listen | Play | Decode | ListDevices


def to_line(message: object) -> bytes:
    """Pickled, as multiprocessing does it: both ends are this program, on a private pipe."""
    return _MARK + base64.b64encode(pickle.dumps(message)) + b"\n"


def from_line(line: bytes) -> object | None:
    _, mark, message = line.partition(_MARK)
    return pickle.loads(base64.b64decode(message)) if mark else None
