"""The Review tab."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QProgressBar, QScrollBar, QWidget

from pitchcalc_gui.features.review.room.ui.results_page import RoomResults
from pitchcalc_gui.features.review.take_text import drift_hint, drift_sentence
from pitchcalc_gui.features.review.ui.own_tuning import OwnTuning
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.widgets.basic import (
    action_button,
    button,
    column,
    frame,
    label,
    retitle,
    row,
)
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel

from .drift_view import DriftView
from .line_page import LineView
from .review import Review
from .staff_view import StaffView
from .summary_panel import SummaryPanel
from .tool_rows import BottomRow, TopRow

_SHORT_PIXELS = 480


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
        self._summary = SummaryPanel(review)
        self._top, self._bottom = TopRow(review), BottomRow(review)
        self._view = ""
        pages = ((page, 1) for page in self._pages.values())
        tuning = OwnTuning(review)
        layout = column(
            self._top, self._progress_row(), *pages, tuning, self._summary, self._bottom, spacing=6
        )
        layout.setContentsMargins(14, 10, 14, 10)
        self.setLayout(layout)
        for signal in (self._session.changed, review.practice.changed):
            signal.connect(self._redraw)
        for signal in (self._session.changed, self._session.progressed, review.importer.progressed):
            signal.connect(self._show_progress)
        review.playback.changed.connect(self._show_playing)
        self._redraw()
        self._show_progress()
        tuning.redraw()

    def _progress_row(self) -> QWidget:
        self._reading = FitLabel(14, name="reviewReading", tone="muted")
        self._bar = QProgressBar(maximum=100, textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._cancel = cancel = button(tr("Cancel"), self._review.importer.cancel, role="chip")
        self._progress = frame("", row((self._reading, 1), (self._bar, 1), cancel))
        return self._progress

    def _empty_page(self) -> QWidget:
        heading = FitLabel(26, bold=True, centred=True)
        heading.setText(tr("Play something, and see which notes were off"))
        hint = label(tr("Say what you will play, and each note is judged against it."), "summary")
        first = button(tr("Choose a scale or a piece…"), self._review.ask_music, role="primary")
        record = button(tr("● Record now"), self._actions["record"].trigger)
        file = button(tr("Open a file…"), self._actions["open"].trigger)
        room = button(tr("Round the room…"), self._actions["roundTheRoom"].trigger)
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
        self._play = action_button(tr("▶ Your take"), self._actions["playTake"], "chip")
        return frame(
            "", column(row((self._sentence, 1), self._play), (self._drift, 1), self._drift_hint)
        )

    def _show_playing(self) -> None:
        retitle(self._play, tr("■ Stop") if self._review.playback.clip else tr("▶ Your take"))

    def _show_progress(self) -> None:
        measured, importer = self._session.measured, self._review.importer
        listening = measured.is_listening and not self._session.recording
        self._progress.setVisible(bool(importer.path) or listening)
        self._cancel.setVisible(bool(importer.path))
        if importer.path:
            self._reading.setText(tr("Reading {file}…", file=importer.path.name))
        else:
            self._reading.setText(tr("Listening for the written notes…") if listening else "")
        self._bar.setValue(
            round(100 * (importer.part if importer.path else measured.listened_share))
        )

    def _redraw(self) -> None:
        session, practising = self._session, self._review.practice.running
        view = session.view if session.take or session.music else ""
        self._bottom.setVisible(bool(view))
        for key, page in self._pages.items():
            page.setVisible(key == view)
        # In a short window the staff needs the room while it is played from.
        has_room = not practising or self.height() > _SHORT_PIXELS
        self._summary.setVisible(
            view in ("music", "notes")
            and bool(session.take)
            and not session.setup.players
            and has_room
        )
        if view != self._view:
            self._view = view
            self.setFocusProxy(self._pages[view])
            if self.isVisible():
                self.setFocus()
        if view == "drift":
            self._drift.show_drift(*(curve := session.drift()))
            self._sentence.setText(drift_sentence(*curve))
            self._drift.setAccessibleDescription(self._sentence.text())
            self._drift_hint.setText(drift_hint(curve[1]))
