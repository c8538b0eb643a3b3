"""Which pitch each MIDI key has, and the computer's keyboard as an instrument."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from pitchcalc_gui.core import display
from pitchcalc_gui.core.keyboard import KEYS
from pitchcalc_gui.core.note import HIGHEST_HERTZ
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.core.synth_phrase import chord
from pitchcalc_gui.features.tunings.ui.keys import key_letters
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.keys import key_place
from pitchcalc_gui.workbench.playback import Playback
from pitchcalc_gui.workbench.widgets.basic import button, column, label, row
from pitchcalc_gui.workbench.widgets.table_model import TableModel
from pitchcalc_gui.workbench.widgets.tables import tidy_table

from .keys import Keys
from .scale_files import ScaleFiles

_CLICK_SECONDS = 1


class KeyboardPage(QWidget):
    def __init__(self, context: Context, playback: Playback, scales: ScaleFiles) -> None:
        super().__init__()
        self._context, self._model, self._playback = context, context.model, playback
        self._pressed: set[int] = set()
        self._drawn = Keys()
        self._drawn.pressed.connect(lambda key: self._hold({key}))
        self._drawn.released.connect(lambda: self._hold(set()))
        self._keys = self._model.state.tuning.keyboard
        self._view = QTableView()
        self._view.setObjectName("keys")
        self._view.setModel(table := TableModel(self))
        table.fill(KEYS, self._cells, [tr("MIDI key"), tr("Degree"), tr("Hertz"), tr("Press")])
        tidy_table(self._view, tr("Keyboard"))
        self._view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._view.installEventFilter(self)
        self._view.clicked.connect(self._hear)
        self._view.activated.connect(self._hear)
        self._remark = label(role="caption", name="keysRemark", wrap=True)
        self._remove = button(tr("Remove the map"), self._unmap, role="chip")
        buttons = row(
            button(tr("Open a map…"), scales.choose_map, role="chip"), self._remove, None, spacing=4
        )
        self.setLayout(column(buttons, self._drawn, (self._view, 1), self._remark, spacing=5))

    def _cells(self, key: int) -> tuple[str, ...]:
        tuning = self._model.state.tuning
        hertz, degree = tuning.key_hertz(key), tuning.key_map.degree(key)
        if hertz is None or degree is None:
            return str(key), tr("unmapped"), "", ""
        figure = display.fixed(hertz, 3) if hertz < HIGHEST_HERTZ else "∞"
        letter = key_letters(tuning.key_map.middle_key).get(key, "")
        return str(key), str(degree[0] % len(tuning.scale.tones)), figure, letter

    def showEvent(self, event: QShowEvent) -> None:
        self._view.setFocus()
        self._view.verticalScrollBar().setValue(self._model.state.tuning.key_map.middle_key)

    def redraw(self) -> None:
        tuning = self._model.state.tuning
        keys, before, self._keys = tuning.keyboard, self._keys, tuning.keyboard
        if keys != before and self.isVisible():  # its file dialog left the keys to the main window
            self.activateWindow()
            self._view.setFocus()
        self._remove.setEnabled(keys is not None)
        mapped = tr(
            "With no map, the degrees lie on consecutive keys, with the root on key {key}.",
            key=tuning.key_map.middle_key,
        )
        if keys:
            hertz = display.hertz(keys.reference_hertz, 3)
            mapped = tr(
                "{name}: key {key} is {hertz}.",
                name=quoted(keys.name),
                key=keys.reference_key,
                hertz=hertz,
            )
        self._remark.setText(mapped + " " + tr("Press the keys, or hold their letters."))
        self._view.viewport().update()
        self._draw_keys()

    def _draw_keys(self) -> None:
        tuning = self._model.state.tuning
        first = tuning.key_map.middle_key
        letters = {
            key: letter for key, letter in key_letters(first).items() if tuning.key_hertz(key)
        }
        self._drawn.show_keys(first, letters, self._pressed)

    def _hold(self, keys: set[int]) -> None:
        self._pressed = keys
        hertz = list(filter(None, map(self._model.state.tuning.key_hertz, sorted(keys))))
        if hertz:
            self._playback.play_phrase(chord(*hertz))
        else:
            self._playback.stop()
        self._draw_keys()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusOut and self._pressed:
            self._hold(set())
        if not isinstance(event, QKeyEvent) or event.type() is QEvent.Type.ShortcutOverride:
            return False
        letter, tuning = key_place(event), self._model.state.tuning
        keys = {own: key for key, own in key_letters(tuning.key_map.middle_key).items()}
        if letter not in keys or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        if not event.isAutoRepeat():
            key = keys[letter]
            down = event.type() is QEvent.Type.KeyPress
            self._hold(self._pressed | {key} if down else self._pressed - {key})
        return True

    def _hear(self, index: QModelIndex) -> None:
        if hertz := self._model.state.tuning.key_hertz(index.row()):
            self._playback.play_phrase(chord(hertz, seconds=_CLICK_SECONDS))

    def _unmap(self) -> None:
        state = self._model.state
        self._context.load(lambda: replace(state, tuning=state.tuning.with_keyboard(None)))
