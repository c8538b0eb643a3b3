"""The step of a job that is set by its beats, and the beats that are heard."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from pitchcalc_gui.core.pair_text import wants_words
from pitchcalc_gui.core.state import Tab, Target
from pitchcalc_gui.features.tuner.keyboard.by_beats import BeatsTask
from pitchcalc_gui.features.tuner.keyboard.text import step_beats, step_words
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import button, column, combo, row
from pitchcalc_gui.workbench.widgets.heard_beats import HeardBeats

from .jobs import Jobs


class BeatsPanel(QWidget):
    def __init__(self, context: Context, jobs: Jobs) -> None:
        super().__init__()
        self._model, self._jobs = context.model, jobs
        self._list = combo(tr("Step"), "bearingSteps", {}, self._turn_to)
        self._list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._back = button(
            tr("Back"), lambda: self._turn_to(self._list.currentIndex() - 1), role="chip"
        )
        self._beats = HeardBeats(prefix="job_")
        self.setLayout(
            column(row((self._list, 1), self._back, spacing=4), (self._beats, 1), spacing=4)
        )
        self._shown: object = None
        for signal in (context.redraw, context.model.heard):
            signal.connect(self._redraw)
        self._redraw()

    def _turn_to(self, index: int) -> None:
        if isinstance(task := self._jobs.task, BeatsTask):
            task.turn_to(index)
            self._model.forget_live()

    def _redraw(self) -> None:
        if self._model.tab is not Tab.TUNER or not isinstance(task := self._jobs.task, BeatsTask):
            return
        live, state = self._model.live, task.judging(self._model.state)
        wants = wants_words(Target.TUNING, state)
        self._beats.show_beats(task.aim(live), live, wants, step_beats(task.step))
        if (shown := (task, task.index, self._jobs.job)) != self._shown:
            self._shown = shown
            self._list.clear()
            for index, step in enumerate(task.steps):
                tick = "✓ " if task.is_done(step) else ""
                self._list.addItem(
                    f"{tick}{index + 1}/{len(task.steps)}  {step_words(step)}", index
                )
            self._list.setCurrentIndex(task.index)
            self._back.setEnabled(task.index > 0)
