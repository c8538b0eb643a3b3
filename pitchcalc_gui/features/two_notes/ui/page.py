"""Two notes at once: what is heard, shown on the gauge, played and stored."""

from functools import cached_property

from pitchcalc_gui.audio.live.pair_follower import PairFollower, pair_live
from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.core.deviation import Deviation, measure
from pitchcalc_gui.core.interval import ratio_to_cents
from pitchcalc_gui.core.interval_sound import IntervalSound, Mode
from pitchcalc_gui.core.live import Live, with_live
from pitchcalc_gui.core.pair_aim import PAIR_TARGETS, Mover, PairAim, aim_at
from pitchcalc_gui.core.pair_text import move_words, pair_deviation
from pitchcalc_gui.core.state import State, Step, Tab, Target
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.model import Model
from pitchcalc_gui.workbench.page import ListenFor, Page
from pitchcalc_gui.workbench.stage.slide import Scene, Slide
from pitchcalc_gui.workbench.widgets.heard_beats import Swell

from .slide import pair_slide


class PairPage(Page):
    is_calculator = leads_with_words = True
    modes = (Mode.FIRST, Mode.SECOND, Mode.IN_TURN, Mode.TOGETHER)
    shares_live = False

    def __init__(self, model: Model) -> None:
        self._model, self._follower = model, PairFollower()
        self.chosen, self.mover = Target.TUNING, Mover.EITHER
        self.blamed = Mover.EITHER  # it stays while the same two notes sound
        self._last: PairAim | None = None  # that the gauge was given

    @property
    def targets(self) -> tuple[Target, ...]:
        return PAIR_TARGETS

    def target(self, state: State) -> Target:
        return self.chosen

    def with_target(self, state: State, target: Target) -> State:
        self.chosen, self.blamed = target, Mover.EITHER
        return state

    @property
    def subject(self) -> tuple[object, ...]:
        return self.chosen, self.mover, self._follower.other

    def listen_for(self, state: State, deviation: Deviation | None) -> ListenFor:
        return ListenFor(several_notes=True)

    def hear(self, readings: ReadingBlock, state: State, live: Live | None) -> Live | None:
        follower, found = self._follower, pair_live(readings.sounding)
        follower.count(readings)
        live = follower.follow(found, live)
        if found and follower.is_new:
            self.blamed = Mover.EITHER
        elif follower.has_settled and (aim := self.aim(state, live)):
            self.blamed = Mover.LOWER if aim.moves_lower else Mover.UPPER
        return live

    def aim(self, state: State, live: Live | None) -> PairAim | None:
        if not (live and live.together and (pair := live.together.pair)):
            return None
        mover = self.blamed if self.mover is Mover.EITHER else self.mover
        return aim_at(state, pair, self.chosen, mover)

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        self._last = aim = self.aim(state, live)
        return pair_deviation(aim, live.together, state) if aim and live and live.together else None

    def plain_words(self, deviation: Deviation) -> str:
        return move_words(self._last, deviation) if self._last else ""

    def idle_words(self, listening: bool) -> tuple[str, str]:
        heard = self._follower.sounding
        if heard.is_cluster:
            return tr("It beats"), tr("More than two notes are nearly in unison. Sound only two")
        if len(heard.hertz) == 1:
            return tr("One note, or no beats"), tr("A true unison or octave sounds as one note")
        if heard.hertz:
            return tr("More than two notes"), tr("Play only two")
        return tr("Play two notes together"), tr("Hold them for two seconds")

    def result(self, state: State, live: Live | None) -> Step:
        """With a stored target that gives the same verdict. Only a bend's goal can hold any."""
        shown = with_live(state, live)
        if not (aim := self.aim(state, live)):
            return Step("", self.tab, shown)
        for target in (Target.AUTO, Target.PURE):
            aiming = shown.with_target(self.tab, target)
            if abs(measure(aiming, self.tab).cents - aim.wide_cents) < 1e-6:
                return Step("", self.tab, aiming)
        return Step("", Tab.BEND, shown.with_goal(ratio_to_cents(aim.ratio)))

    def sound(self, state: State, mode: Mode, plays_target: bool) -> IntervalSound:
        if aim := self._last:
            return IntervalSound(mode, *(aim.wanted_hertz if plays_target else aim.hertz))
        return super().sound(state, mode, plays_target)

    def slide(self, scene: Scene) -> Slide:
        model, title = self._model, tr("Two notes")
        if not scene.revealed:
            return Slide({"title": title, "result": "?"})
        deviation = model.deviation
        lead = self.plain_words(deviation) if deviation else self.idle_words(True)[0]
        return pair_slide(title, lead, self.aim(model.state, model.live), model, self._swell)

    @cached_property
    def _swell(self) -> Swell:
        return Swell()
