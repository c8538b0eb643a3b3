"""Round the room, as a table."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence

from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.features.review.judged_note import Aside, JudgedNote
from pitchcalc_gui.features.review.performance_text import wrong_words
from pitchcalc_gui.features.review.result import Turn
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.table import Cell, figure
from pitchcalc_gui.storage.takes import Take

from .judging import written_for

Toned = tuple[str, str]  # a text, and the name of its colour


def own_note(take: Take, player: int, notation: Notation) -> str:
    """The note that everyone plays, as this player reads it."""
    own = notation.for_instrument(take.players[player].transposition)
    return own.letter_name(written_for(take.room.note, own)) if take.room else ""


def turn_words(take: Take, notation: Notation) -> str:
    player = take.room.order[-1] if take.room else 0
    note = own_note(take, player, notation)
    return tr("{name}: play {note}", name=quoted(take.players[player].name), note=note)


def room_summary(take: Take, notes: Sequence[JudgedNote], notation: Notation) -> str:
    if not take.room:
        return ""
    heard = results(notes).values()
    words = tr(
        "Concert {note}: {good} of {count} in tune",
        note=notation.letter_name(take.room.note),
        good=sum(note.deviation.in_tune for note in heard),
        count=len(heard),
    )
    missing = len(take.players) - len(heard)
    return f"{words} · " + tr("{count} with no result", count=missing) if missing else words


def results(notes: Sequence[JudgedNote]) -> dict[int, JudgedNote]:
    """By each player's place in the class."""
    return {note.player: note for note in notes if note.counted}


def turn_mark(turn: Turn) -> Toned:
    if turn.instead:
        return f"✕ {turn.instead}", "off"
    return turn.deviation.mark, "good" if turn.deviation.in_tune else "off"


def room_grid(
    take: Take,
    notes: Sequence[JudgedNote],
    before: Mapping[str, Turn],
    notation: Notation,
) -> list[list[str | Toned]]:
    """A row for each player, under a row of headings. `before` are last time's results."""
    rows: list[list[str | Toned]] = [[tr("Player"), tr("Plays"), tr("Result")]]
    rows[0] += [tr("Last time"), tr("Change")] if before else []
    now, reached = results(notes), max(take.room.order if take.room else [0])
    for number, player in enumerate(take.players):
        own, old = now.get(number), before.get(player.player)
        turned = take.room and number in take.room.order[:-1]
        passed = tr("skipped") if number < reached else ""
        waiting = (tr("not heard") if turned else passed, "muted")
        reads = notation.for_instrument(player.transposition)
        row: list[str | Toned] = [
            player.name,
            own_note(take, number, notation),
            _result(own, reads) if own else waiting,
        ]
        turn = [each for each in notes if each.player == number and each.aside is Aside.AGAIN]
        if own and any(_is_same_turn(take, each, own) for each in turn):
            text, tone = _result(own, reads)
            row[2] = f"{text} · " + tr("last try"), tone
        if before:
            row += [
                (turn_mark(old)[0], "muted") if old else "",
                _change(own, old) if own and old else "",
            ]
        rows.append(row)
    return rows


def _is_same_turn(take: Take, one: JudgedNote, other: JudgedNote) -> bool:
    return len({bisect(take.turns, each.heard.end_seconds) for each in (one, other)}) == 1


def _result(note: JudgedNote, notation: Notation) -> Toned:
    if note.instead:
        return f"✕ {wrong_words(note, notation)}", "off"
    return result_words(note.deviation)


def result_words(deviation: Deviation) -> Toned:
    if deviation.in_tune:
        return "✓ " + tr("In tune"), "good"
    words = tr("Too low") if deviation.cents < 0 else tr("Too high")
    return f"{deviation.shape} {words}, {deviation.mark[1:]} ¢", "off"


def _change(note: JudgedNote, old: Turn) -> str:
    old = old._replace(zone_cents=float(note.zone_cents))
    gain = abs(old.cents) - abs(note.cents)
    if note.deviation.in_tune != old.deviation.in_tune or (
        not note.deviation.in_tune and abs(gain) > note.zone_cents / 2
    ):
        return tr("better") if gain > 0 else tr("worse")
    if note.deviation.verdict is not old.deviation.verdict and not note.instead:
        return tr("too low this time") if note.cents < 0 else tr("too high this time")
    return tr("the same")


def room_sheet(
    take: Take,
    notes: Sequence[JudgedNote],
    before: Mapping[str, Turn],
    notation: Notation,
) -> Iterator[Sequence[Cell]]:
    yield [tr("Player"), tr("Plays"), tr("Error (cents)"), tr("Last time"), tr("Result")]
    now = results(notes)
    for number, player in enumerate(take.players):
        own, old = now.get(number), before.get(player.player)
        errors = (figure(note.cents, 1) if note else "" for note in (own, old))
        result = _result(own, notation.for_instrument(player.transposition))[0] if own else ""
        yield [player.name, own_note(take, number, notation), *errors, result]
