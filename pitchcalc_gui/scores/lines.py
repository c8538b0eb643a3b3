"""Breaks a piece into lines, and writes each as a MusicXML document for the engraver.

Only the lines in view are engraved, so a long piece opens as quickly as a short one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from xml.sax.saxutils import quoteattr

from .markup import shift_markup
from .musicxml import TICKS
from .piece import Piece, Segment

_FURTHEST_SLUR = 4  # segments beyond the line


@dataclass(frozen=True)
class StaffLine:
    sheet: Sequence[Segment]
    start: int
    stop: int
    first_note_index: int  # the number of written notes before it

    @property
    def room(self) -> float:
        return sum(each.room for each in self.sheet[self.start : self.stop])

    @property
    def page(self) -> int:
        """Of its document, counted from 1."""
        return 2 if self.start else 1

    @cached_property
    def document(self) -> str:
        """Its neighbours stand on pages of their own, so that ties and slurs reach their ends."""
        sheet, first, stop = self.sheet, max(self.start - 1, 0), min(self.stop + 1, len(self.sheet))
        while first > max(self.start - _FURTHEST_SLUR, 0) and sheet[first - 1].slurs_on:
            first -= 1
        while stop < min(self.stop + _FURTHEST_SLUR, len(sheet)) and sheet[stop - 1].slurs_on:
            stop += 1
        measures = "".join(self._measures(place, first, stop) for place in range(first, stop))
        return (
            '<score-partwise><part-list><score-part id="P"/></part-list>'
            f'<part id="P">{measures}</part></score-partwise>'
        )

    def _measures(self, place: int, first: int, stop: int) -> str:
        sheet, own = self.sheet, self.sheet[place]
        settings = f"<divisions>{TICKS}</divisions>{own.opening}" if place == first else own.change
        several = f"<measure-style><multiple-rest>{own.rests}</multiple-rest></measure-style>"
        left = '<repeat direction="forward"/>' * own.opens_repeat
        style = own.barline or "light-heavy" * (place == len(sheet) - 1)
        right = style and f"<bar-style>{style}</bar-style>"
        if style == "repeat":
            right = '<bar-style>light-heavy</bar-style><repeat direction="backward"/>'
        if own.ending and (place == first or sheet[place - 1].ending != own.ending):
            left += f'<ending number={quoteattr(own.ending)} type="start"/>'
        if own.ending and (place == stop - 1 or sheet[place + 1].ending != own.ending):
            end = "stop" if style == "repeat" else "discontinue"
            right += f'<ending number={quoteattr(own.ending)} type="{end}"/>'
        rest = f'<note><rest measure="yes"/><duration>{4 * TICKS}</duration></note>'
        shifts_on = place == stop - 1 and stop < len(sheet) and sheet[stop].shift
        inside = (
            '<print new-page="yes"/>' * (place in (self.start, self.stop) and place > first),
            settings and f"<attributes>{settings}</attributes>",
            f"<attributes>{several}</attributes>" * (own.rests > 1),
            left and f'<barline location="left">{left}</barline>',
            own.shift * (place == first),
            own.music + rest * bool(own.rests),
            shift_markup({"type": "stop"}) if shifts_on else "",
            right and f'<barline location="right">{right}</barline>',
        )
        hidden = f"<measure>{rest}</measure>" * (own.rests - 1)
        return f"<measure number={quoteattr(own.number)}>{''.join(inside)}</measure>{hidden}"


def break_lines(piece: Piece, most_room: float) -> list[StaffLine]:
    """Of nearly even length."""
    total = sum(each.room for each in piece.sheet)
    even = total / max(ceil(total / most_room), 1)
    lines, start, room, before, count = [], 0, 0.0, 0, 0
    for place, each in enumerate(piece.sheet):
        if room and (room + each.room > most_room or room >= even):
            lines.append(StaffLine(piece.sheet, start, place, before))
            start, room, before = place, 0, count
        room, count = room + each.room, count + each.note_count
    return [*lines, StaffLine(piece.sheet, start, len(piece.sheet), before)]
