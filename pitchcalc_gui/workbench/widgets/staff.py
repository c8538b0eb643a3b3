"""Music on a staff, with a colour for each note and a mark beneath it."""

from collections.abc import Callable, Container
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QResizeEvent, QWheelEvent

from pitchcalc_gui.scores.engraver import SPACE, Engraving, engrave
from pitchcalc_gui.scores.lines import StaffLine, break_lines
from pitchcalc_gui.scores.piece import Piece
from pitchcalc_gui.workbench import theme

from .engraving import draw_engraving
from .picture import Picture

Marks = Callable[[int], tuple[str, str]]  # for a written note: a text, and its colour's name
# Sizes, in staff spaces.
_NOTE_SPACES, _OPENING_SPACES, _MARK_SPACES = 4.4, 11, 3.2
_WIDEST_NOTE_SPACES, _TIGHTEST_NOTE_SPACES = 9, 3.4
_MOST_LINES = 40
_DRAG_PIXELS = 12
_SPACES = (
    1.15,
    1.05,
    0.95,
    0.85,
    0.75,
    0.65,
)  # the sizes of a space that are tried, in text heights


class _Placed(NamedTuple):
    music: Engraving
    top: float
    height: float  # with its marks
    scale: float


class Staff(Picture):
    chosen = Signal(int)  # a written note
    dragged = Signal(int, int)  # from one written note to another
    moved = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.lines: list[StaffLine] = []
        self.first_line = 0
        self.selected: Container[int] = ()
        self.shaded = range(0)  # the notes of a passage
        self._pressed: tuple[QPointF, int | None] = (QPointF(), None)
        self._is_dragging = False
        self._piece: Piece | None = None
        self._marks: Marks = lambda _: ("", "text")
        self._space = 10.0

    def show_piece(self, piece: Piece | None, marks: Marks | None = None) -> None:
        self._marks = marks or self._marks
        if piece is not self._piece and piece != self._piece:
            self._piece = piece
            self.lay_out()
        self.update()

    @property
    def lines_in_view(self) -> int:
        return max(len(self._placed(self.first_line)), 1)

    def lay_out(self) -> None:
        """As large as lets the whole piece be seen, within reason."""
        self.lines, high = [], 0.0
        for share in _SPACES if self._piece and self._piece.notes else ():
            self._break(share * self.text_pixels)
            high = high or self._spaces_high(self.lines[0])
            if high * self._space > self.height():
                self._break(max(self.height() / high, 0.4 * self._space))
            may_fit = len(self.lines) * high * self._space <= self.height() + 1
            if may_fit and len(self._placed(0)) == len(self.lines):
                break
        self.scroll_to(self.first_line)

    def _break(self, space: float) -> None:
        room = (self.width() / space - _OPENING_SPACES) / _NOTE_SPACES
        self._space, self.lines = (
            space,
            break_lines(self._piece, max(room, 2)) if self._piece else [],
        )

    def scroll_to(self, line: int) -> None:
        line = max(min(line, len(self.lines) - 1), 0)
        while line and line - 1 + len(self._placed(line - 1)) >= len(self.lines):
            line -= 1
        self.first_line = line
        self.update()
        self.moved.emit()

    def line_of(self, note_index: int) -> int:
        return sum(each.first_note_index <= note_index for each in self.lines) - 1

    def reveal(self, note_index: int, *, ahead: int = 0) -> None:
        """With `ahead` more lines after its own, if there is room."""
        own = first = max(self.line_of(note_index), 0)
        last = min(own + ahead, len(self.lines) - 1)
        while first > self.first_line and first - 1 + len(self._placed(first - 1)) > last:
            first -= 1
        self.scroll_to(first)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if notches := event.angleDelta().y():
            self.scroll_to(self.first_line + (1 if notches < 0 else -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._is_dragging = (event.position(), self.note_at(event.position())), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        (at, first), last = self._pressed, self.note_at(event.position())
        self._is_dragging |= (event.position() - at).manhattanLength() > _DRAG_PIXELS
        if self._is_dragging and first is not None and last is not None:
            self.dragged.emit(first, last)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._is_dragging and (note_index := self.note_at(event.position())) is not None:
            self.chosen.emit(note_index)

    def note_at(self, at: QPointF) -> int | None:
        for placed in self._placed(self.first_line):
            if at.y() < placed.top + placed.height and placed.music.heads:
                nearest = min(placed.music.heads, key=lambda h: abs(placed.scale * h.x - at.x()))
                return nearest.note_index
        return None

    def _engraved(self, line: StaffLine) -> Engraving:
        """A bar that needs more room than there is comes out wider, and is drawn smaller."""
        widest, least = (
            _OPENING_SPACES + each * line.room
            for each in (_WIDEST_NOTE_SPACES, _TIGHTEST_NOTE_SPACES)
        )
        spaces = min(max(self.width() / self._space, least), widest)
        return engrave(
            line.document,
            line.page,
            int(SPACE * spaces),
            self._piece.sheet_interval if self._piece else "",
        )

    def _spaces_high(self, line: StaffLine) -> float:
        return self._engraved(line).height / SPACE + _MARK_SPACES

    def _placed(self, first: int) -> list[_Placed]:
        """The lines that fit, from that one on."""
        placed, top = list[_Placed](), 0.0
        for line in self.lines[first : first + _MOST_LINES]:
            music, high = self._engraved(line), self._spaces_high(line)
            space = min(self._space, self.height() / high, SPACE * self.width() / music.width)
            if placed and top + high * space > self.height() + 1:
                break
            placed.append(_Placed(music, top, high * space, space / SPACE))
            top += high * space
        return placed

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        for music, top, height, scale in self._placed(self.first_line):
            heads = sorted((scale * h.x, h.note_index) for h in music.heads if not h.tied)
            rooms = _rooms([x for x, _ in heads], _WIDEST_NOTE_SPACES * self._space)
            if shaded := [x for x, note_index in heads if note_index in self.shaded]:
                left, right = shaded[0] - 2 * self._space, shaded[-1] + 2 * self._space
                wash = QColor(colours.accent)
                wash.setAlpha(22)
                painter.fillRect(QRectF(left, top, right - left, height - 1), wash)
            for (x, note_index), room in zip(heads, rooms, strict=True):
                if note_index in self.selected:
                    width = min(room, 1.1 * _NOTE_SPACES * self._space)
                    painter.setPen(QColor(colours.accent))
                    painter.setBrush(QColor(colours.accent_wash))
                    painter.drawRoundedRect(QRectF(x - width / 2, top + 1, width, height - 3), 6, 6)
            tones = {head.name: self._marks(head.note_index)[1] for head in music.heads}
            draw_engraving(painter, colours, music, QPointF(0, top), scale, tones)
            for (x, note_index), room in zip(heads, rooms, strict=True):
                foot = QPointF(x, top + scale * music.height)
                self._draw_mark(painter, colours, note_index, foot, room)

    def _draw_mark(
        self, painter: QPainter, colours: theme.Colours, note_index: int, at: QPointF, room: float
    ) -> None:
        text, tone = self._marks(note_index)
        if not text:
            return
        font = self.font()
        font.setBold(True)
        font.setPixelSize(pixels := round(1.25 * self._space))
        painter.setFont(font)
        if painter.fontMetrics().horizontalAdvance(text) > room:
            text = text.replace(" ", "" if text[0] in "▲▼" else "\n", 1)
            widest = max(map(painter.fontMetrics().horizontalAdvance, text.splitlines()))
            font.setPixelSize(max(int(pixels * min(room / widest, 0.9)), 6))
            painter.setFont(font)
        painter.setPen(QColor(colours.muted if tone == "faded" else getattr(colours, tone)))
        box = QRectF(at.x() - room, at.y(), 2 * room, (_MARK_SPACES - 0.3) * self._space)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def _rooms(xs: list[float], most: float) -> list[float]:
    """For each, the distance to its nearer neighbour."""
    gaps = [most, *(right - left for left, right in pairwise(xs)), most]
    return [max(min(*pair, most), 1) for pair in pairwise(gaps)][: len(xs)]
