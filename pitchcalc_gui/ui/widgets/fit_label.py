"""A line of text as large as its box allows."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

_LINE_HEIGHT = 1.2


class FitLabel(QLabel):
    """Shrinks its type rather than clip, and never moves its neighbours."""

    def __init__(
        self,
        pixels: int,
        *,
        name: str = "",
        bold: bool = False,
        centred: bool = False,
        tone: str = "",
    ) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setObjectName(name)
        self.setProperty("tone", tone)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._font = self.font()
        self._font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        self.set_pixels(pixels)

    def set_pixels(self, pixels: int) -> None:
        """The type size when there is room."""
        self._pixels = pixels
        self.setFixedHeight(round(pixels * _LINE_HEIGHT))
        self._fit()

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self._fit()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        pixels = self._pixels
        while True:
            self._font.setPixelSize(pixels)
            needed = QFontMetricsF(self._font).horizontalAdvance(self.text()) + 2
            if needed <= self.width() or pixels <= 8:
                break
            pixels = max(8, min(pixels - 1, int(pixels * self.width() / needed)))
        if self.font() != self._font:
            self.setFont(self._font)
