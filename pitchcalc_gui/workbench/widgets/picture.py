"""The base of the small pictures, which paint themselves in the theme's colours."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pitchcalc_gui.core import display
from pitchcalc_gui.workbench import theme


class Picture(QWidget):
    text_pixels = 12

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumHeight(44)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        if not self.isEnabled():
            faded = dict.fromkeys(("text", "muted", "accent", "good"), colours.faded)
            colours = replace(colours, accent_wash=colours.window, **faded)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter, colours)

    def use_font(self, painter: QPainter, *, bold: bool = False) -> None:
        font = self.font()
        font.setPixelSize(self.text_pixels)
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        painter.setFont(font)

    def draw_level(
        self, painter: QPainter, colours: theme.Colours, box: QRectF, y: float, cents: float
    ) -> None:
        """A line across `box`, with its cents to the left of it."""
        line = QRectF(box.left(), round(y), box.width(), 1)
        painter.fillRect(line, QColor(colours.track if cents else colours.faded))
        painter.setPen(QColor(colours.muted))
        place = QRectF(0, y - 0.7 * self.text_pixels, box.left() - 6, 1.4 * self.text_pixels)
        painter.drawText(place, Qt.AlignmentFlag.AlignRight, display.fixed(cents, 0, plus=True))

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        raise NotImplementedError
