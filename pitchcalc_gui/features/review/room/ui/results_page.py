"""Round the room: whose turn it is, and everyone's result."""

from functools import partial

from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from pitchcalc_gui.features.review.room.text import room_summary, turn_words
from pitchcalc_gui.features.review.ui.review import Review
from pitchcalc_gui.features.review.ui.summary_panel import fill_comparisons
from pitchcalc_gui.features.review.ui.summary_text import players_table
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.widgets.basic import (
    action_button,
    column,
    frame,
    menu_button,
    retitle,
    row,
)
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel
from pitchcalc_gui.workbench.widgets.table_model import TableModel
from pitchcalc_gui.workbench.widgets.tables import tidy_table


class RoomResults(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._session = review, review.session
        actions = review.context.actions
        self._heading = FitLabel(22, name="currentPlayer", bold=True)
        self._compare = menu_button(
            tr("Compare"), "compareClasses", partial(fill_comparisons, review.session), "flat"
        )
        self._grid, self._table = TableModel(self), QTableView()
        self._table.setObjectName("playerGrid")
        self._table.setModel(self._grid)
        tidy_table(self._table, tr("Each player's result"))
        self._table.verticalHeader().setDefaultSectionSize(30)
        self._table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._table.horizontalHeader().setMinimumSectionSize(70)
        self._table.horizontalHeader().setMaximumSectionSize(280)
        self._table.horizontalHeader().setStretchLastSection(True)
        self._table.clicked.connect(lambda index: self._play(index.row()))
        self._table.activated.connect(lambda index: self._play(index.row()))
        names = ("previousPlayer", "playerAgain", "skipPlayer")
        others = (action_button(actions[name].text(), actions[name]) for name in names)
        self._next = action_button(tr("Next player"), actions["nextPlayer"], "primary")
        self._turns = frame("", row(*others, (self._next, 1), spacing=4))
        self.setLayout(
            column(row((self._heading, 1), self._compare), self._turns, (self._table, 1))
        )
        self._rows: object = None
        review.session.changed.connect(self._redraw)
        self._redraw()

    def _play(self, player: int) -> None:
        own = (
            n
            for n, note in enumerate(self._session.notes)
            if note.counted and note.player == player
        )
        self._review.choose_note(next(own, -1))

    def _redraw(self) -> None:
        session, take = self._session, self._session.setup
        if not take.players:
            return
        headings, *rows = table = players_table(session)
        if table != self._rows:
            self._rows = table
            self._grid.fill(rows, headings=list(map(str, headings)))
        self._turns.setVisible(session.recording)
        self._compare.setVisible(bool(take.room) and not session.recording)
        if take.room and session.recording:
            now = take.room.order[-1]
            self._heading.setText(turn_words(take, session.state.notation))
            retitle(self._next, tr("Next player") if now + 1 < len(rows) else tr("Finish"))
            self._table.selectRow(now)
        else:
            self._heading.setText(room_summary(take, session.notes, session.state.notation))
