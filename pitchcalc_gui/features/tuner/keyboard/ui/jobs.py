"""The open job. It is saved with every change, and keeps its own A4 and temperament."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from pitchcalc_gui.core import display
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import instrument_key, key_title, with_instrument
from pitchcalc_gui.core.instruments import KEYBOARDS, TABLE
from pitchcalc_gui.core.interval import Number
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.core.state import Tab
from pitchcalc_gui.features.tuner.keyboard.bearings import holds_the_bearings
from pitchcalc_gui.features.tuner.keyboard.by_beats import BeatsTask
from pitchcalc_gui.features.tuner.keyboard.by_needle import NeedleTask
from pitchcalc_gui.features.tuner.keyboard.job import Job, keyboard_tuning
from pitchcalc_gui.features.tuner.keyboard.job_file import list_jobs, new_path, read_job, save_job
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.files import cause, numbered
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import menu_button, retitle

_ZONES_CENTS = ("0.5", "1", "2", "3", "5")


class Jobs(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._model = context, context.model
        self._folder = context.home / "jobs"
        self._settings = (instrument_key(self._model.state), self._model.state.tuning)
        self._job: Job | None = None
        self._task: NeedleTask | None = None
        self._task_for: object = None
        self._unsaved = False  # the disk lacks the latest changes
        self.zone_button = menu_button("", "jobZone", self._fill_zones, "flat")
        self.zone_button.setParent(context.window)
        self.zone_button.hide()
        context.model.changed.connect(self._follow_settings)

    @property
    def job(self) -> Job:
        """The latest for the instrument that is chosen; or a new one, saved once it changes."""
        instrument = instrument_key(self._model.state)
        if instrument not in KEYBOARDS:
            instrument = self._job.instrument if self._job else KEYBOARDS[0]
        if not self._job or self._job.instrument != instrument:
            own = (each for each in self.kept() if each.instrument == instrument)
            self._job = next(own, None) or self.blank(str(instrument))
            self._show_zone(self._job)
        return self._job

    @property
    def task(self) -> NeedleTask:
        job, state = self.job, self._model.state
        made_for = (job.path, job.begun, job.compass, job.tuning, job.by_beats, state.notation)
        if not self._task or made_for != self._task_for:
            self._task_for = made_for
            parts = (lambda: self.job, self._save)
            by_beats = job.by_beats and self.can_use_beats
            self._task = BeatsTask(*parts, state) if by_beats else NeedleTask(*parts)
        return self._task

    @property
    def can_use_beats(self) -> bool:
        return holds_the_bearings(self.job.compass)

    @property
    def next_words(self) -> str:
        return self.task.next_words(self._model.state)

    def kept(self) -> list[Job]:
        jobs, problems = list_jobs(self._folder)
        if problems:
            self._context.warn(problems[0], "jobs")
        return jobs

    def blank(self, instrument: str) -> Job:
        taken, tuning = {each.name for each in self.kept()}, self._model.state.tuning
        name = next(each for each in numbered(key_title(instrument)) if each not in taken)
        path, compass = new_path(self._folder), TABLE[instrument].keys
        return Job(path, name, instrument, *compass, keyboard_tuning(tuning), time.time())

    def open(self, job: Job) -> None:
        """With its instrument, A4 and temperament."""
        self._job, self._settings = job, (job.instrument, job.tuning)
        self._save(lambda same: same)  # so that it is the one that is resumed
        self._context.solve("jobTuning")
        self._model.show_live(None)
        state = with_instrument(self._model.state, job.instrument)
        self._context.load(lambda: replace(state, tuning=job.tuning))

    def change(self, **changes: Any) -> None:
        self._save(lambda job: replace(job, **changes))
        self._model.forget_live()

    def choose_way(self, by_beats: bool) -> None:
        if by_beats and not self.can_use_beats:
            self._context.warn(tr("This needs a compass that includes F3 to A4."), "jobWay")
        else:
            self._context.solve("jobWay")
        self.change(by_beats=by_beats and self.can_use_beats)

    def choose(self, key: int) -> None:
        self.task.choose(key)
        self._model.forget_live()

    def go_on(self) -> None:
        self.task.go_on()
        self._model.forget_live()

    def delete(self) -> None:
        try:
            self.job.path.unlink(missing_ok=True)
        except OSError as error:
            self._warn(error)
            return
        self._job = None
        self._model.forget_live()

    def set_by_beats(self) -> None:
        """The tuning in the settings, in the job that has it or else in a new one."""
        state = self._model.state
        if keyboard_tuning(state.tuning) != state.tuning:
            self._context.warn_until_changed(
                tr("This needs a tuning with twelve notes to the octave.")
            )
            return
        job = self.job
        fits = job.tuning == state.tuning and holds_the_bearings(job.compass)
        self.open(job if fits else self.blank(job.instrument))
        self.change(by_beats=True)
        self._model.show_tab(Tab.TUNER)
        if not self._context.listener.on:
            self._context.listener.start()

    def _save(self, change: Callable[[Job], Job]) -> None:
        """Over what is on the disk, which another copy may have added to."""
        job = self.job
        if not self._unsaved and job.path.exists():
            with suppress(InputError):
                job = read_job(job.path)
        self._job = job = change(job)
        self._show_zone(job)
        try:
            save_job(job)
        except OSError as error:
            self._unsaved = True
            self._warn(error)
        else:
            self._unsaved = False
            self._context.solve("job")

    def _warn(self, error: OSError) -> None:
        words = tr("{file} could not be saved: {cause}", file=self.job.name, cause=cause(error))
        self._context.warn(words, "job")

    def _follow_settings(self) -> None:
        """Until a key is ticked, the job takes the A4 and temperament that the user chooses."""
        state = self._model.state
        before, self._settings = self._settings, (instrument_key(state), state.tuning)
        in_view = self._model.tab is Tab.TUNER and self._settings[0] in KEYBOARDS
        if not in_view or (tuning := keyboard_tuning(state.tuning)) == (job := self.job).tuning:
            self._context.solve("jobTuning")
        elif not job.path.exists() and not job.ticks:
            self._job = replace(job, tuning=tuning)
            self._model.aim_afresh()
        elif state.tuning != before[1] and not job.ticks:
            self.change(tuning=tuning)
        elif state.tuning != before[1]:
            words = tr(
                "“{job}” keeps the A4 and temperament that it was begun in. "
                "Your change applies to the other tabs, and to a new job.",
                job=quoted(job.name, 40),
            )
            self._context.warn(words, "jobTuning")

    def _fill_zones(self, menu: QMenu) -> None:
        for cents in map(Fraction, _ZONES_CENTS):
            item = menu.addAction(_zone_words(cents), partial(self.change, zone_cents=cents))
            item.setCheckable(True)
            item.setChecked(cents == self.job.zone_cents)

    def _show_zone(self, job: Job) -> None:
        retitle(self.zone_button, f"{_zone_words(job.zone_cents)} ▾")


def _zone_words(cents: Number) -> str:
    return tr("In tune ±{cents} ¢", cents=display.entered(cents))
