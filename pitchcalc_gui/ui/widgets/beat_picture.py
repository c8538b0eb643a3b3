"""The loudness of two beating partials over time."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ...core.beats import Beats
from ...language import tr, tr_later
from .. import theme
from .picture import Picture

# The fastest beating that each span can draw clearly, the seconds, and their name.
_SPANS = (
    (0, 1, tr_later("one second")),
    (0.5, 10, tr_later("ten seconds")),
    (20, 1, tr_later("one second")),
    (200, 0.1, tr_later("a tenth of a second")),
    (np.inf, 0.01, tr_later("a hundredth of a second")),
)
_MOST_BEATS = 40


class BeatPicture(Picture):
    def __init__(self) -> None:
        super().__init__(tr("Picture of the beating"))
        self.seconds, self.span = 1.0, ""
        self.line_pixels = 1
        self._count = 0.0

    def show_beats(self, beats: Beats | None) -> None:
        rate = beats.per_second if beats else 0
        self.seconds, self.span = next((s, tr(words)) for top, s, words in _SPANS if rate <= top)
        count = min(rate * self.seconds, _MOST_BEATS)
        if count != self._count:
            self._count = count
            self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        time = np.linspace(0, 1, 16 * max(int(self._count), 8))
        middle = self.height() / 2
        swing = (middle - 2) * np.cos(np.pi * self._count * time)
        x = 1 + time * (self.width() - 2)
        curves = [pg.arrayToQPath(x, middle + side * swing) for side in (1, -1)]
        outline = pg.arrayToQPath(np.r_[x, x[::-1]], middle + np.r_[swing, -swing[::-1]])
        # The lines cover the fill's edge, and smoothing a long fill is slow.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillPath(outline, QColor(colours.accent_wash))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pen = QPen(QColor(colours.accent), self.line_pixels)
        pen.setCosmetic(True)
        pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
        painter.setPen(pen)
        for curve in curves:
            painter.drawPath(curve)
