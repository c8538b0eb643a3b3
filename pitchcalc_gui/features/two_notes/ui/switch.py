"""The Two notes switch. It also captures both notes."""

from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from pitchcalc_gui.core import display
from pitchcalc_gui.core.interval_sound import Mode
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.state import Tab, Target
from pitchcalc_gui.core.synth_phrase import chord
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import action_button, button, frame, row

from .page import PairPage


class TwoNotesSwitch(QObject):
    def __init__(self, context: Context, page: PairPage) -> None:
        super().__init__(context)
        self.page, listener = page, context.listener
        self._context, self._model, self._listener = context, context.model, listener
        add = context.actions.add
        self._switch = add(
            "twoNotes",
            tr("T&wo Notes"),
            self._toggle,
            "Ctrl+Shift+N",
            checkable=True,
            stage_keys="W",
        )
        self._capture = add(
            "captureBoth", tr("Capture Both"), self._capture_both, "F9", presented=True
        )
        listener.changed.connect(self._follow)
        self._model.changed.connect(lambda: self._capture.setEnabled(self._model.page is page))
        context.offers.step_begun.connect(self._make_way)
        self._follow()

    def is_on(self) -> bool:
        return self._listener.on and self._switch.isChecked()

    def make_buttons(self) -> QWidget:
        buttons = row(
            action_button(tr("Two notes"), self._switch, "chip"),
            action_button(tr("Capture both"), self._capture, "chip"),
            button(tr("▶ Hear the target"), self._play_target, role="chip"),
            spacing=4,
        )
        return frame("", buttons)

    def _play_target(self) -> None:
        sound = self.page.sound(self._model.state, Mode.TOGETHER, True)
        self._context.playback.play_phrase(chord(sound.first_hertz, sound.second_hertz, seconds=3))

    def _make_way(self) -> None:
        """A lesson's step has pitches of its own to show."""
        self._switch.setChecked(False)
        self._follow()

    def _toggle(self) -> None:
        """From another tab it always leads here."""
        if self._model.page.tab_name != self.page.tab_name:
            self._switch.setChecked(True)
            self._model.show_tab(Tab.FREQUENCIES)
        self._follow()

    def _follow(self) -> None:
        self._switch.setEnabled(self._listener.on)
        if self._model.page.is_calculator:
            self._model.show_tab(self._model.page.tab_name)
        self._capture.setEnabled(self._model.page is self.page)

    def _capture_both(self) -> None:
        live, state = self._model.live, self._model.state
        if not (live and live.start_hertz):
            self._context.said.emit(tr("Nothing has been heard yet"))
            return
        pair = replace(state, first=Pitch(live.start_hertz), second=Pitch(live.hertz))
        if self.page.target(state) is Target.PURE:
            pair = pair.with_target(Tab.FREQUENCIES, Target.PURE)
        if self._context.load(lambda: pair):
            heard = " → ".join(display.hertz(each, 2) for each in (live.start_hertz, live.hertz))
            self._context.said.emit(tr("Captured {heard}", heard=heard))
            self._switch.trigger()  # so that the captured pair stays in view
