"""A text field bound to the model, with the line beneath it that says how it was read."""

from collections.abc import Callable
from fractions import Fraction

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFormLayout, QLineEdit, QVBoxLayout

from pitchcalc_gui.core import display
from pitchcalc_gui.core.entries import Entry
from pitchcalc_gui.core.errors import InputError, UnfinishedError
from pitchcalc_gui.core.parse.number import is_several_cells
from pitchcalc_gui.core.state import State
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context

from .basic import column, label, restyle
from .wrap_label import WrapLabel

_TWO_LINES = 30  # the room for a hint, so that a message moves nothing
_NUDGES = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}
_FINE = (
    Qt.KeyboardModifier.ShiftModifier
    | Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
)


class Field(QLineEdit):
    refusal_changed = Signal()
    accepted = Signal()  # Enter, on valid text

    def __init__(
        self, entry: Entry, context: Context, role: str = "large", prefix: str = ""
    ) -> None:
        super().__init__()
        self.entry = entry
        self.refusal: InputError | None = None
        self._context = context
        self._model = context.model
        self._edit: object = None  # marks the changes of one undo step
        self._before: State | None = None  # to return to if the text ends up refused
        self._typing = False
        self._replaced = self._heard = ""
        self._view: Callable[[State], State] = lambda state: state
        self._shown: tuple[object, ...] = ()  # the value that the text stands for
        self.setObjectName(prefix + entry.name)
        self.setAccessibleName(tr(entry.label))
        self.setProperty("role", role)
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.setProperty("invalid", False)
        self.caption = label(tr(entry.label), "caption")
        self.caption.setBuddy(self)
        self.hint = WrapLabel("hint", f"{self.objectName()}Hint", _TWO_LINES * (role == "large"))
        self.textEdited.connect(self._read)
        self.returnPressed.connect(self._enter)
        context.redraw.connect(self._redraw)
        self._redraw()

    def stack(self) -> QVBoxLayout:
        """The caption, the field and the hint."""
        return column(self.caption, self, (self.hint, 1), spacing=3)

    def stand_aside(self, reason: str) -> None:
        """While something else is used in place of its value; `reason` is then its hint."""
        if reason != self._replaced:
            self._replaced = reason
            restyle(self, "replaced", bool(reason))
            self._redraw()

    def mark_heard(self, caption: str) -> None:
        """While the microphone gives its value. An empty caption ends that."""
        if caption != self._heard:
            self._heard = caption
            restyle(self, "heard", bool(caption))
            self._redraw()

    def show_through(self, view: Callable[[State], State]) -> None:
        """Show the value in a state derived from the model's. Text that is being typed stays."""
        self._view = view
        if not (self.hasFocus() and self.isModified()):
            self._redraw()

    @property
    def _state(self) -> State:
        return self._model.state if self._typing else self._view(self._model.state)

    def add_to(self, form: QFormLayout) -> None:
        form.addRow(tr(self.entry.label), self)
        form.addRow(self.hint)

    def event(self, event: QEvent) -> bool:
        # QLineEdit would keep these for itself, such as Ctrl+Z and Ctrl+E.
        if event.type() is QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            undoes_text = event.matches(QKeySequence.StandardKey.Undo) and self._only_text_changed()
            if self._context.actions.claims(event) and not undoes_text:
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := _NUDGES.get(Qt.Key(event.key())):
            self._nudge(Fraction(direction, 10 if event.modifiers() & _FINE else 1))
        elif event.matches(QKeySequence.StandardKey.Paste) and is_several_cells(_copied()):
            self._pass_on(_copied())
        elif event.matches(QKeySequence.StandardKey.Undo):
            if self._only_text_changed():
                self.revert()
            else:
                self._model.undo()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self._model.redo()
        else:
            if self.selectedText() == self.text() and not self.refusal:
                self._before = self._model.state
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in (
            Qt.FocusReason.PopupFocusReason,
            Qt.FocusReason.ActiveWindowFocusReason,
        ):
            self.finish()
        super().focusOutEvent(event)

    def finish(self) -> None:
        """End the edit. Refused text stays, as an error, and its valid beginnings do not count."""
        if self.refusal:
            if self._before and self._model.is_editing(self._edit):
                self._apply(self._before)
            self._refuse(self.refusal, quietly=False)
        self._edit = self._before = None
        self.setModified(bool(self.refusal))
        self._model.typing_ended.emit()

    def abandon(self) -> None:
        """End the edit, and drop the text if it was refused."""
        self.finish()
        self.revert()

    def revert(self) -> None:
        """Drop the text for the model's value."""
        self._shown = ()
        self._redraw()

    def _only_text_changed(self) -> bool:
        return bool(self.refusal) and not self._model.is_editing(self._edit)

    def _enter(self) -> None:
        self.finish()
        if not self.refusal:
            self.selectAll()  # so that the next value replaces this one
            self.accepted.emit()

    def _pass_on(self, cells: str) -> None:
        self.abandon()
        self._context.cells_pasted.emit(cells)

    def _read(self, text: str) -> None:
        if is_several_cells(text):  # pasted with the mouse
            self._pass_on(_copied() if is_several_cells(_copied()) else text)
            return
        if not self._model.is_editing(self._edit):
            self._before = self._model.state
        try:
            state = self.entry.enter(self._model.state, text)
        except InputError as error:
            self._refuse(error, quietly=isinstance(error, UnfinishedError))
        else:
            self._refuse(None)
            self._apply(state)

    def _nudge(self, amount: Fraction) -> None:
        if self.refusal:
            return
        try:
            state = self.entry.nudge(self._state, amount)
        except InputError as limit:
            self._context.said.emit(str(limit))
            return
        self._edit = self._edit or object()
        self._before = state
        self._model.set(state, self._edit)

    def _apply(self, state: State) -> None:
        self._edit = self._edit or object()
        self._typing, self._model.typing = True, self.text()
        self._model.set(state, self._edit)
        self._typing, self._model.typing = False, ""

    def _refuse(self, error: InputError | None, *, quietly: bool = False) -> None:
        changed = bool(error) != bool(self.refusal)
        self.refusal = error
        loud = bool(error) and not quietly
        restyle(self, "invalid", loud)
        self.hint.set_tone("off" if loud else "")
        if error:
            self._set_hint(str(error))
        if changed:
            self.refusal_changed.emit()

    def _redraw(self) -> None:
        state, decimals = self._state, self._context.decimals
        text = display.plain(self.entry.text(state, decimals))
        shown = (text, self._model.loads)
        if shown != self._shown and not self._typing:
            self._refuse(None)
            self.setText(text)
            if not self.hasFocus():
                self.setCursorPosition(0)
        self._shown = shown
        if self.entry.written:
            field = self._heard or tr(self.entry.label)
            self.caption.setText(
                tr("{field} · written", field=field) if state.notation.transposition else field
            )
        if self._replaced and not self.refusal:
            self._set_hint(self._replaced)
            self.hint.set_tone("accent")
        elif not self.refusal:
            self._set_hint(self.entry.hint(state, decimals))
            self.hint.set_tone("" if text or self.entry.optional else "off")

    def _set_hint(self, text: str) -> None:
        if text != self.hint.text():
            self.hint.setText(text)
            self.setAccessibleDescription(text)


def _copied() -> str:
    return QApplication.clipboard().text()
