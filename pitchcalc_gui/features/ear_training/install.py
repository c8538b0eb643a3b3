"""Adds the exercises, which load on first use."""

from functools import partial

from PySide6.QtWidgets import QDialog

from ...language import tr, tr_later
from ...workbench.context import Context

_TITLES = {
    "trainHigher": tr_later("Ear Training: &Higher or Lower"),
    "trainTune": tr_later("Ear Training: &Tune It"),
    "trainMatch": tr_later("Ear Training: &Match the Note"),
    "trainInterval": tr_later("Ear Training: Match the &Interval"),
}


def install(context: Context) -> None:
    def exercise(name: str) -> QDialog:
        from .ui.exercises import HigherOrLower, TuneIt
        from .ui.matching import MatchIt

        if name == "trainHigher":
            return HigherOrLower(context)
        if name == "trainTune":
            return TuneIt(context)
        return MatchIt(context, intervals=name == "trainInterval")

    for name, title in _TITLES.items():
        context.add_dialog(name, tr(title), partial(exercise, name))
