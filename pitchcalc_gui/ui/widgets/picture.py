"""The base of the small pictures, which paint themselves in the theme's colours."""

from dataclasses import replace

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from .. import theme


class Picture(QWidget):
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

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        raise NotImplementedError
