"""A take in the presentation."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from pitchcalc_gui.features.review.practice_text import aim_words, finished_words
from pitchcalc_gui.features.review.room.text import room_summary, turn_words
from pitchcalc_gui.features.review.take_text import drift_sentence
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.stage.slide import Area, Scene, Slide
from pitchcalc_gui.workbench.widgets.basic import column
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel

from .drift_view import DriftView
from .large_table import LargeTable
from .notes_view import NotesView
from .review import Review
from .staff_view import StaffView
from .summary_text import players_table, progress_words, take_title

_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Plus, Qt.Key.Key_Minus)
_NOWHERE: Area = (1.1, 0, 1.3, 0.2)


def review_slide(review: Review, stage_view: Callable[[], "TakeStage"], scene: Scene) -> Slide:
    session, model = review.session, review.context.model
    take, turning = session.setup, review.recording.player is not None
    title = turn_words(take, session.state.notation) if turning else take_title(take, session.tries)
    if review.practice.running:
        title = aim_words(session.performance, review.practice.queue[0])
    if not scene.revealed:
        return Slide({"title": title, "result": "?"})
    view, deviation = stage_view(), model.deviation
    lead = model.page.plain_words(deviation) if deviation else ""
    if (
        not deviation
        and not review.practice.running
        and (session.note or session.note_index is not None)
    ):
        lead = model.page.idle_words(True)[0]
    areas: dict[str, Area] = {
        "dial": (0.71, 0.2, 0.99, 0.54),
        "lead": (0.71, 0.56, 0.99, 0.66),
        "verdict": (0.71, 0.66, 0.99, 0.72) if lead else (0.71, 0.56, 0.99, 0.66),
        "against": (0.71, 0.73, 0.99, 0.89),
    }
    has_gauge = bool(model.page.side_share)
    return Slide(
        {"title": title, "lead": lead},
        {view: (0.04, 0.12, 0.7 if has_gauge else 0.96, 0.9)},
        areas if has_gauge else dict.fromkeys(areas, _NOWHERE),
        arrows=tr("N next · A again · B back · K skip") if turning else tr("← → note"),
        take_key=view.take_key,
    )


class TakeStage(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._session = session = review.session
        self.notes, self._drift, self._board = (
            NotesView(session),
            DriftView(),
            LargeTable(tr("Players")),
        )
        self._views = {
            "music": StaffView(review),
            "notes": self.notes,
            "drift": self._drift,
            "players": self._board,
        }
        for each in self._views.values():
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.notes.chosen.connect(review.choose_note)
        self._drift.clicked.connect(review.play_from)
        session.cursor_moved.connect(self._drift.show_cursor)
        self._headline = FitLabel(9, name="stageSummary", bold=True)
        self._words = FitLabel(9, name="stageTake")
        views = ((each, 1) for each in self._views.values())
        self.setLayout(column(*views, self._headline, self._words, spacing=2))
        self._practice = review.practice
        for signal in (session.changed, review.practice.changed):
            signal.connect(self._redraw)

    def take_key(self, event: QKeyEvent) -> bool:
        if taken := event.key() in _KEYS:
            self._views[self._session.view].keyPressEvent(event)
        return taken

    def resizeEvent(self, event: QResizeEvent) -> None:
        pixels = max(round(0.036 * self.height()), 12)
        for each in self._views.values():
            each.text_pixels = pixels
        self._headline.set_pixels(round(1.8 * pixels), pixels)
        self._words.set_pixels(round(1.4 * pixels), round(0.8 * pixels))

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def _redraw(self) -> None:
        if not self.isVisible():
            return
        session, take, words = self._session, self._session.setup, ""
        for key, each in self._views.items():
            each.setVisible(key == session.view)
        if session.view == "drift":
            self._drift.show_drift(*(curve := session.drift()))
            headline = drift_sentence(*curve)
        elif take.players:
            turn = take.room.order[-1] if take.room and session.recording else None
            self._board.show_rows(players_table(session), turn)
            headline = room_summary(take, session.notes, session.state.notation)
        elif self._practice.is_shown:
            ticked, skipped = len(self._practice.ticked), len(self._practice.skipped)
            headline = (
                finished_words(ticked, skipped)
                if self._practice.is_finished
                else tr("Hold it in the green to go on")
            )
        else:
            said = session.analysis.summary
            headline = " · ".join(filter(None, (said.headline, progress_words(session))))
            words = "   ".join(each.words for each in said.advice[:2]) or said.remarks
        self._headline.setText(headline)
        self._words.setText(words)
