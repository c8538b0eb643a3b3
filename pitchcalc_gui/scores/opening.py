"""Reads a score in a process of its own, so that no file can take the window down."""

from pathlib import Path

from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.apart import ask_apart
from pitchcalc_gui.storage.values import Json

from .music_file import decode_piece, encode_music
from .piece import LineChoice, Piece


def open_line(path: Path, number: int = 1) -> tuple[list[LineChoice], Piece]:
    """Like `reading.read_line`. It waits, so the window calls it from a thread."""
    too_slow = tr("It takes too long to read. Export only the part that you play.")
    answer = ask_apart("score", {"path": str(path.absolute()), "part": number}, too_slow)
    choices = [LineChoice(name, opening, tuple(place)) for name, opening, place in answer["lines"]]
    return choices, decode_piece(answer["piece"])


def read_asked(request: Json) -> Json:
    """In the other process."""
    from .reading import read_line, try_engraving

    choices, piece = read_line(Path(request["path"]), request["part"])
    try_engraving(choices, piece)
    return {"lines": choices, "piece": encode_music(piece)}
