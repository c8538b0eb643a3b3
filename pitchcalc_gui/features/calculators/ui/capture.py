"""Puts the steady pitch of the last moment into a field."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from pitchcalc_gui.core import display
from pitchcalc_gui.core.interval import ratio_to_cents
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context

_NEW_NOTE_CENTS = 60


class Capture(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._model = context, context.model
        self._captured_hertz: float | None = None
        add = partial(context.actions.add, presented=True)
        self._commands = (
            add("captureFirst", tr("Capture as First"), partial(self._capture, first=True), "F7"),
            add(
                "captureSecond", tr("Capture as Second"), partial(self._capture, first=False), "F8"
            ),
        )
        for signal in (context.listener.changed, context.model.changed):
            signal.connect(self._follow)
        context.listener.forgot.connect(lambda: self.still_sounds(None))

    def still_sounds(self, hertz: float | None) -> bool:
        """Whether this is the captured note, whose result stays until another begins."""
        captured = self._captured_hertz
        if not (hertz and captured and abs(ratio_to_cents(hertz / captured)) < _NEW_NOTE_CENTS):
            self._captured_hertz = None
        return self._captured_hertz is not None

    def _follow(self) -> None:
        for each in self._commands:
            each.setEnabled(self._context.listener.on and self._model.page.shares_live)

    def _capture(self, *, first: bool) -> None:
        """As one undo step."""
        if not (hertz := self._context.listener.recent.steady_hertz):
            self._context.said.emit(tr("Nothing has been heard yet"))
            return
        state, pitch = self._model.state, Pitch(hertz)
        tab = self._model.tab
        if self._context.load(
            lambda: state.with_first(pitch, tab) if first else replace(state, second=pitch)
        ):
            heard, cents = display.hertz(hertz, 2), display.cents(self._model.state.cents, 2)
            self._context.said.emit(
                tr("Captured {heard}", heard=heard)
                if first
                else tr("Captured {heard}: {cents} from the first", heard=heard, cents=cents)
            )
            if not first and self._model.page.is_calculator:
                self._captured_hertz = hertz
                self._model.forget_live()
