"""Beside the instrument: the capo and the saddles, and locking to a note."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QFormLayout, QLayout, QWidget

from pitchcalc_gui.core import setting_entries
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import (
    action_button,
    button,
    check_box,
    column,
    label,
    row,
)
from pitchcalc_gui.workbench.widgets.field import Field
from pitchcalc_gui.workbench.widgets.popup import PopupButton


class Tools(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._model = context, context.model
        self._lock = button(tr("Lock"), self._toggle_lock, tr("Lock to the note shown"), "chip")
        self._lock.setCheckable(True)
        self._lock_to = PopupButton("lockTo", tr("Lock to a note"), self._lock_controls)
        self._lock_to.show_value("")
        self._capo = label(role="caption", name="capoShown")
        self._capo.setProperty("tone", "accent")
        self._frets = PopupButton("frets", tr("Capo and saddles"), self._fret_tools)
        self._frets.show_value(tr("Capo and saddles"))
        for each in (self._frets, self._lock_to):
            each.build_now()
        self.setLayout(row(self._capo, self._frets, None, self._lock, self._lock_to, spacing=2))
        context.redraw.connect(self._redraw)
        self._redraw()

    def _fret_tools(self, close: Callable[[], None]) -> QLayout:
        Field(setting_entries.CAPO, self._context, "small").add_to(form := QFormLayout())
        saddle = action_button(tr("Set the saddles…"), self._context.actions["setSaddles"], "chip")
        saddle.clicked.connect(close)
        return column(form, row(saddle, None))

    def _lock_controls(self, close: Callable[[], None]) -> QLayout:
        lock = Field(setting_entries.TUNER_LOCK, self._context, "small")
        lock.setPlaceholderText(tr("none"))
        lock.add_to(form := QFormLayout())
        self._any_octave = check_box(
            tr("Lock in any octave"), "anyOctave", lambda on: self._set(any_octave=on)
        )
        return column(form, self._any_octave)

    def _set(self, **changes: Any) -> None:
        state = self._model.state
        self._model.load(replace(state, tuner=replace(state.tuner, **changes)))

    def _toggle_lock(self) -> None:
        deviation = self._model.deviation
        nearest = deviation.nearest if deviation else None
        heard = nearest.note if nearest and nearest.named else None
        if not heard and not self._model.state.tuner.lock:
            self._context.said.emit(
                tr("Only a named note can be locked")
                if nearest
                else tr("Play or type a note first")
            )
        self._set(lock=None if self._model.state.tuner.lock else heard)

    def _redraw(self) -> None:
        tuner = self._model.state.tuner
        self._lock.setChecked(tuner.lock is not None)
        self._any_octave.setChecked(tuner.any_octave)
        if tuner.capo > 0:
            self._capo.setText(tr("Capo {frets}", frets=tuner.capo))
        else:
            self._capo.setText(tr("Dropped {frets}", frets=-tuner.capo))
        self._capo.setVisible(bool(tuner.capo and tuner.strings.keys))
        self._frets.setVisible(bool(tuner.strings.keys) and not tuner.strings.fifths)
