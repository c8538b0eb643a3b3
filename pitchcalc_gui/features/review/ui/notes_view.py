"""A take's pitch line over named notes, which can be scrolled and zoomed."""

import math
from bisect import bisect_left

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QWheelEvent

from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.core.readings import DELAY_SECONDS, HOP_SECONDS
from pitchcalc_gui.features.review.judged_note import JudgedNote
from pitchcalc_gui.language import tr
from pitchcalc_gui.scores.keys import spelled_in
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.widgets.dial_art import tone
from pitchcalc_gui.workbench.widgets.picture import Picture

from .session import ReviewSession
from .time_axis import draw_times

_USUAL_SECONDS, _SHORTEST_SECONDS = 10.0, 1.0
_MOST_NOTES = 300  # with more in view, only the line is drawn
_FEWEST_LANES = 7
_BLACK_KEYS = (1, 3, 6, 8, 10)
_DRAG_PIXELS = 5
_OVERHANG_PIXELS = 4  # by which a note's figure may be wider than the note
_Key = Qt.Key


class NotesView(Picture):
    chosen = Signal(int, bool)  # a note, and whether it joins the one selected before
    moved = Signal()

    def __init__(self, session: ReviewSession) -> None:
        super().__init__(tr("The take's notes"))
        self.start_seconds, self.span_seconds = 0.0, _USUAL_SECONDS
        self._session = session
        self._cursor: float | None = None
        self._pressed = (0.0, 0.0)  # where, and the start then
        self._keys = (60.0, 72.0)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setToolTip(tr("Drag to scroll; + and − zoom. Shift selects a second note."))
        session.opened.connect(self.show_start)
        session.changed.connect(self._follow_recording)
        session.selection_changed.connect(self._reveal_selected)
        session.cursor_moved.connect(self.show_cursor)
        self.show_start()

    def show_start(self) -> None:
        whole = self._session.seconds
        fits = _SHORTEST_SECONDS < whole < 1.5 * _USUAL_SECONDS
        self.look_at(0, whole if fits else _USUAL_SECONDS)

    def look_at(self, start_seconds: float, span_seconds: float | None = None) -> None:
        whole = self._session.seconds
        longest = max(whole, _USUAL_SECONDS if self._session.recording else _SHORTEST_SECONDS)
        self.span_seconds = min(max(span_seconds or self.span_seconds, _SHORTEST_SECONDS), longest)
        self.start_seconds = max(min(start_seconds, whole - self.span_seconds), 0)
        self.update()
        self.moved.emit()

    def zoom(self, factor: float, about: float = 0.5) -> None:
        span = max(self.span_seconds / factor, _SHORTEST_SECONDS)
        self.look_at(self.start_seconds + about * (self.span_seconds - span), span)

    def show_cursor(self, seconds: float | None) -> None:
        self._cursor = seconds
        if seconds is not None and not 0 <= seconds - self.start_seconds + 0.3 < self.span_seconds:
            self.look_at(seconds)
        self.update()

    def _follow_recording(self) -> None:
        self.look_at(self._session.seconds if self._session.recording else self.start_seconds)

    def _reveal_selected(self) -> None:
        if note := self._session.note:
            start, end = note.heard.start_seconds, note.heard.end_seconds
            if end < self.start_seconds or start > self.start_seconds + 0.95 * self.span_seconds:
                self.look_at(start - self.span_seconds / 2)
        self.update()

    def _index_at(self, seconds: float) -> int:
        """Of the first note that ends after that."""
        return bisect_left(self._session.notes, seconds, key=lambda note: note.heard.end_seconds)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = (event.position().x(), self.start_seconds)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, start = self._pressed
        self.look_at(start - (event.position().x() - x) / self._box.width() * self.span_seconds)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if abs(event.position().x() - self._pressed[0]) < _DRAG_PIXELS:
            share = (event.position().x() - self._box.left()) / self._box.width()
            index = self._index_at(self.start_seconds + share * self.span_seconds)
            self.chosen.emit(min(index, len(self._session.notes) - 1), _is_adding(event))

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = (event.angleDelta().y() or event.angleDelta().x()) / 120
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1.25**notches, (event.position().x() - self._box.left()) / self._box.width())
        else:
            self.look_at(self.start_seconds - notches * self.span_seconds / 10)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        session, key = self._session, _Key(event.key())
        if step := {_Key.Key_Left: -1, _Key.Key_Right: 1}.get(key):
            index = (
                session.selected[-1] + step
                if session.selected
                else self._index_at(self.start_seconds)
            )
            self.chosen.emit(index, _is_adding(event))
        elif key in (_Key.Key_Home, _Key.Key_End):
            self.chosen.emit(0 if key == _Key.Key_Home else len(session.notes) - 1, False)
        elif factor := {"+": 1.5, "=": 1.5, "-": 1 / 1.5}.get(event.text()):
            self.zoom(factor)
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            session.toggle_left_out()
        else:
            event.ignore()

    @property
    def _box(self) -> QRectF:
        return QRectF(self.rect()).adjusted(3.2 * self.text_pixels, 0, -2, -1.5 * self.text_pixels)

    def _x(self, seconds: float) -> float:
        box = self._box
        return box.left() + (seconds - self.start_seconds) / self.span_seconds * box.width()

    def _y(self, key: float) -> float:
        return self._box.height() * (self._keys[1] - key) / (self._keys[1] - self._keys[0])

    @property
    def _lane(self) -> float:
        return self._box.height() / (self._keys[1] - self._keys[0])

    def _key(self, hertz: float) -> float:
        a4_hertz = float(self._session.state.tuning.a4_hertz)
        return 69 + 12 * math.log2(hertz / a4_hertz) - self._session.judged.shift_cents / 100

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        self.use_font(painter)
        first = self._index_at(self.start_seconds)
        last = self._index_at(self.start_seconds + self.span_seconds) + 1
        notes = self._session.notes[first:last]
        self._choose_keys(notes[:: len(notes) // _MOST_NOTES + 1])
        self._draw_lanes(painter, colours, notes[:_MOST_NOTES])
        draw_times(painter, colours, self._box, self.start_seconds, self.span_seconds)
        painter.setClipRect(self._box)
        self._draw_players(painter, colours)
        if len(notes) <= _MOST_NOTES:
            self.use_font(painter, bold=True)
            self._draw_notes(painter, colours, notes, first)
        self._draw_line(painter, colours)
        if self._cursor is not None:
            painter.fillRect(
                QRectF(self._x(self._cursor), 0, 2, self._box.height()), QColor(colours.text)
            )
        painter.setClipping(False)

    def _choose_keys(self, notes: list[JudgedNote]) -> None:
        shown = [note for note in notes if note.counted] or notes
        keys = [self._key(note.heard.hertz) for note in shown]
        if keys:
            low, high = round(min(keys)) - 1.0, round(max(keys)) + 1.0
            spare = max(_FEWEST_LANES - (high - low), 0) / 2
            headroom = (
                1.6 * self.text_pixels * (high - low + 2 * spare) / max(self._box.height(), 1)
            )
            self._keys = (low - spare, high + spare + headroom)

    def _draw_lanes(
        self, painter: QPainter, colours: theme.Colours, notes: list[JudgedNote]
    ) -> None:
        box, notation, lane = self._box, self._session.state.notation, self._lane
        own = [] if self._session.setup.players else [n.nearest for n in notes if n.counted]
        spelled = {each.note.midi: each.note for each in own if each.named}
        free, signature = math.inf, self._session.judged.key
        for key in range(math.ceil(self._keys[0] + 0.5), math.floor(self._keys[1] - 0.5) + 1):
            y, black = self._y(key), (key + notation.transposition) % 12 in _BLACK_KEYS
            if black:
                painter.fillRect(
                    QRectF(box.left(), y - lane / 2, box.width(), lane), QColor(colours.window)
                )
            painter.fillRect(QRectF(box.left(), round(y), box.width(), 1), QColor(colours.track))
            if y < free and not (black and lane < self.text_pixels):
                painter.setPen(QColor(colours.muted))
                place = QRectF(0, y - self.text_pixels, box.left() - 6, 2 * self.text_pixels)
                flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                usual = notation.spelled(key)
                if signature is not None:
                    usual = notation.sounding(spelled_in(key + notation.transposition, signature))
                painter.drawText(place, flags, notation.name(spelled.get(key) or usual))
                free = y - 0.98 * self.text_pixels

    def _draw_players(self, painter: QPainter, colours: theme.Colours) -> None:
        if take := self._session.take:
            painter.setPen(QColor(colours.muted))
            order = take.room.order if take.room else range(len(take.players))
            for number, seconds in zip(order, (0, *take.turns), strict=False):
                x, name = self._x(seconds), take.players[number].name if number >= 0 else ""
                painter.drawLine(QLineF(x, 0, x, self._box.height()))
                painter.drawText(QPointF(x + 4, self._box.height() - 4), quoted(name, 14))

    def _draw_notes(
        self, painter: QPainter, colours: theme.Colours, notes: list[JudgedNote], first: int
    ) -> None:
        x, per_second, y, lane = self._x(0), self._x(1) - self._x(0), self._y(0), self._lane
        height = min(max(lane, 0.6 * self.text_pixels), 2 * self.text_pixels)
        for index, note in enumerate(notes, first):
            start, end = note.heard.start_seconds, note.heard.end_seconds
            top = y - lane * self._key(note.heard.hertz) - height / 2
            box = QRectF(x + start * per_second, top, (end - start) * per_second, height)
            colour = getattr(colours, tone(note.deviation)) if note.counted else colours.faded
            wash = QColor(colour)
            wash.setAlpha(50)
            selected, marked = index in self._session.selected, box.width() > self.text_pixels / 2
            if selected or marked:
                painter.setPen(QPen(QColor(colours.text), 1.5) if selected else Qt.PenStyle.NoPen)
                painter.setBrush(wash)
                painter.drawRoundedRect(box, 3, 3)
            else:
                painter.fillRect(box.toAlignedRect(), wash)
            if marked and not note.aside:
                painter.setPen(QColor(colour))
                self._draw_mark(painter, note, box)

    def _draw_mark(self, painter: QPainter, note: JudgedNote, box: QRectF) -> None:
        mark = note.deviation.mark if note.counted else "✕"
        if note.instead and note.counted:
            mark = f"✕ {note.instead}"
        if painter.fontMetrics().horizontalAdvance(mark) > box.width() + _OVERHANG_PIXELS:
            mark = mark[0]
        height = 1.3 * self.text_pixels
        place = QRectF(box.center().x() - 200, box.top() - height, 400, height)
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter, mark)

    def _draw_line(self, painter: QPainter, colours: theme.Colours) -> None:
        line, count = self._session.line, int(self.span_seconds / HOP_SECONDS) + 4
        first, stride = int(self.start_seconds / HOP_SECONDS), count // self.width() + 1
        places = np.arange(first - first % stride, min(first + count, len(line)), stride)
        x = self._x(0) + ((places + 1) * HOP_SECONDS - DELAY_SECONDS) * (self._x(1) - self._x(0))
        y = self._y(self._key(1)) - line[places] / 100 * self._lane
        if len(places) > 1:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, stride == 1)
            width = self.text_pixels / 12 if self.text_pixels > 12 else 0  # 0 is quick to draw
            painter.strokePath(
                pg.arrayToQPath(x, y, connect="finite"), QPen(QColor(colours.accent), width)
            )


def _is_adding(event: QMouseEvent | QKeyEvent) -> bool:
    keys = Qt.KeyboardModifier
    return bool(event.modifiers() & (keys.ShiftModifier | keys.ControlModifier))
