"""Adds the exercises, which load on first use."""

from functools import partial

from PySide6.QtWidgets import QDialog

from pitchcalc_gui.features.ear_training import EXERCISES
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context


def install(context: Context) -> None:
    def exercise(name: str) -> QDialog:
        from .ui.exercises import HigherOrLower, TuneIt
        from .ui.matching import MatchIt

        if name == "trainHigher":
            return HigherOrLower(context)
        if name == "trainTune":
            return TuneIt(context)
        return MatchIt(context, intervals=name == "trainInterval")

    def remember(name: str) -> None:
        latest[:] = [name]

    latest = [next(iter(EXERCISES))]
    for name, title in EXERCISES.items():
        context.add_dialog(name, tr(title), partial(exercise, name))
        context.actions[name].triggered.connect(lambda _=False, name=name: remember(name))
    context.actions.add(
        "earTraining", tr("&Ear Training…"), lambda: context.actions.trigger(latest[0])
    )
