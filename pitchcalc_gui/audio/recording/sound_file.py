"""A take's own sound, read a stretch at a time."""

import wave
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pitchcalc_gui.audio.peaks import Peaks, SpectrumWindow
from pitchcalc_gui.audio.spectrum import Samples

_TOP_HERTZ = 7000
_PEAKS = 48


class SoundFile:
    """It may still be growing. Where it has no sound, it is silent."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._windows: dict[tuple[float, int], SpectrumWindow] = {}

    @property
    def exists(self) -> bool:
        return self._path.exists()

    def peaks(self, seconds: Samples, span_seconds: float) -> Peaks:
        """A row of partials round each of those times, which must rise."""
        rate, sound = self.read(seconds[0] - span_seconds, seconds[-1] + span_seconds)
        if (span_seconds, rate) not in self._windows:
            self._windows[span_seconds, rate] = SpectrumWindow(span_seconds, rate)
        window = self._windows[span_seconds, rate]
        starts = ((seconds - seconds[0] + span_seconds / 2) * rate).astype(int)
        levels = window.spectrum(sliding_window_view(sound, window.length)[starts])
        return window.peak_rows(levels[:, : int(_TOP_HERTZ / window.bin_hertz)], _PEAKS)

    def read(self, start_seconds: float, end_seconds: float) -> tuple[int, Samples]:
        """The sample rate, and the sound."""
        try:
            with wave.open(str(self._path)) as file:
                rate = file.getframerate()
                start, end = round(start_seconds * rate), round(end_seconds * rate)
                file.setpos(min(max(start, 0), file.getnframes()))
                data = file.readframes(max(end - max(start, 0), 0))
        except (OSError, wave.Error, EOFError):  # the take's readings are then all that is heard
            rate, data = 8000, b""
            start, end = round(start_seconds * rate), round(end_seconds * rate)
        sound = np.zeros(end - start, np.float32)
        sound[max(-start, 0) :][: len(data) // 2] = np.frombuffer(data, "<i2", len(data) // 2)
        return rate, sound / 32768
