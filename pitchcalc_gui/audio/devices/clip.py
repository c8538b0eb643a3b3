"""Plays part of a take's sound."""

import wave
from functools import lru_cache

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples

_FADE_SECONDS = 0.008
_MOST_GAIN = 16  # so that a silent take is not played as hiss


@lru_cache(maxsize=1)
def _peak(path: str, frames: int) -> int:
    peak = 0
    with wave.open(path) as sound:
        while sound.tell() < frames and len(data := sound.readframes(1 << 20)) > 1:
            block = np.frombuffer(data, "<i2", len(data) // 2)
            peak = max(peak, int(block.max()), -int(block.min()))
    return peak


class Clip:
    def __init__(
        self, path: str, start_seconds: float, end_seconds: float, sample_rate: int
    ) -> None:
        self.volume = 0.5
        self.seconds = self._start = start_seconds
        self._path, self._rate = path, sample_rate
        with wave.open(path) as sound:
            self._own_rate, self._frames = sound.getframerate(), sound.getnframes()
        # At full volume the take's loudest sample just reaches full scale.
        self._gain = min(32767 / max(_peak(path, self._frames), 1), _MOST_GAIN)
        self._end = min(end_seconds, self._frames / self._own_rate)

    @property
    def finished(self) -> bool:
        return self.seconds >= self._end

    def stop(self) -> None:
        self._end = min(self._end, self.seconds + _FADE_SECONDS)

    def render(self, count: int) -> Samples:
        times = self.seconds + np.arange(count) / self._rate
        if self.finished:
            return np.zeros(count, np.float32)
        self.seconds += count / self._rate
        places = times * self._own_rate
        first = min(int(places[0]), self._frames)
        with wave.open(self._path) as sound:  # briefly, so that the take can be deleted
            sound.setpos(first)
            data = sound.readframes(int(places[-1]) - first + 2)
        samples = np.r_[np.frombuffer(data[: len(data) // 2 * 2], "<i2") / 32768, 0]
        fade = (np.minimum(times - self._start, self._end - times) / _FADE_SECONDS).clip(0, 1)
        played = np.interp(places - first, np.arange(len(samples)), samples) * fade
        loud: Samples = (played * self._gain * self.volume**2).astype(np.float32)
        return loud
