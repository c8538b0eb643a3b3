"""Each degree's distance from equal temperament, as bars."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from ...core.degrees import DegreeRow
from ...language import tr
from .. import theme

_MOST_LABELS = 12


class OffsetChart(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(enableMenu=False)
        self.setAccessibleName(tr("Bar chart of cents from equal temperament"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(70)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.showGrid(y=True, alpha=0.15)

    def show_rows(self, rows: Sequence[DegreeRow]) -> None:
        colours, plot = theme.colours(), self.getPlotItem()
        self.setBackground(colours.card)
        for side in ("left", "bottom"):
            plot.getAxis(side).setPen(colours.muted)
            plot.getAxis(side).setTextPen(colours.muted)
        plot.setLabel("left", "¢")
        labelled = rows[:: -(-len(rows) // _MOST_LABELS)]
        ticks = [(r.number, r.place.name if r.place.named else str(r.number)) for r in labelled]
        plot.getAxis("bottom").setTicks([ticks])
        heights = [row.from_equal_cents for row in rows]
        plot.clear()
        plot.addItem(
            pg.BarGraphItem(
                x=list(range(len(rows))),
                height=heights,
                width=0.7,
                brush=colours.accent,
                pen=colours.accent,
            )
        )
        reach = max(5, *map(abs, heights))
        plot.setRange(xRange=(-0.5, len(rows) - 0.5), yRange=(-reach, reach), padding=0.04)
