"""The loudness of two beating partials over time; or, when nothing beats, the partials."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pitchcalc_gui.core.beats import Beats
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.widgets.picture import Picture

# The fastest beating that each span can draw clearly, the seconds, and their name.
_SPANS = (
    (0, 1, tr_later("one second")),
    (0.5, 10, tr_later("ten seconds")),
    (20, 1, tr_later("one second")),
    (200, 0.1, tr_later("a tenth of a second")),
    (np.inf, 0.01, tr_later("a hundredth of a second")),
)
_MOST_BEATS = 40
_PARTIALS = 10


class BeatPicture(Picture):
    def __init__(self) -> None:
        super().__init__(tr("Picture of the beating"))
        self.seconds, self.span = 1.0, ""
        self._count = 0.0
        self._ratio = 1.0

    @property
    def line_pixels(self) -> int:
        return max(self.text_pixels // 10, 1)

    def show_beats(self, beats: Beats | None, ratio: float) -> None:
        rate = beats.per_second if beats else 0
        self.seconds, self.span = next((s, tr(words)) for top, s, words in _SPANS if rate <= top)
        count = min(rate * self.seconds, _MOST_BEATS)
        if (count, ratio) != (self._count, self._ratio):
            self._count, self._ratio = count, ratio
            self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        if self._count:
            self._draw_beats(painter, colours)
        else:
            self._draw_partials(painter, colours)

    def _draw_partials(self, painter: QPainter, colours: theme.Colours) -> None:
        """One tone above the line and one below, by frequency. Those that meet stand out."""
        font = self.font()
        font.setPixelSize(11 * self.line_pixels)
        painter.setFont(font)
        text, middle = 14 * self.line_pixels, self.height() / 2
        top = (_PARTIALS + 0.5) * min(1, self._ratio)
        top = max(top, min(1.2 * max(1, self._ratio), 4 * top))
        painter.setPen(QColor(colours.line))
        painter.drawLine(QLineF(0, middle, self.width(), middle))
        for side, own, other in ((-1, 1, self._ratio), (1, self._ratio, 1)):
            for number in range(1, _PARTIALS + 1):
                x, multiple = self.width() * number * own / top, number * own / other
                if x > self.width() - text / 2:
                    break
                meets = abs(multiple - round(multiple)) < 1e-6 * multiple
                tip = middle + side * (middle - text) * number**-0.4
                colour = QColor(colours.accent if meets else colours.muted)
                painter.setPen(QPen(colour, self.line_pixels * (4 if meets else 1.5)))
                painter.drawLine(QLineF(x, middle, x, tip))
                box = QRectF(x - text, tip - text if side < 0 else tip + 1, 2 * text, text)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(number))

    def _draw_beats(self, painter: QPainter, colours: theme.Colours) -> None:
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
