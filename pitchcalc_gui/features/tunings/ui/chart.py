"""Each degree's distance from equal temperament, as bars."""

from collections.abc import Sequence

from pitchcalc_gui.core.degrees import DegreeRow
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.widgets.error_bars import ErrorBars


class OffsetChart(ErrorBars):
    def __init__(self) -> None:
        super().__init__(tr("Bar chart of cents from equal temperament"))
        self.setMinimumHeight(70)

    def show_rows(self, rows: Sequence[DegreeRow]) -> None:
        names = [row.place.name if row.place.named else str(row.number) for row in rows]
        self.show_cents([row.from_equal_cents for row in rows], names)
