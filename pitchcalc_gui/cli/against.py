"""--analyse --against: each sound against the note that was meant."""

from collections.abc import Iterator
from pathlib import Path

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.review.judged_note import JudgedNote
from pitchcalc_gui.features.review.performance import Performance
from pitchcalc_gui.scores.opening import open_line
from pitchcalc_gui.scores.piece import Music
from pitchcalc_gui.scores.scales import parse_music

from .options import is_file
from .output import OutputRow


def music_named(what: str, part: int | None, state: State) -> Music:
    if not is_file(what) and not Path(what[:200]).is_file():
        if part is not None:
            raise InputError("--part is for a file.")
        try:
            return parse_music(what, state.notation)
        except InputError as error:
            raise InputError(f'{error} Give a scale like "Eb major", notes, or a file.') from error
    try:
        piece = open_line(Path(what), 1 if part is None else part)[1]
        if not piece.notes:
            raise InputError("That part has no notes.")
    except InputError as error:
        raise InputError(f"{what} was not read. {error}") from error
    return piece


def note_row(note: JudgedNote) -> OutputRow:
    return {
        "start": round(note.heard.start_seconds, 3),
        "end": round(note.heard.end_seconds, 3),
        "hertz": round(note.heard.hertz, 4),
        "note": note.nearest.name,
        "cents": round(note.cents, 2),
        "counted": note.counted,
    }


def performance_rows(performance: Performance) -> Iterator[OutputRow]:
    """In the order played. A note that was not heard stands before the next that was."""
    unheard = [
        note_index
        for note_index in range(len(performance.piece.notes))
        if note_index not in performance.shown
    ][::-1]

    def passed(limit: float) -> Iterator[OutputRow]:
        while unheard and unheard[-1] < limit:
            note_index = unheard.pop()
            notation = performance.piece.notation_at(note_index, performance.following.notation)
            name = notation.name(performance.sounding(note_index))
            blank = dict.fromkeys(("start", "end", "hertz"))
            yield {
                **blank,
                "note": name,
                "cents": None,
                "counted": False,
                "written": note_index + 1,
            }

    for note in performance.notes:
        yield from passed(note.written or 0)
        yield {**note_row(note), "written": None if note.written is None else note.written + 1}
    yield from passed(len(performance.piece.notes))
