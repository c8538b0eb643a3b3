"""A player's pieces over time and their usual errors; or a class's pupils across its rounds."""

from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QSignalBlocker
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QPlainTextEdit, QTableView

from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.instrument_choice import InstrumentKey, key_title
from pitchcalc_gui.core.levels import LEVELS
from pitchcalc_gui.features.review.analysis import analyse_stored
from pitchcalc_gui.features.review.judged_note import performed
from pitchcalc_gui.features.review.players.progress import (
    Scored,
    class_grid,
    habit_words,
    is_of,
    piece_row,
    pieces,
    usual_errors,
)
from pitchcalc_gui.features.review.players.roster import Player
from pitchcalc_gui.features.review.players.ui.home_page import Progress, home_page_pdf, rounds_words
from pitchcalc_gui.features.review.players.ui.score_chart import ScoreChart
from pitchcalc_gui.features.review.result import Turn
from pitchcalc_gui.features.review.ui.review import Review
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.takes import Take
from pitchcalc_gui.timers import one_shot
from pitchcalc_gui.workbench.saving import file_name, save_pdf
from pitchcalc_gui.workbench.widgets.basic import button, column, combo, frame, label, refill, row
from pitchcalc_gui.workbench.widgets.dialog import Dialog
from pitchcalc_gui.workbench.widgets.error_bars import ErrorBars
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel
from pitchcalc_gui.workbench.widgets.screen import fit_screen
from pitchcalc_gui.workbench.widgets.table_model import TableModel
from pitchcalc_gui.workbench.widgets.tables import select_rows, tidy_table

_SAVE_AFTER_MS = 600


class ProgressWindow(Dialog):
    def __init__(self, review: Review) -> None:
        super().__init__(review.window, "progressWindow", tr("Progress"))
        fit_screen(self, 860, 620)
        self._review, self._session, self._register = (
            review,
            review.session,
            review.session.register,
        )
        self._shown = ""  # a player's id, or a class's
        self._scored: list[Scored] = []
        self._pieces: list[list[Scored]] = []
        self._unsaved: dict[str, str] = {}  # comments, by player
        self._whose = combo(tr("Whose progress"), "whoseProgress", {}, self.ask)
        self._hint = label(role="hint", name="progressHint")
        self._chart, self._bars = ScoreChart(), ErrorBars(tr("By note"))
        self._grid, self._table = TableModel(self), QTableView()
        self._table.setObjectName("progressTable")
        self._table.setModel(self._grid)
        tidy_table(self._table, tr("Progress"))
        self._table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self._table.verticalHeader().setDefaultSectionSize(28)
        self._table.selectionModel().selectionChanged.connect(
            lambda: self._chart.show_takes(self._piece)
        )
        self._table.activated.connect(self._follow_row)
        self._chart.setObjectName("scoreChart")
        self._habits = FitLabel(15, name="habits", bold=True)
        self._rounds = FitLabel(13, name="ownRounds", tone="muted")
        self._comment = QPlainTextEdit(
            placeholderText=tr("Teacher's comment"), tabChangesFocus=True
        )
        self._comment.setObjectName("comment")
        self._comment.setAccessibleName(tr("Teacher's comment"))
        self._comment.setFixedHeight(56)
        self._comment.textChanged.connect(self._note_comment)
        self._saver = one_shot(self, _SAVE_AFTER_MS, self._keep_comments)
        self._print = button(tr("Print this page…"), self._save_page, role="primary")
        heading = FitLabel(15, bold=True)
        heading.setText(self._chart.accessibleName())
        charts = (column(heading, (self._chart, 1)), column(self._habits, (self._bars, 1)))
        self._charts = frame("", row(*((each, 1) for each in charts), spacing=18))
        self.assemble(
            review.context.banner("progressProblem"),
            row(self._whose, (self._hint, 1)),
            (self._table, 2),
            (self._charts, 3),
            self._rounds,
            self._comment,
            foot=(None, self._print),
        )
        self.finished.connect(self._keep_comments)
        review.context.closing.connect(self._keep_comments)
        for signal in (review.results_due.found, review.deleting.done, self._session.opened):
            signal.connect(self._redraw)

    def ask(self, whose: str) -> None:
        self._keep_comments()
        titles = self._register.titles() | self._register.class_titles()
        self._shown = whose if whose in titles else ""
        refill(self._whose, titles, self._shown)
        self._show_comment()
        self.show()
        self._table.clearSelection()
        self._redraw()
        self.activateWindow()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self._register.refresh()  # another copy may have written a comment
            self._show_comment()
        super().changeEvent(event)

    def _show_comment(self) -> None:
        text = self._unsaved.get(self._shown, self._player.comment if self._player else "")
        if text != self._comment.toPlainText():
            with QSignalBlocker(self._comment):
                self._comment.setPlainText(text)

    @property
    def _player(self) -> Player | None:
        return self._register.roster.players.get(self._shown)

    @property
    def _piece(self) -> list[Scored]:
        rows = self._table.selectionModel().selectedRows()
        return self._pieces[rows[0].row() if rows else 0] if self._pieces else []

    @property
    def _instrument(self) -> InstrumentKey:
        """That they last played on."""
        own = (each.take.instrument for each in self._scored if not each.take.players)
        return next(own, self._player and self._player.instrument) or 0

    def _usual(self) -> dict[str, Deviation]:
        state = self._review.context.model.state
        name = state.notation.for_instrument(self._instrument).name
        zone = LEVELS[(self._player or self._session.setup).level] or state.zone_cents
        usual = usual_errors(self._scored, self._instrument)
        return {name(note): performed(cents, zone) for note, cents in usual.items()}

    def _own_rounds(self) -> list[tuple[Take, Turn]]:
        turns = ((each.take, each.result.turns.get(self._shown)) for each in reversed(self._scored))
        return [(take, turn) for take, turn in turns if turn]

    def _redraw(self) -> None:
        if not self.isVisible():
            return
        own = [take for take in self._session.takes() if is_of(take, self._shown)]
        results = zip(own, self._review.results_due.results(own), strict=True)
        self._scored = [Scored(take, result) for take, result in results if result]
        is_class = self._shown in self._register.roster.classes
        selected = max(self._table.currentIndex().row(), 0) if self._table.selectedIndexes() else 0
        self._pieces = pieces(self._scored)
        if is_class:
            headings, *rows = class_grid(self._register.roster.members(self._shown), self._scored)
            self._grid.fill(rows, headings=list(map(str, headings)))
            hint = tr("Double-click a pupil for their own page.")
        else:
            self._grid.fill(
                self._pieces,
                partial(piece_row, self._review.context.model.state),
                [tr("Music"), tr("Takes"), tr("At first"), tr("Latest")],
            )
            select_rows(self._table, [selected])
            hint = "" if self._pieces else tr("Record a scale or a piece, and it appears here.")
        self._hint.setText(
            tr("Listening to older takes…") if len(self._scored) < len(own) else hint
        )
        header = self._table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setMinimumSectionSize(90)
        if not is_class:
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        usual = self._usual()
        self._chart.show_takes(self._piece)
        self._bars.show_errors(list(usual.values()), list(usual))
        self._habits.setText(habit_words(usual))
        self._rounds.setText(rounds_words(self._own_rounds()))
        self._charts.setVisible(bool(self._pieces or usual) and not is_class)
        for each in (self._print, self._rounds):
            each.setVisible(not is_class)
        self._comment.setVisible(bool(self._player))

    def _follow_row(self, index: QModelIndex) -> None:
        if members := self._register.roster.members(self._shown):
            self.ask(members[min(index.row(), len(members) - 1)].id)
        elif self._piece and not self._session.recording:
            latest = self._piece[-1].take
            self.close()
            self._session.open(latest)

    def _note_comment(self) -> None:
        self._unsaved[self._shown] = self._comment.toPlainText()
        self._saver.start()

    def _keep_comments(self) -> None:
        for player_id, text in list(self._unsaved.items()):
            if self._register.change_player(player_id, comment=text):
                del self._unsaved[player_id]

    def page_pdf(self) -> bytes:
        piece, state = self._piece, self._review.context.model.state
        return home_page_pdf(
            Progress(
                self._name,
                key_title(self._instrument) if self._instrument else "",
                piece,
                analyse_stored(piece[-1].take, state) if piece else None,
                self._usual(),
                self._own_rounds(),
                self._comment.toPlainText(),
            )
        )

    @property
    def _name(self) -> str:
        return self._player.name if self._player else tr("Progress")

    def _save_page(self) -> None:
        save_pdf(self._review.context, self, file_name(self._name) or tr("Progress"), self.page_pdf)


def show_progress(review: Review, whose: str) -> None:
    """Of a player or a class, by id."""
    (review.window.findChild(ProgressWindow) or ProgressWindow(review)).ask(whose)
