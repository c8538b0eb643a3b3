"""How notes are named: the controls, and the offer that follows a change of language."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QFormLayout, QWidget

from pitchcalc_gui import language
from pitchcalc_gui.core.notation import NAMES, SOLFEGE, SPELLINGS
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.banner import Offer
from pitchcalc_gui.workbench.widgets.basic import combo, select, translated

from .languages import NOTE_NAMES, USUAL_OCTAVES


class NameControls(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._model = context, context.model
        self._names = combo(
            tr("Note names"), "noteNames", translated(NAMES), lambda key: self._set(names=key)
        )
        self._spelling = combo(
            tr("Black keys"), "spelling", translated(SPELLINGS), lambda key: self._set(spelling=key)
        )
        self._octaves = combo(
            tr("440 Hz is called"),
            "octaveNames",
            {},
            lambda key: context.preferences.set(octaves=key),
        )
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        for box in (self._names, self._spelling, self._octaves):
            form.addRow(box.accessibleName(), box)
        self._shown: object = None
        context.redraw.connect(self._redraw)
        self._redraw()

    def _set(self, **changes: Any) -> None:
        state = self._model.state
        self._model.load(replace(state, notation=replace(state.notation, **changes)))

    def _redraw(self) -> None:
        if (now := self._model.state.notation) == self._shown:
            return
        self._shown = now
        self._octaves.clear()
        letters, syllables = (
            {"scientific": "A4", "helmholtz": "a′"},
            {"scientific": "La4", "french": "La3"},
        )
        for key, name in (syllables if now.names == SOLFEGE else letters).items():
            self._octaves.addItem(name, key)
        select(self._names, now.names)
        select(self._spelling, now.spelling)
        select(self._octaves, now.octaves)


class NamesOffer(Offer):
    def __init__(self, context: Context) -> None:
        super().__init__("namesOffer", {tr("Use them"): self._use})
        self._context = context

    def ask(self) -> None:
        """If the language's own are not in use."""
        code, notation = language.current().code, self._context.model.state.notation
        if (notation.names, notation.octaves) != (NOTE_NAMES[code], USUAL_OCTAVES[code]):
            names = tr(NAMES[NOTE_NAMES[code]])
            self.add(tr("This language usually names notes another way ({names}).", names=names))

    def _use(self) -> None:
        code, model = language.current().code, self._context.model
        self.dismiss()
        model.load(
            replace(model.state, notation=replace(model.state.notation, names=NOTE_NAMES[code]))
        )
        self._context.preferences.set(octaves=USUAL_OCTAVES[code])
