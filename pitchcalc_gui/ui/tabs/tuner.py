"""Tuner: the note being played, and how it has moved."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from ...core import display, setting_entries
from ...core.live import a4_choices, heard_remark, steady, tuner_figures
from ...core.strings import PRESETS
from ...language import tr
from ...storage.preferences import SENSITIVITIES
from ..context import Context
from ..listener import Listener
from ..widgets.basic import action_button, button, column, combo, label, restyle, row, slider
from ..widgets.dial_art import tone
from ..widgets.field import Field
from ..widgets.fit_label import FitLabel
from ..widgets.level import Level
from ..widgets.trace import Trace

_MOST_STRINGS = max(len(strings.keys) for strings in PRESETS.values())


class TunerTab(QWidget):
    def __init__(self, context: Context, listener: Listener, hold: QAction) -> None:
        super().__init__()
        self._context, self._model, self._listener = context, context.model, listener
        titles = {key: tr(strings.title) for key, strings in PRESETS.items()}
        self._preset = combo(
            tr("Instrument"), "tunerPreset", titles, lambda key: self._set(preset=key, lock=None)
        )
        self._strings = [
            button("", partial(self._lock_string, n), tr("Lock to this string"))
            for n in range(_MOST_STRINGS)
        ]
        for each in self._strings:
            each.setCheckable(True)
        self._note = FitLabel(128, name="tunerNote", bold=True, centred=True)
        self._figures = FitLabel(24, name="tunerFigures", centred=True)
        self._remark = FitLabel(16, name="tunerRemark", centred=True, tone="muted")
        self._lock = Field(setting_entries.TUNER_LOCK, context, "small")
        self._lock.setFixedWidth(72)
        self._lock.setPlaceholderText(tr("none"))
        self._lock_button = button(tr("Lock"), self._toggle_lock, tr("Lock to the note shown"))
        self._lock_button.setCheckable(True)
        self._any_octave = QCheckBox(tr("In any octave"))
        self._any_octave.setAccessibleName(tr("Lock in any octave"))
        self._any_octave.clicked.connect(lambda checked: self._set(any_octave=checked))
        self._set_a4 = button(tr("Set A4 ▾"), self._offer_a4, tr("Set A4 from the note just heard"))
        preferences = context.preferences
        sensitivity = slider(
            tr("Sensitivity"),
            SENSITIVITIES[0],
            SENSITIVITIES[-1],
            preferences.now.sensitivity,
            lambda value: preferences.set(sensitivity=value),
        )
        sensitivity.setObjectName("sensitivity")
        locking = row(
            self._lock_button,
            self._lock,
            self._any_octave,
            None,
            action_button(tr("Hold"), hold),
            self._set_a4,
        )
        layout = column(
            row(self._preset, *self._strings, None, spacing=6),
            column(self._note, self._figures, self._remark, spacing=0),
            (Trace(context, listener), 1),
            column(locking, self._lock.hint, spacing=3),
            row(
                label(tr("Level"), "caption"),
                (Level(context, listener), 3),
                label(tr("Sensitivity"), "caption"),
                (sensitivity, 2),
            ),
        )
        layout.setContentsMargins(QMargins(18, 12, 18, 14))
        self.setLayout(layout)
        context.redraw.connect(self._redraw)
        self._model.heard.connect(self._show_reading)
        self._redraw()

    def _set(self, **changes: Any) -> None:
        state = self._model.state
        self._model.load(replace(state, tuner=replace(state.tuner, **changes)))

    def _lock_string(self, index: int) -> None:
        tuner = self._model.state.tuner
        note = tuner.strings.notes[index]
        self._set(lock=None if note == tuner.lock else note)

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

    def _offer_a4(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name, hertz in a4_choices(self._model.state, steady(self._listener.recent)[0]).items():
            choose = partial(self._context.load, partial(self._model.state.with_a4, hertz))
            menu.addAction(
                tr("That was {name}: A4 = {hertz}", name=name, hertz=display.hertz(hertz, 2)),
                choose,
            )
        menu.popup(self._set_a4.mapToGlobal(self._set_a4.rect().bottomLeft()))

    def _redraw(self) -> None:
        state = self._model.state
        self._preset.setCurrentIndex(self._preset.findData(state.tuner.preset))
        notes = state.tuner.strings.notes
        for index, each in enumerate(self._strings):
            each.setVisible(index < len(notes))
            if index < len(notes):
                each.setText(state.notation.sounding_name(notes[index]))
                each.setChecked(notes[index] == state.tuner.lock)
        self._lock_button.setChecked(state.tuner.lock is not None)
        self._any_octave.setChecked(state.tuner.any_octave)
        self._show_reading()

    def _show_reading(self) -> None:
        live, deviation = self._model.live, self._model.deviation
        nearest = deviation.nearest if deviation and live else None
        self._note.setText(nearest.name if nearest else "–")
        self._figures.setText(tuner_figures(live, deviation) if live and deviation else "")
        state = self._model.state
        self._remark.setText(heard_remark(state, live, deviation) if live and deviation else "")
        self._note.set_tone("good" if nearest and tone(deviation) == "good" else "")
        for each in (self._note, self._figures, self._remark):
            each.setEnabled(bool(live and not live.faded))
        self._set_a4.setEnabled(bool(self._listener.recent))
        for string, note in zip(self._strings, self._model.state.tuner.strings.notes, strict=False):
            restyle(string, "tone", "good" if nearest and nearest.note == note else "")
