"""The last seconds of pitch against the green band, with each note's name, error and centre."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from ...audio.notes import find_notes
from ...core import display
from ...core.deviation import SCALE_CENTS
from ...core.note import Pitch
from ...core.readings import DELAY_SECONDS, HOP_SECONDS, HeardNote
from ...core.state import Nearest
from ...language import tr
from .. import theme
from ..context import Context
from ..listener import TRACE_READINGS, Listener
from .picture import Picture

_SECONDS = TRACE_READINGS * HOP_SECONDS
_NOTES_EVERY_SECONDS = 0.35  # finding them costs more than drawing them
_OTHER_NOTE_CENTS = 180
_AIMED_CENTS = 60  # further from the lock or a string, a note is marked by its own name


class Trace(Picture):
    def __init__(self, context: Context, listener: Listener) -> None:
        super().__init__(tr("Pitch over the last six seconds"))
        self.text_pixels = 12
        self._context, self._model, self._listener = context, context.model, listener
        self._skipped = False
        self._marks: list[tuple[HeardNote, Nearest]] = []
        self._marked_seconds = 0.0
        listener.sampled.connect(self._scroll)
        context.redraw.connect(self._judge_again)

    @property
    def marks(self) -> list[tuple[HeardNote, Nearest]]:
        """Each note in view, and what it is measured against."""
        readings = self._listener.readings
        now = readings[-1].seconds if readings else 0
        if not 0 <= now - self._marked_seconds < _NOTES_EVERY_SECONDS or not self._marks:
            self._marked_seconds = now
            self._marks = [(note, self._aim(note.hertz)) for note in find_notes(list(readings))]
        return self._marks

    def _aim(self, hertz: float) -> Nearest:
        aim = self._model.state.aim(hertz)
        return aim if abs(aim.cents) < _AIMED_CENTS else self._model.state.nearest(Pitch(hertz))

    def _judge_again(self) -> None:
        self._marks = []
        self.update()

    def _scroll(self) -> None:
        """At half the needle's rate, which looks as smooth."""
        self._skipped = not self._skipped and self._listener.on
        if not self._skipped and (self._marks or self._model.live or not self._listener.on):
            self.update()

    def _x(self, seconds: float) -> float:
        ago = self._listener.readings[-1].seconds - DELAY_SECONDS - seconds
        return self._box.right() - 2 - ago / _SECONDS * self._box.width()

    def _y(self, cents: float) -> float:
        return self._box.center().y() - cents / self._context.scale_cents * self._box.height() / 2

    @property
    def _box(self) -> QRectF:
        edge = 0.7 * self.text_pixels
        return QRectF(self.rect()).adjusted(4 * edge, 2.2 * edge, 0, -edge)

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        font = self.font()
        font.setPixelSize(self.text_pixels)
        painter.setFont(font)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self._draw_grid(painter, colours)
        if self.marks:
            font.setWeight(QFont.Weight.DemiBold)
            painter.setFont(font)
            self._draw_names(painter, colours)
            painter.setClipRect(self._box)
            self._draw_line(painter, colours)
            self._draw_centres(painter, colours)

    def _draw_grid(self, painter: QPainter, colours: theme.Colours) -> None:
        box, zone, pixels = self._box, float(self._model.state.zone_cents), self.text_pixels
        band = QRectF(box.left(), self._y(zone), box.width(), self._y(-zone) - self._y(zone))
        painter.fillRect(band & box, QColor(colours.good_wash))
        reach = self._context.scale_cents
        step = {50: 25, 10: 5, 3: 1}[reach] if box.height() > 7 * pixels else reach
        for cents in range(-reach, reach + 1, step):
            y = self._y(cents)
            painter.setPen(QColor(colours.line if cents else colours.band))
            painter.drawLine(QLineF(box.left(), y, box.right(), y))
            painter.setPen(QColor(colours.muted))
            place = QRectF(0, y - 0.7 * pixels, box.left() - 6, 1.4 * pixels)
            painter.drawText(place, Qt.AlignmentFlag.AlignRight, display.fixed(cents, 0, plus=True))

    def _draw_names(self, painter: QPainter, colours: theme.Colours) -> None:
        """Newest first; one that would run into the next is left out."""
        painter.setPen(QColor(colours.text))
        free = self._box.right()
        decimals = 0 if self._context.scale_cents == SCALE_CENTS else 1
        for note, aim in reversed(self._marks):
            text = f"{aim.note_name} {display.cents(aim.cents, decimals)}"
            width = painter.fontMetrics().horizontalAdvance(text)
            middle = self._x((note.start_seconds + note.end_seconds) / 2)
            left = min(middle - width / 2, self._box.right() - width)
            if left >= self._box.left() and left + width <= free:
                painter.drawText(QRectF(left, 0, width + 2, self._box.top()), text)
                free = left - self.text_pixels / 2

    def _draw_line(self, painter: QPainter, colours: theme.Colours) -> None:
        """Each reading against its own note's target, with a break between notes."""
        box, hertz = self._box, np.array(self._listener.trace)
        ago = HOP_SECONDS * np.arange(len(hertz))[::-1]
        seconds = self._listener.readings[-1].seconds - DELAY_SECONDS - ago
        starts = [note.start_seconds for note, _ in self._marks[1:]]
        own = np.searchsorted(starts, seconds)
        cents = 1200 * np.log2(hertz / np.array([float(aim.hertz) for _, aim in self._marks])[own])
        cents[(np.diff(own, append=own[-1]) > 0) | (np.abs(cents) > _OTHER_NOTE_CENTS)] = np.nan
        x = box.right() - 2 - ago / _SECONDS * box.width()
        y = box.center().y() - cents / self._context.scale_cents * box.height() / 2
        path = pg.arrayToQPath(x, y, connect="finite")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.accent), 0))
        # Several thin lines, since one wide one takes far longer to draw.
        ratio = self.devicePixelRatioF()
        for step in range(round(ratio * self.text_pixels / 12)):
            painter.drawPath(path.translated(0.5 * step / ratio, 0.8 * step / ratio))

    def _draw_centres(self, painter: QPainter, colours: theme.Colours) -> None:
        zone, thickness = self._model.state.zone_cents, self.text_pixels / 4
        for note, aim in self._marks:
            left, right = self._x(note.start_seconds), self._x(note.end_seconds)
            bar = QRectF(left, self._y(aim.cents) - thickness / 2, right - left, thickness)
            in_tune = abs(round(aim.cents, 1)) <= zone
            painter.fillRect(bar, QColor(colours.band if in_tune else colours.off))
