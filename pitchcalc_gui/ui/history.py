"""The History panel."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QFrame,
    QSizePolicy,
    QTableView,
)

from ..core import display
from ..storage.history import History, Row
from ..storage.table import csv_bytes, table_text
from .context import Context
from .history_table import TITLE, HistoryTable, spreadsheet
from .saving import ask_path, save
from .widgets.basic import Shortcut, action, action_button, button, column, row, tidy_table
from .widgets.fit_label import FitLabel


class HistoryPanel(QFrame):
    taught = Signal(object)  # steps for the lesson

    def __init__(self, history: History, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._context = context
        self._history = history
        self._deleted: list[list[Row]] = []
        self._table = HistoryTable(history, context)
        self.view = QTableView()
        self.view.setObjectName("history")
        self.view.setModel(self._table)
        tidy_table(self.view, "History")
        self.view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.view.setMinimumHeight(52)
        self.view.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.view.horizontalHeader().setStretchLastSection(True)
        self.view.setColumnWidth(0, 132)
        self.view.setColumnWidth(1, 82)
        self.view.installEventFilter(self)
        self.view.activated.connect(self._activate)

        commands: tuple[tuple[str, Callable[[], None], Shortcut], ...] = (
            ("Recall", self._recall, ""),
            ("Title", self._rename, "F2"),
            ("Copy", self._copy, QKeySequence.StandardKey.Copy),
            ("Delete", self._delete, QKeySequence.StandardKey.Delete),
        )
        self._row_actions = [
            action(self, text, partial(self._run, command), keys, name=f"history{text}")
            for text, command, keys in commands
        ]
        for each in self._row_actions:
            each.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.export_action = action(self, "&Export History as CSV…", self._export, name="export")
        self._count = FitLabel(12, tone="muted")
        teach = action(self, "To lesson", partial(self._run, self._teach), name="historyTeach")
        teach.setToolTip("Add the selected rows to a lesson")
        self._restore = button(
            "Undo", partial(self._run, self._undo_delete), "Bring back the deleted rows", "flat"
        )
        self._restore.setObjectName("historyRestore")
        export = action_button("Export…", self.export_action, "flat")
        buttons = row(*(action_button(each.text(), each) for each in self._row_actions), spacing=6)
        self._row_actions.append(teach)
        self.view.addActions(self._row_actions)
        layout = column(
            row(
                (self._count, 1),
                self._restore,
                action_button(teach.text(), teach, "flat"),
                export,
                spacing=2,
            ),
            (self.view, 1),
            buttons,
            spacing=6,
        )
        layout.setContentsMargins(12, 6, 12, 10)
        self.setLayout(layout)
        self._table.modelReset.connect(self._redraw)
        self.view.selectionModel().selectionChanged.connect(self._redraw)
        context.preferences.changed.connect(self.view.viewport().update)
        self._redraw()

    def selected(self) -> list[Row]:
        """Oldest first."""
        spans = self.view.selectionModel().selection().toList() if self._history.rows else []
        indexes = {i for span in spans for i in range(span.top(), span.bottom() + 1)}
        return [self._history.rows[index] for index in sorted(indexes, reverse=True)]

    def add_current(self) -> None:
        self._end_editing()
        with self._table.changing() as history:
            history.add(self._context.model.result)
        self.view.selectRow(0)
        self._context.said.emit("Added to History")

    def reload(self) -> None:
        """Pick up the rows of another running copy."""
        if self.view.state() is not QTableView.State.EditingState and self._history.is_outdated():
            with self._table.changing() as history:
                history.load()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the table, Undo brings back deleted rows rather than the last calculation."""
        if (
            self._deleted
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.Undo)
        ):
            event.accept()
            if event.type() is QEvent.Type.KeyPress:
                self._undo_delete()
            return True
        return False

    def _redraw(self) -> None:
        rows = len(self._history.rows)
        self._count.setText(
            f"History · {display.count(rows, 'row') if rows else 'Calculate adds a row'}"
        )
        self._restore.setVisible(bool(self._deleted))
        self.export_action.setEnabled(bool(rows))
        for each in self._row_actions:
            each.setEnabled(self.view.selectionModel().hasSelection())

    def _run(self, command: Callable[[], None]) -> None:
        self._end_editing()
        command()

    def _activate(self, index: QModelIndex) -> None:
        # Enter also activates a row that is current but not selected.
        flags = QItemSelectionModel.SelectionFlag
        self.view.selectionModel().select(index, flags.ClearAndSelect | flags.Rows)
        self._run(self._rename if index.column() == TITLE else self._recall)

    def _recall(self) -> None:
        if step := self.selected()[-1].step:
            self._context.model.load(step.state, step.tab)

    def _teach(self) -> None:
        self.taught.emit([each.step for each in self.selected() if each.step])

    def _end_editing(self) -> None:
        """Buttons take no focus, so a click alone would not save a title that is being typed."""
        editor = self.view.indexWidget(self.view.currentIndex())
        if editor is not None:
            self.view.commitData(editor)
            self.view.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def _rename(self) -> None:
        index = self._table.index(self._history.rows.index(self.selected()[-1]), TITLE)
        self.view.setCurrentIndex(index)
        self.view.edit(index)

    def _copy(self) -> None:
        rows = self.selected()
        QApplication.clipboard().setText(table_text(spreadsheet(rows), "\t"))
        self._context.said.emit(f"Copied {display.count(len(rows), 'row')} for a spreadsheet")

    def _delete(self) -> None:
        place = self.view.currentIndex().row()
        self._deleted.append(self.selected())
        with self._table.changing() as history:
            history.delete(self._deleted[-1])
        self.view.selectRow(min(place, len(history.rows) - 1))
        self.view.setFocus()

    def _undo_delete(self) -> None:
        with self._table.changing() as history:
            history.put(self._deleted.pop())

    def _export(self) -> None:
        path = ask_path(self._context, self, "Export History", "PitchCalc history.csv", "CSV file")
        save(self._context, path, lambda: csv_bytes(spreadsheet(reversed(self._history.rows))))
