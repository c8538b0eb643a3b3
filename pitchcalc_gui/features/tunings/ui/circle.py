"""Each key's fifth and major third, round the circle of fifths."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pitchcalc_gui.core import display
from pitchcalc_gui.core.bearings import Bearing
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.widgets.picture import Picture

_WOLF_CENTS = (12, 28)  # a fifth or a third further from pure than this howls


class Circle(Picture):
    def __init__(self) -> None:
        super().__init__(tr("Circle of fifths"))
        self.show_bearings([], Notation())

    def show_bearings(self, rows: Sequence[Sequence[Bearing]], notation: Notation) -> None:
        self._rows, self._notation = rows, notation
        fifths = (
            f"{notation.letter_name(row[0].low.note)}: {display.cents(row[0].cents, 1)}"
            for row in rows
        )
        self.setAccessibleDescription(", ".join(fifths))
        self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        if not self._rows:
            painter.setPen(QColor(colours.muted))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(
                self.rect(), flags, tr("This needs a tuning with twelve notes to the octave.")
            )
            return
        radius = min(0.93 * self.width(), self.height()) / 2  # the figures at the sides stick out
        middle = QRectF(self.rect()).center()

        def write(
            text: str, place: float, out: float, size: float, colour: str, bold: bool = False
        ) -> None:
            font = self.font()
            font.setPixelSize(max(round(size * radius), 10))
            font.setBold(bold)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            angle = place * math.tau / 12
            at = middle + QPointF(math.sin(angle), -math.cos(angle)) * out * radius
            painter.drawText(
                QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius),
                Qt.AlignmentFlag.AlignCenter,
                text,
            )

        painter.setPen(QPen(QColor(colours.track), 0.19 * radius))
        painter.drawEllipse(middle, 0.7 * radius, 0.7 * radius)
        for place, (fifth, _, third) in enumerate(self._rows):
            write(self._notation.letter_name(fifth.low.note), place, 0.7, 0.12, colours.text, True)
            for bearing, wolf, at, out, usual in (
                (fifth, _WOLF_CENTS[0], place + 0.5, 0.92, colours.accent),
                (third, _WOLF_CENTS[1], place, 0.47, colours.text),
            ):
                colour = colours.off if abs(bearing.cents) > wolf else usual
                colour = colours.good if abs(bearing.cents) < 0.05 else colour
                write(
                    display.fixed(bearing.cents, 1 if bearing is fifth else 0, plus=True),
                    at,
                    out,
                    0.09,
                    colour,
                    True,
                )
        write(tr("¢ from pure"), 0, 0.14, 0.07, colours.muted)
        write(tr("outside: fifths"), 0, 0, 0.07, colours.accent)
        write(tr("inside: thirds"), 6, 0.14, 0.07, colours.text)
