"""The open take on its staff."""

from bisect import bisect_left
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from pitchcalc_gui.features.review.performance_text import headline, mark, written_name
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.widgets.staff import Staff

from .review import Review

_Key = Qt.Key


class StaffView(Staff):
    def __init__(self, review: Review) -> None:
        super().__init__(tr("The music, with a mark for each note"))
        self._session = session = review.session
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._practice = review.practice
        self._anchor: int | None = None  # the note from which Shift and the arrows choose bars
        self.chosen.connect(review.choose_written)
        self.dragged.connect(session.choose_passage)
        review.practice.changed.connect(self._redraw)
        review.tune_player.reached.connect(self._show_heard)
        session.opened.connect(self._show_start)
        session.changed.connect(self._redraw)
        session.selection_changed.connect(self._show_selected)
        session.cursor_moved.connect(self._show_cursor)
        self._redraw()

    def _show_start(self) -> None:
        performance = self._session.performance
        first = performance.reached.start if performance else 0
        self.scroll_to(0)
        self.reveal(max(first, self._session.passage_notes.start), ahead=self.lines_in_view)

    def _redraw(self) -> None:
        if performance := self._session.performance:
            marks = partial(mark, performance, self._session.recording)
            practised = self._practice.is_shown
            self.shaded = self._session.passage_notes if self._session.passage else range(0)
            self.show_piece(performance.piece, self._practice_mark if practised else marks)
        else:
            self.show_piece(None)
        self._show_selected()

    def _practice_mark(self, note_index: int) -> tuple[str, str]:
        practice = self._practice
        if note_index in practice.ticked:
            return "✓", "good"
        if note_index in practice.skipped:
            return tr("skipped"), "faded"
        return "", "text" if note_index in practice.queue else "faded"

    def _show_heard(self, note_index: int | None) -> None:
        if note_index is None:
            self._show_selected()
        else:
            self.selected = (note_index,)
            self.reveal(note_index, ahead=1)

    def _extend(self, step: int) -> None:
        """The passage grows or shrinks by a bar, at the end away from where it began."""
        session = self._session
        if not session.performance:
            return
        notes, own = session.performance.piece.notes, session.passage_notes
        if not session.passage or self._anchor is None or self._anchor not in own:
            self._anchor = end = own.start if session.passage else session.note_index or 0
        if session.passage:
            end = own.start if notes[own.start].bar < notes[self._anchor].bar else own[-1]
            onward = range(end, len(notes) if step > 0 else -1, step)
            end = next((n for n in onward if notes[n].bar != notes[end].bar), end)
        session.choose_passage(self._anchor, end)
        self.reveal(end)

    def _show_selected(self) -> None:
        note_index = self._practice.queue[0] if self._practice.running else self._session.note_index
        self.selected = () if note_index is None else (note_index,)
        if (performance := self._session.performance) and not self._practice.running:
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
            self.reveal(note_index, ahead=self._session.recording or self._practice.running)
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
        step = {_Key.Key_Left: -1, _Key.Key_Right: 1}.get(key)
        if step and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._extend(step)
        elif step and self._practice.running:
            self.chosen.emit(max(self._practice.queue[0] + step, 0))
        elif performance and step:
            self.chosen.emit(performance.reached.start if note_index is None else note_index + step)
        elif performance and key in (_Key.Key_Home, _Key.Key_End):
            self.chosen.emit(0 if key == _Key.Key_Home else len(performance.piece.notes) - 1)
        elif step := {_Key.Key_Up: -1, _Key.Key_Down: 1}.get(key):
            self.scroll_to(self.first_line + step)
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            self._session.toggle_left_out()
        else:
            event.ignore()
