"""The three ways to say what is played: a scale, typed notes, and a piece from a file."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from threading import Thread
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from ....core.errors import InputError
from ....core.notation import Notation
from ....core.note import Note
from ....language import tr, tr_count
from ....scores.opening import open_part
from ....scores.piece import (
    MOST_OCTAVES,
    SCALE_TITLES,
    SHAPES,
    Music,
    Piece,
    ScaleChoice,
    TypedNotes,
)
from ....scores.scales import parse_notes
from ....timers import repeating
from ....workbench.widgets.basic import (
    button,
    column,
    combo,
    label,
    line_edit,
    row,
    select,
    translated,
)

_TONICS = {fifths: Note.from_midi(60 + 7 * fifths % 12, fifths) for fifths in range(-7, 11)}
_LOWEST_TONIC = {
    "": 55,
    "G2": 55,
    "C3": 48,
    "C4": 48,
    "F4": 40,
    "G28": 43,
    "F48": 28,
}  # as a key, for each clef
_LOOK_MS = 50


class Form(QWidget):
    changed = Signal()

    def show_music(self, music: Music | None, notation: Notation) -> None:
        """Music of another kind leaves what it holds."""

    def music(self, notation: Notation, clef: str) -> Music | None:
        """Raises InputError."""
        return None

    def _box(self, title: str, name: str, choices: Mapping[Any, str]) -> QComboBox:
        return combo(title, name, choices, lambda _: self.changed.emit())


class ScaleForm(Form):
    def __init__(self) -> None:
        super().__init__()
        keys = sorted(_TONICS, key=lambda n: (_TONICS[n].letter, abs(_TONICS[n].sharps), n))
        self._key = self._box(tr("Key"), "scaleKey", dict.fromkeys(keys, ""))
        self._kind = self._box(tr("Scale"), "scaleKind", dict.fromkeys(SCALE_TITLES, ""))
        shapes = {"": tr("up or down, as played"), **translated(SHAPES)}
        self._shape = self._box(tr("Direction"), "scaleShape", shapes)
        counts = range(1, MOST_OCTAVES + 1)
        octaves = {n: tr_count("{count} octave", "{count} octaves", n) for n in counts}
        self._octaves = self._box(
            tr("Octaves"), "scaleOctaves", {0: tr("as many octaves as played"), **octaves}
        )
        select(self._key, 0)
        self._key.setMinimumWidth(80)
        first = row(label(tr("Key")), self._key, (self._kind, 1))
        self.setLayout(column(first, row((self._shape, 1), (self._octaves, 1)), None))
        self.setFocusProxy(self._key)

    def show_music(self, music: Music | None, notation: Notation) -> None:
        for index in range(self._key.count()):
            self._key.setItemText(index, notation.letter_name(_TONICS[self._key.itemData(index)]))
        if isinstance(music, ScaleChoice):
            select(self._key, music.tonic.fifths)
            select(self._kind, music.kind)
            select(self._shape, music.shape)
            select(self._octaves, music.octaves)

    def music(self, notation: Notation, clef: str) -> Music:
        tonic = _TONICS[self._key.currentData() or 0]
        for index, title in enumerate(SCALE_TITLES.values()):
            self._kind.setItemText(index, tr(title, key=notation.letter_name(tonic)))
        octaves = -((tonic.midi - _LOWEST_TONIC[clef or notation.clef]) // 12)
        kind, shape, count = (box.currentData() for box in (self._kind, self._shape, self._octaves))
        return ScaleChoice(kind, tonic.octaves_up(octaves), shape, count, clef)


class NotesForm(Form):
    def __init__(self) -> None:
        super().__init__()
        self._text = line_edit(tr("Notes"), "typedNotes")
        self._text.textEdited.connect(self.changed)
        self._hint = label(role="hint", wrap=True)
        self.setLayout(column(self._text, self._hint, None))
        self.setFocusProxy(self._text)

    def show_music(self, music: Music | None, notation: Notation) -> None:
        example = " ".join(notation.letter_name(Note.from_midi(key)) for key in (62, 64, 66))
        self._hint.setText(
            tr(
                "One note, or several, like {example}, as they are written for your instrument.",
                example=example,
            )
        )
        if isinstance(music, TypedNotes):
            name = notation.letter_name if music.any_octave else notation.sounding_name
            self._text.setText(" ".join(map(name, music.notes)))

    def music(self, notation: Notation, clef: str) -> Music:
        return replace(parse_notes(self._text.text(), notation), clef=clef)


class PieceForm(Form):
    def __init__(self, choose_file: Callable[[], object]) -> None:
        super().__init__()
        self._path: Path | None = None
        self._found: Piece | InputError = InputError(tr("Choose a MusicXML or ABC file."))
        self._answers: list[tuple[list[str], Piece] | InputError] = []
        self._timer = repeating(self, _LOOK_MS, self._take_answer)
        self._title = label(name="pieceTitle", wrap=True)
        self._title.setMinimumWidth(1)
        self._part = combo(tr("Part"), "piecePart", {}, self._read)
        self._part.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._caption = label(tr("Part"))
        file = button(tr("Choose a file…"), choose_file)
        parts = row(self._caption, (self._part, 1))
        self.setLayout(column(row(file, (self._title, 1)), parts, None))
        self.setFocusProxy(file)
        self._offer([])

    def show_music(self, music: Music | None, notation: Notation) -> None:
        if isinstance(music, Piece) and music != self._found:
            self._found = music
            self._title.setText(music.title)
            self._offer([])

    def music(self, notation: Notation, clef: str) -> Music:
        if isinstance(self._found, InputError):
            raise self._found
        if not self._found.notes:
            raise InputError(tr("This part has no notes. Choose another."))
        return self._found

    def open(self, path: Path) -> None:
        self._path = path
        self._offer([])
        self._read(1)

    def _offer(self, names: list[str]) -> None:
        self._part.clear()
        for number, name in enumerate(names, 1):
            self._part.addItem(name, number)
        for each in (self._caption, self._part):
            each.setVisible(len(names) > 1)

    def _read(self, part: int) -> None:
        if not (path := self._path):
            return
        self._answers = []
        answers = self._answers  # an earlier reading answers to its own list

        def read() -> None:
            try:
                answers.append(open_part(path, part))
            except InputError as error:
                words = tr("{file} was not opened. {cause}", file=path.name, cause=error)
                answers.append(InputError(words))

        self._found = InputError(tr("Reading {file}…", file=path.name))
        self._title.setText("")
        Thread(target=read, daemon=True).start()
        self._timer.start()
        self.changed.emit()

    @property
    def reading(self) -> bool:
        return self._timer.isActive()

    def _take_answer(self) -> None:
        if not self._answers:
            return
        self._timer.stop()
        if isinstance(answer := self._answers[0], InputError):
            self._found = answer
        else:
            names, self._found = answer
            self._title.setText(self._found.title)
            if not self._part.count():
                self._offer(names)
        self.changed.emit()
