"""A take, judged in the way that it asks for: by its music, round the room, or by guessing."""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction

from pitchcalc_gui.core.instrument_choice import instrument_key, with_instrument
from pitchcalc_gui.core.interval import cents_to_ratio
from pitchcalc_gui.core.levels import LEVELS
from pitchcalc_gui.core.readings import HeardNote
from pitchcalc_gui.core.state import State
from pitchcalc_gui.scores.piece import Music
from pitchcalc_gui.storage.takes import Take

from .following import meant_by
from .guessing import in_likely_key, with_doubts
from .judged_note import Aside, JudgedNote, judge, overall_cents
from .measured_take import MeasuredTake
from .performance import Performance, perform
from .room.judging import held_notes, judge_room


class _Levelled(State):
    """A take's level may be wider than any green zone that the user can set."""

    widest_zone_cents = max(filter(None, LEVELS.values()))


@dataclass(frozen=True)
class Appraisal:
    state: State  # with the take's own tuning, level and instrument
    notes: list[JudgedNote] = field(default_factory=list)
    left_out: set[int] = field(default_factory=set)  # by the user
    shift_cents: float = 0  # by which the tuning was moved, to meet the player
    own_cents: float | None = None  # the part of that which is the take's own pitch
    performance: Performance | None = None
    key: int | None = None  # the signature that a guess is spelled in
    has_talk: bool = False  # that a guess has found


def appraise(
    take: Take,
    music: Music | None,
    measured: MeasuredTake,
    state: State,
    most_seconds: float = math.inf,
) -> Appraisal:
    """With music, it listens on through at most so much more sound."""
    state = _own_state(take, state)
    if take.room:
        held, talk = held_notes(take, measured.notes, measured.talk)
        heard, left_out = _heard(take, measured, held)
        notes = judge(heard, replace(state, notation=state.notation.concert), 0, left_out)
        return Appraisal(state, judge_room(take, take.room, notes, talk, state), left_out)
    if not music:
        measured.is_listening = False
        return _guessed(take, measured, state)
    instrument = instrument_key(state)
    following = measured.follow(
        meant_by(music, take.semitones, take.passage, state.tuning, state.notation, instrument),
        most_seconds,
    )
    heard, left_out = _heard(take, measured, [each.heard for each in following.sounds])
    own_key = take.own_key
    if own_key is None:  # only a singer who is alone has no pitch to go by
        own_key = instrument == "voice" and bool(following.other_key) and not following.accompanied
    performance = perform(following, judge(heard, state, 0, left_out), state, own_key=own_key)
    return Appraisal(
        replace(state, notation=following.notation),
        performance.notes,
        left_out,
        performance.shift_cents,
        performance.own_cents,
        performance,
    )


def left_out_seconds(take: Take, measured: MeasuredTake) -> set[float]:
    kept = (measured.notes[index] for index in take.left_out if 0 <= index < len(measured.notes))
    return {*take.left_out_seconds, *((n.start_seconds + n.end_seconds) / 2 for n in kept)}


def _heard(
    take: Take, measured: MeasuredTake, sounds: Sequence[HeardNote]
) -> tuple[list[HeardNote], set[int]]:
    """Corrected for the microphone's clock; and which of them the user has left out."""
    factor, times = (
        float(cents_to_ratio(take.correction_cents)),
        sorted(left_out_seconds(take, measured)),
    )
    left_out = {
        index
        for index, each in enumerate(sounds)
        if bisect(times, each.start_seconds) < bisect(times, each.end_seconds)
    }
    if take.correction_cents:
        sounds = [replace(note, hertz=factor * note.hertz) for note in sounds]
    return list(sounds), left_out


def _guessed(take: Take, measured: MeasuredTake, state: State) -> Appraisal:
    heard, left_out = _heard(take, measured, measured.notes)
    talk = measured.talk
    passed = left_out | {n for n, said in enumerate(talk) if said and not take.with_talk}
    notes = judge(heard, state, 0, passed, take.players, take.turns)
    own_cents = overall_cents(notes) if take.own_key and not measured.growing else None
    if own_cents:
        notes = judge(heard, state, own_cents, passed, take.players, take.turns)
    for index in passed - left_out:
        notes[index] = replace(notes[index], aside=Aside.TALK)
    if take.players:  # a class as release 1.1 recorded it, with no note agreed
        return Appraisal(state, notes, left_out, own_cents or 0, own_cents)
    notes, key = in_likely_key(notes, state)
    notes = with_doubts(notes, state, key)
    if not measured.one_voice:
        notes = [replace(note, counted=False, aside=note.aside or Aside.ANOTHERS) for note in notes]
    return Appraisal(state, notes, left_out, own_cents or 0, own_cents, key=key, has_talk=any(talk))


def _own_state(take: Take, state: State) -> State:
    if take.tuning:
        state = state.in_tuning(take.tuning)
    if take.instrument is not None:
        state = with_instrument(state, 0 if take.players else take.instrument)
    cents = LEVELS[take.level]
    values = {each.name: getattr(state, each.name) for each in fields(state)}
    return replace(_Levelled(**values), zone_cents=Fraction(cents)) if cents else state
