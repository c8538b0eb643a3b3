"""Music on a staff, with a colour for each note and a mark beneath it."""

from collections.abc import Callable, Container
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtSvg import QSvgRenderer

from ...scores.engraver import SPACE, Engraving, engrave
from ...scores.lines import StaffLine, break_lines, line_mei, reach
from ...scores.piece import Piece
from .. import theme
from .picture import Picture

Marks = Callable[[int], tuple[str, str]]  # for a written note: a text, and its colour's name
# Sizes, in staff spaces.
_NOTE_SPACES, _OPENING_SPACES, _MARK_SPACES = 4.4, 11, 3.2
_WIDEST_NOTE_SPACES = 9
_ABOVE, _BELOW = 2.2, 2.0  # for a clef, and for stems
_SPACES = (
    1.15,
    1.05,
    0.95,
    0.85,
    0.75,
    0.65,
)  # the sizes of a space that are tried, in text heights


class Staff(Picture):
    chosen = Signal(int)  # a written note
    moved = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.lines: list[StaffLine] = []
        self.first_line = 0
        self.selected: Container[int] = ()
        self._piece: Piece | None = None
        self._marks: Marks = lambda _: ("", "text")
        self._space, self._above, self._below = 10.0, _ABOVE, _BELOW

    def show_piece(self, piece: Piece | None, marks: Marks | None = None) -> None:
        self._marks = marks or self._marks
        if piece is not self._piece and piece != self._piece:
            self._piece = piece
            self.lay_out()
        self.update()

    @property
    def line_pixels(self) -> float:
        return self._space * (self._above + 4 + self._below + _MARK_SPACES)

    @property
    def lines_in_view(self) -> int:
        return max(int(self.height() / self.line_pixels + 0.01), 1)

    def lay_out(self) -> None:
        """As large as lets the whole piece be seen, within reason."""
        self.lines = []
        if self._piece and self._piece.notes:
            above, below = reach(self._piece)
            self._above, self._below = max(above + 1.2, _ABOVE), max(below + 1, _BELOW)
            for share in _SPACES:
                self._space = share * self.text_pixels
                self._space *= min(max(self.height() / self.line_pixels, 0.4), 1)
                room = (self.width() / self._space - _OPENING_SPACES) / _NOTE_SPACES
                self.lines = break_lines(self._piece, max(int(room), 2))
                if len(self.lines) <= self.lines_in_view:
                    break
        self.scroll_to(self.first_line)

    def scroll_to(self, line: int) -> None:
        self.first_line = max(min(line, len(self.lines) - self.lines_in_view), 0)
        self.update()
        self.moved.emit()

    def line_of(self, note_index: int) -> int:
        return sum(each.first_note_index <= note_index for each in self.lines) - 1

    def reveal(self, note_index: int, *, ahead: int = 0) -> None:
        """With `ahead` more lines after its own, if there is room."""
        line = self.line_of(note_index)
        self.scroll_to(min(max(self.first_line, line + ahead - self.lines_in_view + 1), line))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if notches := event.angleDelta().y():
            self.scroll_to(self.first_line + (1 if notches < 0 else -1))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at, shown = event.position(), self._shown()
        if 0 <= (row := int(at.y() / self.line_pixels)) < len(shown):
            heads = self._heads(shown[row])
            if heads:
                self.chosen.emit(min(heads, key=lambda head: abs(head[0] - at.x()))[1])

    def _shown(self) -> list[StaffLine]:
        return self.lines[self.first_line : self.first_line + self.lines_in_view]

    def _engraved(self, line: StaffLine) -> Engraving:
        widest = _OPENING_SPACES + _WIDEST_NOTE_SPACES * line.room
        return engrave(line_mei(line), int(SPACE * min(self.width() / self._space, widest)))

    def _heads(self, line: StaffLine) -> list[tuple[float, int, bool]]:
        """Each head's x, its written note, and whether it only goes on from a tie."""
        found, scale = self._engraved(line).heads, self._space / SPACE
        return [(scale * found[name], note_index, tied) for name, note_index, tied in line.heads()]

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        for row, line in enumerate(self._shown()):
            top = row * self.line_pixels
            heads = [(x, note_index) for x, note_index, tied in self._heads(line) if not tied]
            rooms = _rooms([x for x, _ in heads], _WIDEST_NOTE_SPACES * self._space)
            for (x, note_index), room in zip(heads, rooms, strict=True):
                if note_index in self.selected:
                    width = min(room, 1.1 * _NOTE_SPACES * self._space)
                    painter.setPen(QColor(colours.accent))
                    painter.setBrush(QColor(colours.accent_wash))
                    box = QRectF(x - width / 2, top + 1, width, self.line_pixels - 3)
                    painter.drawRoundedRect(box, 6, 6)
            self._draw_music(painter, colours, line, top + self._above * self._space)
            for (x, note_index), room in zip(heads, rooms, strict=True):
                foot = top + self.line_pixels - _MARK_SPACES * self._space
                self._draw_mark(painter, colours, note_index, QPointF(x, foot), room)

    def _draw_music(
        self, painter: QPainter, colours: theme.Colours, line: StaffLine, y: float
    ) -> None:
        engraving, scale = self._engraved(line), self._space / SPACE
        svg = engraving.svg
        tones = {name: self._marks(note_index)[1] for name, note_index, _ in line.heads()}
        for name, tone in {"all": "text", **tones}.items():
            colour = getattr(colours, tone)
            svg = svg.replace(f' id="{name}"', f' id="{name}" color="{colour}" fill="{colour}"', 1)
        renderer = _renderer(svg)
        size = renderer.viewBoxF().size() * scale
        renderer.render(painter, QRectF(QPointF(0, y - scale * engraving.top), size))
        self.use_font(painter)
        painter.setPen(QColor(colours.muted))
        befores = (line.before, *line.bars)
        for bar, before, (left, right) in zip(line.bars, befores, engraving.bars, strict=False):
            high = y - (self._above - 0.2) * self._space
            if bar.ending:
                painter.drawLine(QPointF(scale * left + 3, high), QPointF(scale * right - 3, high))
            if bar.ending and not (before and before.ending == bar.ending):
                text = f"{bar.ending}."
            else:
                text = bar.number if before is line.before and before else ""
            if text:
                painter.drawText(QPointF(scale * left + 3, high + 0.9 * self.text_pixels), text)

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


@lru_cache(maxsize=16)
def _renderer(svg: str) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(svg.encode()))
