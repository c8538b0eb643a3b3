"""A take's overall pitch over time."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.widgets.picture import Picture

from .time_axis import draw_times


class DriftView(Picture):
    clicked = Signal(float)  # at this many seconds

    def __init__(self) -> None:
        super().__init__(tr("Overall pitch over time"))
        self._cursor: float | None = None
        self.show_drift(np.zeros(0), np.zeros(0))

    def show_drift(self, seconds: Samples, cents: Samples) -> None:
        self._span_seconds = float(seconds.max(initial=1))
        stride = len(seconds) // 1500 + 1
        self._seconds, self._cents = seconds[::stride], cents[::stride]
        self.update()

    def show_cursor(self, seconds: float | None) -> None:
        self._cursor = seconds
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - self._box.left()) / self._box.width()
        self.clicked.emit(min(max(share, 0), 1) * self._span_seconds)

    @property
    def _box(self) -> QRectF:
        pixels = self.text_pixels
        return QRectF(self.rect()).adjusted(3.5 * pixels, pixels, -2, -2 * pixels)

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        self.use_font(painter)
        pixels, box = self.text_pixels, self._box
        low, high = np.nanmin(np.r_[self._cents, -20]), np.nanmax(np.r_[self._cents, 20])
        step = next(
            (s for s in (10, 25, 50, 100, 200) if (high - low) / s * 2 * pixels < box.height()), 600
        )
        low, high = step * int(np.floor(low / step)), step * int(np.ceil(high / step))
        scale = box.height() / (high - low)
        for cents in range(low, high + 1, step):
            self.draw_level(painter, colours, box, box.top() + (high - cents) * scale, cents)
        draw_times(painter, colours, box.adjusted(0, 0, 0, pixels / 3), 0, self._span_seconds)
        if len(self._seconds) > 1:
            x = box.left() + self._seconds / self._span_seconds * box.width()
            path = pg.arrayToQPath(x, box.top() + (high - self._cents) * scale, connect="finite")
            painter.strokePath(path, QPen(QColor(colours.accent), pixels / 5))
        if self._cursor is not None:
            at = box.left() + min(self._cursor / self._span_seconds, 1) * box.width()
            painter.fillRect(QRectF(at, box.top(), 2, box.height()), QColor(colours.text))
