"""What the synth plays: any number of notes, each with a pitch, a start and a length."""

import math
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class SynthNote:
    hertz: float
    start_seconds: float = 0
    seconds: float | None = None  # None: it is held
    glide: tuple[float, float, float] | None = None  # to these hertz, from and until these seconds
    loudness: float = 1

    @property
    def end_seconds(self) -> float:
        return math.inf if self.seconds is None else self.start_seconds + self.seconds

    def hertz_at(self, seconds: float) -> float:
        if not self.glide:
            return self.hertz
        goal, start, end = self.glide
        part = min(max((seconds - start) / (end - start), 0), 1)
        return self.hertz * math.pow(goal / self.hertz, part * part * (3 - 2 * part))


@dataclass(frozen=True)
class SynthPhrase:
    notes: tuple[SynthNote, ...]
    loop_seconds: float = 0  # after which it begins again; 0 if it does not

    @cached_property
    def end_seconds(self) -> float:
        return math.inf if self.loop_seconds else max(note.end_seconds for note in self.notes)

    @property
    def sounded_hertz(self) -> tuple[float, ...]:
        return tuple(v.hertz_at(at) for v in self.notes for at in (0, math.inf))

    @property
    def held_hertz(self) -> tuple[float, ...]:
        """Every pitch, if the whole is one unchanging sound; otherwise none."""
        still = all(v.seconds is None and not v.glide and not v.start_seconds for v in self.notes)
        return tuple(note.hertz for note in self.notes) if still else ()


def chord(*hertz: float, seconds: float | None = None) -> SynthPhrase:
    return SynthPhrase(tuple(SynthNote(each, 0, seconds) for each in hertz))


def in_turn(*hertz: float, seconds: float = 1.0, gap_seconds: float = 0.1) -> SynthPhrase:
    step = seconds + gap_seconds
    return SynthPhrase(
        tuple(SynthNote(each, place * step, seconds) for place, each in enumerate(hertz))
    )
