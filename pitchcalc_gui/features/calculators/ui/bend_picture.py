"""A bend as a curve that climbs past the semitones toward its goal."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from pitchcalc_gui.core import display
from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.interval import SEMITONE_CENTS
from pitchcalc_gui.core.live import LIVE_DECIMALS
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.calculators.bends import Attempt
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.widgets.picture import Picture

_MARGIN = 58
_LINE_GAP = 16
_SPARE_CENTS = 20  # a played note wavers this far without needing another line
_SHOWN_READINGS = 100
_HELD_PIXELS = 36


class BendPicture(Picture):
    def __init__(self) -> None:
        super().__init__(tr("Picture of the bend and its goal"))
        self.show_bend(State(), 0, ())

    def show_bend(self, state: State, goal_cents: float, attempts: Iterable[Attempt]) -> None:
        """With `attempts`, it draws those that were played."""
        self._attempts = list(attempts)
        self._state = state
        self._goal_cents = goal_cents
        held = (each.result_cents for each in self._attempts if each.result_cents is not None)
        self._errors = [
            Deviation.of(cents - self._goal_cents, state.zone_cents, LIVE_DECIMALS)
            for cents in held
        ]
        self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        cents, goal, zone = self._state.cents, self._goal_cents, self._state.zone_cents
        reached = (0, cents, goal, *(each.furthest_cents for each in self._attempts))
        spare = _SPARE_CENTS if self._attempts else 0
        low = math.floor((min(reached) + spare) / SEMITONE_CENTS)
        high = max(math.ceil((max(reached) - spare / 5) / SEMITONE_CENTS), low + 1)
        # A small bend is drawn large: the scale then ends short of the next semitone.
        top, bottom = float(high), float(low)
        if not self._attempts:
            margin = max(max(reached) - min(reached), 2 * zone) / 8
            top = float(max(*reached, goal + zone) + margin) / SEMITONE_CENTS
            bottom = float(min(*reached, goal - zone) - margin) / SEMITONE_CENTS
            low, high = math.ceil(bottom), math.floor(top)
        semitone_pixels = (self.height() - _LINE_GAP) / (top - bottom)
        left, right = _MARGIN, self.width() - 40

        def y(at_cents: float) -> float:
            return _LINE_GAP / 2 + (top - at_cents / SEMITONE_CENTS) * semitone_pixels

        def write(text: str, x: float, at_cents: float, colour: str) -> None:
            painter.setPen(QColor(colour))
            box = QRectF(x, y(at_cents) - _LINE_GAP / 2, _MARGIN, _LINE_GAP)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)

        self.use_font(painter)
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

        if self._attempts:
            for error in reversed(self._errors):
                held = goal + error.cents
                right -= _HELD_PIXELS
                colour = colours.good if error.in_tune else colours.off
                painter.fillRect(
                    QRectF(right + 6, y(held) - 1.5, _HELD_PIXELS - 10, 3), QColor(colour)
                )
                below = held - math.copysign(
                    0.7 * _LINE_GAP * SEMITONE_CENTS / semitone_pixels, held
                )
                write(display.fixed(held, 0), right + 8, below, colour)
            played = self._attempts[-1].cents
            step = (right - left) / max(len(played), _SHOWN_READINGS)
            painter.setPen(QPen(QColor(colours.accent), 2))
            painter.drawPolyline([QPointF(left + n * step, y(c)) for n, c in enumerate(played)])
            return
        start, middle, end = (left + (right - left) * part for part in (0.2, 0.45, 0.7))
        curve = QPainterPath(QPointF(left, y(0)))
        curve.lineTo(start, y(0))
        curve.cubicTo(middle, y(0), middle, y(cents), end, y(cents))
        curve.lineTo(right, y(cents))
        painter.strokePath(curve, QPen(QColor(colours.accent), 2.5))
