"""Editing the current tuning. Every valid edit takes effect at once."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QSignalBlocker
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from pitchcalc_gui.core import display
from pitchcalc_gui.core.bearings import has_twelve_keys
from pitchcalc_gui.core.degrees import degree_rows
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.scale import Scale
from pitchcalc_gui.core.temperaments import SCALA
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.features.tunings import scale_forms
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import (
    button,
    column,
    combo,
    label,
    line_edit,
    restyle,
    row,
    select,
    translated,
)

from .scale_files import ScaleFiles

_FORMS = {
    "degrees": tr_later("Degrees"),
    "offsets": tr_later("Offsets from equal"),
    "fifths": tr_later("Tempered fifths"),
}
_HINTS = {
    "degrees": tr_later("One to a line, like 5:4, 701.955c or 7\\12. The last is the period."),
    "offsets": tr_later("Cents from equal steps, one for each note from the root up."),
    "fifths": tr_later("− narrows and + widens; P is the Pythagorean comma, and S the syntonic."),
}


class ScaleEditor(QWidget):
    def __init__(self, context: Context, scales: ScaleFiles) -> None:
        super().__init__()
        self._context, self._model = context, context.model
        self._shown: Tuning | None = None  # what the text stands for
        self._base = self._model.state.tuning  # as it was before the typing began
        self._edit = object()
        self._refusal = ""  # why the text is not the tuning
        scales.refusal = lambda: self._refusal if self.isVisible() else ""
        self._form = combo(tr("Form"), "scaleForm", translated(_FORMS), lambda _: self._rewrite())
        self._text = QPlainTextEdit(tabChangesFocus=True, undoRedoEnabled=False)
        self._text.setObjectName("scaleText")
        self._text.setLineWrapMode(
            QPlainTextEdit.LineWrapMode.NoWrap
        )  # which is slow on a long line
        self._text.setAccessibleName(tr("The tuning as text"))
        self._text.textChanged.connect(self._read)
        self._text.installEventFilter(self)
        self._hint = label(role="hint", name="scaleTextHint", wrap=True)
        self._steps, self._period = (
            line_edit(tr("Steps"), "scaleSteps"),
            line_edit(tr("Period"), "scalePeriod"),
        )
        self._period.setText("2:1")
        self._name = line_edit(tr("Title"), "scaleName")
        self._name.textEdited.connect(lambda: self._refuse(self._refusal))
        keep = button(tr("Add to the list"), lambda: scales.keep(self._name.text()), role="chip")
        divide = button(tr("Divide equally"), self._divide, role="chip")
        measure = button(
            tr("From the take"),
            self._measure,
            tr("Make a scale from the notes of the take in Review"),
            "chip",
        )
        if not context.offers.take_hertz:
            measure.hide()
        undo = button(tr("Undo"), lambda: self._step(self._model.undo), role="chip")
        self.setLayout(
            column(
                row((self._form, 1), measure, undo, spacing=4),
                (self._text, 1),
                self._hint,
                row(self._steps, self._period, divide, spacing=4),
                row(self._name, keep, spacing=4),
                spacing=5,
            )
        )
        context.redraw.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        form, title, draft = [*self._context.preferences.now.scale_draft.split("\n", 2), "", ""][:3]
        first = self._shown is None
        self._follow()
        if first and form in _FORMS:
            select(self._form, form)
            self._name.setText(title)
            self._text.setPlainText(draft)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Undo is the model's, as in every field."""
        if event.type() is QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            keys = QKeySequence.StandardKey
            for key, command in ((keys.Undo, self._model.undo), (keys.Redo, self._model.redo)):
                if event.matches(key):
                    self._step(command)
                    return True
        return False

    def _step(self, command: Callable[[], object]) -> None:
        if not self._refusal:  # refused text is in no step, and is only dropped
            command()
        self._rewrite()

    def _follow(self) -> None:
        tuning = self._model.state.tuning
        if not self.isVisible() or tuning == self._shown:
            return
        if self._refusal:  # it is in no tuning, so only Undo drops it
            self._shown = self._base = tuning
        else:
            self._rewrite()

    def _refuse(self, refusal: str) -> None:
        """Refused text is in no tuning, so it is kept by itself until it is mended."""
        self._refusal = refusal
        draft = "\n".join((self._form.currentData(), self._name.text(), self._text.toPlainText()))
        self._context.preferences.set(scale_draft=draft if refusal else "")

    def _names(self) -> list[str]:
        state = self._model.state
        if not has_twelve_keys(state.tuning):
            return [str(number) for number in range(len(state.tuning.scale.tones))]
        return [state.notation.letter_name(each.place.note) for each in degree_rows(state, 4)]

    def _rewrite(self) -> None:
        self._shown, self._edit = self._model.state.tuning, object()
        self._base, scale = self._shown, self._shown.scale
        self._refuse("")
        if self._form.currentData() == "fifths" and not has_twelve_keys(self._shown):
            self._form.setCurrentIndex(0)
        writers = {"offsets": scale_forms.offsets_text, "fifths": scale_forms.fifths_text}
        write = writers.get(self._form.currentData())
        with QSignalBlocker(self._text):
            self._text.setPlainText(
                write(scale, self._names()) if write else scale_forms.degrees_text(scale)
            )
        self._say("")

    def _read(self) -> None:
        text, period = self._text.toPlainText(), self._model.state.tuning.scale.tones[-1]
        readers = {
            "degrees": lambda: scale_forms.parse_degrees(text),
            "offsets": lambda: scale_forms.parse_offsets(text, period),
            "fifths": lambda: scale_forms.parse_fifths(text),
        }
        self._apply(lambda: self._edited(readers[self._form.currentData()]()), typed=True)

    def _divide(self) -> None:
        self._apply(
            lambda: self._edited(
                scale_forms.equal_division(self._steps.text(), self._period.text()), keep_a4=False
            )
        )

    def _measure(self) -> None:
        def measured() -> Tuning:
            take_hertz = self._context.offers.take_hertz
            hertz, tones = scale_forms.measured_scale(take_hertz() if take_hertz else [])
            return replace(self._edited(tones), scala_root=Pitch(hertz), keyboard=None)

        self._apply(measured)

    def _edited(self, tones: scale_forms.Tones, *, keep_a4: bool = True) -> Tuning:
        tuning, scale = self._base, Scale("", tones, tr("Edited"))
        if keep_a4 and len(tones) == 12:
            return tuning.with_scale(scale)
        root = tuning.scala_root if tuning.temperament == SCALA else Pitch(tuning.root)
        return replace(tuning.with_temperament(SCALA, scale), scala_root=root)

    def _apply(self, change: Callable[[], Tuning], *, typed: bool = False) -> None:
        try:
            state = replace(self._model.state, tuning=change())
        except InputError as error:
            if typed:  # the lines before the slip are no tuning that anyone meant
                self._refuse(str(error))
                self._shown = self._base
                self._model.set(replace(self._model.state, tuning=self._base), self._edit)
            self._say(str(error))
            return
        self._refuse("")
        self._shown = state.tuning if typed else None
        self._model.set(state, self._edit if typed else None)
        self._say("")

    def _say(self, refusal: str) -> None:
        hint = tr(_HINTS[self._form.currentData()])
        if self._form.currentData() == "fifths":
            names, cents = (
                self._names(),
                scale_forms.fifth_errors(self._model.state.tuning.scale)[-1],
            )
            part = f"{scale_forms.tempering_text(cents)} ({display.cents(cents, 2)})"
            hint += "\n" + tr(
                "The remainder, on {fifth}: {part}", fifth=f"{names[5]}–{names[0]}", part=part
            )
        steps = enumerate(pairwise(self._model.state.tuning.scale.cents), 2)
        if fallen := next((number for number, (before, own) in steps if own < before), 0):
            hint = tr("Degree {number} is below the one before it. Is that meant?", number=fallen)
        self._hint.setText(refusal or hint)
        restyle(self._hint, "tone", "off" if refusal or fallen else "")
