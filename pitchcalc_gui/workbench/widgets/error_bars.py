"""Cents as bars above and below a line."""

import math
from collections.abc import Sequence
from itertools import count

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from pitchcalc_gui.core import display
from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.workbench import theme

from .dial_art import tone
from .picture import Picture

_LEFT = 38
_LINE = 15
_MOST_TOLD = 40  # to a screen reader
_WIDEST_BAR = 34
_TONES = ("accent", "good", "muted", "off")  # a bar for several rows takes the last of theirs
_OUTLYING, _WIDE_CENTS = 5, 45  # a bar past both this many usual ones and this is cut at the edge


class ErrorBars(Picture):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.show_cents([])

    def show_cents(self, cents: Sequence[float], names: Sequence[str] = ()) -> None:
        """Bars that pass no verdict. NaN leaves a gap."""
        self._cents, self._names, self._others = np.array(cents, float), names, np.zeros(0)
        self._tones = np.zeros(len(cents), int)
        self._zone_cents, self._decimals = 0.0, 0
        told = zip(names or map(str, count(1)), cents[:_MOST_TOLD], strict=False)
        self.setAccessibleDescription(
            ", ".join(
                f"{name}: {display.cents(each, 0)}" for name, each in told if math.isfinite(each)
            )
        )
        self.update()

    def show_errors(
        self,
        errors: Sequence[Deviation | None],
        names: Sequence[str] = (),
        others: Sequence[float] = (),
    ) -> None:
        """Green where they are in tune. `others` are drawn in outline behind them, to compare."""
        self.show_cents([each.cents if each else math.nan for each in errors], names)
        self._tones = np.array([_TONES.index(tone(each)) if each else 0 for each in errors], int)
        self._others = np.array(others, float)
        if first := next(filter(None, errors), None):
            self._zone_cents, self._decimals = float(first.zone_cents), first.decimals

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        self.use_font(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        foot = 2 * _LINE if self._names else 0
        box = QRectF(self.rect()).adjusted(_LEFT, _LINE / 2, 0, -foot - _LINE / 2)
        largest = np.nanmax(np.abs(np.r_[self._cents, self._others, self._zone_cents]))
        if self._zone_cents and np.isfinite(self._cents).any():  # one slip would flatten the rest
            largest = min(largest, max(_OUTLYING * np.nanmedian(np.abs(self._cents)), _WIDE_CENTS))
        reach = 5 * np.ceil(largest / 5 + 0.01)
        scale, middle = box.height() / 2 / reach, box.center().y()
        zone = self._zone_cents * scale
        painter.fillRect(
            QRectF(_LEFT, middle - zone, box.width(), 2 * zone), QColor(colours.good_wash)
        )
        for cents in (-reach, 0, reach) if box.height() > 2 * _LINE else (-reach, reach):
            self.draw_level(painter, colours, box, middle - cents * scale, cents)
        if not len(self._cents):
            return
        # With more rows than pixels, one bar spans the highest and the lowest of several.
        starts = np.arange(0, len(self._cents), int(len(self._cents) / box.width()) + 1)
        highs, lows = np.fmax.reduceat(self._cents, starts), np.fmin.reduceat(self._cents, starts)
        tones = np.maximum.reduceat(self._tones, starts)
        step = box.width() / len(starts)
        width = max(min(0.6 * step, _WIDEST_BAR), 1)
        for index, (high, low) in enumerate(zip(highs.tolist(), lows.tolist(), strict=True)):
            left = _LEFT + (index + 0.5) * step - width / 2
            if index < len(self._others) and np.isfinite(other := self._others[index]):
                painter.setPen(QColor(colours.muted))
                painter.drawRect(QRectF(left + width / 3, middle, width, -other * scale))
            if np.isfinite(high):
                top, bottom = middle - max(high, 0) * scale, middle - min(low, 0) * scale
                bar = QRectF(left, min(top, middle - 1), width, max(bottom - top, 2)) & box
                painter.fillRect(bar, QColor(getattr(colours, _TONES[tones[index]])))
        self._draw_names(painter, colours, box)

    def _draw_names(self, painter: QPainter, colours: theme.Colours, box: QRectF) -> None:
        step = box.width() / len(self._cents)
        widest = max([30, *(painter.fontMetrics().horizontalAdvance(n) + 4 for n in self._names)])
        every = int(widest / step) + 1
        for index in range(0, len(self._names), every):
            place = QRectF(
                _LEFT + (index + 0.5) * step - widest, self.height() - 2 * _LINE, 2 * widest, _LINE
            )
            painter.setPen(QColor(colours.text))
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, self._names[index])
            if np.isfinite(cents := self._cents[index]):
                painter.setPen(QColor(colours.muted))
                unit = " ¢" if step * every > 44 + 10 * self._decimals else ""
                figure = display.fixed(cents, self._decimals, plus=True) + unit
                painter.drawText(place.translated(0, _LINE), Qt.AlignmentFlag.AlignCenter, figure)
