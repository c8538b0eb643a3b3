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
        self.chosen.connect(review.choose_written)
        session.opened.connect(self._show_start)
        session.changed.connect(self._redraw)
        session.selection_changed.connect(self._show_selected)
        session.cursor_moved.connect(self._show_cursor)
        self._redraw()

    def _show_start(self) -> None:
        performance = self._session.performance
        self.scroll_to(0)
        self.reveal(performance.reached.start if performance else 0, ahead=self.lines_in_view)

    def _redraw(self) -> None:
        if performance := self._session.performance:
            self.show_piece(performance.piece, partial(mark, performance, self._session.recording))
        else:
            self.show_piece(None)
        self._show_selected()

    def _show_selected(self) -> None:
        note_index = self._session.note_index
        self.selected = () if note_index is None else (note_index,)
        if performance := self._session.performance:
            words = headline(performance)
            if note_index is not None:
                said = mark(performance, False, note_index)[0]
                words = (
                    tr(
                        "{note}, note {number}",
                        note=written_name(performance, note_index),
                        number=note_index + 1,
                    )
                    + f": {said}"
                )
            self.setAccessibleDescription(words)
        if note_index is not None:
            self.reveal(note_index, ahead=self._session.recording)
        self.update()

    def _show_cursor(self, seconds: float | None) -> None:
        notes = self._session.notes
        if seconds is None:
            self._show_selected()
            return
        index = bisect_left(notes, seconds, key=lambda note: note.heard.end_seconds)
        sounding = index < len(notes) and notes[index].heard.start_seconds <= seconds
        if sounding and (note_index := notes[index].written) is not None:
            self.selected = (note_index,)
            self.reveal(note_index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        performance, note_index, key = (
            self._session.performance,
            self._session.note_index,
            _Key(event.key()),
        )
        if performance and (step := {_Key.Key_Left: -1, _Key.Key_Right: 1}.get(key)):
            self.chosen.emit(performance.reached.start if note_index is None else note_index + step)
        elif performance and key in (_Key.Key_Home, _Key.Key_End):
            self.chosen.emit(0 if key == _Key.Key_Home else len(performance.piece.notes) - 1)
        elif step := {_Key.Key_Up: -1, _Key.Key_Down: 1}.get(key):
            self.scroll_to(self.first_line + step)
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            self._session.toggle_left_out()
        else:
            event.ignore()
