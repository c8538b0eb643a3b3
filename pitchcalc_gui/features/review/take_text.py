"""A take in plain words, and as rows."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from pitchcalc_gui.core import display
from pitchcalc_gui.core.deviation import Deviation, error_words
from pitchcalc_gui.core.interval import SEMITONE_CENTS
from pitchcalc_gui.core.levels import level_words
from pitchcalc_gui.language import grouped, tr, tr_count
from pitchcalc_gui.storage.table import Cell, figure
from pitchcalc_gui.storage.takes import Musician, Take
from pitchcalc_gui.workbench.listening_text import correction_words

from .appraisal import Appraisal
from .judged_note import JudgedNote, by_note, has_overall_pitch, overall_cents

_STEADY_CENTS, _MIDWAY_CENTS = 10, 35
_ENDS = 8  # frames that stand for the beginning, and for the end
_NEARLY_ALL = 0.9
_AT_PITCH_CENTS = 20
_MOSTLY = 0.8  # of the whole change
_BRIEF = 0.6  # of the whole time


def clock(seconds: float, decimals: int = 0) -> str:
    minutes, rest = divmod(display.rounded(seconds, decimals), 60)
    return f"{minutes:.0f}:{'0' if rest < 10 else ''}{display.fixed(rest, decimals)}"


def summary(notes: Sequence[JudgedNote], shift_cents: float = 0) -> str:
    counted = [note for note in notes if note.counted]
    if not counted:
        return ""
    unsure = sum(bool(note.between) for note in counted)
    good = sum(note.deviation.in_tune for note in counted)
    share = tr_count(
        "{good} of {count} note in tune",
        "{good} of {count} notes in tune",
        len(counted),
        good=grouped(good),
    )
    if unsure:
        share += " · " + tr("{count} between two notes", count=grouped(unsure))
    overall = overall_cents(counted) + shift_cents
    if not round(overall) or not (shift_cents or has_overall_pitch(counted)):
        return share
    return share + " · " + tr("overall {error}", error=error_words(overall, 0))


def basis_words(take: Take, judged: Appraisal) -> str:
    """What a take is judged by, besides the tuning."""
    words = level_words(take.level, judged.state)
    if take.correction_cents:
        words += f" · {correction_words(take.correction_cents)}"
    if judged.performance and judged.performance.key_semitones:
        return f"{words} · " + tr("in the key that was played")
    if judged.own_cents is None:
        return words
    return f"{words} · " + tr(
        "against its own pitch, {cents}", cents=display.cents(judged.own_cents, 0)
    )


def note_details(note: JudgedNote) -> str:
    parts = [
        tr("at {time}", time=clock(note.heard.start_seconds, 1)),
        display.hertz(note.heard.hertz, 1),
    ]
    if vibrato := note.heard.vibrato:
        parts.append(tr("vibrato ±{cents} ¢", cents=display.fixed(vibrato.width_cents, 0)))
    if not note.counted and not note.aside:
        parts.append(tr("left out"))
    return " · ".join(parts)


def drift_sentence(seconds: NDArray[np.floating], cents: NDArray[np.floating]) -> str:
    """Only what the curve shows: nothing about its gaps, or a drift that came back."""
    known = np.isfinite(cents)
    if known.sum() < max(_ENDS, len(known) / 3):
        return tr(
            "The overall pitch cannot be told: the notes do not agree enough, or are too few."
        )
    first, last = seconds[known][[0, -1]]
    sentence = _change(seconds[known], cents[known]) + _fresh_start(seconds, cents)
    if last - first < _NEARLY_ALL * seconds[-1]:
        part = tr("From {start} to {end} only:", start=clock(first), end=clock(last))
        return f"{part} {sentence}"
    if known.mean() < _MOSTLY:
        return f"{sentence} " + tr("The gaps were too unclear to measure.")
    return sentence


def _fresh_start(seconds: NDArray[np.floating], cents: NDArray[np.floating]) -> str:
    """After a gap, a whole semitone off cannot be told from a new start at the true pitch."""
    known = np.isfinite(cents)
    for index in np.flatnonzero(known[1:] & ~known[:-1]) + 1:
        after = cents[index:][known[index:]][:_ENDS]
        semitones = round(float(np.median(after)) / SEMITONE_CENTS)
        if semitones and abs(np.median(after) - SEMITONE_CENTS * semitones) < _AT_PITCH_CENTS:
            time = clock(seconds[index])
            return " " + tr("Or it began again at true pitch, at {time}.", time=time)
    return ""


def drift_hint(cents: NDArray[np.floating]) -> str:
    first = cents[np.isfinite(cents)][:_ENDS]
    if len(first) and abs(np.median(first)) > _MIDWAY_CENTS:
        return tr("It begins nearly between two semitones, so sharp and flat cannot be told apart.")
    return tr(
        "Drift measures everything that is heard, a piano too. It has gaps where that is unclear."
    )


def _change(seconds: NDArray[np.floating], cents: NDArray[np.floating]) -> str:
    change = float(np.median(cents[-_ENDS:]) - np.median(cents[:_ENDS]))
    size = display.fixed(abs(change), 0)
    if abs(change) < _STEADY_CENTS:
        reach = display.fixed(max(np.abs(cents - np.median(cents[:_ENDS])).max(), 1), 0)
        return tr("Ended where it began, and kept within {cents} ¢ of that.", cents=reach)
    along = cents * np.sign(change)
    if (np.maximum.accumulate(along) - along).max() > max(abs(change) / 2, _STEADY_CENTS):
        sizes = {"range": display.fixed(np.ptp(cents), 0), "cents": size}
        if change < 0:
            return tr("Wandered over {range} ¢, and ended {cents} ¢ lower.", **sizes)
        return tr("Wandered over {range} ¢, and ended {cents} ¢ higher.", **sizes)
    # The shortest time in which most of the change came.
    gone = np.maximum.accumulate(along)
    ends = np.searchsorted(gone, gone + _MOSTLY * abs(change))
    starts = np.flatnonzero(ends < len(gone))
    if len(starts):
        start = starts[np.argmin(seconds[ends[starts]] - seconds[starts])]
        first, last = seconds[start], seconds[ends[start]]
        if last - first < _BRIEF * (seconds[-1] - seconds[0]):
            times = {"cents": size, "start": clock(first), "end": clock(last)}
            if change < 0:
                return tr("Sank {cents} ¢, mostly from {start} to {end}.", **times)
            return tr("Rose {cents} ¢, mostly from {start} to {end}.", **times)
    if np.diff(seconds).max() > (1 - _MOSTLY) * (seconds[-1] - seconds[0]):  # it came in a gap
        if change < 0:
            return tr("Ended {cents} ¢ lower than it began.", cents=size)
        return tr("Ended {cents} ¢ higher than it began.", cents=size)
    if change < 0:
        return tr("Sank {cents} ¢, little by little.", cents=size)
    return tr("Rose {cents} ¢, little by little.", cents=size)


def player_grid(
    notes: Sequence[JudgedNote], players: Sequence[Musician]
) -> list[list[str | Deviation]]:
    """Each player's mean error on each written note, under a row of headings."""
    names = [mean.name for mean in by_note(notes, players)]
    rows: list[list[str | Deviation]] = [[tr("Player"), *names]]
    for number, player in enumerate(players):
        own = {m.name: m.deviation for m in by_note(n for n in notes if n.player == number)}
        rows.append([player.name, *(own.get(name, "") for name in names)])
    return rows


def notes_sheet(
    notes: Sequence[JudgedNote], players: Sequence[Musician]
) -> Iterator[Sequence[Cell]]:
    headings = [tr("Start (s)"), tr("End (s)"), tr("Hertz"), tr("Note"), tr("Error (cents)")]
    placed = not players and any(note.written is not None for note in notes)
    more = [tr("Player")] if players else [tr("Place in the music")] * placed
    yield [*headings, tr("Vibrato (± cents)"), *more]
    for note in notes:
        if note.counted:
            heard = note.heard
            yield [
                *(
                    figure(each, 3)
                    for each in (heard.start_seconds, heard.end_seconds, heard.hertz)
                ),
                note.nearest.name,
                figure(note.cents, 1),
                figure(heard.vibrato.width_cents, 0) if heard.vibrato else "",
                *([players[note.player].name] if players else []),
                *([figure(note.written + 1, 0)] if placed and note.written is not None else []),
            ]


def drift_sheet(
    seconds: NDArray[np.floating], cents: NDArray[np.floating]
) -> Iterator[Sequence[Cell]]:
    yield [tr("Time (s)"), tr("Cents")]
    for time, value in zip(seconds.tolist(), cents.tolist(), strict=True):
        yield [figure(time, 3), figure(value, 1) if np.isfinite(value) else ""]


def players_sheet(
    notes: Sequence[JudgedNote], players: Sequence[Musician]
) -> Iterator[Sequence[Cell]]:
    for row in player_grid(notes, players):
        yield [each if isinstance(each, str) else figure(each.cents, 1) for each in row]
