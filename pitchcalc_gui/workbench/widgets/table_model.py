"""The model of every flat table: its rows, and a function that gives a row's cells."""

import html
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme

from .dial_art import tone

Index = QModelIndex | QPersistentModelIndex
Shown = str | Deviation | tuple[str, str]  # a text, a mark, or a text and the name of its colour
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_LONG_LETTERS = 24  # such a cell may be cut short, so it is a tooltip too


def toned(cell: Shown) -> tuple[str, str]:
    """Its text, and the name of its colour."""
    if isinstance(cell, Deviation):
        return cell.mark, tone(cell)
    return (cell, "text") if isinstance(cell, str) else cell


class TableModel(QAbstractTableModel):
    headings: tuple[str, ...] = ()  # still to be translated
    rows: Sequence[Any] = ()
    _given_headings: Sequence[str] = ()

    def fill(
        self,
        rows: Sequence[Any],
        cells: Callable[[Any], Sequence[Shown]] = list,
        headings: Sequence[str] = (),
    ) -> None:
        """`cells` is called only for the rows in view. These `headings` are shown as they are."""
        self.beginResetModel()
        self.rows, self._cells, self._given_headings = rows, cells, headings
        self.endResetModel()

    def count(self) -> int:
        return len(self.rows)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.count()

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._given_headings or self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        if role != _Role.DisplayRole or orientation is not Qt.Orientation.Horizontal:
            return None
        return self._given_headings[section] if self._given_headings else tr(self.headings[section])

    def data(self, index: Index, role: int = 0) -> object:
        if role not in (_Role.DisplayRole, _Role.ForegroundRole, _Role.ToolTipRole):
            return None
        text, colour = toned(self._cells(self.rows[index.row()])[index.column()])
        if role == _Role.ForegroundRole:
            return None if colour == "text" else QColor(getattr(theme.colours(), colour))
        if role == _Role.ToolTipRole:
            return f"<p>{html.escape(text)}</p>" if len(text) > _LONG_LETTERS else None
        return text
