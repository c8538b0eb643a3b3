"""The tracker, with PitchCalc's own sound left out, and the phases that drive the strobe."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pitchcalc_gui.audio.devices.synth import PARTIALS
from pitchcalc_gui.audio.pair import PairTracker
from pitchcalc_gui.audio.spectrum import Samples, cents_between, window_and_slope
from pitchcalc_gui.audio.tracker import PitchTracker
from pitchcalc_gui.core.readings import (
    HOP_SECONDS,
    STROBE_PARTIALS,
    Dropped,
    Expected,
    Reading,
    SoundingNotes,
)

from .own_sound import OwnSound

_STROBE_SECONDS = 0.08
_OWN_CENTS = 8
_TAIL_HOPS = 20  # the room still rings after the sound has stopped


class LiveAnalyser:
    def __init__(self, sample_rate: int) -> None:
        self.tracker = PitchTracker(sample_rate)
        self._pairs: PairTracker | None = None
        self.hop = round(HOP_SECONDS * sample_rate)
        self._rate = sample_rate
        self._playing: object = ()
        self._own: OwnSound | None = None
        self._own_partials: list[float] = []
        self._clock_error = 0.0
        self._deaf_hops = 0.0
        self._latest = np.zeros(round(_STROBE_SECONDS * sample_rate), np.float32)
        self._count = 0
        self._strobe_hertz, self._strobe_waves = 0.0, np.zeros((0, 0), np.complex64)

    def leave_out(
        self, held_hertz: Sequence[float] | None, tone: tuple[bool, float] = (True, 1)
    ) -> None:
        """What PitchCalc holds; none if it is silent, and None for a sound that changes.

        `tone` is whether it is rich, and its volume.
        """
        playing = None if held_hertz is None else (*held_hertz, *(tone if held_hertz else ()))
        if playing == self._playing:
            return
        if self._own:
            self._clock_error = self._own.clock_error
        was_playing, self._playing, self._own = self._own or self._deaf_hops, playing, None
        self._deaf_hops = math.inf if held_hertz is None else _TAIL_HOPS if was_playing else 0
        numbers = range(1, PARTIALS + 1 if tone[0] else 2)
        self._own_partials = [number * hertz for hertz in held_hertz or () for number in numbers]
        if held_hertz:
            self._own = OwnSound(self._rate, self._own_partials, self._clock_error)

    def hear(self, sound: Samples) -> tuple[Samples, list[Reading]]:
        """Whole hops in. Out: what was measured, and its readings."""
        measured: list[Samples] = []
        readings: list[Reading] = []
        for hop in sound.reshape(-1, self.hop):
            self._deaf_hops = max(self._deaf_hops - 1, 0)
            rest = np.zeros_like(hop) if self._deaf_hops else hop
            if self._own:
                rest = self._own.subtract(hop)
            measured.append(rest)
            readings += map(self._checked, self.tracker.read(rest))
        whole = np.concatenate(measured)
        self._latest = np.concatenate((self._latest, whole))[-len(self._latest) :]
        self._count += len(whole)
        if self._pairs:
            self._pairs.gate_decibels = self.tracker.gate_decibels
            self._pairs.feed(whole)
        return whole, readings

    def expect(self, expected: Expected) -> None:
        self.tracker.expect(expected)
        if self._pairs:
            self._pairs.expected = expected

    def listen_for_pairs(self, wanted: bool) -> None:
        self._pairs = (self._pairs or PairTracker(self._rate)) if wanted else None

    @property
    def together(self) -> SoundingNotes:
        """Nothing, where it may be only what is left of PitchCalc's own sound."""
        heard = self._pairs.heard if self._pairs else SoundingNotes()
        if self._own and self._own.is_alone:
            return SoundingNotes()
        own = (cents_between(a, b) for a in heard.hertz for b in self._own_partials)
        return SoundingNotes() if any(abs(cents) < _OWN_CENTS for cents in own) else heard

    def _checked(self, reading: Reading) -> Reading:
        if not self._own or not self._own.is_alone:
            return reading
        heard_itself = self._own.is_distorted and (reading.hertz or reading.guess)
        dropped = Dropped.OWN_SOUND if heard_itself else None
        return replace(reading, hertz=None, guess=None, dropped=dropped)

    def phases(self, target_hertz: float) -> list[tuple[float, float]]:
        """For each of the strobe's partials: its turns ahead of the target's, and its height."""
        hertz = target_hertz * np.array(STROBE_PARTIALS)
        if target_hertz != self._strobe_hertz:
            before = np.arange(-len(self._latest), 0) / self._rate
            waves = np.exp(-2j * np.pi * np.outer(hertz, before)) * window_and_slope(len(before))[0]
            self._strobe_hertz, self._strobe_waves = target_hertz, waves.astype(np.complex64)
        found = self._strobe_waves @ self._latest
        turns = (np.angle(found) / (2 * np.pi) - hertz * self._count / self._rate) % 1
        heights = np.abs(found) * (hertz < self._rate / 2)
        return list(zip(turns.tolist(), (heights / (heights.max() + 1e-12)).tolist(), strict=True))
