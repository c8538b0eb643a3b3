"""A table for the back row: as large as it can be, and in blocks side by side if it is long."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.widgets.picture import Picture
from pitchcalc_gui.workbench.widgets.table_model import Shown, toned

_ROW = 1.45  # in text heights
_LARGEST = 1.8  # times the usual text
_MOST_BLOCKS = 4
_LONGEST_LETTERS = 24


class LargeTable(Picture):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.show_rows([[""]])

    def show_rows(self, table: Sequence[Sequence[Shown]], marked: int | None = None) -> None:
        """The first row holds the headings; `marked` counts from the next."""
        cells = [[toned(cell) for cell in row] for row in table]
        self._headings, *self._rows = [[(t[:_LONGEST_LETTERS], c) for t, c in r] for r in cells]
        self._marked = marked
        self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        self.use_font(painter, bold=True)
        font, metrics = painter.font(), QFontMetricsF(painter.font())
        widths = [  # in text heights
            max(metrics.horizontalAdvance(text) for text, _ in column) / self.text_pixels + 1
            for column in zip(self._headings, *self._rows, strict=True)
        ]

        def size(blocks: int) -> float:
            lines = math.ceil(len(self._rows) / blocks) + 1
            fits = min(self.height() / (_ROW * lines), self.width() / (blocks * sum(widths)))
            return min(fits, _LARGEST * self.text_pixels)

        blocks = max(range(1, _MOST_BLOCKS + 1), key=size)
        pixels, count = size(blocks), math.ceil(len(self._rows) / blocks)
        font.setPixelSize(max(int(pixels), 1))
        painter.setFont(font)
        headings = [(text, "muted") for text, _ in self._headings]
        for block in range(blocks):
            own = self._rows[block * count : (block + 1) * count]
            for line, row in enumerate((headings, *own)):
                width = self.width() / blocks
                box = QRectF(block * width, line * _ROW * pixels, width, _ROW * pixels)
                if line and block * count + line - 1 == self._marked:
                    painter.fillRect(box, QColor(colours.accent_wash))
                for (text, tone), share in zip(row, widths, strict=True):
                    painter.setPen(QColor(getattr(colours, tone)))
                    painter.drawText(box.translated(4, 0), Qt.AlignmentFlag.AlignVCenter, text)
                    box.translate(share * pixels, 0)
