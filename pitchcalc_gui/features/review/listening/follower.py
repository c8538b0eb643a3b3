"""Turns the search's moves into sounds, each measured and with its note."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pitchcalc_gui.audio.recording.note_meter import measure_note
from pitchcalc_gui.audio.recording.notes import joined
from pitchcalc_gui.audio.spectrum import Samples, cents_between
from pitchcalc_gui.core.readings import HeardNote

from .evidence import STEP_SECONDS, Evidence, Hearing, gather
from .route import Route
from .search import PLAYING, Move, Search

_SPAN_SECONDS, _LOW_SPAN_SECONDS, _LOW_KEY = 0.08, 0.16, 45
_BATCH_STEPS = 250
_UNSETTLED_STEPS = 6  # while recording, the latest readings may still change
_MOST_MEASURED_STEPS = 750
_NEAR_SEMITONES = 0.7
_ALONE = 0.12  # with no more of a crowd, the line's own notes are the best measure
_AGREEING_CENTS = 8  # and so they are if this near to the note's own partials
_ABSENCE = 3  # the price of a note that is hardly there
_ELSEWHERE = 0.5  # and of one in another octave or key, which a crowd easily suggests
_FIRST_STEPS = 12
_PAUSE_STEPS = 6  # of silence end a try at a note, and as many of sound make another
_LONG_SECONDS = 0.35
_MOSTLY = 0.6
_RECENT_NOTES = 8  # that may still be ringing


class Sound(NamedTuple):
    """One that the search took for a written note."""

    heard: HeardNote
    note: int  # in the route
    offset: float = 0  # semitones by which the player was then above the written key
    price: float = 0  # how unlikely it was
    strength: float = 1
    company: float = 0  # the share of its time in which someone else plainly sounds
    crowd: float = 0  # as in Evidence
    struck: float = 0  # 1 if it sounds like a piano's, and 0.5 if it is too short to tell
    second_player: float = 0  # as in NoteMeasure


class Follower:
    def __init__(self, route: Route, key_range: tuple[float, float]) -> None:
        self._route, self._search = route, Search(route, key_range)
        low = np.percentile(route.keys, 25) < _LOW_KEY or key_range[1] < _LOW_KEY + 27
        self._span_seconds = _LOW_SPAN_SECONDS if low else _SPAN_SECONDS
        self._evidence: list[Evidence] = []  # one row for each step from `_first_step`
        self._first_step = 0
        self._settled: list[Sound] = []
        self._settled_moves = 0
        self._open: dict[tuple[Move, int], list[Sound]] = {}

    @property
    def seconds(self) -> float:
        return self._search.step * STEP_SECONDS

    def listen(self, hearing: Hearing, *, finished: bool, most_seconds: float) -> bool:
        """Goes on through at most so much sound. Returns whether it has heard all there is."""
        search, end = self._search, hearing.steps - _UNSETTLED_STEPS * (not finished)
        stop = int(min(end, search.step + most_seconds / STEP_SECONDS))
        while search.step < stop:
            steps = range(search.step, min(search.step + _BATCH_STEPS, stop))
            search.feed(
                evidence := gather(hearing, steps, self._span_seconds, self._route.keys.min() - 1)
            )
            self._evidence += (Evidence(*row) for row in zip(*evidence, strict=True))
            self._measure_settled(hearing)
        return search.step >= end

    def sounds(self, hearing: Hearing, *, finished: bool) -> list[Sound]:
        moves = self._search.settled + self._search.open_moves(finished=finished)
        known, self._open = self._open, {}
        for index in range(self._settled_moves, len(moves)):
            end = moves[index + 1].step if index + 1 < len(moves) else self._search.step
            key = (moves[index], end)
            self._open[key] = known.get(key) or self._measure(hearing, moves, index, end)
        return self._settled + [sound for own in self._open.values() for sound in own]

    def _measure_settled(self, hearing: Hearing) -> None:
        moves = self._search.settled
        for index in range(self._settled_moves, len(moves) - 1):
            self._settled += self._measure(hearing, moves, index, moves[index + 1].step)
            self._settled_moves = index + 1
        if moves:
            del self._evidence[: moves[-1].step - self._first_step]
            self._first_step = moves[-1].step

    def _measure(self, hearing: Hearing, moves: list[Move], index: int, end: int) -> list[Sound]:
        move = moves[index]
        if move.state != PLAYING:
            return []
        rows = self._evidence[move.step - self._first_step : end - self._first_step]
        during = Evidence(*map(np.array, zip(*rows[:_MOST_MEASURED_STEPS], strict=True)))
        own = (np.abs(during.keys - move.key) < _NEAR_SEMITONES) & (during.presence > 0.25)
        first = _last_try(own.any(axis=1), during.sounding)
        own[:first] = False
        steps = np.flatnonzero(own.any(axis=1))
        start, stop = (STEP_SECONDS * (move.step + n) for n in (steps[0], steps[-1] + 1))
        key = float(np.median(during.keys[own]))

        near = moves[max(index - _RECENT_NOTES, 0) : index + 2]
        ringing = np.array([each.key for each in near if each.state == PLAYING])
        apart = during.keys[:, :, None] - np.r_[ringing, ringing + 12, ringing + 19]
        strangers = (np.abs(apart) > _NEAR_SEMITONES).all(axis=2) & (during.presence > 0.5)
        company = float((strangers.any(axis=1) * during.crowd)[steps].mean())
        crowd = float(during.crowd.mean())
        strength = float(np.median((during.strength * own).max(axis=1)[steps]))
        absence = 1 - float(
            (during.presence * own)
            .max(axis=1)[first : min(steps[-1] + 1, first + _FIRST_STEPS)]
            .mean()
        )
        price = move.price + _ABSENCE * absence + _ELSEWHERE * crowd * (abs(move.offset) > 1.5)
        sound = Sound(
            HeardNote(start, stop, 0), move.note, move.offset, price, strength, company, crowd
        )

        lined = _in_the_line(hearing, start, stop, key)
        is_long = bool(lined) and stop - start > _LONG_SECONDS
        if lined and not hearing.sound.exists:
            return _each(sound, lined)
        beside = self._route.beside[move.note] + move.offset - 12 * round(move.offset / 12)
        others = [
            _hertz(each)
            for each in (*beside[beside > 12], moves[index - 1].key)
            if each and abs(each - key) > _NEAR_SEMITONES
        ]
        measure = measure_note(
            hearing.sound, (start, stop), _hertz(key), others, self._span_seconds
        )
        struck = 0.5 if measure.struck is None else float(measure.struck)
        sound = sound._replace(struck=struck, second_player=measure.second_player)
        agrees = lined and abs(cents_between(lined[-1].hertz, measure.hertz)) < _AGREEING_CENTS
        if lined and (agrees or (is_long and crowd < _ALONE)):
            return _each(sound, lined)
        return _each(sound, [HeardNote(start, stop, measure.hertz)])


def _last_try(heard: NDArray[np.bool_], sounding: Samples) -> int:
    """Its first step. The search holds a note through a silence, as from a cue to the singer."""
    steps = np.flatnonzero(heard)
    silences = np.diff(np.cumsum(sounding == 0)[steps])
    after = steps[1:][silences >= _PAUSE_STEPS]
    return int(max((step for step in after if heard[step:].sum() >= _PAUSE_STEPS), default=0))


def _each(sound: Sound, notes: list[HeardNote]) -> list[Sound]:
    return [sound._replace(heard=note) for note in notes]


def _hertz(key: float) -> float:
    return 440 * math.exp2((key - 69) / 12)


def _in_the_line(hearing: Hearing, start: float, end: float, key: float) -> list[HeardNote]:
    """The line's own notes at that pitch, if they lie within that time and fill it."""
    found = []
    for note in (hearing.notes[n] for n in hearing.notes_between(start, end)):
        shared = min(end, note.end_seconds) - max(start, note.start_seconds)
        seconds = note.end_seconds - note.start_seconds
        is_near = abs(cents_between(note.hertz, _hertz(key))) < 100 * _NEAR_SEMITONES
        if is_near and shared > _MOSTLY * seconds and seconds - shared < 3 * STEP_SECONDS:
            found.append(note)
    filled = sum(note.end_seconds - note.start_seconds for note in found)
    return joined(found) if filled > 0.5 * (end - start) else []
