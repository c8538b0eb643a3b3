"""The Two notes switch. It passes both heard pitches to the model, and leads a bearing sequence."""

from collections import deque
from dataclasses import replace

from PySide6.QtCore import QObject

from ....audio.live.release import is_released
from ....core import display
from ....core.live import Live
from ....core.note import Pitch
from ....core.readings import SoundingNotes
from ....core.state import State, Tab, Target
from ....core.tuning import Tuning
from ....language import tr
from ....workbench.context import Context
from ....workbench.listener import Listener
from ..aim import Mover
from ..sequence import BearingProgress, bearing_sequence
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
        self._progresses: dict[
            Tuning, BearingProgress
        ] = {}  # each keeps its ticks while it is closed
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
        add("setTemperament", tr("Set It by Its &Beats"), self._begin_sequence)
        add("endTemperament", tr("Close"), self._end_sequence)
        listener.changed.connect(self._follow)
        listener.sampled.connect(self._hear)
        self._model.changed.connect(self._follow_model)
        self._follow()

    def _toggle(self) -> None:
        """From another tab it always leads here."""
        if self._model.page.base is not self.page.base:
            self._switch.setChecked(True)
            self._model.show_tab(Tab.FREQUENCIES)
        self._end_sequence()
        self._follow()

    def _follow(self) -> None:
        on = self._listener.on and self._switch.isChecked()
        self._switch.setEnabled(self._listener.on)
        self._model.stand_in(self.page.base, self.page if on else self.page.base)
        self._capture.setEnabled(self._model.page is self.page)

    def _follow_model(self) -> None:
        self._capture.setEnabled(self._model.page is self.page)
        progress, state = self.page.progress, self._model.state
        planned = self._planned
        if progress and (state.tuning, state.notation) != (planned.tuning, planned.notation):
            self._plan()

    def _plan(self) -> None:
        """Ticks hold only for the tuning that they were given in."""
        self._planned = state = self._model.state
        if steps := bearing_sequence(state):
            self._progresses.setdefault(state.tuning, BearingProgress(steps)).steps = steps
        self.page.progress = self._progresses.get(state.tuning)
        self._model.forget_live()

    def _begin_sequence(self) -> None:
        self._plan()
        if not self.page.progress:
            self._context.warn(tr("This needs a tuning with twelve notes to the octave."))
            return
        self._switch.setChecked(True)
        self._model.show_tab(Tab.FREQUENCIES)
        if self._listener.on:
            self._follow()
        else:
            self._listener.start()

    def _end_sequence(self) -> None:
        self.page.progress = None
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
            if not self.page.progress:
                self._switch.trigger()  # so that the captured pair stays in view

    def _hear(self) -> None:
        page, listening = self.page, self._listener.listening
        if self._model.page is not page or self._listener.held:
            return
        if len(listening.together.hertz) != len(page.heard.hertz):
            self._since = listening.seconds
        page.heard, progress = listening.together, page.progress
        page.heard_names = [self._model.state.nearest(Pitch(n)).name for n in page.heard.hertz]
        lasting = listening.seconds - self._since >= _LASTING_SECONDS
        index = progress.index if progress else 0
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
        if progress:
            deviation = self._model.deviation if live else None
            progress.hear(deviation.in_tune if deviation else None, listening.seconds)
            if live and deviation and deviation.in_tune:
                progress.remember(page.heard.pair or (live.hertz,))
            if lasting and not live:
                progress.pause()
            if progress.index != index:
                self._model.forget_live()

    def _live(self, heard: SoundingNotes, lasting: bool) -> Live | None:
        progress, listening = self.page.progress, self._listener.listening
        if progress and not progress.step.is_played(heard.hertz):
            return None
        if heard.pair:
            return Live(heard.pair[1], heard.pair[1], start_hertz=heard.pair[0], together=heard)
        hertz = listening.steady_hertz if not listening.silent_seconds else None
        if progress and lasting and hertz and progress.step.is_played((hertz,)):
            return Live(hertz, hertz, start_hertz=float(progress.step.tuned.hertz))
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
