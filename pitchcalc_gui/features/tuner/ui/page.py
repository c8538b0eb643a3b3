"""The Tuner's page: it leaves talk out, and hands the rest to the task in hand."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.audio.live.talk import ANY_NOTE, OPEN_STRING, TalkGuard
from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.instrument_choice import instrument_key
from pitchcalc_gui.core.instruments import KEYBOARDS
from pitchcalc_gui.core.live import Live, ended, with_heard
from pitchcalc_gui.core.setting_entries import with_drone
from pitchcalc_gui.core.state import State, Step, Tab, Target
from pitchcalc_gui.features.tuner.second_note import SecondNoteDetector
from pitchcalc_gui.features.tuner.strings import StringsTask
from pitchcalc_gui.features.tuner.task import Task
from pitchcalc_gui.features.tuner.text import doubt_words
from pitchcalc_gui.features.tuner.traced_notes import TracedNote, TracedNotes
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.page import ListenFor, Page
from pitchcalc_gui.workbench.stage.slide import Scene, Slide

if TYPE_CHECKING:
    from pitchcalc_gui.features.tuner.keyboard.ui.jobs import Jobs

_KEYBOARD_SCALE_CENTS = 10


class TunerPage(Page):
    tab = tab_name = Tab.TUNER
    leads_with_words = zoomable = step_is_settings = True
    play_command = "drone"

    def __init__(self, context: Context) -> None:
        self._context, self._model = context, context.model
        self.traced, self.strings = TracedNotes(), StringsTask()
        self.tool: Task | None = None  # takes the place of the instrument's own task
        self.make_slide: Callable[[Scene], Slide] = super().slide
        self._any_note = Task()
        self._droning = False
        self._instrument = instrument_key(self._model.state)
        self._forget()
        context.listener.forgot.connect(self._forget)
        context.playback.changed.connect(self._follow_drone)
        context.model.changed.connect(self._trace_again)

    @cached_property
    def jobs(self) -> "Jobs":
        from pitchcalc_gui.features.tuner.keyboard.ui.jobs import (
            Jobs,
        )  # late, to keep the start quick

        return Jobs(self._context)

    @property
    def has_keyboard(self) -> bool:
        state = self._model.state
        return instrument_key(state) in KEYBOARDS and not state.tuner.strings.keys

    @property
    def task(self) -> Task:
        tuner = self._model.state.tuner
        if self.tool:
            return self.tool
        if tuner.drone.judges and self._droning:
            return self._any_note
        if self.has_keyboard:
            return self.jobs.task
        return self.strings if tuner.strings.keys else self._any_note

    def _forget(self) -> None:
        self.traced.judge_again(None)
        self._talk, self._second_note = TalkGuard(), SecondNoteDetector()
        self._before_sound: tuple[Live | None, deque[TracedNote]] = (None, self.traced.notes.copy())

    def _follow_drone(self) -> None:
        if self._context.playback.droning != self._droning:
            self._droning = not self._droning
            if self._model.faded:  # it was played against the other target
                self._model.show_live(None)
            self._model.aim_afresh()

    def _trace_again(self) -> None:
        before, self._instrument = self._instrument, instrument_key(self._model.state)
        if before != self._instrument and self._model.page is self and self._model.faded:
            self._model.forget_live()  # it was played on another instrument
        self.traced.judge_again(self._model.deviation if self._model.page is self else None)

    def judging(self, state: State) -> State:
        """A drone judges only while it sounds."""
        idle = state.tuner.drone.judges and not self._droning
        return self.task.judging(with_drone(state, judges=False) if idle else state)

    def settings_words(self, state: State) -> str:
        return super().settings_words(self.judging(state))

    @property
    def uses_zone(self) -> bool:
        return not self.has_keyboard

    @property
    def status_item(self) -> QWidget | None:
        return self.jobs.zone_button if self.has_keyboard else None

    def listen_for(self, state: State, deviation: Deviation | None) -> ListenFor:
        strobe = self._context.preferences.now.strobe
        hertz = float(deviation.target_hertz) if deviation and strobe else None
        return ListenFor(True, hertz, self.task.expected(self.judging(state)))

    def hear(self, readings: ReadingBlock, state: State, live: Live | None) -> Live | None:
        task, state = self.task, self.judging(state)
        self._talk.source = ANY_NOTE if task is self._any_note else OPEN_STRING
        if not self._talk.sounding:
            self._before_sound = (live, self.traced.notes.copy())
        others = self._second_note.hear(readings, task.expected(state))
        readings = self._talk.without_talk(readings)
        if self._talk.spoke and not others:
            task.forget_sound()
            self.traced.go_back_to(self._before_sound[1])
            return ended(self._before_sound[0])
        live = task.hear(readings, others, state, live)
        if (deviation := task.deviation(state, live)) and live and not live.faded:
            self.traced.add(deviation, readings.start_seconds, readings.end_seconds)
        else:
            self.traced.end(deviation)
        return live

    @property
    def subject(self) -> tuple[object, ...]:
        task = self.task
        return self._droning, task, *task.subject

    @property
    def scale_cents(self) -> int:
        chosen = self._context.preferences.now.scale_cents
        return min(chosen, _KEYBOARD_SCALE_CENTS) if self.has_keyboard else chosen

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        return self.task.deviation(self.judging(state), live)

    def large_note(self, state: State, deviation: Deviation | None) -> str:
        return self.task.large_note(self.judging(state), deviation, self._model.live)

    def plain_words(self, deviation: Deviation) -> str:
        return self.task.plain_words(deviation, self._model.live)

    def doubt_words(self, deviation: Deviation) -> str:
        return doubt_words(deviation)

    def idle_words(self, listening: bool) -> tuple[str, str]:
        state = self.judging(self._model.state)
        return self.task.idle_words(state) if listening else super().idle_words(listening)

    def result(self, state: State, live: Live | None) -> Step:
        """Its note against the pitch heard."""
        deviation, state = self.deviation(state, live), self.judging(state)
        if not live or not deviation or not deviation.nearest:
            return super().result(state, live)
        target = state.as_pitch(replace(deviation.nearest, hertz=deviation.target_hertz))
        pair = replace(with_heard(state, live.hertz), first=target)
        return Step("", Tab.FREQUENCIES, pair.with_target(Tab.FREQUENCIES, Target.FIRST))

    def slide(self, scene: Scene) -> Slide:
        return self.make_slide(scene)
