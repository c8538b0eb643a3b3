"""Tuner: the note being played, and how it has moved."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMargins
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFormLayout, QLayout, QMenu, QWidget

from ...core import display, setting_entries
from ...core.live import a4_choices, steady
from ...language import tr
from ...storage.preferences import SENSITIVITIES
from ...text.tuner import note_words, waiting_note
from ..context import Context
from ..listener import Listener
from ..player import Player
from ..widgets.basic import (
    action_button,
    button,
    check_box,
    column,
    label,
    menu_button,
    row,
    slider,
)
from ..widgets.dial_art import tone
from ..widgets.field import Field
from ..widgets.fit_label import FitLabel
from ..widgets.level import Level
from ..widgets.popup import PopupButton
from .commands import add_tuner_commands
from .strings import StringsRow
from .strobe import Strobe
from .trace import Trace


class TunerTab(QWidget):
    def __init__(
        self, context: Context, listener: Listener, hold: QAction, player: Player | None = None
    ) -> None:
        super().__init__()
        self._context, self._model, self._listener = context, context.model, listener
        strings = StringsRow(context, listener, player)
        self._note = FitLabel(128, name="tunerNote", bold=True, centred=True)
        self._figures = FitLabel(20, name="tunerFigures", centred=True)
        self._remark = FitLabel(17, name="tunerRemark", centred=True, tone="accent")
        self._strobe = Strobe(context, listener)
        add_tuner_commands(context, listener, player, self)
        self._hold = action_button(tr("Hold"), hold, "flat")
        self._set_a4 = menu_button(tr("Set A4"), "setA4", self._fill_a4, "flat")
        options = PopupButton("listening", tr("Listening options"), self._options)
        options.show_value(tr("Listening options"))
        options.build_now()
        level = Level(context, listener)
        level.setMaximumWidth(160)
        foot = row(
            label(tr("Level"), "caption"),
            (level, 1000),
            None,
            self._hold,
            self._set_a4,
            options,
            spacing=4,
        )
        self._both = button(tr("Measure both with Two notes"), context.actions["twoNotes"].trigger)
        offer = row(None, self._both, None)
        reading = column(self._note, self._figures, self._remark, offer, spacing=0)
        layout = column(
            strings, reading, self._strobe, (Trace(context, listener), 1), foot, spacing=4
        )
        layout.setContentsMargins(QMargins(14, 10, 14, 4))
        self.setLayout(layout)
        context.redraw.connect(self._redraw)
        listener.changed.connect(self._redraw)
        self._model.heard.connect(self._show_reading)
        self._redraw()

    def _options(self, close: Callable[[], None]) -> QLayout:
        context, preferences = self._context, self._context.preferences
        lock, capo = (
            Field(each, context, "small")
            for each in (setting_entries.TUNER_LOCK, setting_entries.CAPO)
        )
        lock.setPlaceholderText(tr("none"))
        self._any_octave = check_box(tr("Lock in any octave"), "anyOctave", self._lock_any_octave)
        self._strobing = check_box(tr("Strobe"), "strobe", lambda on: preferences.set(strobe=on))
        self._chime = check_box(
            tr("Chime when a string is in tune"), "chime", lambda on: preferences.set(chime=on)
        )
        self._steady = check_box(
            tr("Steady needle"),
            "steadyNeedle",
            lambda on: preferences.set(response="steady" if on else "quick"),
        )
        sensitivity = slider(
            tr("Sensitivity"),
            SENSITIVITIES[0],
            SENSITIVITIES[-1],
            preferences.now.sensitivity,
            lambda value: preferences.set(sensitivity=value),
        )
        sensitivity.setObjectName("sensitivity")
        form = QFormLayout()
        form.setVerticalSpacing(4)
        form.addRow(tr("Sensitivity"), sensitivity)
        lock.add_to(form)
        form.addRow(self._any_octave)
        capo.add_to(form)
        saddle = action_button(tr("Set the saddles…"), context.actions["setSaddles"], "chip")
        saddle.clicked.connect(close)
        return column(self._strobing, self._steady, self._chime, form, row(saddle, None), spacing=5)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        spare = self.height() - (280 if self._context.preferences.now.strobe else 220)
        self._note.set_pixels(min(max(spare // 2, 48), 180))
        self._strobe.setFixedHeight(min(max(self.height() // 6, 54), 130))

    def _lock_any_octave(self, chosen: bool) -> None:
        state = self._model.state
        self._model.load(replace(state, tuner=replace(state.tuner, any_octave=chosen)))

    def _fill_a4(self, menu: QMenu) -> None:
        for name, hertz in a4_choices(self._model.aiming, steady(self._listener.recent)[0]).items():
            choose = partial(self._context.load, partial(self._model.state.with_a4, hertz))
            menu.addAction(
                tr("That was {note}: A4 = {hertz}", note=name, hertz=display.hertz(hertz, 2)),
                choose,
            )

    def _redraw(self) -> None:
        now = self._context.preferences.now
        self._any_octave.setChecked(self._model.state.tuner.any_octave)
        self._strobing.setChecked(now.strobe)
        self._chime.setChecked(now.chime)
        self._steady.setChecked(now.response == "steady")
        if self._strobe.isHidden() == now.strobe:
            self._strobe.setVisible(now.strobe)
            self._share_height()
        self._hold.setVisible(self._listener.on)
        self._show_reading()

    def _show_reading(self) -> None:
        state, live, deviation = self._model.state, self._model.live, self._model.deviation
        texts = (waiting_note(state), "", "")
        if live and deviation and self._model.page.shows_motion:
            texts = note_words(state, live, deviation)
        for each, text in zip((self._note, self._figures, self._remark), texts, strict=True):
            each.setText(text)
            each.setEnabled(bool(live and not live.faded))
        self._note.set_tone("good" if live and tone(deviation) == "good" else "")
        company = bool(deviation and deviation.company)
        self._both.setVisible(company)
        for each in (self._figures, self._remark):
            each.setHidden(company)
        self._set_a4.setVisible(bool(self._listener.recent) and not company)
