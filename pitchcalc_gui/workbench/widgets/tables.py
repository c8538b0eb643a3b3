"""The finish and the keys that every table has."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QTableView

from .basic import ENTER_KEYS


def tidy_table(table: QTableView, name: str) -> None:
    """Whole-row selection, no grid, and Tab moves on to the next control."""
    table.setAccessibleName(name)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setTabKeyNavigation(False)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(24)
    table.horizontalHeader().setHighlightSections(False)

    def activate() -> None:
        if table.currentIndex().isValid():
            table.activated.emit(table.currentIndex())

    # On macOS, Qt takes Return to mean editing.
    for key in (Qt.Key.Key_Space, *(ENTER_KEYS if sys.platform == "darwin" else ())):
        shortcut = QShortcut(QKeySequence(key), table)
        shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        shortcut.activated.connect(activate)
    table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)


def select_rows(table: QTableView, rows: Sequence[int]) -> None:
    """Only those, whichever keys are held. The first is the current one."""
    flag, selection = QItemSelectionModel.SelectionFlag, table.selectionModel()
    selection.clearSelection()
    for each in reversed(rows):
        selection.setCurrentIndex(table.model().index(each, 0), flag.Select | flag.Rows)
