"""Sound → Listening Options: the one place for how PitchCalc listens, and what it sounds back."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFormLayout

from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.storage.preferences import SENSITIVITIES
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import check_box, combo, select, slider
from pitchcalc_gui.workbench.widgets.dialog import Dialog
from pitchcalc_gui.workbench.widgets.level_meter import LevelMeter

# Each choice's words, and the preferences that it sets.
_STROBES = {
    tr_later("None"): {"strobe": False},
    tr_later("Above the line of pitch"): {"strobe": True, "strobe_alone": False},
    tr_later("In place of the line"): {"strobe": True, "strobe_alone": True},
}
_BEEPS = {
    tr_later("Never"): {"verdict_sounds": False, "chime": False},
    tr_later("When in tune"): {"verdict_sounds": False, "chime": True},
    tr_later("For low, high and in tune"): {"verdict_sounds": True},
}
_CLEAR_OF_THE_TABS = QPoint(20, 140)


class ListeningOptions(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window, "listeningOptions", tr("Listening options"))
        self._preferences = preferences = context.preferences
        sensitivity = slider(
            tr("Sensitivity"),
            SENSITIVITIES[0],
            SENSITIVITIES[-1],
            preferences.now.sensitivity,
            lambda value: preferences.set(sensitivity=value),
        )
        sensitivity.setObjectName("sensitivity")
        self._steady = check_box(
            tr("Steady needle"),
            "steadyNeedle",
            lambda on: preferences.set(response="steady" if on else "quick"),
        )
        self._headphones = check_box(
            tr("I am wearing headphones"), "headphones", lambda on: preferences.set(headphones=on)
        )
        self._lists = (
            (self._list(tr("Strobe"), "strobe", _STROBES), _STROBES),
            (self._list(tr("Beep"), "beep", _BEEPS), _BEEPS),
        )
        form = QFormLayout()
        form.addRow(tr("Level"), LevelMeter(context))
        form.addRow(tr("Sensitivity"), sensitivity)
        for box, _ in self._lists:
            form.addRow(box.accessibleName(), box)
        self.assemble(form, self._steady, self._headphones)
        preferences.changed.connect(self._redraw)
        self._redraw()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous() and (window := self.parentWidget()):
            self.move(window.geometry().topLeft() + _CLEAR_OF_THE_TABS)

    def _list(self, title: str, name: str, choices: Mapping[str, Mapping[str, bool]]) -> QComboBox:
        titles = {each: tr(each) for each in choices}
        return combo(title, name, titles, lambda each: self._preferences.set(**choices[each]))

    def _redraw(self) -> None:
        now = self._preferences.now
        self._steady.setChecked(now.response == "steady")
        self._headphones.setChecked(now.headphones)
        for box, choices in self._lists:
            for choice, values in choices.items():
                if all(getattr(now, key) == value for key, value in values.items()):
                    select(box, choice)
