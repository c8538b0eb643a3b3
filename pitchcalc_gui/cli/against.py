"""--analyse --against: each sound against the note that was meant."""

from collections.abc import Iterator
from pathlib import Path

from ..core.errors import InputError
from ..core.state import State
from ..features.review.judged_note import Judged
from ..features.review.performance import Performance
from ..scores.opening import open_part
from ..scores.piece import Music
from ..scores.scales import parse_music
from .options import is_file
from .output import Row


def music_named(what: str, part: int | None, state: State) -> Music:
    if not is_file(what) and not Path(what[:200]).is_file():
        if part is not None:
            raise InputError("--part is for a file.")
        try:
            return parse_music(what, state.notation)
        except InputError as error:
            raise InputError(f'{error} Give a scale like "Eb major", notes, or a file.') from error
    try:
        piece = open_part(Path(what), 1 if part is None else part)[1]
        if not piece.notes:
            raise InputError("That part has no notes.")
    except InputError as error:
        raise InputError(f"{what} was not read. {error}") from error
    return piece


def note_row(note: Judged) -> Row:
    return {
        "start": round(note.heard.start_seconds, 3),
        "end": round(note.heard.end_seconds, 3),
        "hertz": round(note.heard.hertz, 4),
        "note": note.nearest.name,
        "cents": round(note.cents, 2),
    }


def performance_rows(done: Performance) -> Iterator[Row]:
    """In the order played. A note that was not heard stands before the next that was."""
    unheard = [place for place in range(len(done.piece.notes)) if place not in done.shown][::-1]

    def passed(limit: float) -> Iterator[Row]:
        while unheard and unheard[-1] < limit:
            place = unheard.pop()
            name = done.following.notation.name(done.sounding(place))
            blank = dict.fromkeys(("start", "end", "hertz"))
            yield {**blank, "note": name, "cents": None, "written": place + 1}

    for note in done.notes:
        yield from passed(note.written or 0)
        yield {**note_row(note), "written": None if note.written is None else note.written + 1}
    yield from passed(len(done.piece.notes))
