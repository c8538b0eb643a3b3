"""How a player or a class is getting on, from the results that their takes keep."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from statistics import median_high, median_low
from typing import NamedTuple

from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.instrument_choice import InstrumentKey, key_title
from pitchcalc_gui.core.levels import level_words
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.review.players.roster import Player
from pitchcalc_gui.features.review.result import Result
from pitchcalc_gui.features.review.room.text import Toned, turn_mark
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.takes import Take
from pitchcalc_gui.storage.values import stored_note

_RECENT_TAKES = 10  # habits change, so older ones say nothing of today's
_FEWEST_TAKES = 2
_MOST_NAMED = 4


class Scored(NamedTuple):
    take: Take
    result: Result

    @property
    def share(self) -> float:
        return self.result.good / self.result.total


def is_of(take: Take, whose: str) -> bool:
    """`whose` is a player's id or a class's; the user's own is empty."""
    if take.players:
        ids = (take.room.class_id if take.room else "", *(each.player for each in take.players))
        return whose in ids and bool(whose or not take.room)
    return take.player == whose


def pieces(scored: Iterable[Scored]) -> list[list[Scored]]:
    """Each piece's takes in time, the latest piece first. Scores at two levels do not compare."""
    found: dict[object, list[Scored]] = defaultdict(list)
    for each in sorted(scored, key=lambda each: each.take.created):
        if (take := each.take).music and each.result.total:
            found[take.music, take.passage, take.level, take.instrument].append(each)
    return sorted(found.values(), key=lambda own: -own[-1].take.created)


def usual_errors(scored: Iterable[Scored], instrument: InstrumentKey) -> dict[Note, float]:
    """For each sounding note that came in more than one recent take, from the lowest."""
    own = [each for each in scored if each.take.instrument == instrument and each.result.errors]
    errors = defaultdict(list)
    for each in sorted(own, key=lambda each: each.take.created)[-_RECENT_TAKES:]:
        for name, cents in each.result.errors.items():
            errors[stored_note(name)].append(cents)
    notes = sorted(errors, key=lambda note: note.midi)
    return {note: _usual(errors[note]) for note in notes if len(errors[note]) >= _FEWEST_TAKES}


def _usual(errors: Sequence[float]) -> float:
    """The median. Of two middle ones the smaller, so that one bad take in two is no habit."""
    return min(median_low(errors), median_high(errors), key=abs)


def habit_words(usual: Mapping[str, Deviation]) -> str:
    if not usual:
        return tr("After two takes, this shows which notes are usually high or low.")
    off = [name for name, each in usual.items() if not each.in_tune]
    worst = sorted(off, key=lambda name: -abs(usual[name].cents))
    low, high = (
        [name for name in worst if sign * usual[name].cents > 0][:_MOST_NAMED] for sign in (-1, 1)
    )
    said = []
    if low:
        said.append(tr("Usually too low: {notes}.", notes=", ".join(low)))
    if high:
        said.append(tr("Usually too high: {notes}.", notes=", ".join(high)))
    return " ".join(said) or tr("No note is usually too high or too low.")


def score_words(result: Result) -> str:
    return tr("{good} of {count}", good=result.good, count=result.total) if result.total else "–"


def day(take: Take) -> str:
    return f"{datetime.fromtimestamp(take.created):%Y-%m-%d}"


def piece_title(scored: Scored, state: State) -> str:
    take = scored.take
    instrument = key_title(take.instrument) if take.instrument else ""
    return " · ".join(
        filter(None, (scored.result.music, instrument, level_words(take.level, state)))
    )


def piece_row(state: State, own: Sequence[Scored]) -> list[str]:
    first, last = (f"{score_words(each.result)} ({day(each.take)})" for each in (own[0], own[-1]))
    return [piece_title(own[-1], state), str(len(own)), first, last]


def class_grid(members: Sequence[Player], scored: Iterable[Scored]) -> list[list[str | Toned]]:
    """Each pupil across the rounds that have results, under a row of headings."""
    rounds = sorted(
        (each for each in scored if each.result.turns), key=lambda each: each.take.created
    )
    rows: list[list[str | Toned]] = [[tr("Player"), *(day(each.take) for each in rounds)]]
    for player in members:
        turns = (each.result.turns.get(player.id) for each in rounds)
        rows.append([player.name, *(turn_mark(turn) if turn else "" for turn in turns)])
    return rows
