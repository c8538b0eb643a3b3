"""Measures a recording with hindsight, many seconds at a time.

Each frame's candidates are weighed as the live tracker weighs them. The line through them is then
the cheapest path (Viterbi's algorithm), as in Praat (Boersma, 1993) and pYIN (Mauch and Dixon,
2014). So a note of 60 ms needs no time to prove itself, and a hop of an octave costs too much.
"""

import numpy as np
from numpy.typing import NDArray

from pitchcalc_gui.audio.spectrum import Samples, low_pass
from pitchcalc_gui.core.readings import DELAY_SECONDS, HOP_SECONDS

from .frames import FrameMeter
from .line import CLARITY, DECIBELS, GUESS, HERTZ, SPAN
from .pitch_path import cheapest_line

_LOW_RATE_HERTZ = 14_000  # about
_MARGIN_FRAMES = 30  # on each side of a batch, so that the path runs on through its ends
_EDGE_SECONDS = 0.2  # of sound that a frame may need on each side


class RecordingPitchTracker:
    def __init__(self, sample_rate: float, batch_frames: int = 750) -> None:
        self._batch = batch_frames
        self._step = max(round(sample_rate / _LOW_RATE_HERTZ), 1)
        self._rate = sample_rate / self._step
        self._filter = low_pass(self._step)
        self._meter = FrameMeter(self._rate)
        self._waiting = np.zeros(len(self._filter) // 2, np.float32)
        # The sound at the low rate, and the number of its first sample.
        self._first = -round(
            (_EDGE_SECONDS + DELAY_SECONDS + _MARGIN_FRAMES * HOP_SECONDS) * self._rate
        )
        self._low = np.zeros(-self._first, np.float32)
        self._rows = 0

    def feed(self, samples: Samples) -> Samples:
        """The rows that can now be told, as `line.reading_table` gives them."""
        sound = np.concatenate(
            (self._waiting, np.nan_to_num(samples, posinf=0, neginf=0)), dtype=np.float32
        )
        count = max((len(sound) - len(self._filter)) // self._step + 1, 0)
        if count:
            phases = (
                np.correlate(sound[n :: self._step], self._filter[n :: self._step])[:count]
                for n in range(self._step)
            )
            self._low = np.concatenate((self._low, sum(phases)))
        self._waiting = sound[count * self._step :]
        ready = int((self._seconds - _EDGE_SECONDS) / HOP_SECONDS) - _MARGIN_FRAMES - self._rows
        return self._measure(ready - ready % self._batch)

    def finish(self) -> Samples:
        """The rest, up to the reading that describes the sound's end."""
        count = round((self._seconds + 2 * DELAY_SECONDS) / HOP_SECONDS) - self._rows
        self._low = np.pad(self._low, (0, round(2 * self._rate)))
        return self._measure(count)

    @property
    def _seconds(self) -> float:
        return (self._first + len(self._low)) / self._rate

    def _measure(self, count: int) -> Samples:
        tables = [np.zeros((0, SPAN + 1), np.float32)]
        while count > 0:
            size = min(count, self._batch)
            rows = self._rows + np.arange(-_MARGIN_FRAMES, size + _MARGIN_FRAMES)
            middles = np.round(((rows + 1) * HOP_SECONDS - DELAY_SECONDS) * self._rate).astype(int)
            tables.append(self._table(middles - self._first)[_MARGIN_FRAMES:-_MARGIN_FRAMES])
            used = middles[size] - round(_EDGE_SECONDS * self._rate) - self._first
            self._low, self._first = self._low[used:], self._first + used
            self._rows, count = self._rows + size, count - size
        return np.concatenate(tables)

    def _table(self, middles: NDArray[np.intp]) -> Samples:
        frames = self._meter.measure(self._low, middles)
        choices, voiced = cheapest_line(frames)
        table = np.zeros((len(middles), SPAN + 1), np.float32)
        table[:, GUESS] = frames.exact_hertz(choices)
        table[:, HERTZ] = np.where(voiced, table[:, GUESS], np.nan)
        table[:, CLARITY] = frames.clarity[np.arange(len(choices)), choices]
        table[:, DECIBELS], table[:, SPAN] = frames.decibels, frames.span_seconds
        return table
