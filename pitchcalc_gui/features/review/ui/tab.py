"""The Review tab."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QMenu, QProgressBar, QScrollBar, QSizePolicy, QWidget

from ....language import tr, tr_later
from ....workbench.widgets.basic import (
    action_button,
    button,
    check_box,
    column,
    combo,
    frame,
    label,
    menu_button,
    retitle,
    row,
)
from ....workbench.widgets.fit_label import FitLabel
from ....workbench.widgets.value_button import ValueButton
from ..room.ui.results_page import RoomResults
from ..take_text import clock, drift_hint, drift_sentence
from ..tries import series
from .drift_view import DriftView
from .line_page import LineView
from .review import Review
from .staff_view import StaffView
from .summary_panel import SummaryPanel
from .summary_text import playing_words, take_title

_VIEWS = {
    "players": tr_later("Players"),
    "music": tr_later("Music"),
    "notes": tr_later("Line"),
    "drift": tr_later("Drift"),
}
_MORE = "sendPair drone | exportTake printTake exportSound | renameTake deleteTake undeleteTake"


class ReviewTab(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._session = review, review.session
        self._actions = review.context.actions
        self._pages = {
            "music": self._music_page(),
            "notes": LineView(review),
            "drift": self._drift_page(),
            "players": RoomResults(review),
            "": self._empty_page(),
        }
        self._summary = SummaryPanel(self._session)
        self._summary.chosen.connect(review.choose_written)
        pages = ((page, 1) for page in self._pages.values())
        rows = (self._tools(), self._playing_row(), self._progress_row())
        layout = column(*rows, *pages, self._summary, spacing=6)
        layout.setContentsMargins(14, 10, 14, 10)
        self.setLayout(layout)
        self._session.opened.connect(self._follow_take)
        self._session.changed.connect(self._redraw)
        review.importer.progressed.connect(self._redraw)
        review.playback.changed.connect(self._show_playing)
        self._follow_take()

    def _tools(self) -> QWidget:
        self._record = action_button(tr("● Record"), self._actions["record"], "alert")
        self._record.setObjectName("recordButton")
        self._open = button(tr("Open…"), self._review.choose_file, role="chip")
        self._takes = combo(tr("Take"), "takes", {}, self._choose_take)
        self._takes.setPlaceholderText(tr("New take"))
        self._takes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._switches = {
            key: button(tr(title), partial(self._show_view, key), role="chip")
            for key, title in _VIEWS.items()
        }
        for each in self._switches.values():
            each.setCheckable(True)
        self._more = menu_button(tr("More"), "takeMenu", self._fill_menu)
        parts = (self._record, self._open, (self._takes, 1000), None)
        self._tool_row = frame("", row(*parts, *self._switches.values(), self._more, spacing=4))
        return self._tool_row

    def _playing_row(self) -> QWidget:
        self._caption = label(tr("Playing"), "summary")
        self._music = ValueButton(tr("Playing"), "playing", self._actions["chooseMusic"].trigger)
        own = self._actions["ownPitch"]
        self._own_pitch = check_box(tr("Own pitch"), "ownPitchBox", lambda _: own.trigger())
        self._own_pitch.setToolTip(
            tr("Judge the notes against each other, if the whole take is high or low")
        )
        self._room = action_button(tr("Round the room…"), self._actions["roundTheRoom"], "chip")
        self._playing = frame(
            "", row(self._caption, self._music, self._own_pitch, None, self._room)
        )
        return self._playing

    def _progress_row(self) -> QWidget:
        self._reading = FitLabel(14, name="reviewReading", tone="muted")
        self._bar = QProgressBar(maximum=100, textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        cancel = button(tr("Cancel"), self._review.importer.cancel, role="chip")
        self._progress = frame("", row((self._reading, 1), (self._bar, 1), cancel))
        return self._progress

    def _empty_page(self) -> QWidget:
        heading = FitLabel(26, bold=True, centred=True)
        heading.setText(tr("Play something, and see which notes were off"))
        hint = label(tr("Say what you will play, and each note is judged against it."), "summary")
        first = button(tr("Choose a scale or a piece…"), self._review.ask_music, role="primary")
        record = button(tr("● Record now"), self._actions["record"].trigger)
        file = button(tr("Open a recording…"), self._review.choose_file)
        room = button(tr("Round the room…"), self._review.ask_players)
        buttons = row(None, first, record, file, room, None)
        return frame("", column(None, heading, row(None, hint, None), buttons, None, spacing=18))

    def _music_page(self) -> QWidget:
        staff, scroll = StaffView(self._review), QScrollBar(Qt.Orientation.Vertical)
        staff.setObjectName("takeStaff")
        scroll.setAccessibleName(tr("Line of music"))
        scroll.valueChanged.connect(staff.scroll_to)

        def follow() -> None:
            with QSignalBlocker(scroll):
                scroll.setRange(0, max(len(staff.lines) - staff.lines_in_view, 0))
                scroll.setPageStep(staff.lines_in_view)
                scroll.setValue(staff.first_line)
            scroll.setEnabled(scroll.maximum() > 0)
            scroll.update()

        staff.moved.connect(follow)
        page = frame("", row((staff, 1), scroll, spacing=0))
        page.setFocusProxy(staff)
        return page

    def _drift_page(self) -> QWidget:
        self._drift, self._sentence = DriftView(), FitLabel(20, name="driftSentence", bold=True)
        self._drift.setObjectName("driftCurve")
        self._drift_hint = FitLabel(13, name="driftHint", tone="muted")
        self._drift.clicked.connect(self._review.play_from)
        self._session.cursor_moved.connect(self._drift.show_cursor)
        self._play = action_button(tr("▶ All"), self._actions["playTake"], "chip")
        return frame(
            "", column(row((self._sentence, 1), self._play), (self._drift, 1), self._drift_hint)
        )

    def _fill_menu(self, menu: QMenu) -> None:
        for name in _MORE.split():
            if name == "|":
                menu.addSeparator()
            elif name in self._actions:
                menu.addAction(self._actions[name])

    def _choose_take(self, name: str) -> None:
        self._session.open(next((t for t in self._session.takes() if t.folder.name == name), None))

    def _show_view(self, view: str) -> None:
        self._session.show_view(view)
        self.setFocusProxy(self._pages[view])
        self.setFocus()

    def _follow_take(self) -> None:
        take, kept = self._session.take, self._session.takes()
        self._takes.clear()
        tries = series(kept)
        for each in kept:
            self._takes.addItem(take_title(each, tries[each.folder]), each.folder.name)
        self._takes.setCurrentIndex(self._takes.findData(take.folder.name) if take else -1)
        self._show_view(self._session.view)

    def _show_playing(self) -> None:
        retitle(self._play, tr("■ Stop") if self._review.playback.clip else tr("▶ All"))

    def _redraw(self) -> None:
        session, reading = self._session, self._review.importer.path
        take, recording, players = session.take, session.recording, bool(session.setup.players)
        view = session.view if take or session.music else ""
        self._tool_row.setVisible(bool(view or self._takes.count()))
        self._record.setText(
            tr("■ Stop, {time}", time=clock(session.seconds)) if recording else tr("● Record")
        )
        self._takes.setVisible(self._takes.count() > 0 and not recording)
        self._open.setVisible(not recording)
        self._more.setVisible(bool(take) and not recording)
        self._progress.setVisible(reading is not None)
        self._reading.setText(tr("Reading {file}…", file=reading.name) if reading else "")
        self._bar.setValue(round(100 * self._review.importer.part))
        offered = {
            "players": players,
            "music": bool(session.music),
            "drift": not session.setup.room,
        }
        for key, each in self._switches.items():
            each.setVisible(bool(take) and not recording and offered.get(key, True))
            each.setChecked(key == view)
        for key, page in self._pages.items():
            page.setVisible(key == view)
        self._summary.setVisible(view in ("music", "notes") and bool(take) and not players)
        self._show_playing_row(view)
        if view == "drift":
            self._drift.show_drift(*(curve := session.drift()))
            self._sentence.setText(drift_sentence(*curve))
            self._drift.setAccessibleDescription(self._sentence.text())
            self._drift_hint.setText(drift_hint(curve[1]))

    def _show_playing_row(self, view: str) -> None:
        session, players = self._session, bool(self._session.setup.players)
        self._music.show_value(playing_words(session))
        self._music.setEnabled(not session.recording)
        self._playing.setVisible(bool(view) and not (players and session.recording))
        for each in (self._caption, self._music):
            each.setVisible(not players)
        finished = session.take and not session.recording and not session.setup.room
        self._own_pitch.setVisible(bool(finished) and view != "drift")
        self._own_pitch.setChecked(session.setup.own_pitch)
        self._room.setVisible(not session.recording)
