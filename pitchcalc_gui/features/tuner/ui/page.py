"""What the Tuner hears, shows on the gauge, stores and presents."""

from collections import deque
from dataclasses import replace
from functools import cached_property

from ....audio.live.recent_readings import ReadingBlock
from ....audio.live.talk import TalkGuard
from ....core.deviation import Deviation
from ....core.live import Live, ended, measure_live, next_live, with_heard
from ....core.note import Note
from ....core.setting_entries import with_drone
from ....core.state import State, Step, Tab, Target
from ....workbench.context import Context
from ....workbench.page import ListenFor, Page
from ....workbench.stage.slide import Scene, Slide
from ....workbench.verdict_text import plain_words
from ....workbench.widgets.picture import Picture
from ..saddles import Saddles
from ..second_note import SecondNoteDetector
from ..text import other_notes_words
from ..traced_notes import TracedNote, TracedNotes
from .slide import tuner_slide
from .strobe import Strobe
from .trace import Trace


class TunerPage(Page):
    tab = tab_name = Tab.TUNER
    leads_with_words = zoomable = step_is_settings = True
    play_command = "drone"

    def __init__(self, context: Context) -> None:
        self._context, self._model = context, context.model
        self.traced = TracedNotes()
        self.saddle: tuple[Saddles, Note | None] | None = None  # while a saddle is being set
        self._droning = False
        self._forget()
        context.listener.forgot.connect(self._forget)
        context.playback.changed.connect(self._follow_drone)
        context.model.changed.connect(self._trace_again)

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
        self.traced.judge_again(self._model.deviation if self._model.page is self else None)

    def aiming(self, state: State) -> State:
        """A drone judges only while it sounds."""
        idle = state.tuner.drone.judges and not self._droning
        return with_drone(state, judges=False) if idle else state

    def listen_for(self, deviation: Deviation | None) -> ListenFor:
        strobe = deviation and self._context.preferences.now.strobe
        return ListenFor(True, float(deviation.target_hertz) if deviation and strobe else None)

    def hear(self, readings: ReadingBlock, state: State, live: Live | None) -> Live | None:
        self._second_note.add(readings.sounding, readings.end_seconds)
        if state.tuner.strings.keys:  # so it is no voice, and talk can be left out
            if not self._talk.sounding:
                self._before_sound = (live, self.traced.notes.copy())
            readings = self._talk.without_talk(readings)
            if self._talk.spoke:
                self.traced.go_back_to(self._before_sound[1])
                return ended(self._before_sound[0])
        others = self._second_note.heard
        hertz = readings.hertz or (others.hertz[0] if others else None)
        live = next_live(self.aiming(state), self.tab, live, hertz, readings.steady_hertz)
        if live and hertz:
            live = replace(live, vibrato=readings.vibrato, together=others)
        if (deviation := self.deviation(state, live)) and hertz:
            self.traced.add(deviation, readings.start_seconds, readings.end_seconds)
        elif deviation:
            self.traced.end(deviation)
        return live

    @property
    def subject(self) -> tuple[object, ...]:
        return self._droning, self.saddle

    @property
    def scale_cents(self) -> int:
        return self._context.preferences.now.scale_cents

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        if self.saddle:
            saddles, string = self.saddle
            return saddles.judge(string, state, live) if string else None
        deviation = measure_live(self.aiming(state), self.tab, live) if live else None
        if deviation and live and live.together:
            return replace(
                deviation, doubtful=True, company=other_notes_words(live.together, state)
            )
        return deviation

    def plain_words(self, deviation: Deviation) -> str:
        return plain_words(deviation)

    def result(self, state: State, live: Live | None) -> Step:
        """Its note against the pitch heard."""
        deviation, state = self.deviation(state, live), self.aiming(state)
        if not live or not deviation or not deviation.nearest:
            return super().result(state, live)
        pair = replace(with_heard(state, live.hertz), first=state.as_pitch(deviation.nearest))
        return Step("", Tab.FREQUENCIES, pair.with_target(Tab.FREQUENCIES, Target.FIRST))

    def slide(self, scene: Scene) -> Slide:
        strobe = self._context.preferences.now.strobe
        return tuner_slide(self._context, scene, self._stage_pictures[strobe])

    @cached_property
    def _stage_pictures(self) -> tuple[Picture, Picture]:
        return Trace(self._context, self.traced), Strobe(self._context)
