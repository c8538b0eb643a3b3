"""Two notes at once: what is heard, shown on the gauge, played and stored."""

from collections import deque
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from ....audio.live.recent_readings import ReadingBlock
from ....audio.live.release import is_released
from ....core import display
from ....core.deviation import SCALE_CENTS, Deviation, measure
from ....core.interval import ratio_to_cents, snap
from ....core.interval_sound import IntervalSound, Mode
from ....core.live import LIVE_DECIMALS, Live, ended, with_live
from ....core.note import Pitch
from ....core.readings import SoundingNotes
from ....core.state import State, Step, Tab, Target
from ....language import tr
from ....workbench.context import Context
from ....workbench.page import ListenFor, Page
from ....workbench.stage.slide import Scene, Slide
from ....workbench.verdict_text import plain_words
from ..aim import TARGETS, Mover, PairAim, aim_at, aimed
from ..sequence import BearingProgress
from ..text import move_words, pair_deviation, play_words, step_words
from .slide import pair_slide
from .swell import Swell

_FINE_SCALE_CENTS = 10
_KEPT = 10  # readings, about 0.6 s. A pair is left at their middle one, and not at its release
_LASTING_SECONDS = 0.7  # of one note or three, before they take a pair's place
_SAME_SHARE = 0.03  # of their pitch: these are the same two notes


class PairPage(Page):
    is_calculator = True
    modes = (Mode.FIRST, Mode.SECOND, Mode.IN_TURN, Mode.TOGETHER)
    shares_live = False
    leads_with_words = True

    def __init__(self, context: Context) -> None:
        self._context = context
        self.chosen, self.mover = Target.TUNING, Mover.EITHER
        self.blamed = Mover.EITHER  # it stays while the same two notes sound
        self.progress: BearingProgress | None = None
        self.heard = SoundingNotes()
        self.heard_names: list[str] = []
        self.last: PairAim | None = None  # that the gauge was given
        self._slip = 0.0  # in cents, of the note that is tuned from
        self._recent: deque[Live] = deque(maxlen=_KEPT)
        self._since = 0.0  # when the number of notes last changed
        self._lasting: SoundingNotes | None = None  # the latest that lasted, and were no pair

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
    def subject(self) -> tuple[object, ...]:
        step, ticked = (self.progress.step, self.progress.ticked) if self.progress else (None, None)
        return self.chosen, self.mover, self._lasting, step, ticked

    def listen_for(self, deviation: Deviation | None) -> ListenFor:
        return ListenFor(several_notes=True)

    def hear(self, readings: ReadingBlock, state: State, live: Live | None) -> Live | None:
        if len(readings.sounding.hertz) != len(self.heard.hertz):
            self._since = readings.end_seconds
        self.heard = readings.sounding
        self.heard_names = [state.nearest(Pitch(each)).name for each in self.heard.hertz]
        lasting = readings.end_seconds - self._since >= _LASTING_SECONDS
        found = self._found(readings, lasting)
        if found and self._recent and is_released(self._context.listener.recent.readings):
            pass  # the last reading stands
        elif found:
            self._keep(found, state)
            live = found
        elif self.heard.hertz and lasting:
            self._recent.clear()
            live, self._lasting = None, self.heard
        elif self._recent:
            by_size = sorted(self._recent, key=lambda each: each.hertz / (each.start_hertz or 1))
            self._recent.clear()
            live = ended(by_size[len(by_size) // 2])
        if not (progress := self.progress):
            return live
        step, deviation = progress.step, self.deviation(state, live) if found else None
        progress.hear(deviation.in_tune if deviation else None, readings.end_seconds)
        if found and deviation and deviation.in_tune:
            progress.remember(self.heard.pair or (found.hertz,))
        if lasting and not found:
            progress.pause()
        return live if progress.step is step else None

    def _found(self, readings: ReadingBlock, lasting: bool) -> Live | None:
        progress, heard = self.progress, readings.sounding
        if progress and not progress.step.is_played(heard.hertz):
            return None
        if heard.pair:
            return Live(heard.pair[1], heard.pair[1], start_hertz=heard.pair[0], together=heard)
        hertz = readings.steady_hertz if readings.hertz else None
        if progress and lasting and hertz and progress.step.is_played((hertz,)):
            return Live(hertz, hertz, start_hertz=float(progress.step.tuned.hertz))
        return None

    def _keep(self, live: Live, state: State) -> None:
        last = self._recent[-1] if self._recent else None
        before, now = ((each.start_hertz or 1, each.hertz) for each in (last or live, live))
        if not last or any(abs(a / b - 1) > _SAME_SHARE for a, b in zip(before, now, strict=True)):
            self._recent.clear()
            self.blamed = Mover.EITHER
        if len(self._recent) == _KEPT - 1 and (aim := self.aim(state, live)):
            self.blamed = Mover.LOWER if aim.moves_lower else Mover.UPPER
        self._recent.append(live)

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

    def slide(self, scene: Scene) -> Slide:
        model = self._context.model
        title = step_words(self.progress.step) if self.progress else tr("Two notes")
        if not scene.revealed:
            return Slide({"title": title, "result": "?"})
        live, deviation = model.live, model.deviation
        lead = self.plain_words(deviation) if deviation else self.idle_words(True)[0]
        return pair_slide(title, lead, self.aim(model.state, live), model, self._swell)

    @cached_property
    def _swell(self) -> Swell:
        return Swell()
