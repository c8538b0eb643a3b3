"""The History panel."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QFrame,
    QHeaderView,
    QSizePolicy,
    QTableView,
)

from pitchcalc_gui.features.history.database import History, HistoryRow
from pitchcalc_gui.features.history.text import history_sheet
from pitchcalc_gui.language import tr, tr_count
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.progress import with_progress
from pitchcalc_gui.workbench.saving import copy_table, export_table
from pitchcalc_gui.workbench.widgets.basic import DELETE_KEYS, Shortcut, action_button, column, row
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel
from pitchcalc_gui.workbench.widgets.tables import tidy_table

from .table import TITLE, HistoryTable


def _add_commands(context: Context, panel: "HistoryPanel") -> list[QAction]:
    def on_rows(name: str, text: str, command: Callable[[], None], keys: Shortcut = "") -> QAction:
        return context.actions.add(name, text, partial(panel.run, command), keys, within=panel.view)

    commands = [
        on_rows("historyRecall", tr("Recall"), panel.recall),
        on_rows("historyTitle", tr("Title"), panel.rename, "F2"),
        on_rows("historyCopy", tr("Copy"), panel.copy, QKeySequence.StandardKey.Copy),
        delete := on_rows("historyDelete", tr("Delete"), panel.delete),
        teach := on_rows("historyTeach", tr("To lesson"), panel.teach),
        context.actions.add(
            "historyUndo", tr("Bring back the deleted rows"), partial(panel.run, panel.undo_delete)
        ),
        context.actions.add("export", tr("&Export History as CSV…"), panel.export),
    ]
    delete.setShortcuts(DELETE_KEYS)
    teach.setToolTip(tr("Add the selected rows to a lesson"))
    return commands


class HistoryPanel(QFrame):
    def __init__(self, history: History, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._context = context
        self._history = history
        self._deleted: list[list[HistoryRow]] = []
        self._table = HistoryTable(history, context)
        self.view = QTableView()
        self.view.setObjectName("history")
        self.view.setModel(self._table)
        tidy_table(self.view, tr("History"))
        self.view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.view.setMinimumHeight(52)
        self.view.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.view.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.view.setColumnWidth(2, 96)
        self.view.setColumnWidth(1, 82)
        self.view.installEventFilter(self)
        self.view.activated.connect(self._activate)

        *self._row_actions, restore, self.export_action = _add_commands(context, self)
        *chips, teach = self._row_actions
        self._count = FitLabel(12, tone="muted")
        self._restore = action_button(tr("Undo"), restore, "flat")
        self._restore.setObjectName("historyRestore")
        export = action_button(tr("Export…"), self.export_action, "flat")
        teach_button = action_button(teach.text(), teach, "flat")
        context.started.connect(lambda: teach_button.setHidden(not context.offers.add_steps))
        buttons = row(*(action_button(each.text(), each, "chip") for each in chips), spacing=6)
        layout = column(
            row(
                (self._count, 1),
                self._restore,
                teach_button,
                export,
                spacing=2,
            ),
            (self.view, 1),
            buttons,
            spacing=6,
        )
        layout.setContentsMargins(12, 6, 12, 10)
        self.setLayout(layout)
        self.setFocusProxy(self.view)
        self._table.modelReset.connect(self._redraw)
        self.view.selectionModel().selectionChanged.connect(self._redraw)
        context.preferences.changed.connect(self.view.viewport().update)
        self._redraw()

    def selected(self) -> list[HistoryRow]:
        """Oldest first."""
        spans = self.view.selectionModel().selection().toList() if self._history.rows else []
        indexes = {i for span in spans for i in range(span.top(), span.bottom() + 1)}
        return [self._history.rows[index] for index in sorted(indexes, reverse=True)]

    def add_current(self) -> None:
        self._end_editing()
        with self._table.changing() as history:
            history.add(self._context.model.result)
        added = next(n for n, row in enumerate(history.rows) if row is history.last_added)
        self.view.selectRow(added)
        self._context.said.emit(tr("Added to History"))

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
                self.undo_delete()
            return True
        return False

    def _redraw(self) -> None:
        rows = len(self._history.rows)
        self._count.setText(
            tr_count("History · {count} row", "History · {count} rows", rows)
            if rows
            else tr("History · Calculate adds a row")
        )
        self._restore.setVisible(bool(self._deleted))
        self._context.actions["historyUndo"].setEnabled(bool(self._deleted))
        self.export_action.setEnabled(bool(rows))
        for each in self._row_actions:
            each.setEnabled(self.view.selectionModel().hasSelection())

    def run(self, command: Callable[[], None]) -> None:
        self._end_editing()
        command()

    def _activate(self, index: QModelIndex) -> None:
        # Enter also activates a row that is current but not selected.
        flags = QItemSelectionModel.SelectionFlag
        self.view.selectionModel().select(index, flags.ClearAndSelect | flags.Rows)
        self.run(self.rename if index.column() == TITLE else self.recall)

    def recall(self) -> None:
        if step := self.selected()[-1].step:
            self._context.model.load(step.state, step.tab)

    def teach(self) -> None:
        if add_steps := self._context.offers.add_steps:
            add_steps([each.step for each in self.selected() if each.step])

    def _end_editing(self) -> None:
        """Buttons take no focus, so a click alone would not save a title that is being typed."""
        editor = self.view.indexWidget(self.view.currentIndex())
        if editor is not None:
            self.view.commitData(editor)
            self.view.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def rename(self) -> None:
        index = self._table.index(self._history.rows.index(self.selected()[-1]), TITLE)
        self.view.setCurrentIndex(index)
        self.view.edit(index)

    def copy(self) -> None:
        rows = self.selected()
        copy_table(
            self._context, history_sheet(with_progress(rows, len(rows), tr("Copying…"), self))
        )

    def delete(self) -> None:
        place = self.view.currentIndex().row()
        self._deleted.append(self.selected())
        with self._table.changing() as history:
            history.delete(self._deleted[-1])
        self.view.selectRow(min(place, len(history.rows) - 1))
        self.view.setFocus()

    def undo_delete(self) -> None:
        with self._table.changing() as history:
            history.put(self._deleted.pop())

    def export(self) -> None:
        rows = self._history.rows[::-1]
        sheet = history_sheet(with_progress(rows, len(rows), tr("Exporting…"), self))
        export_table(self._context, self, tr("PitchCalc history"), sheet)
