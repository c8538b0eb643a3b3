"""The last seconds of pitch, each note against the target that the gauge had for it."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from pitchcalc_gui.audio.live.recent_readings import KEPT_READINGS
from pitchcalc_gui.core.deviation import SCALE_CENTS
from pitchcalc_gui.core.readings import HOP_SECONDS
from pitchcalc_gui.features.tuner.traced_notes import TracedNote, TracedNotes
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.dial_art import tone
from pitchcalc_gui.workbench.widgets.picture import Picture

_SECONDS = KEPT_READINGS * HOP_SECONDS
_SHORTEST_SECONDS = 0.15  # anything shorter is the way from one note to another
_CENTRE_SECONDS = 0.4  # the length of the bar that ends a note
_LEAP_CENTS = 120  # from one reading to the next; the line breaks there
_WIDER_CENTS = (SCALE_CENTS, 100, 200)  # the trace widens to hold a string that is far off


def _label(note: TracedNote) -> str:
    """Its name and which way it was off. The gauge has the figure."""
    error = note.deviation
    name = error.nearest.note_name if error.nearest else ""
    return f"{name} {'?' if error.doubtful else error.shape}"


class Trace(Picture):
    def __init__(self, context: Context, traced: TracedNotes) -> None:
        super().__init__(tr("Pitch over the last six seconds"))
        self._context, self._model, self._listener = context, context.model, context.listener
        self._traced = traced
        self._skipped = False
        context.listener.sampled.connect(self._scroll)
        context.redraw.connect(self.update)

    @property
    def marks(self) -> list[TracedNote]:
        """The notes in view."""
        notes = list(self._traced.notes)
        held = [n for n in notes[:-1] if n.end_seconds - n.start_seconds > _SHORTEST_SECONDS]
        return [
            n for n in held + notes[-1:] if n.end_seconds > self._listener.recent.seconds - _SECONDS
        ]

    def _scroll(self) -> None:
        """At half the needle's rate, which looks as smooth."""
        self._skipped = not self._skipped and self._listener.on
        if not self._skipped and (self._model.live or not self._listener.on):
            self.update()
            self.setAccessibleDescription(", ".join(map(_label, self.marks[-3:])))

    def _x(self, seconds: float) -> float:
        ago = self._listener.recent.seconds - seconds
        return self._box.right() - 2 - ago / _SECONDS * self._box.width()

    def _y(self, cents: float) -> float:
        return (
            self._box.center().y() - min(max(cents / self._reach, -1), 1) * self._box.height() / 2
        )

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        edge, marks, self._reach = 0.7 * self.text_pixels, self.marks, self._model.page.scale_cents
        self._box = box = QRectF(self.rect()).adjusted(4.6 * edge, 2.6 * edge, 0, -edge)
        if self._reach == SCALE_CENTS:
            widest = max((abs(cents) for note in marks for cents in note.errors), default=0)
            self._reach = next((each for each in _WIDER_CENTS if widest <= each), _WIDER_CENTS[-1])
        self.use_font(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        top, bottom = (self._y(side * self._model.zone_cents) for side in (1, -1))
        painter.fillRect(
            QRectF(box.left(), top, box.width(), bottom - top), QColor(colours.good_wash)
        )
        step = max(self._reach // 2, 1) if box.height() > 7 * self.text_pixels else self._reach
        for cents in range(-self._reach, self._reach + 1, step):
            self.draw_level(painter, colours, box, self._y(cents), cents)
        self._draw_names(painter, colours, marks)
        painter.setClipRect(box.adjusted(0, -edge, 0, edge))
        for note in marks:
            self._draw_note(painter, colours, note)

    def _draw_names(
        self, painter: QPainter, colours: theme.Colours, marks: list[TracedNote]
    ) -> None:
        """Newest first; one that would run into the next is left out."""
        self.use_font(painter, bold=True)
        free = self._box.right()
        for note in reversed(marks):
            error, text = note.deviation, _label(note)
            width = painter.fontMetrics().horizontalAdvance(text)
            left = self._x(note.end_seconds) - width  # over the bar
            if left >= self._box.left() and left + width <= free:
                painter.setPen(QColor(getattr(colours, tone(error))))
                painter.drawText(QRectF(left, 0, width + 2, self._box.top()), text)
                free = left - self.text_pixels / 2

    def _draw_note(self, painter: QPainter, colours: theme.Colours, note: TracedNote) -> None:
        """Its readings as a line, and the pitch that was judged as a bar."""
        box, start, end = self._box, note.start_seconds, note.end_seconds
        own = [r for r in self._listener.recent.readings if start < r.seconds <= end]
        hertz = np.array([each.hertz or np.nan for each in own])
        cents = 1200 * np.log2(hertz / float(note.deviation.target_hertz))
        cents[np.abs(np.diff(cents, append=np.nan)) > _LEAP_CENTS] = np.nan
        x = np.linspace(self._x(end - (len(own) - 1) * HOP_SECONDS), self._x(end), len(own))
        y = box.center().y() - (cents / self._reach).clip(-1, 1) * box.height() / 2
        path = pg.arrayToQPath(x, y, connect="finite")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours.accent), 0))
        # Several thin lines, since one wide one takes far longer to draw.
        ratio, thickness = self.devicePixelRatioF(), self.text_pixels / 4
        for step in range(round(ratio * self.text_pixels / 12)):
            painter.drawPath(path.translated(0.5 * step / ratio, 0.8 * step / ratio))
        left, top = self._x(max(start, end - _CENTRE_SECONDS)), self._y(note.deviation.cents)
        bar = QRectF(left, top - thickness / 2, self._x(end) - left, thickness)
        painter.fillRect(bar, QColor(getattr(colours, tone(note.deviation))))
