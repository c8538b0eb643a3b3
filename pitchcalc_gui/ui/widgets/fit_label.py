"""A line of text as large as its box allows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from .basic import restyle

LINE_HEIGHT = 1.2


class FitLabel(QWidget):
    """Shrinks its type rather than clip.

    The QLabel inside is in no layout: there, each new text would lay out the whole window again.
    """

    def __init__(
        self,
        pixels: int,
        *,
        name: str = "",
        bold: bool = False,
        centred: bool = False,
        tone: str = "",
    ) -> None:
        super().__init__()
        self.label = QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self.label.setObjectName(name)
        self.label.setProperty("tone", tone)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if centred:
            self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._font = self.font()
        self._font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        self.set_pixels(pixels)

    def set_pixels(self, pixels: int, least: int = 8) -> None:
        """The type size when there is room, and the least it may shrink to."""
        self._pixels, self._least = pixels, least
        self.setFixedHeight(round(pixels * LINE_HEIGHT))
        self._fit()

    def set_tone(self, tone: str) -> None:
        restyle(self.label, "tone", tone)

    def text(self) -> str:
        return self.label.text()

    def setText(self, text: str) -> None:
        if text != self.label.text():
            self.label.setText(text)
            self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.label.resize(self.size())
        self._fit()

    def _fit(self) -> None:
        if not self.isVisible():
            return
        pixels = self._pixels
        while True:
            self._font.setPixelSize(pixels)
            needed = QFontMetricsF(self._font).horizontalAdvance(self.text()) + 2
            if needed <= self.width() or pixels <= self._least:
                break
            pixels = max(self._least, min(pixels - 1, int(pixels * self.width() / needed)))
        self.label.setWordWrap(needed > self.width() and self.height() >= 2 * pixels * 1.15)
        if self.label.font() != self._font:
            self.label.setFont(self._font)
