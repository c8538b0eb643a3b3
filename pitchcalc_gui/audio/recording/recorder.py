"""Measures sound as it comes, and writes it into a take."""

from pathlib import Path

from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.core.readings import Reading
from pitchcalc_gui.storage.takes import TakeWriter

from .drift import DriftMeter
from .line import reading_table


class Recorder:
    def __init__(self, folder: Path, sample_rate: int) -> None:
        self.seconds = 0.0
        self._rate = sample_rate
        self._writer = TakeWriter(folder, sample_rate)
        self._drift = DriftMeter(sample_rate)

    def add(self, sound: Samples, measured: Samples, readings: list[Reading]) -> None:
        """`measured` is `sound` as the tracker heard it. Raises OSError."""
        self.add_table(sound, measured, reading_table(readings))

    def add_table(self, sound: Samples, measured: Samples, table: Samples) -> None:
        self._writer.add(sound, table, self._drift.feed(measured))
        self.seconds += len(sound) / self._rate

    def close(self) -> None:
        self._writer.close()
