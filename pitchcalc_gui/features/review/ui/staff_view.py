"""The open take on its staff."""

from bisect import bisect_left
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ....language import tr
from ....workbench.widgets.staff import Staff
from ..performance_text import headline, mark, written_name
from .review import Review

_Key = Qt.Key


class StaffView(Staff):
    def __init__(self, review: Review) -> None:
        super().__init__(tr("The music, with a mark for each note"))
        self._session = session = review.session
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.chosen.connect(review.choose_place)
        session.opened.connect(self._show_start)
        session.changed.connect(self._redraw)
        session.selection_changed.connect(self._show_selected)
        session.cursor_moved.connect(self._show_cursor)
        self._redraw()

    def _show_start(self) -> None:
        done = self._session.performance
        self.scroll_to(0)
        self.reveal(done.reached.start if done else 0, ahead=self.lines_in_view)

    def _redraw(self) -> None:
        if done := self._session.performance:
            self.show_piece(done.piece, partial(mark, done, self._session.recording))
        else:
            self.show_piece(None)
        self._show_selected()

    def _show_selected(self) -> None:
        place = self._session.place
        self.selected = () if place is None else (place,)
        if done := self._session.performance:
            words = headline(done)
            if place is not None:
                said = mark(done, False, place)[0]
                words = (
                    tr("{note}, note {number}", note=written_name(done, place), number=place + 1)
                    + f": {said}"
                )
            self.setAccessibleDescription(words)
        if place is not None:
            self.reveal(place, ahead=self._session.recording)
        self.update()

    def _show_cursor(self, seconds: float | None) -> None:
        notes = self._session.notes
        if seconds is None:
            self._show_selected()
            return
        index = bisect_left(notes, seconds, key=lambda note: note.heard.end_seconds)
        sounding = index < len(notes) and notes[index].heard.start_seconds <= seconds
        if sounding and (place := notes[index].written) is not None:
            self.selected = (place,)
            self.reveal(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        done, place, key = self._session.performance, self._session.place, _Key(event.key())
        if done and (step := {_Key.Key_Left: -1, _Key.Key_Right: 1}.get(key)):
            self.chosen.emit(done.reached.start if place is None else place + step)
        elif done and key in (_Key.Key_Home, _Key.Key_End):
            self.chosen.emit(0 if key == _Key.Key_Home else len(done.piece.notes) - 1)
        elif step := {_Key.Key_Up: -1, _Key.Key_Down: 1}.get(key):
            self.scroll_to(self.first_line + step)
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            self._session.toggle_left_out()
        else:
            event.ignore()
