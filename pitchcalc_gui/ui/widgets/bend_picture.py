"""A bend as a curve that climbs past the semitones toward its goal."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from ...core import display
from ...core.interval import SEMITONE_CENTS
from ...core.state import State
from ...language import tr
from .. import theme
from .picture import Picture

_MARGIN = 58
_LINE_GAP = 16


class BendPicture(Picture):
    def __init__(self) -> None:
        super().__init__(tr("Picture of the bend and its goal"))
        self._state, self._goal_cents = State(), 0.0

    def show_bend(self, state: State, goal_cents: float | None = None) -> None:
        self._state = state
        self._goal_cents = float(state.goal_cents if goal_cents is None else goal_cents)
        self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        cents, goal, zone = self._state.cents, self._goal_cents, self._state.zone_cents
        low = math.floor(min(0, cents, goal) / SEMITONE_CENTS)
        high = max(math.ceil(max(0, cents, goal) / SEMITONE_CENTS), low + 1)
        semitone_pixels = (self.height() - _LINE_GAP) / (high - low)
        left, right = _MARGIN, self.width() - 40

        def y(at_cents: float) -> float:
            return _LINE_GAP / 2 + (high - at_cents / SEMITONE_CENTS) * semitone_pixels

        def write(text: str, x: float, at_cents: float, colour: str) -> None:
            painter.setPen(QColor(colour))
            box = QRectF(x, y(at_cents) - _LINE_GAP / 2, _MARGIN, _LINE_GAP)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)

        font = self.font()
        font.setPixelSize(12)
        painter.setFont(font)
        every = math.ceil(_LINE_GAP / semitone_pixels)
        for semitone in range(low + -low % every, high + 1, every):
            line_cents = semitone * SEMITONE_CENTS
            write(display.cents(line_cents, 0), 0, line_cents, colours.muted)
            painter.setPen(QColor(colours.line))
            painter.drawLine(QLineF(left, y(line_cents), right, y(line_cents)))
        band = QRectF(QPointF(left, y(goal + zone) - 1), QPointF(right, y(goal - zone) + 1))
        painter.fillRect(band, QColor(colours.good_wash))
        painter.setPen(QPen(QColor(colours.good), 1, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(left, y(goal), right, y(goal)))
        write(tr("goal"), right + 10, goal, colours.good)

        start, middle, end = (left + (right - left) * part for part in (0.2, 0.45, 0.7))
        curve = QPainterPath(QPointF(left, y(0)))
        curve.lineTo(start, y(0))
        curve.cubicTo(middle, y(0), middle, y(cents), end, y(cents))
        curve.lineTo(right, y(cents))
        painter.strokePath(curve, QPen(QColor(colours.accent), 2.5))
