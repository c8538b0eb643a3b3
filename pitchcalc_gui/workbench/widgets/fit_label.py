"""A line of text as large as its box allows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF
from PySide6.QtWidgets import QSizePolicy

from .basic import label
from .loose_label import LooseLabel

LINE_HEIGHT = 1.2


class FitLabel(LooseLabel):
    """Shrinks its type rather than clip."""

    def __init__(
        self,
        pixels: int,
        *,
        name: str = "",
        bold: bool = False,
        centred: bool = False,
        tone: str = "",
    ) -> None:
        super().__init__(label(name=name))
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
