"""What each calculator hears, shows on the gauge, stores and presents."""

from collections import deque
from dataclasses import replace
from functools import cached_property

from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.audio.live.talk import BENT_NOTE, TalkGuard
from pitchcalc_gui.core import entries
from pitchcalc_gui.core.interval import Cents
from pitchcalc_gui.core.interval_sound import Mode
from pitchcalc_gui.core.live import Live, ended, next_live, with_heard, with_start
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.state import TAB_TARGETS, State, Step, Tab, Target
from pitchcalc_gui.features.calculators.bends import Attempt, Bends
from pitchcalc_gui.language import tr_later
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.page import Inputs, Page
from pitchcalc_gui.workbench.stage.slide import Scene, Slide
from pitchcalc_gui.workbench.widgets.field import Field

from .beat_picture import BeatPicture
from .capture import Capture
from .slide import calculation_slide

_RATIO: Inputs = (entries.RATIO, tr_later("from"), entries.RATIO_BASE)
_RATIO_CENTS: Inputs = (entries.RATIO_CENTS, tr_later("¢ from"), entries.RATIO_BASE)
_BEND_TO: Inputs = (entries.BEND_ORIGINAL, tr_later("bent to"), entries.BEND_BENT)
_BEND_BY: Inputs = (entries.BEND_ORIGINAL, tr_later("bent by"), entries.BEND_CENTS, "¢")


class CalculatorPage(Page):
    is_calculator = True
    modes: tuple[Mode, ...] = (Mode.FIRST, Mode.SECOND, Mode.IN_TURN, Mode.TOGETHER)
    nudged_input = 1

    def __init__(self, context: Context, capture: Capture) -> None:
        self.tab_name = self.tab
        self._context, self._capture = context, capture

    def focus(self) -> None:
        if self.widget and isinstance(field := self.widget.focusProxy(), Field):
            field.setFocus()
            field.selectAll()

    @property
    def targets(self) -> tuple[Target, ...]:
        return TAB_TARGETS[self.tab]

    def hear(self, readings: ReadingBlock, state: State, live: Live | None) -> Live | None:
        if self._capture.still_sounds(readings.hertz):
            return live
        return super().hear(readings, state, live)

    def slide(self, scene: Scene) -> Slide:
        return calculation_slide(self._context, scene, self._beats)

    @cached_property
    def _beats(self) -> BeatPicture:
        return BeatPicture()


class FrequenciesPage(CalculatorPage):
    @property
    def in_use(self) -> Page:
        heard = self._context.offers.two_notes
        return heard.page if heard and heard.is_on() else self


class RatioPage(CalculatorPage):
    tab = Tab.RATIO
    nudged_input = 0

    def may_choose_target(self, live: Live | None) -> bool:
        return live is None  # live, the ratio is the target

    def result(self, state: State, live: Live | None) -> Step:
        if not live:
            return super().result(state, live)
        # Only a bend's goal can hold the entered ratio.
        aimed = replace(with_heard(state, live.hertz), goal_cents=state.interval.cents)
        return Step("", Tab.BEND, aimed.with_target(Tab.BEND, Target.GOAL))

    def inputs(self, state: State) -> Inputs:
        return _RATIO_CENTS if isinstance(state.second, Cents) else _RATIO


class BendPage(CalculatorPage):
    tab = Tab.BEND
    modes = tuple(Mode)

    def __init__(self, context: Context, capture: Capture) -> None:
        super().__init__(context, capture)
        self._forget()
        context.listener.forgot.connect(self._forget)

    def _forget(self) -> None:
        self.bends, self._talk = Bends(), TalkGuard(BENT_NOTE)
        self._before_sound: tuple[Live | None, deque[Attempt]] = (None, self.bends.attempts.copy())

    def hear(self, readings: ReadingBlock, state: State, live: Live | None) -> Live | None:
        """Each plucked note is the start of a bend. What turns out to be talk is taken back."""
        if not self._talk.sounding:
            self._before_sound = (live, self.bends.attempts.copy())
        readings = self._talk.without_talk(readings)
        for moment in readings.moments:
            self.bends.add(moment.reading, moment.centre_hertz)
        if self._talk.spoke:
            self.bends.attempts, self.bends.current = self._before_sound[1].copy(), None
            return ended(self._before_sound[0])
        if self._capture.still_sounds(readings.hertz):
            return live
        hertz, last, attempt = readings.hertz, readings.steady_hertz, self.bends.current
        if attempt:
            last = attempt.result_hertz or last
            if hertz and attempt.released:
                hertz = last  # the bend's result stays on the gauge
        start_hertz = attempt.start_hertz if attempt else hertz
        live = next_live(with_start(state, start_hertz), self.tab, live, hertz, last)
        if live and hertz:
            return replace(live, vibrato=readings.vibrato, start_hertz=start_hertz)
        return live

    def is_faded(self, live: Live) -> bool:
        """A played bend's result stays."""
        return live.faded and not live.start_hertz

    def best_mode(self, state: State) -> Mode:
        return Mode.GLIDE

    def inputs(self, state: State) -> Inputs:
        return _BEND_TO if isinstance(state.second, Pitch) else _BEND_BY
