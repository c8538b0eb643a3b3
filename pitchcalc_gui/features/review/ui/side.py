"""Under the gauge on Review: the selected note, and ways to hear it."""

from PySide6.QtWidgets import QWidget

from ....language import tr
from ....workbench.widgets.basic import action_button, column, retitle, row
from ....workbench.widgets.fit_label import FitLabel
from ..performance_text import note_number
from ..take_text import basis_words, note_details
from .review import Review

_SHORT_PIXELS = 560


class ReviewSide(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review, self._session = review, review.session
        self._details = FitLabel(13, name="noteDetails", centred=True, tone="muted")
        self._basis = FitLabel(13, name="takeBasis", centred=True, tone="muted")
        names = ("playNote", "playTarget", "playFromHere", "leaveOut")
        actions = (review.context.actions[name] for name in names)
        note, target, self._from, out = (action_button(a.text(), a, "chip") for a in actions)
        rows = (row((a, 1), (b, 1), spacing=4) for a, b in ((note, target), (self._from, out)))
        self.setLayout(column(self._details, self._basis, *rows, spacing=4))
        self._session.selection_changed.connect(self._redraw)
        review.playback.changed.connect(self._redraw)
        self._redraw()

    def _redraw(self) -> None:
        session = self._session
        note, performance, note_index = session.note, session.performance, session.note_index
        details = [note_details(note)] if note else []
        if note and performance and note_index is not None:
            details.insert(0, tr("Note {number}", number=note_number(performance, note_index)))
        self._details.setText(" · ".join(details))
        self._basis.setText(basis := basis_words(session.setup, session.judged))
        # In a short window the status strip's level must do, so that the dial has room.
        self._basis.setVisible("·" in basis or self.window().height() > _SHORT_PIXELS)
        start = tr("▶ From here") if note or note_index is not None else tr("▶ All")
        retitle(self._from, tr("■ Stop") if self._review.playback.clip else start)
