"""The Two notes switch. It passes both heard pitches to the model, and leads a bearing sequence."""

from collections import deque
from dataclasses import replace

from PySide6.QtCore import QObject

from ....audio.live.release import is_released
from ....core import display
from ....core.live import Live
from ....core.note import Pitch
from ....core.readings import Together
from ....core.state import State, Tab, Target
from ....core.tuning import Tuning
from ....language import tr
from ....workbench.context import Context
from ....workbench.listener import Listener
from ..aim import Mover
from ..sequence import Course, bearing_sequence
from .page import PairPage

_KEPT = 10  # readings, about 0.6 s. A pair is left at their middle one, and not at its release
_LASTING_SECONDS = 0.7  # of one note or three, before they take a pair's place
_SAME_SHARE = 0.03  # of their pitch: these are the same two notes


class TwoNotes(QObject):
    def __init__(self, context: Context, listener: Listener) -> None:
        super().__init__(context)
        self.page = PairPage()
        self._context, self._model, self._listener = context, context.model, listener
        self._recent: deque[Live] = deque(maxlen=_KEPT)
        self._since = 0.0  # when the number of notes last changed
        self._courses: dict[Tuning, Course] = {}  # each keeps its ticks while it is closed
        self._planned: State = self._model.state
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
        add("setTemperament", tr("Set It by Its &Beats"), self._begin_course)
        add("endTemperament", tr("Close"), self._end_course)
        listener.changed.connect(self._follow)
        listener.sampled.connect(self._hear)
        self._model.changed.connect(self._follow_model)
        self._follow()

    def _toggle(self) -> None:
        """From another tab it always leads here."""
        if self._model.page.base is not self.page.base:
            self._switch.setChecked(True)
            self._model.show_tab(Tab.FREQUENCIES)
        self._end_course()
        self._follow()

    def _follow(self) -> None:
        on = self._listener.on and self._switch.isChecked()
        self._switch.setEnabled(self._listener.on)
        self._model.stand_in(self.page.base, self.page if on else self.page.base)
        self._capture.setEnabled(self._model.page is self.page)

    def _follow_model(self) -> None:
        self._capture.setEnabled(self._model.page is self.page)
        course, state = self.page.course, self._model.state
        planned = self._planned
        if course and (state.tuning, state.notation) != (planned.tuning, planned.notation):
            self._plan()

    def _plan(self) -> None:
        """Ticks hold only for the tuning that they were given in."""
        self._planned = state = self._model.state
        if stages := bearing_sequence(state):
            self._courses.setdefault(state.tuning, Course(stages)).stages = stages
        self.page.course = self._courses.get(state.tuning)
        self._model.forget_live()

    def _begin_course(self) -> None:
        self._plan()
        if not self.page.course:
            self._context.warn(tr("This needs a tuning with twelve notes to the octave."))
            return
        self._switch.setChecked(True)
        self._model.show_tab(Tab.FREQUENCIES)
        self._follow() if self._listener.on else self._listener.start()

    def _end_course(self) -> None:
        self.page.course = None
        self._model.forget_live()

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
            if not self.page.course:
                self._switch.trigger()  # so that the captured pair stays in view

    def _hear(self) -> None:
        page, listening = self.page, self._listener.listening
        if self._model.page is not page or self._listener.held:
            return
        if len(listening.together.hertz) != len(page.heard.hertz):
            self._since = listening.seconds
        page.heard, course = listening.together, page.course
        page.heard_names = [self._model.state.nearest(Pitch(n)).name for n in page.heard.hertz]
        lasting = listening.seconds - self._since >= _LASTING_SECONDS
        index = course.index if course else 0
        live = self._live(page.heard, lasting)
        if live and self._recent and is_released(listening.readings):
            pass  # the last reading stands
        elif live:
            self._show(live)
        elif page.heard.hertz and lasting:
            self._recent.clear()
            self._model.show_live(None)
        elif self._recent:
            by_size = sorted(self._recent, key=lambda each: each.hertz / (each.start_hertz or 1))
            self._recent.clear()
            self._model.go_back_to(by_size[len(by_size) // 2])
        if course:
            deviation = self._model.deviation if live else None
            course.hear(deviation.in_tune if deviation else None, listening.seconds)
            if live and deviation and deviation.in_tune:
                course.remember(page.heard.pair or (live.hertz,))
            if lasting and not live:
                course.pause()
            if course.index != index:
                self._model.forget_live()

    def _live(self, heard: Together, lasting: bool) -> Live | None:
        course, listening = self.page.course, self._listener.listening
        if course and not course.stage.is_played(heard.hertz):
            return None
        if heard.pair:
            return Live(heard.pair[1], heard.pair[1], start_hertz=heard.pair[0], together=heard)
        hertz = listening.steady_hertz if not listening.silent_seconds else None
        if course and lasting and hertz and course.stage.is_played((hertz,)):
            return Live(hertz, hertz, start_hertz=float(course.stage.tuned.hertz))
        return None

    def _show(self, live: Live) -> None:
        page, last = self.page, self._recent[-1] if self._recent else None
        before, now = ((each.start_hertz or 1, each.hertz) for each in (last or live, live))
        if not last or any(abs(a / b - 1) > _SAME_SHARE for a, b in zip(before, now, strict=True)):
            self._recent.clear()
            page.blamed = Mover.EITHER
        if len(self._recent) == _KEPT - 1 and (aim := page.aim(self._model.state, live)):
            page.blamed = Mover.LOWER if aim.moves_lower else Mover.UPPER
        self._recent.append(live)
        self._model.show_live(live)
