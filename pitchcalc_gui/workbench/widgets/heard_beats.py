"""The beats that are heard, beside those that are wanted, and how the loudness rises and falls."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from pitchcalc_gui.core.live import Live
from pitchcalc_gui.core.pair_aim import PairAim
from pitchcalc_gui.core.pair_text import beats_words, swell_words
from pitchcalc_gui.core.readings import SWELL_PER_SECOND, SWELL_SECONDS
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme

from .basic import column, frame, label, row
from .fit_label import FitLabel
from .picture import Picture


class Swell(Picture):
    def __init__(self) -> None:
        super().__init__(tr("Picture of the beating"))
        self.setMinimumHeight(20)
        self._swell: Sequence[float] = ()

    def show_swell(self, swell: Sequence[float]) -> None:
        if swell != self._swell:
            self._swell = swell
            self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        """The whole width is always the same time, so that faster beats look faster."""
        if not self._swell:
            return
        middle, step = self.height() / 2, (self.width() - 2) / SWELL_SECONDS / SWELL_PER_SECOND
        x, swing = 1 + step * np.arange(len(self._swell)), (middle - 2) * np.array(self._swell)
        outline = pg.arrayToQPath(
            np.r_[x, x[::-1], 1], middle + np.r_[swing, -swing[::-1], swing[0]]
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # a smooth fill is slow
        painter.fillPath(outline, QColor(colours.accent_wash))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.strokePath(outline, QPen(QColor(colours.accent), 0))


class HeardBeats(QWidget):
    def __init__(self, *beside_caption: QWidget, prefix: str = "") -> None:
        super().__init__()
        self._heard = FitLabel(21, name=f"{prefix}beatsHeard", bold=True)
        self._wanted = FitLabel(21, name=f"{prefix}beatsWanted", bold=True, tone="muted")
        self._wants = FitLabel(12, name=f"{prefix}beatsWants", tone="muted")
        self._caption = FitLabel(12, name=f"{prefix}swellCaption", tone="muted")
        self._swell = Swell()
        self._swell.setObjectName(f"{prefix}swell")
        rates = QGridLayout()
        rates.setVerticalSpacing(0)
        parts = (label(tr("Beats heard"), "caption"), self._wants, self._heard, self._wanted)
        for place, each in enumerate(parts):
            rates.addWidget(each, *divmod(place, 2))
            rates.setColumnStretch(place % 2, 1)
        caption = row((self._caption, 1), *beside_caption)
        self.setLayout(column(frame("rule"), rates, caption, (self._swell, 1), spacing=3))

    def show_beats(
        self, aim: PairAim | None, live: Live | None, wants: str, wanted: str = "–"
    ) -> None:
        """`wanted` stands until a pair is heard."""
        together = live.together if live else None
        heard, wanted = beats_words(aim, together) if aim and together else ("–", wanted)
        self._heard.setText(heard)
        self._wanted.setText(wanted)
        self._wants.setText(wants)
        self._caption.setText(swell_words(aim, together) if aim and together else "")
        self._swell.show_swell(together.swell if together else ())
