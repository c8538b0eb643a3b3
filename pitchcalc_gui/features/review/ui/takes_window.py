"""Every take, by player and piece, with its date and its score."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QMenu, QTableView

from pitchcalc_gui.core.words import lookup_words
from pitchcalc_gui.features.review.players.progress import is_of, score_words
from pitchcalc_gui.features.review.players.ui.chooser import add_players, give_take
from pitchcalc_gui.features.review.result import Result
from pitchcalc_gui.features.review.tries import series
from pitchcalc_gui.features.review.ui.summary_text import take_title
from pitchcalc_gui.language import tr, tr_count
from pitchcalc_gui.storage.takes import Take
from pitchcalc_gui.workbench.widgets.basic import (
    button,
    combo,
    label,
    line_edit,
    menu_button,
    refill,
    retitle,
    row,
)
from pitchcalc_gui.workbench.widgets.dialog import Dialog
from pitchcalc_gui.workbench.widgets.screen import fit_screen
from pitchcalc_gui.workbench.widgets.table_model import TableModel
from pitchcalc_gui.workbench.widgets.tables import select_rows, tidy_table

from .review import Review

_ALL, _DELETED = "all", "deleted"
_DATE = 3  # its column


class _Row(NamedTuple):
    take: Take
    cells: tuple[str, ...]


class TakesWindow(Dialog):
    def __init__(self, review: Review) -> None:
        super().__init__(review.window, "takesWindow", tr("Takes"))
        fit_screen(self, 940, 520)
        self._review, self._session = review, review.session
        self._rows: list[_Row] = []
        self._whose = combo(tr("Whose takes"), "whoseTakes", {}, lambda _: self._list())
        self._search = line_edit(tr("Search"), "takeSearch")
        self._search.textChanged.connect(self._show)
        self._grid, self._table = TableModel(self), QTableView()
        self._table.setObjectName("takes")
        self._table.setModel(self._grid)
        tidy_table(self._table, tr("Takes"))
        self._table.verticalHeader().setDefaultSectionSize(28)
        self._table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self._table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self._table.activated.connect(self._open)
        self._table.selectionModel().selectionChanged.connect(self._show_buttons)
        header = self._table.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(self._show)
        self._count = label(role="hint", name="takesCount")
        self._opening = button(tr("Open"), self._open, role="primary")
        self._give = menu_button(tr("Give to"), "giveTo", self._fill_players, "")
        self._delete = button(tr("Delete"), self._delete_chosen)
        self._erase = button(
            tr("Delete for good"), lambda: review.deleting.erase(self._chosen, self)
        )
        self.assemble(
            row(self._whose, (self._search, 1), self._count),
            (self._table, 1),
            foot=(self._give, self._delete, self._erase, None, self._opening),
        )
        for signal in (review.deleting.done, review.results_due.found, self._session.opened):
            signal.connect(self._list)

    def ask(self) -> None:
        register, whose = self._session.register, self._whose.currentData()
        titles = {_ALL: tr("Everyone"), **register.titles(), **register.class_titles()}
        refill(
            self._whose,
            titles | {_DELETED: tr("Deleted takes")},
            whose if whose in titles else _ALL,
        )
        self._grid.fill([])
        self._count.clear()
        self.show()
        self._list()
        self.activateWindow()
        self._search.setFocus()

    @property
    def _chosen(self) -> list[Take]:
        return [
            self._grid.rows[index.row()].take
            for index in self._table.selectionModel().selectedRows()
        ]

    @property
    def _lists_deleted(self) -> bool:
        return bool(self._whose.currentData() == _DELETED)

    def _list(self) -> None:
        if not self.isVisible():
            return
        whose, register = self._whose.currentData(), self._session.register
        kept = self._session.takes()
        if self._lists_deleted:
            listed, results = self._review.deleting.deleted_takes(), []
        else:
            listed = [take for take in kept if whose == _ALL or is_of(take, whose)]
            results = self._review.results_due.results(listed)
        names, tries = register.titles() | register.class_titles(), series(kept)
        self._rows = [
            _Row(
                register.with_names(take) if take.players else take,
                _cells(take, result, names, tries.get(take.folder, [])),
            )
            for take, result in zip_longest(listed, results)
        ]
        self._show()

    def _show(self, *_: object) -> None:
        chosen = {take.folder for take in self._chosen} or {self._session.setup.folder}
        words, header = lookup_words(self._search.text()), self._table.horizontalHeader()
        rows = [each for each in self._rows if not words or _has_all(each, words)]
        by = header.sortIndicatorSection()
        rows.sort(
            key=lambda each: [cell.casefold() for cell in each.cells[by : max(by + 1, 2)]],
            reverse=header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder,
        )
        headings = [tr("Player"), tr("Music"), tr("Take"), tr("Date"), tr("In tune")]
        if rows and [each.take for each in rows] == [each.take for each in self._grid.rows]:
            self._grid.rows = rows  # only a score came in, so the list stays where it is
            self._table.viewport().update()
            return
        self._grid.fill(rows, lambda each: each.cells, headings)
        for section in range(_DATE):
            header.setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(_DATE, 140)
        places = [n for n, each in enumerate(rows) if each.take.folder in chosen] or [0]
        select_rows(self._table, places)
        self._count.setText(tr_count("{count} take", "{count} takes", len(rows)))
        self._show_buttons()

    def _show_buttons(self, *_: object) -> None:
        chosen = [] if self._session.recording else self._chosen
        retitle(self._opening, tr("Bring back") if self._lists_deleted else tr("Open"))
        for each in (self._opening, self._delete, self._erase):
            each.setEnabled(bool(chosen))
        self._give.setEnabled(any(not take.players for take in chosen))
        self._give.setVisible(
            bool(self._session.register.roster.players) and not self._lists_deleted
        )
        self._delete.setVisible(not self._lists_deleted)

    def _open(self, *_: object) -> None:
        if self._session.recording or not (chosen := self._chosen):
            return
        if self._lists_deleted:
            for take in chosen:
                self._review.deleting.undelete(take.folder)
        else:
            self.close()
            self._session.wanted.emit()
            self._session.open(chosen[0])

    def _delete_chosen(self) -> None:
        for take in self._chosen:
            self._review.deleting.delete(take)
        self._table.clearSelection()  # so that a second click deletes no other

    def _fill_players(self, menu: QMenu) -> None:
        def give(player_id: str) -> None:
            for take in self._chosen:
                give_take(self._session, take, player_id)

        add_players(menu, self._session.register, give)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the search, the arrows go into the list and Enter opens."""
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self._table.setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._search.hasFocus():
            self._open()
        else:
            super().keyPressEvent(event)


def _cells(
    take: Take, result: Result | None, names: Mapping[str, str], tries: list[Take]
) -> tuple[str, ...]:
    whose = (
        names.get(take.room.class_id, take.room.name) if take.room else names.get(take.player, "?")
    )
    music = tr("Round the room") if take.players else result.music if result else ""
    when = f"{datetime.fromtimestamp(take.created):%Y-%m-%d %H:%M}"
    return whose, music, take_title(take, tries), when, score_words(result) if result else "…"


def _has_all(own: _Row, words: Sequence[str]) -> bool:
    cells = (*own.cells, *(each.name for each in own.take.players))
    text = " ".join(word for cell in cells for word in lookup_words(cell))
    return all(word in text for word in words)
