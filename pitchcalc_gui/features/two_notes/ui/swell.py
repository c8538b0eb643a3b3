"""The real swell of two notes that beat."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor, QPainter, QPen

from ....core.readings import SWELL_PER_SECOND, SWELL_SECONDS
from ....language import tr
from ....workbench import theme
from ....workbench.widgets.picture import Picture


class Swell(Picture):
    def __init__(self) -> None:
        super().__init__(tr("Picture of the beating"))
        self.setMinimumHeight(20)
        self._swell: Sequence[float] = ()

    def show_swell(self, swell: Sequence[float]) -> None:
        if swell != self._swell:
            self._swell = swell
            self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        """The whole width is always the same time, so that faster beats look faster."""
        if not self._swell:
            return
        middle, step = self.height() / 2, (self.width() - 2) / SWELL_SECONDS / SWELL_PER_SECOND
        x, swing = 1 + step * np.arange(len(self._swell)), (middle - 2) * np.array(self._swell)
        outline = pg.arrayToQPath(
            np.r_[x, x[::-1], 1], middle + np.r_[swing, -swing[::-1], swing[0]]
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # a smooth fill is slow
        painter.fillPath(outline, QColor(colours.accent_wash))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.strokePath(outline, QPen(QColor(colours.accent), 0))
