"""Two ways to say what is played: a scale, and typed notes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from pitchcalc_gui.core.instruments import TABLE
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.language import tr, tr_count
from pitchcalc_gui.scores.piece import (
    MOST_OCTAVES,
    SCALE_TITLES,
    SHAPES,
    Music,
    ScaleChoice,
    TypedNotes,
)
from pitchcalc_gui.scores.scales import parse_notes
from pitchcalc_gui.workbench.widgets.basic import (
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
        lowest = _LOWEST_TONIC[clef or notation.clef]
        if own := TABLE.get(notation.instrument_key):
            lowest = max(lowest, own.keys[0] + own.transposition)
        octaves = -((tonic.midi - lowest) // 12)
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
