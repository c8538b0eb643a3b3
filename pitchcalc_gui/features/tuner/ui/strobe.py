"""Three bands that drift with the measured phase of the partials against the target."""

from time import monotonic

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.readings import STROBE_PARTIALS
from pitchcalc_gui.language import tr
from pitchcalc_gui.timers import repeating
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.picture import Picture

_FRAME_MS = 33
_STRIPES = 5  # in the first band
_FADE_PER_SECOND = 7  # stripes that pass much faster would flicker, so they fade
_COAST_SECONDS = 0.1  # from the last measurement
_STILL_CENTS = 0.05


def _drift_words(deviation: Deviation) -> str:
    if abs(deviation.cents) <= _STILL_CENTS:
        return tr("standing still")
    if deviation.cents < 0:
        return tr("◀ drifting left") if deviation.in_tune else tr("◀ drifting left: flat")
    return tr("drifting right ▶") if deviation.in_tune else tr("drifting right: sharp ▶")


class Strobe(Picture):
    def __init__(self, context: Context) -> None:
        super().__init__(tr("Strobe"))
        listener = context.listener
        self._model, self._listener = context.model, listener
        self._turns, self._speeds, self._contrast = np.zeros((3, len(STROBE_PARTIALS)))
        self._measured_at = 0.0
        self._words = ""
        self._frames = repeating(self, _FRAME_MS, lambda: self.update(self._bands.toRect()))
        listener.sampled.connect(self._take_phases)
        context.redraw.connect(self._take_phases)

    @property
    def _bands(self) -> QRectF:
        return QRectF(self.rect()).adjusted(0, round(1.5 * self.text_pixels), 0, 0)

    def _take_phases(self) -> None:
        live, deviation, phases = self._model.live, self._model.deviation, self._listener.phases
        words = ""
        if not self.isVisible() or not (live and deviation and phases) or live.faded:
            self._contrast = 0 * self._contrast
            if self._frames.isActive():
                self._frames.stop()
                self.update()
        else:
            self._turns, heights = np.array(phases).T
            hertz = self._listener.recent.readings[-1].hertz or live.hertz
            self._speeds = (hertz - float(deviation.target_hertz)) * np.array(STROBE_PARTIALS)
            self._contrast = np.minimum(12 * heights, 1) / (
                1 + (self._speeds / _FADE_PER_SECOND) ** 6
            )
            self._measured_at = monotonic()
            words = _drift_words(deviation)
            if not self._frames.isActive():
                self._frames.start()
        if words != self._words:
            self._words = words
            self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        bands = self._bands
        self.use_font(painter)
        painter.setPen(QColor(colours.muted))
        painter.drawText(
            QRectF(0, 0, self.width(), bands.top()), Qt.AlignmentFlag.AlignLeft, tr("Strobe")
        )
        painter.drawText(
            QRectF(0, 0, self.width(), bands.top()), Qt.AlignmentFlag.AlignRight, self._words
        )
        turns = self._turns + self._speeds * min(monotonic() - self._measured_at, _COAST_SECONDS)
        across = np.linspace(0, _STRIPES, self.width(), dtype=np.float32)
        wave = np.sin(
            2 * np.pi * (np.outer(STROBE_PARTIALS, across) - turns[:, None]).astype(np.float32)
        )
        ink = 0.5 + 0.5 * self._contrast[:, None] * (4 * wave).clip(-1, 1)
        ink *= 0.25 + 0.75 * self._contrast[:, None]
        dark, light = (
            np.array(QColor(each).getRgb()) for each in (colours.accent, colours.accent_wash)
        )
        rows = (light + ink[..., None] * (dark - light)).astype(np.uint8)
        height = bands.height() / len(rows)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for place, pixels in enumerate(rows):
            line = QImage(pixels.data, len(pixels), 1, QImage.Format.Format_RGBX8888)
            painter.drawImage(
                QRectF(0, bands.top() + place * height, bands.width(), height - 2), line
            )
