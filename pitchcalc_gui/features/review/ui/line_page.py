"""Review's pitch line, with its scroll bar and each note's mean error."""

import math
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollBar, QWidget

from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.widgets.basic import button, column, row
from pitchcalc_gui.workbench.widgets.error_bars import ErrorBars

from .notes_view import NotesView
from .review import Review
from .session import ReviewSession

_SCROLL_STEPS = 20  # in a second
_ROOM_FOR_BARS = 260  # in pixels


def show_means(bars: ErrorBars, session: ReviewSession) -> None:
    compared = (
        session.comparison.earlier.means if session.compared and session.comparison.earlier else []
    )
    own, other = ({m.name: m for m in means} for means in (session.analysis.means, compared))
    names = sorted(both := other | own, key=lambda name: both[name].place)
    bars.show_errors(
        [own[name].deviation if name in own else None for name in names],
        names,
        [other[name].cents if name in other else math.nan for name in names],
    )


class LineView(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._session = review.session
        self._notes = notes = NotesView(review.session)
        notes.setObjectName("takeNotes")
        notes.chosen.connect(review.choose_note)
        notes.moved.connect(self._follow_view)
        self._scroll = QScrollBar(Qt.Orientation.Horizontal)
        self._scroll.setAccessibleName(tr("Time"))
        self._scroll.valueChanged.connect(lambda value: notes.look_at(value / _SCROLL_STEPS))
        closer = button("+", partial(notes.zoom, 1.5), tr("Zoom in"), "flat")
        further = button("−", partial(notes.zoom, 1 / 1.5), tr("Zoom out"), "flat")
        self._bars = ErrorBars(tr("Mean error by note"))
        scrolling = row((self._scroll, 1), further, closer, spacing=0)
        self.setLayout(column((notes, 5), scrolling, (self._bars, 2), spacing=0))
        self.setFocusProxy(notes)
        review.session.changed.connect(self._redraw)
        review.session.opened.connect(self._follow_view, Qt.ConnectionType.QueuedConnection)
        review.session.selection_changed.connect(self._describe)
        self._redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def _describe(self) -> None:
        note = self._session.note
        self._notes.setAccessibleDescription(
            f"{note.nearest.name}: {note.deviation.mark}" if note else ""
        )

    def _redraw(self) -> None:
        show_means(self._bars, self._session)
        self._bars.setVisible(self.height() >= _ROOM_FOR_BARS and self._session.measured.one_voice)
        self._follow_view()

    def _follow_view(self) -> None:
        spare = self._session.seconds - self._notes.span_seconds
        with QSignalBlocker(self._scroll):
            self._scroll.setRange(0, max(round(_SCROLL_STEPS * spare), 0))
            self._scroll.setEnabled(self._scroll.maximum() > 0)
            self._scroll.setPageStep(round(_SCROLL_STEPS * self._notes.span_seconds))
            self._scroll.setValue(round(_SCROLL_STEPS * self._notes.start_seconds))
        self._scroll.update()
