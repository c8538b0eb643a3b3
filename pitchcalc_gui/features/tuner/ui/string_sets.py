"""Making, changing and deleting the user's own sets of strings."""

import re
from dataclasses import replace

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from pitchcalc_gui.core import display
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import with_own_strings
from pitchcalc_gui.core.parse import parse_pitch
from pitchcalc_gui.core.strings import Strings
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.tuner_codec import decode_sets, encode_sets, pitches_of, strings_of
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import button, label, restyle
from pitchcalc_gui.workbench.widgets.dialog import Dialog

# A space parts two strings, unless an offset or its unit follows it.
_BETWEEN = re.compile(r"\s*;\s*|,?\s+(?![-+−¢\s]|c(?:ents?|ts?)?(?:[\s,;]|$))|,(?=[^\W\d])")


class StringSetsWindow(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent, "stringSets", tr("Your own strings"))
        self.setMinimumWidth(470)
        self._context, self._model = context, context.model
        self._title, self._notes = QLineEdit(maxLength=100), QLineEdit(maxLength=400)
        form = QFormLayout()
        for line, name, title in (
            (self._title, "setTitle", tr("Title")),
            (self._notes, "setStrings", tr("Strings")),
        ):
            line.setObjectName(name)
            line.setAccessibleName(title)
            line.textChanged.connect(self._read)
            line.returnPressed.connect(self._save)
            form.addRow(title, line)
        self._hint = label(role="hint", name="setStringsHint", wrap=True)
        self._keep = button(tr("Save"), self._save, role="primary")
        self._delete = button(tr("Delete"), self._remove)
        self.assemble(form, self._hint, foot=(self._delete, None, self._keep))

    def showEvent(self, event: QShowEvent) -> None:
        state = self._model.state
        self._title.setText(state.tuner.own.title if state.tuner.own else tr("My strings"))
        pitches = pitches_of(replace(state.tuner, capo=0).strings)
        self._notes.setText("  ".join(display.pitch(p, state.notation.concert, 2) for p in pitches))

    def _others(self) -> list[Strings]:
        kept = decode_sets(self._context.preferences.now.string_sets)
        return [each for each in kept if each.title != self._title.text().strip()]

    def _read(self) -> None:
        notation = self._model.state.notation.concert
        hint = tr("Sounding notes, each with its offset if it has one: E2 A2 D3 G3 -2c B3 -4c E4")
        if self._model.state.tuner.capo:
            hint += "\n" + tr("Give the open strings, without the capo.")
        try:
            words = filter(None, _BETWEEN.split(self._notes.text().strip()))
            pitches = [parse_pitch(word, notation) for word in words]
            self._set: Strings | None = strings_of(self._title.text().strip(), pitches)
        except InputError as error:
            self._set, hint = None, str(error) if self._notes.text() else hint
        self._hint.setText(hint)
        restyle(self._hint, "tone", "" if self._set or not self._notes.text() else "off")
        self._keep.setEnabled(bool(self._set and self._set.title))
        self._delete.setEnabled(
            encode_sets(self._others()) != self._context.preferences.now.string_sets
        )

    def _save(self) -> None:
        if self._set and self._set.title:
            self._use(self._set)

    def _remove(self) -> None:
        self._use(None)

    def _use(self, strings: Strings | None) -> None:
        state = self._model.state
        self._context.preferences.set(
            string_sets=encode_sets([*self._others(), *filter(None, [strings])])
        )
        chosen = with_own_strings(state, strings)
        self._model.load(replace(chosen, tuner=replace(chosen.tuner, capo=state.tuner.capo)))
        self.close()
