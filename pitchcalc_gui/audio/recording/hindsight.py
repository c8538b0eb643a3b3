"""Measures a take again, from its own sound."""

import wave
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.storage import takes

from .drift import DriftMeter
from .tracker import RecordingPitchTracker

_SHORT_BATCH_FRAMES = 150  # so that the window never waits long for one


class Hindsight:
    """Follows a take while it is recorded, so that its survey is ready when it stops.

    Each method raises OSError.
    """

    def __init__(self, folder: Path) -> None:
        self._folder, self._read = folder, 0
        self._tracker: RecordingPitchTracker | None = None
        self._tables: list[Samples] = []

    def catch_up(self) -> None:
        for rate, sound in _seconds(self._folder, self._read):
            self._tracker = self._tracker or RecordingPitchTracker(rate, _SHORT_BATCH_FRAMES)
            self._tables.append(self._tracker.feed(sound))
            self._read += len(sound)

    def finish(self) -> Samples | None:
        self.catch_up()
        return np.concatenate((*self._tables, self._tracker.finish())) if self._tracker else None


def drift_frames(folder: Path) -> Samples:
    """Raises OSError."""
    meter, rows = None, [np.zeros((0, 3), np.float32)]
    for rate, sound in _seconds(folder, 0):
        meter = meter or DriftMeter(rate)
        rows.append(meter.feed(sound))
    return np.concatenate(rows)


def _seconds(folder: Path, first_sample: int) -> Iterator[tuple[int, Samples]]:
    try:
        with wave.open(str(folder / takes.SOUND)) as sound:
            sound.setpos(first_sample)
            while data := sound.readframes(sound.getframerate()):
                yield sound.getframerate(), np.frombuffer(data, "<i2", len(data) // 2) / 32768
    except (wave.Error, EOFError) as error:
        raise OSError(str(error)) from error
