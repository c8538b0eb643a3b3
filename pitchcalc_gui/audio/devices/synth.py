"""Plays a SynthPhrase, with voices that move without clicks."""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.core.interval_sound import IntervalSound
from pitchcalc_gui.core.synth_phrase import SynthNote, SynthPhrase

PARTIALS = 10  # at 1/k; the highest pair that the calculators name as beating
_RICH_PEAK = 1.72  # of their sum
_WHOLE_GAIN = 0.96  # shared among the voices, so that they cannot clip
_SMOOTH_SECONDS = 0.006
_FADE_SECONDS = 0.15  # after which a voice is silent
_BLOCK_SECONDS = 0.01
_SILENT = 1e-5
_PITCH, _GAIN, _RICHNESS = range(3)  # the pitch is log₂ hertz


def _voices(notes: Sequence[SynthNote]) -> list[list[SynthNote]]:
    """The notes that each voice plays in turn, so that a long phrase costs no more than a short."""
    voices: list[list[SynthNote]] = []
    for note in sorted(notes, key=lambda each: each.start_seconds):
        free = (own for own in voices if own[-1].end_seconds + _FADE_SECONDS < note.start_seconds)
        if voice := next(free, None):
            voice.append(note)
        else:
            voices.append([note])
    return voices


def _most_at_once(notes: Sequence[SynthNote]) -> int:
    changes = sorted(each for n in notes for each in ((n.start_seconds, 1), (n.end_seconds, -1)))
    return max(accumulate(change for _, change in changes), default=0)


class Synth:
    def __init__(self, sample_rate: int) -> None:
        self.volume = 0.5  # from 0 to 1
        self.rich = True
        self._rate = sample_rate
        self._phrase: SynthPhrase | None = None
        self._voices: list[list[SynthNote]] = []
        self._share = 0.0
        self._seconds = 0.0
        self._turns = np.zeros(0)
        self._values = np.zeros((3, 0))  # a column for each voice
        self._speeds = np.zeros((3, 0))

    @property
    def highest_hertz(self) -> float:
        return 0.46 * self._rate

    @property
    def seconds(self) -> float:
        """Into the phrase."""
        loop = self._phrase.loop_seconds if self._phrase else 0
        return self._seconds % loop if loop else self._seconds

    @property
    def finished(self) -> bool:
        return self._phrase is None and self._values[_GAIN].max(initial=0) < _SILENT / 10

    def play(self, sound: IntervalSound | SynthPhrase | None, *, restart: bool = False) -> None:
        """None fades out."""
        if restart:
            self._seconds = 0
        self._phrase = sound.phrase if isinstance(sound, IntervalSound) else sound
        notes = self._phrase.notes if self._phrase else ()
        self._voices = _voices(notes)
        self._share = _WHOLE_GAIN / max(2, _most_at_once(notes))
        if (more := len(self._voices) - len(self._turns)) > 0:
            self._turns = np.pad(self._turns, (0, more))
            self._values, self._speeds = (
                np.pad(each, ((0, 0), (0, more))) for each in (self._values, self._speeds)
            )

    def render(self, count: int) -> Samples:
        step = round(_BLOCK_SECONDS * self._rate)
        blocks = [self._block(min(step, count - done)) for done in range(0, count, step)]
        return np.concatenate(blocks, dtype=np.float32)

    def _goals(self) -> NDArray[np.float64]:
        goals, now = self._values.copy(), self.seconds
        goals[_GAIN], goals[_RICHNESS] = 0, self.rich
        if self._phrase and now >= self._phrase.end_seconds:
            self._phrase = None
        for place, notes in enumerate(self._voices if self._phrase else ()):
            note = notes[bisect(notes, now, key=lambda each: each.start_seconds) - 1]
            if note.start_seconds <= now < note.end_seconds:
                goals[_PITCH, place] = math.log2(note.hertz_at(now))
                goals[_GAIN, place] = self._share * note.loudness * self.volume**2
        silent = self._values[_GAIN] < _SILENT  # so it need not slide there
        for kind in (_PITCH, _RICHNESS):
            self._values[kind, silent], self._speeds[kind, silent] = goals[kind, silent], 0
        return goals

    def _paths(self, count: int) -> NDArray[np.float64]:
        """Each value's course to its goal, critically damped, so that not even a slope jumps."""
        goals = self._goals()
        time = np.arange(1, count + 1) / (self._rate * _SMOOTH_SECONDS)
        gap = self._values - goals
        slope = self._speeds + gap
        rest: NDArray[np.float64] = (gap[..., None] + slope[..., None] * time) * np.exp(-time)
        self._values = goals + rest[..., -1]
        self._speeds = slope * math.exp(-time[-1]) - rest[..., -1]
        rest += goals[..., None]
        return rest

    def _block(self, count: int) -> NDArray[np.float64]:
        paths = self._paths(count)
        self._seconds += count / self._rate
        heard = paths[_GAIN].max(axis=1) > _SILENT / 100
        pitch, gain, richness = paths[:, heard]
        hertz = np.exp2(pitch)
        turns = self._turns[heard, None] + np.cumsum(hertz, axis=1) / self._rate
        self._turns[heard] = turns[:, -1] % 1
        numbers = np.arange(2, PARTIALS + 1, dtype=np.float32)[:, None, None]
        angle = (2 * np.pi * (turns - np.floor(turns))).astype(np.float32)
        # A partial fades out before it would reach half the sample rate and alias.
        room = np.clip(
            (self.highest_hertz - numbers * hertz.astype(np.float32)) / (0.05 * self._rate), 0, 1
        )
        sine = np.sin(angle)
        rich = (sine + (np.sin(numbers * angle) * room / numbers).sum(axis=0)) / _RICH_PEAK
        mixed: NDArray[np.float64] = (gain * (sine + richness * (rich - sine))).sum(axis=0)
        return mixed
