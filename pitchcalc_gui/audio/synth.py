"""Two voices that move without clicks."""

import math

import numpy as np
from numpy.typing import NDArray

from ..core.playback import Mode, Sound
from .spectrum import Samples

_PARTIALS = 10  # at 1/k; the highest pair that the calculators name as beating
_RICH_PEAK = 1.72  # of their sum
_VOICE_GAIN = 0.48  # so that two cannot clip
_SMOOTH_SECONDS = 0.006
_BLOCK_SECONDS = 0.01
_NOTE_SECONDS, _GAP_SECONDS = 1.0, 0.1
_GLIDE_FROM, _GLIDE_SECONDS, _GLIDE_END = 0.6, 0.7, 2.4


class Synth:
    def __init__(self, sample_rate: int) -> None:
        self.volume = 0.5  # from 0 to 1
        self.rich = True
        self._rate = sample_rate
        self._sound: Sound | None = None
        self._seconds = 0.0
        self._turns = np.zeros(2)
        # Both voices' log₂ hertz, both their gains, and the richness.
        self._values = np.array([8.0, 8.0, 0, 0, 1])
        self._speeds = np.zeros(5)

    @property
    def highest_hertz(self) -> float:
        return 0.46 * self._rate

    @property
    def finished(self) -> bool:
        return self._sound is None and self._values[2:4].max() < 1e-6

    def play(self, sound: Sound | None, *, restart: bool = False) -> None:
        """None fades out."""
        if restart:
            self._seconds = 0
        self._sound = sound

    def render(self, count: int) -> Samples:
        step = round(_BLOCK_SECONDS * self._rate)
        blocks = [self._block(min(step, count - done)) for done in range(0, count, step)]
        return np.concatenate(blocks, dtype=np.float32)

    def _score(self, sound: Sound) -> tuple[float, float, bool, bool]:
        """Each voice's hertz and whether it sounds, at this moment."""
        first, second, now = sound.first_hertz, sound.second_hertz, self._seconds
        if sound.mode == Mode.GLIDE:
            self._sound = sound if now < _GLIDE_END else None
            part = min(max((now - _GLIDE_FROM) / _GLIDE_SECONDS, 0), 1)
            return first * (second / first) ** (part * part * (3 - 2 * part)), second, True, False
        if sound.mode == Mode.IN_TURN:
            self._sound = sound if now < 2 * _NOTE_SECONDS + _GAP_SECONDS else None
            return first, second, now < _NOTE_SECONDS, now > _NOTE_SECONDS + _GAP_SECONDS
        self._sound = sound if not sound.seconds or now < sound.seconds else None
        return first, second, sound.mode != Mode.SECOND, sound.mode != Mode.FIRST

    def _paths(self, count: int) -> NDArray[np.float64]:
        """Each value's course to its goal, critically damped, so that not even a slope jumps."""
        goals = np.array([*self._values[:2], 0, 0, self.rich])
        if self._values[2:4].max() < 1e-5:
            self._values[4] = goals[4]
        if self._sound:
            first, second, *sounding = self._score(self._sound)
            for voice, hertz in enumerate((first, second)):
                if sounding[voice]:
                    goals[voice], goals[voice + 2] = math.log2(hertz), _VOICE_GAIN * self.volume**2
                    if self._values[voice + 2] < 1e-5:  # silent, so it need not slide there
                        self._values[voice], self._speeds[voice] = goals[voice], 0
        time = np.arange(1, count + 1) / (self._rate * _SMOOTH_SECONDS)
        gap = self._values - goals
        slope = self._speeds + gap
        rest: NDArray[np.float64] = (gap[:, None] + slope[:, None] * time) * np.exp(-time)
        self._values = goals + rest[:, -1]
        self._speeds = slope * math.exp(-time[-1]) - rest[:, -1]
        rest += goals[:, None]
        return rest

    def _block(self, count: int) -> NDArray[np.float64]:
        paths = self._paths(count)
        self._seconds += count / self._rate
        hertz = np.exp2(paths[:2])
        turns = self._turns[:, None] + np.cumsum(hertz, axis=1) / self._rate
        self._turns = turns[:, -1] % 1
        numbers = np.arange(2, _PARTIALS + 1, dtype=np.float32)[:, None, None]
        angle = (2 * np.pi * (turns % 1)).astype(np.float32)
        # A partial fades out before it would reach half the sample rate and alias.
        room = np.clip((self.highest_hertz - numbers * hertz) / (0.05 * self._rate), 0, 1)
        sine = np.sin(angle)
        rich = (sine + (np.sin(numbers * angle) * room / numbers).sum(axis=0)) / _RICH_PEAK
        mixed: NDArray[np.float64] = (paths[2:4] * (sine + paths[4] * (rich - sine))).sum(axis=0)
        return mixed
