"""Writes plain music, such as a scale, as MusicXML, so that it is read as any score is."""

from collections.abc import Sequence
from xml.etree.ElementTree import fromstring
from xml.sax.saxutils import quoteattr

from pitchcalc_gui.core.note import LETTERS, Note

from .line_piece import line_piece
from .markup import VALUES, clef_markup
from .musicxml import TICKS, read_parts
from .piece import Piece
from .voices import Line


def plain_note(
    note: Note | None, value: str = "quarter", dots: int = 0, more: str = "", share: float = 1
) -> str:
    """None is a rest. `more` is any other markup of the note, and `share` is a tuplet's."""
    sound = "<rest/>"
    if note:
        octave = min(max(note.octave, 0), 9)
        step = f"<step>{LETTERS[note.letter]}</step><alter>{note.sharps}</alter>"
        sound = f"<pitch>{step}<octave>{octave}</octave></pitch>"
    ticks = round(TICKS * VALUES[value] * (2 - 0.5**dots) * share)
    length = f"<duration>{ticks}</duration><type>{value}</type>" + "<dot/>" * dots
    return f"<note>{sound}{length}{more}</note>"


def plain_settings(clef: str, fifths: int = 0, more: str = "") -> str:
    key = f"<key><fifths>{fifths}</fifths></key>"
    return f"<attributes><divisions>{TICKS}</divisions>{key}{clef_markup(clef)}{more}</attributes>"


def plain_piece(bars: Sequence[str], numbers: Sequence[str] = (), title: str = "") -> Piece:
    """Each bar is what a <measure> holds."""
    numbered = zip(numbers or [""] * len(bars), bars, strict=True)
    measures = "".join(f"<measure number={quoteattr(n)}>{bar}</measure>" for n, bar in numbered)
    parts = read_parts(fromstring(f"<score-partwise><part>{measures}</part></score-partwise>"))
    return line_piece(title, parts, Line(0, 1, ("1",)), alone=True)
