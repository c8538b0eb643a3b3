"""A take, judged in the way that it asks for: by its music, round the room, or by guessing."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction

from ...audio.recording.talk import spoken, spoken_phrases
from ...audio.spectrum import Samples
from ...core.instrument_choice import with_instrument
from ...core.interval import cents_to_ratio
from ...core.readings import HeardNote
from ...core.state import State
from ...scores.piece import Music
from ...storage.takes import LEVELS, Take
from .following import follow
from .guessing import in_likely_key, with_doubts
from .judged_note import Aside, JudgedNote, judge, overall_cents
from .performance import Performance, perform
from .room.judging import judge_room


class _Levelled(State):
    """A take's level may be wider than any green zone that the user can set."""

    widest_zone_cents = max(filter(None, LEVELS.values()))


@dataclass(frozen=True)
class Appraisal:
    state: State  # with the take's own level and instrument
    notes: list[JudgedNote] = field(default_factory=list)
    shift_cents: float = 0  # by which the tuning was moved, to meet the player
    own_cents: float | None = None  # the part of that which is the take's own pitch
    performance: Performance | None = None
    key: int | None = None  # the signature that a guess is spelled in
    has_talk: bool = False  # that a guess has found


def appraise(
    take: Take,
    music: Music | None,
    heard: Sequence[HeardNote],
    line: Samples,
    state: State,
    *,
    unfinished: bool = False,
    one_voice: bool = True,
) -> Appraisal:
    state = _own_state(take, state)
    if take.correction_cents:
        factor = float(cents_to_ratio(take.correction_cents))
        heard = [replace(note, hertz=factor * note.hertz) for note in heard]
        line = line + take.correction_cents
    if take.room:
        notes = judge(heard, replace(state, notation=state.notation.concert), 0, take.left_out)
        return Appraisal(state, judge_room(take, take.room, notes, spoken(heard, line), state))
    if music:
        notes, talk = judge(heard, state, 0, take.left_out), spoken(heard, line)
        following = follow(music, heard, talk, state, unfinished=unfinished)
        performance = perform(
            following, notes, talk, state, own_pitch=take.own_pitch, as_written=take.as_written
        )
        state = replace(state, notation=following.notation)
        return Appraisal(
            state, performance.notes, performance.shift_cents, performance.own_cents, performance
        )
    talk = spoken_phrases(heard, spoken(heard, line))
    left_out = take.left_out | {n for n, said in enumerate(talk) if said and not take.with_talk}
    notes = judge(heard, state, 0, left_out, take.players, take.turns)
    own_cents = overall_cents(notes) if take.own_pitch and not unfinished else None
    if own_cents:
        notes = judge(heard, state, own_cents, left_out, take.players, take.turns)
    for index in left_out - take.left_out:
        notes[index] = replace(notes[index], aside=Aside.TALK)
    if take.players:  # a class as release 1.1 recorded it, with no note agreed
        return Appraisal(state, notes, own_cents or 0, own_cents)
    notes, key = in_likely_key(notes, state)
    notes = with_doubts(notes, state, key)
    if not one_voice:
        notes = [replace(note, unsure=True) for note in notes]
    return Appraisal(state, notes, own_cents or 0, own_cents, key=key, has_talk=any(talk))


def _own_state(take: Take, state: State) -> State:
    if take.instrument is not None:
        state = with_instrument(state, 0 if take.players else take.instrument)
    cents = LEVELS[take.level]
    values = {each.name: getattr(state, each.name) for each in fields(state)}
    return replace(_Levelled(**values), zone_cents=Fraction(cents)) if cents else state
