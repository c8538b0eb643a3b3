"""The input level, with a mark where the sensitivity cuts off."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.listener import SILENT_DECIBELS

from .picture import Picture


class LevelMeter(Picture):
    def __init__(self, context: Context) -> None:
        listener = context.listener
        super().__init__(tr("Input level"))
        self.setFixedHeight(16)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._preferences, self._listener = context.preferences, listener
        self._drawn_decibels = SILENT_DECIBELS
        listener.sampled.connect(self._follow)
        context.preferences.changed.connect(self.update)

    def _follow(self) -> None:
        if abs(self._listener.decibels - self._drawn_decibels) > 1:
            self._drawn_decibels = self._listener.decibels
            self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        def x(decibels: float) -> float:
            return self.width() * min(max(1 - decibels / SILENT_DECIBELS, 0), 1)

        level, gate = self._listener.decibels, -self._preferences.now.sensitivity
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, box in (
            (colours.track, QRectF(0, 4, self.width(), 8)),
            (colours.accent if level > gate else colours.faded, QRectF(0, 4, x(level), 8)),
            (colours.text, QRectF(x(gate), 0, 2, 16)),
        ):
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(box, 3, 3)
