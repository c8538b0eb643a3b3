"""Round the room: one result for each player, from the last long note of their last turn."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from pitchcalc_gui.audio.recording.notes import joined
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.readings import HeardNote
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.review.judged_note import Aside, JudgedNote
from pitchcalc_gui.features.review.meant import against, in_its_octave
from pitchcalc_gui.storage.takes import VOID, Room, Take

_LONG_SECONDS = 0.8
_EARLY_SECONDS = 1.0  # by which a player may begin before their turn
_LONG_ENOUGH = 0.5  # of the longest note in the turn


def held_notes(
    take: Take, notes: Sequence[HeardNote], talk: Sequence[bool]
) -> tuple[list[HeardNote], list[bool]]:
    """Each player's long note in one piece; and whether each sound is talk."""
    held, spoken = list[HeardNote](), list[bool]()
    runs = groupby(
        zip(notes, talk, strict=True), lambda each: (turn_number(take, each[0]), each[1])
    )
    for (_, is_talk), run in runs:
        held += (own := joined([note for note, _ in run]))
        spoken += [is_talk] * len(own)
    return held, spoken


def turn_number(take: Take, note: HeardNote) -> int:
    seconds = note.end_seconds - note.start_seconds
    return bisect(take.turns, note.start_seconds + min(seconds / 2, _EARLY_SECONDS))


def judge_room(
    take: Take, room: Room, guessed: Sequence[JudgedNote], talk: Sequence[bool], state: State
) -> list[JudgedNote]:
    """Every sound; only each player's result is counted."""
    turns = [turn_number(take, note.heard) for note in guessed]
    long: dict[int, list[int]] = defaultdict(list)
    for index, note in enumerate(guessed):
        if note.counted and not talk[index] and note.seconds >= _LONG_SECONDS:
            long[turns[index]].append(index)
    results = {}
    for turn, own in long.items():
        longest = max(guessed[index].seconds for index in own)
        results[room.order[turn]] = [
            n for n in own if guessed[n].seconds >= _LONG_ENOUGH * longest
        ][-1]
    results.pop(VOID, None)
    notes = []
    for index, note in enumerate(guessed):
        player = room.order[turns[index]]
        if results.get(player) == index:
            notation = state.notation.for_instrument(take.players[player].transposition)
            wanted = in_its_octave(note.heard.hertz, room.note, state, always=True)
            wanted = notation.sounding(written_for(wanted, notation))
            note = replace(against(note, wanted, replace(state, notation=notation)), written=0)
        elif note.counted:
            aside = Aside.AGAIN if index in long.get(turns[index], ()) else Aside.EXTRA
            note = replace(note, counted=False, aside=Aside.TALK if talk[index] else aside)
        notes.append(replace(note, player=max(player, 0)))
    return notes


def written_for(concert: Note, notation: Notation) -> Note:
    """What a player reads, by its plain name: C, not B♯."""
    written = notation.written(concert)
    return written if -6 <= written.fifths <= 10 else Note.from_midi(written.midi)
