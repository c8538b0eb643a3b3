"""What Two frequencies shows on the gauge, plays and stores, while it hears both notes."""

from dataclasses import replace
from fractions import Fraction

from ....core import display
from ....core.deviation import SCALE_CENTS, Deviation, measure
from ....core.interval import ratio_to_cents, snap
from ....core.interval_sound import IntervalSound, Mode
from ....core.live import LIVE_DECIMALS, Live, with_live
from ....core.readings import SoundingNotes
from ....core.state import State, Step, Tab, Target
from ....language import tr
from ....workbench.page import PAGES, Page
from ....workbench.verdict_text import plain_words
from ..aim import TARGETS, Mover, PairAim, aim_at, aimed
from ..sequence import BearingProgress
from ..text import move_words, pair_deviation, play_words, step_words

_FINE_SCALE_CENTS = 10


class PairPage(Page):
    hears_pairs = True
    leads_with_words = True

    def __init__(self) -> None:
        self.chosen, self.mover = Target.TUNING, Mover.EITHER
        self.blamed = Mover.EITHER  # it stays while the same two notes sound
        self.progress: BearingProgress | None = None
        self.heard = SoundingNotes()
        self.heard_names: list[str] = []
        self.last: PairAim | None = None  # that the gauge was given
        self._slip = 0.0  # in cents, of the note that is tuned from
        self._subject: object = None

    @property
    def base(self) -> Page:
        return PAGES[self.tab]

    @property
    def scale_cents(self) -> int:
        return _FINE_SCALE_CENTS if self.progress else SCALE_CENTS

    @property
    def targets(self) -> tuple[Target, ...]:
        return () if self.progress else TARGETS

    def target(self, state: State) -> Target:
        return Target.TUNING if self.progress else self.chosen

    def with_target(self, state: State, target: Target) -> State:
        self.chosen, self.blamed = target, Mover.EITHER
        return state

    @property
    def subject(self) -> object:
        now = (self.chosen, self.mover, self.progress and self.progress.step)
        self._subject = self._subject if now == self._subject else now
        return self._subject

    def judging(self, state: State) -> State:
        progress = self.progress
        return replace(state, zone_cents=Fraction(progress.step.zone_cents)) if progress else state

    def aim(self, state: State, live: Live | None) -> PairAim | None:
        if not (live and live.together and (pair := live.together.pair)):
            return None
        if not self.progress:
            mover = self.blamed if self.mover is Mover.EITHER else self.mover
            return aim_at(state, pair, self.chosen, mover)
        step = self.progress.step
        low, high = step.bearing.low, step.bearing.high
        mover = self.blamed if step.is_check else step.mover
        return aimed(pair, (low, high), float(high.hertz / low.hertz), Target.TUNING, mover)

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        state, self.last = self.judging(state), self.aim(state, live)
        self._slip = (
            self.progress.slipped_cents(self.last.hertz) if self.progress and self.last else 0
        )
        if self.progress and self._slip:
            given = self.progress.step.given
            was, name = self.progress.set_hertz[given.note.midi], tr("where it was set")
            return Deviation(
                self._slip, was, name, state.zone_cents, decimals=LIVE_DECIMALS, nearest=given
            )
        if self.last:
            return pair_deviation(self.last, state)
        if not (live and self.progress):
            return None
        note = self.progress.step.tuned  # played alone
        cents, name = snap(ratio_to_cents(live.hertz / note.hertz)), display.hertz(note.hertz, 2)
        return Deviation(
            cents,
            note.hertz,
            f"{note.name}, {name}",
            state.zone_cents,
            decimals=LIVE_DECIMALS,
            nearest=note,
        )

    def plain_words(self, deviation: Deviation) -> str:
        if self._slip and deviation.nearest:
            return tr("{note} has moved: put it back", note=deviation.nearest.name)
        return move_words(self.last, deviation) if self.last else plain_words(deviation)

    def idle_words(self, listening: bool) -> tuple[str, str]:
        if self.progress and len(self.progress.ticked) == len(self.progress.steps):
            return tr("The temperament is set"), tr("Now tune the rest in octaves from it")
        if self.progress and self.heard_names:
            heard = tr("Heard {hertz}", hertz=" + ".join(self.heard_names))
            return play_words(self.progress.step), heard
        if self.progress:
            return play_words(self.progress.step), step_words(self.progress.step)
        if len(self.heard.hertz) == 1:
            return tr("One note, or no beats"), tr("A true unison or octave sounds as one note")
        if self.heard.hertz:
            return tr("More than two notes"), tr("Play only two")
        return tr("Play two notes together"), tr("Hold them for two seconds")

    def result(self, state: State, live: Live | None) -> Step:
        """With a stored target that gives the same verdict. Only a bend's goal can hold any."""
        shown = with_live(self.judging(state), live)
        if not (aim := self.aim(state, live)):
            return Step("", self.tab, shown)
        for target in (Target.AUTO, Target.PURE):
            aiming = shown.with_target(self.tab, target)
            if abs(measure(aiming, self.tab).cents - aim.wide_cents) < 1e-6:
                return Step("", self.tab, aiming)
        return Step("", Tab.BEND, shown.with_goal(ratio_to_cents(aim.ratio)))

    def sound(self, state: State, mode: Mode, plays_target: bool) -> IntervalSound:
        if self.last:
            return IntervalSound(
                mode, *(self.last.wanted_hertz if plays_target else self.last.hertz)
            )
        if self.progress:
            bearing = self.progress.step.bearing
            return IntervalSound(mode, float(bearing.low.hertz), float(bearing.high.hertz))
        return super().sound(state, mode, plays_target)
