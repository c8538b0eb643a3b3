"""History as a table, on screen and for spreadsheets."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from PySide6.QtCore import Qt

from ..core.deviation import measure
from ..core.interval_names import interval_name
from ..core.report import report
from ..core.settings_report import tuning_words
from ..core.state import TAB_TITLES
from ..storage.history import History, Row
from ..storage.table import Cell, figure
from .context import Context
from .widgets.table_model import Index, TableModel

TITLE = 2
_DAMAGED = "This row is damaged"


class HistoryTable(TableModel):
    headings = ("Calculation", "Result", "Title")

    def __init__(self, history: History, context: Context) -> None:
        super().__init__(context)
        self.history = history
        self._context = context

    @contextmanager
    def changing(self) -> Iterator[History]:
        self.beginResetModel()
        try:
            yield self.history
        finally:
            self.endResetModel()

    def count(self) -> int:
        return len(self.history.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() == TITLE else flags

    def data(self, index: Index, role: int = 0) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return None
        return _cells(self.history.rows[index.row()], self._context.decimals)[index.column()]

    def setData(self, index: Index, value: object, role: int = 0) -> bool:
        self.history.put([replace(self.history.rows[index.row()], title=str(value).strip())])
        self.dataChanged.emit(index, index)
        return True


@lru_cache(maxsize=256)
def _cells(row: Row, decimals: int) -> tuple[str, str, str]:
    if row.step is None:
        return _DAMAGED, "", row.title
    shown = report(row.step.state, row.step.tab, decimals)
    return shown.question, shown.result, row.title


def spreadsheet(rows: Iterable[Row]) -> Iterator[Sequence[Cell]]:
    yield (
        *("Title", "Time", "Calculator", "Calculation", "First (Hz)", "Second (Hz)", "Cents"),
        *(
            "Ratio",
            "Interval",
            "Verdict",
            "Error (cents)",
            "Against",
            "A4 (Hz)",
            "Tuning",
            "Instrument",
        ),
    )
    for row in rows:
        if row.step is None:
            yield (row.title, "", "", _DAMAGED)
            continue
        state, tab = row.step.state, row.step.tab
        deviation = measure(state, tab)
        yield (
            row.title,
            datetime.fromtimestamp(row.created),
            TAB_TITLES[tab],
            report(state, tab, 2).question,
            *map(figure, (state.first_hertz, state.second_hertz, state.cents)),
            figure(state.interval.ratio, 12),
            interval_name(state.interval.ratio),
            deviation.verdict,
            figure(deviation.cents),
            deviation.against,
            figure(state.tuning.a4_hertz),
            tuning_words(state),
            state.notation.instrument,
        )
