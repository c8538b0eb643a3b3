"""The last seconds of pitch, against the green band."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ...core import display
from ...core.deviation import SCALE_CENTS
from ...core.live import steady, vibrato_words
from .. import theme
from ..context import Context
from ..listener import Listener
from .picture import Picture


class Trace(Picture):
    def __init__(self, context: Context, listener: Listener) -> None:
        super().__init__("Pitch over the last six seconds")
        self.text_pixels = 12
        self._model, self._listener = context.model, listener
        self._skipped = False
        listener.sampled.connect(self._scroll)
        context.redraw.connect(self.update)

    def _scroll(self) -> None:
        """At half the needle's rate, which looks as smooth and saves a fifth of the work."""
        self._skipped = not self._skipped and self._listener.on
        if not self._skipped:
            self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        font = self.font()
        font.setPixelSize(self.text_pixels)
        painter.setFont(font)
        edge, left = 0.7 * self.text_pixels, 2.8 * self.text_pixels
        middle, width = self.height() / 2, self.width() - left
        scale = (middle - edge) / SCALE_CENTS
        zone = float(self._model.state.zone_cents) * scale
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(QRectF(left, middle - zone, width, 2 * zone), QColor(colours.good_wash))
        for cents in range(-SCALE_CENTS, SCALE_CENTS + 1, 25 if middle > 5 * edge else 50):
            y = middle - cents * scale
            painter.setPen(QColor(colours.line if cents else colours.band))
            painter.drawLine(QLineF(left, y, left + width, y))
            painter.setPen(QColor(colours.muted))
            box = QRectF(0, y - edge, left - 6, 2 * edge)
            painter.drawText(box, Qt.AlignmentFlag.AlignRight, display.fixed(cents, 0, plus=True))

        deviation, recent = self._model.deviation, self._listener.recent
        if deviation is None or not recent:
            return
        target_hertz = float(deviation.target_hertz)
        off = 1200 * np.log2(np.array(self._listener.trace) / target_hertz)
        off[np.abs(off) > 2 * SCALE_CENTS] = np.nan  # other notes
        x = left + np.linspace(0, width - 2, len(off))
        centre = middle - scale * 1200 * np.log2(steady(recent)[0] / target_hertz)
        painter.setPen(QPen(QColor(colours.muted), 1, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(left, centre, left + width, centre))
        words = vibrato_words(recent, target_hertz)
        painter.drawText(QRectF(left + 4, edge + 2, width, 2 * edge), words)
        # Several thin lines, since one wide one takes far longer to draw.
        path = pg.arrayToQPath(x, middle - scale * off, connect="finite")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pen = QPen(QColor(colours.accent), 0)
        painter.setPen(pen)
        ratio = self.devicePixelRatioF()
        for step in range(round(ratio * self.text_pixels / 12)):
            for dx, dy in (
                (step / ratio, -step / ratio),
                (-(step + 0.6) / ratio, (step + 0.6) / ratio),
            ):
                painter.drawPath(path.translated(dx / 2, dy))
