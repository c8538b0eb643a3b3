"""Round the room: the class, and the note that everyone plays.

Whatever is typed is kept before anything else is done. If it cannot be kept, it stays where it is.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QMenu, QPlainTextEdit

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import InstrumentKey
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.features.review.players.progress import is_of
from pitchcalc_gui.features.review.players.roster import Player, RosterEdit, SchoolClass
from pitchcalc_gui.features.review.players.ui.progress_window import show_progress
from pitchcalc_gui.features.review.room.class_list import newcomers, read_class, returning
from pitchcalc_gui.features.review.room.ui.class_rows import ClassRows
from pitchcalc_gui.features.review.ui.deleting import agrees
from pitchcalc_gui.features.review.ui.review import Review
from pitchcalc_gui.language import tr, tr_count
from pitchcalc_gui.storage.files import numbered
from pitchcalc_gui.storage.takes import Room
from pitchcalc_gui.workbench.widgets.basic import (
    button,
    column,
    combo,
    label,
    menu_button,
    refill,
    row,
    select,
)
from pitchcalc_gui.workbench.widgets.dialog import Dialog
from pitchcalc_gui.workbench.widgets.screen import fit_screen

_NOTES = {key: Note.from_midi(key, -4) for key in range(60, 72)}
_USUAL_KEY = 70  # a band's B♭


class ClassWindow(Dialog):
    def __init__(self, review: Review) -> None:
        super().__init__(review.window, "playersWindow", tr("Round the room"))
        fit_screen(self, 820, 520)
        self._review, self._register = review, review.session.register
        self._class = SchoolClass("")  # as it was when it was turned to, or last kept
        self._typed: list[Player] = []
        self._problem = ""
        self._name = combo(tr("Class"), "className", {}, self._turn_to)
        self._name.setEditable(True)
        self._name.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self._name.setCompleter(None)  # type: ignore[arg-type]
        self._name.editTextChanged.connect(self._note_name)
        self._typed_name = ""
        new = button(tr("New class"), partial(self._turn_to, ""))
        self._delete = button(tr("Delete class"), self._delete_class)
        self._progress = button(tr("Progress…"), self._show_progress)
        self._note = combo(
            tr("Concert note"), "roomNote", dict.fromkeys(_NOTES, ""), lambda _: None
        )
        self._text = QPlainTextEdit(
            placeholderText=tr("Ann, clarinet\nBen, alto sax"), tabChangesFocus=True
        )
        self._text.setObjectName("players")
        self._text.setAccessibleName(tr("New pupils"))
        self._text.textChanged.connect(self._read)
        self._add = button(tr("Add to the class"), self._keep)
        self._known = menu_button(tr("Someone known"), "knownPlayers", self._fill_known, "")
        self._hint = label(role="hint", name="playersHint", wrap=True)
        self._rows = ClassRows()
        self._rows.renamed.connect(self._rename)
        self._rows.chosen.connect(
            lambda place, key: self._give(self._pupils[place : place + 1], key)
        )
        self._rows.removed.connect(self._withdraw)
        self._rest = button(
            tr("The rest read concert pitch"), lambda: self._give(self._waiting, 0), role="chip"
        )
        self._start = button(tr("● Record now"), self._record, role="primary")
        advice = label(
            tr("Type or paste one player to a line: a name, then an instrument."), "body", wrap=True
        )
        adding = column(advice, (self._text, 1), row(self._add, self._known))
        self.assemble(
            review.context.banner("classProblem"),
            row(label(tr("Class")), (self._name, 1), new, self._progress, self._delete),
            (row((adding, 2), (self._rows, 3)), 1),
            row((self._hint, 1), self._rest),
            foot=(label(tr("Everyone plays concert")), self._note, None, self._start),
        )
        self.finished.connect(lambda: self._keep())
        for signal in (self._register.changed, review.session.opened):
            signal.connect(self._redraw)
        review.context.close_guards.append(self._may_close)

    def ask(self) -> None:
        if not self.isVisible() and not self._text.toPlainText().strip():
            self._register.refresh()
            notation = self._review.context.model.state.notation
            for index, note in enumerate(_NOTES.values()):
                self._note.setItemText(index, notation.letter_name(note))
            room, classes = self._review.session.setup.room, self._register.roster.classes
            wanted = (self._class.id, room.class_id if room else "", *reversed(classes))
            self._show_class(next((each for each in wanted if each in classes), ""))
        self.show()
        self.activateWindow()
        self._text.setFocus()

    @property
    def _pupils(self) -> list[Player]:
        return self._register.roster.members(self._class.id) + self._typed

    @property
    def _waiting(self) -> list[Player]:
        return [each for each in self._pupils if each.instrument is None]

    def _note_name(self, text: str) -> None:
        """Choosing from the list changes the text too, but that renames nothing."""
        if self._name.currentData() in (None, self._class.id) or text != self._name.itemText(
            self._name.currentIndex()
        ):
            self._typed_name = " ".join(text.split())

    def _turn_to(self, class_id: str) -> None:
        if self._keep():
            self._show_class(class_id)
            self._name.setFocus()
            if line := self._name.lineEdit():
                line.selectAll()
        else:
            self._list_classes(self._typed_name)

    def _show_class(self, class_id: str) -> None:
        classes = self._register.roster.classes
        self._class = classes.get(class_id) or SchoolClass(self._free_name(tr("My class"), ""))
        self._list_classes(self._class.name)
        rooms = (take.room for take in self._review.session.takes())
        last = next((room for room in rooms if room and room.class_id == class_id), None)
        select(self._note, 60 + last.note.midi % 12 if last else _USUAL_KEY)
        self._redraw()

    def _list_classes(self, name: str) -> None:
        with QSignalBlocker(self._name):
            refill(
                self._name, dict(reversed(self._register.class_titles().items())), self._class.id
            )
            self._name.setEditText(name)
        self._typed_name = name

    def _free_name(self, name: str, own_id: str) -> str:
        taken = {each.name for each in self._register.roster.classes.values() if each.id != own_id}
        return next(each for each in numbered(name) if each not in taken)

    def _read(self) -> None:
        try:
            typed, self._problem = read_class(self._text.toPlainText()), ""
        except InputError as error:
            typed, self._problem = [], str(error)
        roster = self._register.roster
        self._typed = returning(newcomers(typed, roster.members(self._class.id)), roster)
        self._redraw()

    def _redraw(self) -> None:
        pupils, waiting = self._pupils, self._waiting
        hint = tr_count("{count} player", "{count} players", len(pupils))
        if waiting:
            hint = tr("Choose an instrument for {name}.", name=quoted(waiting[0].name))
        self._rows.show_class(pupils)
        self._rest.setVisible(bool(waiting))
        self._hint.setText(self._problem or hint)
        self._add.setEnabled(bool(self._typed))
        self._known.setVisible(bool(self._others()))
        is_busy = self._review.recording.running
        self._start.setEnabled(bool(pupils and not (waiting or self._problem or is_busy)))
        for each in (self._delete, self._progress):
            each.setEnabled(self._class.id in self._register.roster.classes)

    def _keep(self, change: Callable[[RosterEdit], object] | None = None) -> bool:
        """What is typed, and then that change, in one transaction."""

        def write(edit: RosterEdit) -> None:
            edit.add_class(own.id, name)
            if name != own.name:
                edit.rename_class(own.id, name)
            edit.enrol(own.id, typed)
            if change:
                change(edit)

        own, typed = self._class, self._typed
        name = self._free_name(self._typed_name or own.name, own.id)
        if self._problem:
            return False
        if typed or change or name != own.name:
            self._typed = []
            if not self._register.edit(write):
                self._typed = typed
                return False
            self._class = replace(own, name=name)
            self._list_classes(name)
        self._text.clear()
        return True

    def _may_close(self) -> bool:
        question = tr(
            "The pupils that you typed could not be saved. Close PitchCalc and lose them?"
        )
        return self._keep() or agrees(self, tr("Round the room"), question)

    def _show_progress(self) -> None:
        if self._keep():
            show_progress(self._review, self._class.id)

    def _give(self, pupils: list[Player], key: InstrumentKey) -> None:
        def write(edit: RosterEdit) -> None:
            for each in pupils:
                edit.change_player(each.id, instrument=key)

        self._keep(write)

    def _rename(self, place: int, name: str) -> None:
        pupil = self._pupils[place]
        if name.strip():
            self._keep(lambda edit: edit.change_player(pupil.id, name=" ".join(name.split())))
        self._redraw()

    def _withdraw(self, place: int) -> None:
        """One with no takes and no other class is forgotten, so that a slip leaves no trace."""
        pupil, review = self._pupils[place], self._review
        others = (
            each for each in self._register.roster.classes.values() if each.id != self._class.id
        )
        takes = (*review.session.takes(), *review.deleting.deleted_takes())
        if any(is_of(take, pupil.id) for take in takes) or any(
            pupil.id in each.members for each in others
        ):
            self._keep(lambda edit: edit.withdraw(self._class.id, pupil.id))
        else:
            self._keep(lambda edit: edit.remove_player(pupil.id))

    def _others(self) -> list[Player]:
        members = self._register.roster.members(self._class.id)
        return [each for each in self._register.roster.players.values() if each not in members]

    def _fill_known(self, menu: QMenu) -> None:
        others = {each.id: each for each in self._others()}
        for key, title in self._register.titles().items():
            if key in others:
                menu.addAction(title.replace("&", "&&"), partial(self._enrol, others[key]))

    def _enrol(self, player: Player) -> None:
        self._keep(lambda edit: edit.enrol(self._class.id, [player]))

    def _delete_class(self) -> None:
        question = tr("Delete this class? Its players and their takes stay.")
        if agrees(self, tr("Delete class"), question) and self._keep(
            lambda edit: edit.remove_class(self._class.id)
        ):
            self._show_class(next(reversed(self._register.roster.classes), ""))

    def _record(self) -> None:
        if self._keep() and not self._review.recording.running:
            self.accept()
            room = Room(self._class.name, _NOTES[self._note.currentData()], class_id=self._class.id)
            self._review.recording.toggle(tuple(each.musician for each in self._pupils), room)
