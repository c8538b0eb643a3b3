"""A take in the presentation."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...core.review import to_work_on
from ...text.review import advice, drift_sentence, summary
from ..widgets.basic import column
from ..widgets.fit_label import FitLabel
from .drift_view import DriftView
from .notes_view import NotesView
from .review import Review


class TakeStage(QWidget):
    def __init__(self, review: Review, parent: QWidget) -> None:
        super().__init__(parent)
        self._model, self._session = review.context.model, review.session
        self.notes, self._drift = NotesView(review.context, review.session), DriftView()
        self.notes.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.notes.chosen.connect(review.choose_note)
        self.notes.follow(review.player)
        self._words = FitLabel(9, name="stageTake", bold=True)
        self.setLayout(column((self.notes, 1), (self._drift, 1), self._words))
        review.session.changed.connect(self._redraw)
        self.hide()

    @property
    def title(self) -> str:
        take = self._session.take
        if take and take.players and self._session.recording:
            return take.players[len(take.turns)].name
        return take.title if take else ""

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
            lines = [advice(mean)[0] for mean in to_work_on(session.means, state)]
            self._words.setText(" · ".join(lines[:2]) or summary(session.notes))
