"""A take in the presentation."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...language import tr
from ...text.review import drift_sentence, summary, work_lines
from ..classroom.slide import Box, Slide
from ..classroom.stage_view import StageView
from ..widgets.basic import column
from ..widgets.fit_label import FitLabel
from .drift_view import DriftView
from .notes_view import NotesView
from .review import Review

_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Plus, Qt.Key.Key_Minus)


def review_slide(review: Review, stage: StageView) -> Slide:
    take, player = review.session.take, review.recording.player
    title = player.name if player else take.title if take else ""
    if not stage.revealed:
        return Slide({stage.title: title, stage.result: "?"})
    view = stage.findChild(TakeStage) or TakeStage(review, stage)
    places: dict[QWidget, Box] = {
        view: (0.04, 0.12, 0.68, 0.9),
        stage.dial: (0.69, 0.2, 0.99, 0.56),
        stage.verdict: (0.69, 0.58, 0.99, 0.68),
        stage.against: (0.69, 0.68, 0.99, 0.85),
    }
    return Slide({stage.title: title}, (view,), places, tr("← → note"), view.take_key)


class TakeStage(QWidget):
    def __init__(self, review: Review, stage: QWidget) -> None:
        super().__init__(stage)
        self._model, self._session = review.context.model, review.session
        self.notes, self._drift = NotesView(review.context, review.session), DriftView()
        self.notes.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.notes.chosen.connect(review.choose_note)
        self._drift.clicked.connect(review.play_from)
        review.session.cursor_moved.connect(self._drift.show_cursor)
        self._words = FitLabel(9, name="stageTake", bold=True)
        self.setLayout(column((self.notes, 1), (self._drift, 1), self._words))
        review.session.changed.connect(self._redraw)

    def take_key(self, event: QKeyEvent) -> bool:
        if taken := event.key() in _KEYS:
            self.notes.keyPressEvent(event)
        return taken

    def resizeEvent(self, event: QResizeEvent) -> None:
        pixels = max(round(0.04 * self.height()), 12)
        self.notes.text_pixels = self._drift.text_pixels = pixels
        self._words.set_pixels(round(1.5 * pixels), pixels)

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def _redraw(self) -> None:
        if not self.isVisible():
            return
        session, state = self._session, self._model.state
        drifting = session.view == "drift"
        self.notes.setVisible(not drifting)
        self._drift.setVisible(drifting)
        if drifting:
            self._drift.show_drift(*(curve := session.drift()))
            self._words.setText(drift_sentence(*curve))
        else:
            lines = [line for line, often in work_lines(session.means, state) if often]
            self._words.setText(" · ".join(lines[:2]) or summary(session.notes))
