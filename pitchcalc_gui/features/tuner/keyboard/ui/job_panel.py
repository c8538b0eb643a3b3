"""On the Tuner's tab: which job, which way, and how far it has come."""

import time
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.features.tuner.keyboard.text import begun_words, progress_words
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import button, column, label, row
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel
from pitchcalc_gui.workbench.widgets.value_button import ValueButton

from .job_window import JobWindow
from .jobs import Jobs
from .key_map import KeyMap


class JobRow(QWidget):
    def __init__(self, context: Context, jobs: Jobs) -> None:
        super().__init__()
        self._context, self._jobs = context, jobs
        self._name = ValueButton(tr("Job"), "job", self._show_menu)
        self._ways = {
            by_beats: button(text, partial(jobs.choose_way, by_beats), role="chip")
            for by_beats, text in ((False, tr("By the needle")), (True, tr("By its beats")))
        }
        for each in self._ways.values():
            each.setCheckable(True)
        self.setLayout(row(self._name, None, *self._ways.values(), spacing=4))
        context.redraw.connect(self._redraw)
        self._redraw()

    def _show_menu(self) -> None:
        jobs, menu = self._jobs, QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for job in jobs.kept():
            text = f"{quoted(job.name, 40)} · {progress_words(job)}".replace("&", "&&")
            item = menu.addAction(text, partial(jobs.open, job))
            item.setCheckable(True)
            item.setChecked(job.path == jobs.job.path)
        menu.addSeparator()
        menu.addAction(tr("New job…"), partial(self._ask, new=True))
        menu.addAction(tr("Name and compass…"), partial(self._ask, new=False))
        menu.addAction(tr("Begin again"), self._begin_again).setEnabled(bool(jobs.job.ticks))
        menu.addAction(tr("Delete this job"), self._delete).setEnabled(jobs.job.path.exists())
        menu.popup(self._name.mapToGlobal(self._name.rect().bottomLeft()))

    def _ask(self, *, new: bool) -> None:
        window = JobWindow(self._context, self._jobs, new=new)
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.open()

    def _agrees(self, title: str, question: str) -> bool:
        choice = QMessageBox.StandardButton
        answer = QMessageBox.question(self, title, question, choice.Yes | choice.No, choice.No)
        return answer == choice.Yes

    def _begin_again(self) -> None:
        if self._agrees(tr("Begin again"), tr("Take away every tick of this job?")):
            self._jobs.change(ticks={}, checks=frozenset(), begun=time.time())

    def _delete(self) -> None:
        if self._agrees(tr("Delete this job"), tr("Delete this job and its ticks?")):
            self._jobs.delete()

    def _redraw(self) -> None:
        job = self._jobs.job
        self._name.show_value(job.name)
        for by_beats, each in self._ways.items():
            each.setChecked(by_beats == job.by_beats)


class JobProgress(QWidget):
    def __init__(self, context: Context, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._progress = FitLabel(17, name="jobProgress", bold=True)
        self._begun = label(role="caption", name="jobBegun")
        self._keys = KeyMap(context, jobs)
        self._keys.setObjectName("keyMap")
        self.setLayout(column(row((self._progress, 1), self._begun), self._keys, spacing=4))
        for signal in (context.redraw, context.model.heard):
            signal.connect(self._redraw)
        self._redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._keys.setFixedHeight(min(max(self.window().height() // 4 - 45, 70), 130))

    def _redraw(self) -> None:
        job = self._jobs.job
        self._progress.setText(progress_words(job))
        self._progress.set_tone("good" if job.is_done else "")
        if (words := begun_words(job) if job.ticks else "") != self._begun.text():
            self._begun.setText(words)
