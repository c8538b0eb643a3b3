"""History as a table on the screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import Qt

from pitchcalc_gui import language
from pitchcalc_gui.core.report import report
from pitchcalc_gui.features.history.database import History, HistoryRow
from pitchcalc_gui.features.history.text import DAMAGED
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.table_model import Index, TableModel

TITLE = 2


class HistoryTable(TableModel):
    headings = (tr_later("Calculation"), tr_later("Result"), tr_later("Title"))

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
        return _cells(self.history.rows[index.row()], self._context.decimals, language.current())[
            index.column()
        ]

    def setData(self, index: Index, value: object, role: int = 0) -> bool:
        self.history.put([replace(self.history.rows[index.row()], title=str(value).strip())])
        self.dataChanged.emit(index, index)
        return True


@lru_cache(maxsize=256)
def _cells(row: HistoryRow, decimals: int, _: language.Language) -> tuple[str, str, str]:
    if row.step is None:
        return tr(DAMAGED), "", row.title
    shown = report(row.step.state, row.step.tab, decimals)
    return shown.question, shown.result, row.title
