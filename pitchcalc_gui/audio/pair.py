"""Follows two notes at once, from sound that has already been heard."""

from collections import deque
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from pitchcalc_gui.core.beats import find_beats
from pitchcalc_gui.core.readings import SWELL_SECONDS, Expected, SoundingNotes

from .live.beating import Partial, course_pair, hidden_pair, partials_at, unison_cluster
from .live.note_sets import FRAME_SECONDS, NoteSet, NoteSetFinder
from .spectrum import Samples, cents_between, low_pass
from .tracker import DEFAULT_GATE_DECIBELS

_LOW_RATE_HERTZ, _PASSED = 14_000, 0.4  # at least; and the share of it that nothing folds into
_HOP_SECONDS, _BLOCKS = 0.1, 5  # loudness is taken over each block of a hop
_FRAMES = 3  # whose spectra are searched together
_STRUCK = 2  # times the loudest of the eight blocks before
_ATTACK_SECONDS = 0.1  # are left out of the beats, and later three times that, for the room
_SHORTEST_SECONDS = 0.9  # over which beats are measured
_COURSE_SECONDS = 0.45  # the same, where two strings are known to sound
_BEAT_HOPS = 3  # from one measure of them to the next
_SAME_CENTS = 40
_PARTIALS = 6
_MEETING_HERTZ, _UNISON_CENTS, _OCTAVE_CENTS = 50, 130, 70  # from a harmonic of the lower note
_BORNE_HERTZ = 1.0
_STRETCH_CENTS = 4  # the most that the beats may correct an interval by, as on stiff strings
_AUDIBLE = 1e-4  # a shared partial's energy, of the whole sound's


class PairTracker:
    def __init__(self, sample_rate: float) -> None:
        self.gate_decibels: float = DEFAULT_GATE_DECIBELS
        self.expected = Expected()
        self.heard = SoundingNotes()
        self._step = max(1, int(sample_rate / _LOW_RATE_HERTZ))
        self._rate, self._filter = sample_rate / self._step, low_pass(self._step)
        self._hop = _BLOCKS * round(_HOP_SECONDS * self._rate / _BLOCKS)
        self._waiting = np.zeros(len(self._filter) - self._step, np.float32)
        self._sound = np.zeros(round(SWELL_SECONDS * self._rate), np.float32)
        self._finder = NoteSetFinder(self._rate, _PASSED * self._rate)
        self._frames: deque[Samples] = deque(maxlen=_FRAMES)
        self._levels = np.zeros(10)
        self._voices = NoteSet()
        self._age = 0.0  # seconds for which the same notes have sounded
        self._beats: SoundingNotes | None = None  # the latest measure, while it holds
        self._hops = 0

    def feed(self, samples: ArrayLike) -> tuple[float, float] | None:
        """Take the next mono block. Gives the lower and the higher hertz, if two notes sound."""
        block = np.nan_to_num(np.asarray(samples, np.float32).ravel(), posinf=0, neginf=0)
        self._waiting = np.concatenate((self._waiting, block))
        needed = (self._hop - 1) * self._step + len(self._filter)
        while len(self._waiting) >= needed:
            spans = sliding_window_view(self._waiting[:needed], len(self._filter))[:: self._step]
            self._add(np.ascontiguousarray(spans) @ self._filter)
            self._waiting = self._waiting[self._hop * self._step :]
        return self.heard.pair

    def _add(self, hop: Samples) -> None:
        self._hops += 1
        self._age += _HOP_SECONDS
        self._sound = np.concatenate((self._sound[len(hop) :], hop))
        levels = np.r_[self._levels, hop.reshape(_BLOCKS, -1).std(axis=1)]
        self._levels = levels[_BLOCKS:]
        if any(levels[n] > _STRUCK * levels[n - 9 : n - 1].max() for n in range(-_BLOCKS, 0)):
            self._age, self._beats = 0, None
        voices = NoteSet()
        if 20 * np.log10(self._levels.max() + 1e-12) > self.gate_decibels:
            self._frames.append(self._finder.energies(self._sound))
            voices = self._finder.find(np.array(self._frames), self._voices.hertz, self.expected)
        voices, suspect = _without_doubles(voices)
        before, self._voices = self._voices, voices
        if not _is_same(voices, before):
            self._beats = None
            self._age = min(self._age, FRAME_SECONDS + _HOP_SECONDS * _FRAMES)
            voices = NoteSet()  # until it has been found twice
        due = self._hops % _BEAT_HOPS == 0 or (self.expected.courses and not self._beats)
        if 0 < len(voices.hertz) < 3 and due:
            self._beats = self._measure_beats(voices, suspect)
        self.heard = self._beats or SoundingNotes(voices.hertz, voices.balance)

    def _measure_beats(self, voices: NoteSet, suspect: NoteSet | None) -> SoundingNotes | None:
        seconds = self._age - _ATTACK_SECONDS * min(max(self._age, 1), 3)
        if seconds < (_COURSE_SECONDS if self.expected.courses else _SHORTEST_SECONDS) - 1e-6:
            return None
        sound, low = self._sound[-round(seconds * self._rate) :], voices.hertz[0]
        if len(voices.hertz) == 1:
            hidden = self._hidden(sound, low)
            return self._borne_out(sound, suspect) if suspect and not hidden else hidden
        high = voices.hertz[1]
        if abs(cents_between(low, high / round(high / low))) < _UNISON_CENTS:
            # The upper may be only a harmonic of a wide unison's second note.
            hidden = self._hidden(sound, low)
            if hidden and hidden.hertz[1] < 1.5 * low:
                return hidden
        return self._shared(sound, voices)

    def _hidden(self, sound: Samples, low: float) -> SoundingNotes | None:
        centres = [low * n for n in range(1, _PARTIALS + 1) if low * n < _PASSED * self._rate]
        partials = partials_at(sound, self._rate, centres or [low], 0.8 * low)
        self._keep_to_steady(max(partials, key=lambda each: each.energy))
        pair = hidden_pair(partials) or (course_pair(partials) if self.expected.courses else None)
        if not pair:
            tones = unison_cluster(partials)
            return SoundingNotes(tones, 1, _scaled(partials[0].swell)) if tones else None
        shared = partials[min(round(pair[1] / pair[0]), len(partials)) - 1]
        return SoundingNotes(pair[:2], pair[2] ** 2, _scaled(shared.swell))

    def _borne_out(self, sound: Samples, suspect: NoteSet) -> SoundingNotes | None:
        low, high = suspect.hertz
        meeting = (round(high / low) * low, high)
        [partial] = partials_at(sound, self._rate, [sum(meeting) / 2], 0.8 * low)
        if len(partial.hertz) < 2 or not np.allclose(
            partial.hertz, sorted(meeting), 0, _BORNE_HERTZ
        ):
            return None
        return SoundingNotes(suspect.hertz, suspect.balance, _scaled(partial.swell))

    def _shared(self, sound: Samples, voices: NoteSet) -> SoundingNotes | None:
        """The upper pitch is then the one that gives the beats that are heard."""
        low, high = voices.hertz
        if not (beats := find_beats(low, high)):
            return None
        meeting = (beats.first_partial * low, beats.second_partial * high)
        reach = 1.4 * low / beats.second_partial  # the next partials lie a little further
        [partial] = partials_at(sound, self._rate, [sum(meeting) / 2], reach)
        if partial.energy < _AUDIBLE * len(partial.swell) * sound.var() / 2:
            return None
        self._keep_to_steady(partial)
        if len(partial.hertz) == 2:
            rate = np.copysign(partial.hertz[1] - partial.hertz[0], meeting[1] - meeting[0])
            by_beats = float(meeting[0] + rate) / beats.second_partial
            high = by_beats if abs(cents_between(high, by_beats)) < _STRETCH_CENTS else high
        return SoundingNotes((low, high), voices.balance, _scaled(partial.swell))

    def _keep_to_steady(self, partial: Partial) -> None:
        """While a peg is turned, only the latest sound tells the beats."""
        if not partial.hertz:
            self._age = min(self._age, _SHORTEST_SECONDS)


def _without_doubles(voices: NoteSet) -> tuple[NoteSet, NoteSet | None]:
    """A vibrato or a unison can look like two notes. Such a pair is given apart, as a suspect."""
    low, *others = voices.hertz or (0,)
    if others and all(_is_near_multiple(low, each) for each in others):
        return NoteSet((low,)), NoteSet(voices.hertz[:2], voices.balance)
    for one, other in pairwise(voices.hertz):
        if cents_between(one, other) < _OCTAVE_CENTS:
            kept = ((one + other) / 2 if n == one else n for n in voices.hertz if n != other)
            return _without_doubles(NoteSet(tuple(kept), voices.balance))
    return voices, None


def _is_near_multiple(low: float, high: float) -> bool:
    number = round(high / low)
    reach = _UNISON_CENTS if number == 1 else _OCTAVE_CENTS
    return (
        abs(high - number * low) < _MEETING_HERTZ and abs(cents_between(number * low, high)) < reach
    )


def _is_same(voices: NoteSet, before: NoteSet) -> bool:
    pairs = zip(voices.hertz, before.hertz, strict=False)
    alike = all(abs(cents_between(*pair)) < _SAME_CENTS for pair in pairs)
    return alike and len(voices.hertz) == len(before.hertz)


def _scaled(swell: Samples) -> tuple[float, ...]:
    return tuple((swell / (swell.max() + 1e-30)).round(3).tolist())
