"""Round the room: the class, and the note that everyone plays."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QMessageBox, QPlainTextEdit, QWidget

from .....core.errors import InputError
from .....core.instrument_names import names_an_instrument
from .....core.notation import INSTRUMENT_TITLES
from .....core.note import Note
from .....core.parse.number import quoted
from .....language import tr, tr_count
from .....storage.files import cause
from .....storage.takes import Room
from .....workbench.context import Context
from .....workbench.widgets.basic import button, combo, fit_screen, label, row, select
from .....workbench.widgets.dialog import Dialog
from ...ui.session import ReviewSession
from ...ui.sources import Recording
from ..class_list import ClassLine, read_class
from ..classes_file import keep_class, read_classes
from .class_rows import ClassRows

_NOTES = {key: Note.from_midi(key, -4) for key in range(60, 72)}
_USUAL_KEY = 70  # a band's B♭


class ClassWindow(Dialog):
    def __init__(
        self, window: QWidget, context: Context, session: ReviewSession, recording: Recording
    ) -> None:
        super().__init__(window, "playersWindow", tr("Round the room"))
        fit_screen(self, 760, 520)
        self._context, self._session, self._recording = context, session, recording
        self._path = session.shelf.parent / "classes.json"
        self._classes: dict[str, str] = {}
        self._class_lines: list[ClassLine] = []
        self._loaded = ""  # the class whose list is being edited
        self._name = combo(tr("Class"), "className", {}, self._turn_to)
        self._name.setEditable(True)
        self._name.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self._name.setCompleter(None)  # type: ignore[arg-type]
        self._name.editTextChanged.connect(self._read)
        new = button(tr("New class"), partial(self._turn_to, ""))
        self._delete = button(tr("Delete class"), self._delete_class)
        self._note = combo(tr("Concert note"), "roomNote", dict.fromkeys(_NOTES, ""), self._read)
        self._text = QPlainTextEdit(
            placeholderText=tr("Ann, clarinet\nBen, alto sax"), tabChangesFocus=True
        )
        self._text.setObjectName("players")
        self._text.setAccessibleName(tr("Players"))
        self._text.textChanged.connect(self._read)
        self._hint = label(role="hint", name="playersHint", wrap=True)
        self._rows = ClassRows()
        self._rows.chosen.connect(lambda class_line, key: self._give([class_line], key))
        self._rest = button(
            tr("The rest read concert pitch"), lambda: self._give(self._waiting, 0), role="chip"
        )
        self._start = button(tr("● Record now"), self._record, role="primary")
        advice = label(
            tr("Type or paste one player to a line: a name, then an instrument."), "body"
        )
        self.assemble(
            row(label(tr("Class")), (self._name, 1), new, self._delete),
            advice,
            (row((self._text, 2), (self._rows, 3)), 1),
            row((self._hint, 1), self._rest),
            foot=(label(tr("Everyone plays concert")), self._note, None, self._start),
        )
        self.finished.connect(self._keep)

    def ask(self) -> None:
        if not self.isVisible():
            notation = self._context.model.state.notation
            for index, note in enumerate(_NOTES.values()):
                self._note.setItemText(index, notation.letter_name(note))
            self._list_classes(None)
            self._text.setFocus()
        self.show()
        self.activateWindow()

    def _turn_to(self, name: str) -> None:
        if self._loaded in self._classes:
            self._name.setEditText(self._loaded)
            self._keep()
        self._list_classes(name)
        self._name.setFocus()

    def _list_classes(self, name: str | None) -> None:
        """And show the class of that name; with None, the latest."""
        try:
            self._classes = read_classes(self._path)
        except InputError as error:
            self._warn(str(error))
        self._name.clear()
        for each in reversed(self._classes):
            self._name.addItem(each, each)
        self._loaded = name = (self._name.itemText(0) or tr("My class")) if name is None else name
        self._name.setEditText(name)
        rooms = (take.room for take in self._session.takes())
        last = next((room for room in rooms if room and room.name == name), None)
        select(self._note, 60 + last.note.midi % 12 if last else _USUAL_KEY)
        self._text.setPlainText(self._classes.get(name, ""))
        self._read()

    @property
    def _title(self) -> str:
        return " ".join(self._name.currentText().split())

    @property
    def _name_problem(self) -> str:
        if self._title in self._classes and self._title != self._loaded:
            return tr("Another class has that name. Choose it from the list, or give a new name.")
        return "" if self._title else tr("Give the class a name.")

    @property
    def _waiting(self) -> list[ClassLine]:
        return [each for each in self._class_lines if each.instrument is None]

    def _give(self, class_lines: list[ClassLine], key: str | int) -> None:
        """The choice is written into the list, so that it is kept with the class."""
        lines = self._text.toPlainText().splitlines()
        title = tr(INSTRUMENT_TITLES[key]) if key in INSTRUMENT_TITLES else f"{key:+}"
        for each in class_lines:
            unclear = not each.unknown or names_an_instrument(each.unknown)
            name = each.name if unclear else f"{each.name} {each.unknown}"  # a surname, perhaps
            lines[each.line - 1] = f"{name}, {title}"
        self._text.setPlainText("\n".join(lines))

    def _read(self, *_: object) -> None:
        try:
            self._class_lines = read_class(self._text.toPlainText())
        except InputError as error:
            self._class_lines, hint = [], str(error)
        else:
            hint = tr_count("{count} player", "{count} players", len(self._class_lines))
        if waiting := self._waiting:
            hint = tr("Choose an instrument for {name}.", name=quoted(waiting[0].name))
        self._rows.show_class(self._class_lines)
        self._rest.setVisible(bool(waiting))
        self._hint.setText(self._name_problem or hint)
        self._start.setEnabled(bool(self._class_lines and not waiting and not self._name_problem))
        self._delete.setEnabled(self._title == self._loaded and self._title in self._classes)

    def _keep(self) -> None:
        if not self._name_problem and (text := self._text.toPlainText()).strip():
            self._write(text)

    def _write(self, players: str | None) -> None:
        try:
            keep_class(self._path, self._title, players)
        except InputError as error:
            self._warn(str(error))
        except OSError as error:
            self._warn(f"{cause(error)}.")

    def _warn(self, problem: str) -> None:
        words = tr("The classes in {file} cannot be kept. {cause}", file=self._path, cause=problem)
        self._context.warn(words, "classes")

    def _delete_class(self) -> None:
        choice, question = QMessageBox.StandardButton, tr("Delete this class list? Its takes stay.")
        ask = partial(QMessageBox.question, self, tr("Delete class"), question)
        if ask(choice.Yes | choice.No, choice.No) == choice.Yes:
            self._write(None)
            self._list_classes(None)

    def _record(self) -> None:
        self.accept()
        if not self._recording.running:
            room = Room(self._title, _NOTES[self._note.currentData()])
            self._recording.toggle(tuple(each.musician for each in self._class_lines), room)
