"""The controls for the temperament, and those for the instrument."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QWidget

from pitchcalc_gui.core import setting_entries
from pitchcalc_gui.core.note import ROOTS
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.core.settings_report import period_words
from pitchcalc_gui.core.temperaments import DIVISION, EQUAL, SCALA, TEMPERAMENTS
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.context import Context

from .basic import combo, label, translated
from .field import Field
from .instrument_chooser import InstrumentChooser

_ANCHORS = {False: tr_later("A4"), True: tr_later("The root, at its equal pitch")}
_LONGEST_DESCRIPTION = 150


class TemperamentControls(QWidget):
    def __init__(self, context: Context, prefix: str = "") -> None:
        super().__init__()
        self._context, self._model = context, context.model
        self._offered: object = None
        self.first = combo(tr("Temperament"), f"{prefix}temperament", {}, self._choose)
        self._description = label(role="caption", name=f"{prefix}temperamentDescription", wrap=True)
        self._description.setMinimumSize(1, 32)
        self._root = combo(
            tr("Root"),
            f"{prefix}root",
            dict.fromkeys(range(len(ROOTS)), ""),
            lambda n: self._set(root=ROOTS[n]),
        )
        self._anchor = combo(
            tr("What stays put"),
            f"{prefix}anchor",
            translated(_ANCHORS),
            lambda kept: self._set(keeps_root=kept),
        )
        self._divisions = Field(setting_entries.DIVISIONS, context, "small", prefix)
        self._scala_root = Field(setting_entries.SCALA_ROOT, context, "small", prefix)
        self._form = form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(4)
        form.addRow(self.first)
        form.addRow(self._description)
        self._period = label(role="caption", name=f"{prefix}period", wrap=True)
        form.addRow(self._period)
        for field in (self._divisions, self._scala_root):
            field.add_to(form)
        for box in (self._root, self._anchor):
            form.addRow(box.accessibleName(), box)
        for place in range(2, form.rowCount()):  # or the window would open tall enough for them all
            form.setRowVisible(place, False)
        context.redraw.connect(self._redraw)

    def showEvent(self, event: QShowEvent) -> None:
        self._offered = None
        self._redraw()

    def _choose(self, key: str) -> None:
        state = self._model.state
        if key in TEMPERAMENTS:
            self._context.load(lambda: replace(state, tuning=state.tuning.with_temperament(key)))
        elif key != SCALA:
            self._context.file_wanted.emit(Path(key))
        self._redraw()

    def _set(self, **changes: Any) -> None:
        state = self._model.state
        self._context.load(lambda: replace(state, tuning=replace(state.tuning, **changes)))
        self._redraw()

    def _redraw(self) -> None:
        if not self.isVisible():
            return
        tuning, notation = self._model.state.tuning, self._model.state.notation
        key, scala = tuning.temperament, tuning.scala
        if self._offered != (scala,):
            self._offered = (scala,)
            self.first.clear()
            choices = {key: tr(each.title) for key, each in TEMPERAMENTS.items()}
            choices |= {SCALA: tr("{name} (in use)", name=quoted(scala.name, 28))} if scala else {}
            kept = self._context.offers.kept_tunings()
            twins = [path for path in kept if scala and path.stem == scala.name]
            kept = [path for path in kept if [path] != twins]  # it is the one in use
            for value, text in (choices | {str(p): quoted(p.stem, 36) for p in kept}).items():
                self.first.addItem(text, value)
        self.first.setCurrentIndex(self.first.findData(key))
        description = scala.description if scala else tr(TEMPERAMENTS[key].description)
        lines = (quoted(description, _LONGEST_DESCRIPTION), period_words(tuning.scale))
        self._description.setText(lines[0])
        self._period.setText(lines[1])
        self._form.setRowVisible(self._period, bool(lines[1]))
        for index, root in enumerate(ROOTS):
            name = notation.letter_name(root)
            self._root.setItemText(
                index, tr("{name} (concert)", name=name) if notation.transposition else name
            )
        self._root.setCurrentIndex(ROOTS.index(tuning.root))
        self._anchor.setCurrentIndex(tuning.keeps_root)
        for box in (self._root, self._anchor):
            self._form.setRowVisible(box, key not in (EQUAL, SCALA))
        for field, shown in (
            (self._divisions, key == DIVISION),
            (self._scala_root, key == SCALA and not tuning.keyboard),
        ):
            for widget in (field, field.hint):
                self._form.setRowVisible(widget, shown)


class InstrumentControls(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(tr("Instrument"), InstrumentChooser(context, "instrument"))
        Field(setting_entries.TRANSPOSITION, context, "small").add_to(form)
