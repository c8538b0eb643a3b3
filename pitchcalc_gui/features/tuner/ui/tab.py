"""Tuner: the note being played, and how it has moved."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFormLayout, QLayout, QMenu, QWidget

from ....core import display, setting_entries
from ....core.live import steady
from ....core.state import Nearest, Tab
from ....language import tr
from ....storage.preferences import SENSITIVITIES
from ....workbench.context import Context
from ....workbench.widgets.basic import (
    action_button,
    button,
    check_box,
    column,
    frame,
    label,
    menu_button,
    row,
    slider,
)
from ....workbench.widgets.dial_art import tone
from ....workbench.widgets.field import Field
from ....workbench.widgets.fit_label import FitLabel
from ....workbench.widgets.lazy import LazyWidget
from ....workbench.widgets.level_meter import LevelMeter
from ....workbench.widgets.popup import PopupButton
from ..a4 import a4_choices
from ..text import note_words, waiting_note
from .page import TunerPage
from .strings import StringsRow
from .strobe import Strobe
from .trace import Trace

if TYPE_CHECKING:
    from .note_staff import NoteStaff

_STAFF_KEYS = range(21, 101)


class TunerTab(QWidget):
    def __init__(self, context: Context, page: TunerPage) -> None:
        super().__init__()
        listener, self._page = context.listener, page
        self._context, self._model, self._listener = context, context.model, listener
        self._strings = strings = StringsRow(context)
        self._staff = LazyWidget(self._note_staff)
        self._drawn: NoteStaff | None = None
        self._start = button(tr("● Start listening"), listener.start, role="primary")
        self._start.setObjectName("startListening")
        self._note = FitLabel(128, name="tunerNote", bold=True, centred=True)
        self._figures = FitLabel(20, name="tunerFigures", centred=True)
        self._remark = FitLabel(17, name="tunerRemark", centred=True, tone="accent")
        self._arranged: object = None
        self._strobe, self._trace = Strobe(context), Trace(context, page.traced)
        self._hold = action_button(tr("Hold"), context.actions["hold"], "flat")
        self._set_a4 = menu_button(tr("Set A4"), "setA4", self._fill_a4, "flat")
        options = PopupButton("listening", tr("Options"), self._options)
        options.show_value(tr("Options"))
        options.build_now()
        level = LevelMeter(context)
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
        self._both = button(
            tr("Measure both with Two notes"), partial(context.actions.trigger, "twoNotes")
        )
        offer = row(None, self._both, None)
        note = row((self._staff, 1), (self._note, 1), spacing=0)
        self._reading = frame("", column(note, self._figures, self._remark, offer, spacing=0))
        self._idle = frame("", column(None, row(None, self._start, None), None))
        pictures = ((self._idle, 1), (self._strobe, 1), (self._trace, 1))
        layout = column(strings, self._reading, *pictures, foot, spacing=4)
        layout.setContentsMargins(QMargins(14, 10, 14, 4))
        self.setLayout(layout)
        context.redraw.connect(self._redraw)
        listener.changed.connect(self._redraw)
        self._model.heard.connect(self._show_reading)
        self._redraw()

    def _options(self, close: Callable[[], None]) -> QLayout:
        context, preferences = self._context, self._context.preferences
        lock = Field(setting_entries.TUNER_LOCK, context, "small")
        lock.setPlaceholderText(tr("none"))
        self._any_octave = check_box(tr("Lock in any octave"), "anyOctave", self._lock_any_octave)
        self._strobing = check_box(tr("Strobe"), "strobe", lambda on: preferences.set(strobe=on))
        self._alone = check_box(
            tr("Strobe fills the card"),
            "strobeAlone",
            lambda on: preferences.set(strobe=True, strobe_alone=on),
        )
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
        return column(self._strobing, self._alone, self._steady, self._chime, form, spacing=5)

    def _note_staff(self) -> QWidget:
        from .note_staff import NoteStaff  # late, to keep the start quick

        self._drawn = NoteStaff()
        return self._drawn

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        now = self._context.preferences.now
        spare = self.height() - (300 if now.strobe else 240)
        self._note.set_pixels(min(max(spare // 2, 48), 160))
        self._staff.setFixedHeight(self._note.height())
        self._strings.set_button_height(min(max(self.height() // 10, 36), 60))
        band = min(max(self.height() // 6, 54), 130)
        self._strobe.setMaximumHeight(self.height() if now.strobe_alone else band)

    def _lock_any_octave(self, chosen: bool) -> None:
        state = self._model.state
        self._model.load(replace(state, tuner=replace(state.tuner, any_octave=chosen)))

    def _fill_a4(self, menu: QMenu) -> None:
        for name, hertz in a4_choices(
            self._page.aiming(self._model.state), steady(self._listener.recent.centres)[0]
        ).items():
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
        self._alone.setChecked(now.strobe and now.strobe_alone)
        self._hold.setVisible(self._listener.on)
        self._show_reading()

    def _arrange(self) -> None:
        now, busy = self._context.preferences.now, bool(self._listener.on or self._model.live)
        alone = now.strobe and now.strobe_alone
        if (arranged := (busy, now.strobe, alone)) != self._arranged:
            self._arranged = arranged
            self._idle.setVisible(not busy)
            self._strobe.setVisible(busy and now.strobe)
            for each in (self._reading, self._trace):
                each.setVisible(busy and not alone)
            self._share_height()

    def _show_staff(self, aimed: Nearest | None) -> None:
        state, live = self._model.state, self._model.live
        drawable = aimed and aimed.named and aimed.note.midi in _STAFF_KEYS
        self._staff.setVisible(bool(drawable and self._model.tab is Tab.TUNER))
        if aimed and drawable and self._drawn:
            self._drawn.show_sounding(aimed.note, state)
            self._drawn.setEnabled(bool(live and not live.faded))
            self._drawn.setAccessibleDescription(aimed.name)

    def _show_reading(self) -> None:
        state, live, deviation = self._model.state, self._model.live, self._model.deviation
        texts = (waiting_note(state), "", "")
        if live and deviation and self._model.tab is Tab.TUNER:
            texts = note_words(state, live, deviation)
        for each, text in zip((self._note, self._figures, self._remark), texts, strict=True):
            each.setText(text)
            each.setEnabled(bool(live and not live.faded))
        self._arrange()
        self._show_staff(deviation.nearest if deviation and not deviation.company else None)
        self._note.set_tone("good" if live and tone(deviation) == "good" else "")
        company = bool(deviation and deviation.company)
        self._both.setVisible(company and "twoNotes" in self._context.actions)
        for each in (self._figures, self._remark):
            each.setHidden(company)
        self._set_a4.setVisible(bool(self._listener.recent.centres) and not company)
