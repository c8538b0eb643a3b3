"""The Review tab."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QLayout,
    QMenu,
    QProgressBar,
    QScrollBar,
    QSizePolicy,
    QTableView,
    QWidget,
)

from ...core.parse.number import quoted
from ...language import tr, tr_later
from ...text.review import clock, drift_sentence, player_grid, summary
from ..widgets.bars import Bars
from ..widgets.basic import (
    action_button,
    button,
    column,
    combo,
    frame,
    label,
    menu_button,
    row,
    tidy_table,
)
from ..widgets.fit_label import FitLabel
from ..widgets.table_model import TableModel
from . import exports
from .drift_view import DriftView
from .notes_view import NotesView
from .review import Review

_VIEWS = {"notes": tr_later("Notes"), "drift": tr_later("Drift"), "players": tr_later("Players")}
_MORE = "roundTheRoom ownPitch | exportTake printTake exportSound | renameTake deleteTake"
_SCROLL_STEPS = 20  # in a second


class ReviewTab(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._session, self._context = review, review.session, review.context
        self._notice = label(role="summary", name="reviewNotice", wrap=True)
        self._drift, self._sentence = DriftView(), FitLabel(20, name="driftSentence", bold=True)
        self._drift.setObjectName("driftCurve")
        self._drift.setToolTip(tr("Click to play from there."))
        self._drift.clicked.connect(review.play_from)
        self._session.cursor_moved.connect(self._drift.show_cursor)
        self._grid, table = TableModel(self), QTableView()
        table.setObjectName("playerGrid")
        table.setModel(self._grid)
        tidy_table(table, tr("Each player's error by written note"))
        self._grid.modelReset.connect(table.resizeColumnsToContents)
        self._pages = {
            "notes": self._notes_page(),
            "drift": frame("", column(self._sentence, (self._drift, 1))),
            "players": table,
        }
        layout = column(
            self._tools(),
            self._progress_row(),
            self._notice,
            *((page, 1000) for page in self._pages.values()),
            None,
            spacing=6,
        )
        layout.setContentsMargins(14, 10, 14, 8)
        self.setLayout(layout)
        self.setFocusProxy(self._notes)
        self._session.opened.connect(self._follow_take)
        self._session.changed.connect(self._redraw)
        review.importer.progressed.connect(self._redraw)
        if not self._session.take and (kept := self._session.takes()):
            self._session.open(kept[0])
        self._follow_take()

    def _tools(self) -> QLayout:
        self._record = action_button(tr("● Record"), self._context.actions["record"], "alert")
        self._open = button(tr("Open…"), self._review.choose_file, role="chip")
        self._takes = combo(tr("Take"), "takes", {}, self._choose_take)
        self._takes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._player = FitLabel(18, name="currentPlayer", bold=True)
        self._next = action_button(tr("Next player"), self._context.actions["nextPlayer"], "chip")
        self._switches = {
            key: button(tr(title), partial(self._session.show_view, key), role="chip")
            for key, title in _VIEWS.items()
        }
        for each in self._switches.values():
            each.setCheckable(True)
        self._more = menu_button(tr("More"), "takeMenu", self._fill_menu)
        parts = (self._record, self._open, (self._takes, 1), (self._player, 1), self._next)
        return row(*parts, *self._switches.values(), self._more, spacing=4)

    def _progress_row(self) -> QWidget:
        self._bar = QProgressBar(maximum=100, textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._progress = frame(
            "", row((self._bar, 1), button(tr("Cancel"), self._review.importer.cancel, role="chip"))
        )
        return self._progress

    def _notes_page(self) -> QWidget:
        self._notes = notes = NotesView(self._context, self._session)
        notes.setObjectName("takeNotes")
        notes.chosen.connect(self._review.choose_note)
        notes.moved.connect(self._follow_view)
        self._scroll = QScrollBar(Qt.Orientation.Horizontal)
        self._scroll.setAccessibleName(tr("Time"))
        self._scroll.valueChanged.connect(lambda value: notes.look_at(value / _SCROLL_STEPS))
        closer = button("+", partial(notes.zoom, 1.5), tr("Zoom in"), "flat")
        further = button("−", partial(notes.zoom, 1 / 1.5), tr("Zoom out"), "flat")
        self._summary = FitLabel(12, name="takeSummary", tone="muted")
        self._summary.label.setAlignment(
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        )
        self._bars = Bars(tr("Mean error by note"))
        self._bars.setMinimumHeight(72)
        scrolling = row((self._scroll, 1), further, closer, spacing=0)
        heading = row(label(tr("By note"), "caption"), (self._summary, 1))
        return frame("", column((notes, 3), scrolling, heading, (self._bars, 1), spacing=0))

    def _fill_menu(self, menu: QMenu) -> None:
        for name in _MORE.split():
            menu.addSeparator() if name == "|" else menu.addAction(self._context.actions[name])

    def _choose_take(self, name: str) -> None:
        self._review.player.stop()
        self._session.open(next((t for t in self._session.takes() if t.folder.name == name), None))

    def _follow_take(self) -> None:
        take = self._session.take
        self._takes.clear()
        for each in self._session.takes():
            self._takes.addItem(quoted(each.title, 60), each.folder.name)
        self._takes.setCurrentIndex(self._takes.findData(take.folder.name) if take else -1)
        if self._session.recording or (
            self._session.view == "players" and not (take and take.players)
        ):
            self._session.view = "notes"
        self._session.show_view(self._session.view)
        self._notes.setFocus()

    def _follow_view(self) -> None:
        with QSignalBlocker(self._scroll):
            self._scroll.setMaximum(
                round(_SCROLL_STEPS * (self._session.seconds - self._notes.span_seconds))
            )
            self._scroll.setEnabled(self._scroll.maximum() > 0)
            self._scroll.setPageStep(round(_SCROLL_STEPS * self._notes.span_seconds))
            self._scroll.setValue(round(_SCROLL_STEPS * self._notes.start_seconds))

    def _notice_text(self) -> str:
        session, reading = self._session, self._review.importer.path
        if reading:
            return tr("Reading {file}…", file=reading.name)
        if not session.take:
            return tr(
                "Record a scale or a piece, or open a recording, to see which notes were off."
            )
        if session.recording or self._session.view != "notes":
            return ""
        if not session.one_voice:
            return tr(
                "This is not one voice, so its notes are unreliable. Drift shows its overall pitch."
            )
        return "" if session.notes else tr("No notes were found in this take.")

    def _redraw(self) -> None:
        session = self._session
        take, recording, player = session.take, session.recording, self._review.recording.player
        self._record.setText(
            tr("■ Stop, {time}", time=clock(session.seconds)) if recording else tr("● Record")
        )
        self._player.setText(player.name if player else "")
        self._player.setVisible(recording or not take)
        self._next.setVisible(player is not None)
        self._takes.setVisible(bool(take) and not recording)
        for each in (self._open, self._more):
            each.setVisible(not recording)
        self._progress.setVisible(self._review.importer.path is not None)
        self._bar.setValue(round(100 * self._review.importer.part))
        self._notice.setText(self._notice_text())
        self._notice.setVisible(bool(self._notice.text()))
        for key, page in self._pages.items():
            offered = take and not recording and (key != "players" or take.players)
            self._switches[key].setVisible(bool(offered))
            self._switches[key].setChecked(key == self._session.view)
            page.setVisible(bool(take) and key == self._session.view)
        if self._session.view == "notes":
            self._summary.setText(summary(session.notes, session.shift_cents))
            exports.show_means(self._bars, session)
        elif self._session.view == "drift":
            self._drift.show_drift(*(curve := session.drift()))
            self._sentence.setText(drift_sentence(*curve))
        elif take:
            headings, *rows = player_grid(session.notes, take.players)
            self._grid.fill(rows, headings=list(map(str, headings)))
