"""Tuning a job's keys in pairs, by their beats."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from pitchcalc_gui import language
from pitchcalc_gui.audio.live.held import Held
from pitchcalc_gui.audio.live.pair_follower import PairFollower, pair_live
from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.interval import ratio_to_cents
from pitchcalc_gui.core.live import Live
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.pair_aim import Mover, PairAim, aimed
from pitchcalc_gui.core.pair_text import move_words, pair_deviation
from pitchcalc_gui.core.readings import SoundingNotes
from pitchcalc_gui.core.state import State, Target
from pitchcalc_gui.features.tuner.task import key_deviation
from pitchcalc_gui.features.tuner.text import string_words
from pitchcalc_gui.language import tr, tr_later

from .bearings import BearingStep, bearing_sequence
from .by_needle import Change, NeedleTask
from .job import Job, Tick, key_notes
from .text import play_words, step_beats, step_words

_HELD_SECONDS = 1.0
_SLIP_CENTS = 3  # a key that was set, and is now further off than this, has moved


class BeatsTask(NeedleTask):
    def __init__(self, job: Callable[[], Job], change: Change, state: State) -> None:
        super().__init__(job, change)
        notes = key_notes(job().tuning, state.notation, language.current())
        self.steps = bearing_sequence(notes, job().compass)
        self._pairs = PairFollower()
        self._verdicts: Held[str] = Held(_HELD_SECONDS)
        self._earned = False  # its tick, since this step was turned to
        self.turn_to(self._next_undone(0))

    @property
    def step(self) -> BearingStep:
        return self.steps[self.index]

    @property
    def subject(self) -> tuple[object, ...]:
        return self._job(), self.step, self._pairs.other

    @property
    def remark(self) -> str:
        wanted = "" if self.step.bearing.pure == 1 else f": {step_beats(self.step)}"
        return step_words(self.step) + wanted

    def is_done(self, step: BearingStep) -> bool:
        job = self._job()
        return step.keys in job.checks if step.is_check else step.tuned.note.midi in job.ticked

    def _next_undone(self, start: int) -> int:
        ahead = (*range(start, len(self.steps)), *range(start))
        return next((n for n in ahead if not self.is_done(self.steps[n])), len(self.steps) - 1)

    def turn_to(self, index: int) -> None:
        self.index, self._earned = min(max(index, 0), len(self.steps) - 1), False
        self.key = self.step.tuned.note.midi
        self._verdicts.hear(None, 0)

    def _step_of(self, key: int) -> int:
        tuning = (n for n, each in enumerate(self.steps) if each.tuned.note.midi == key)
        return next(n for n in tuning if not self.steps[n].is_check)

    def choose(self, key: int) -> None:
        self.turn_to(self._step_of(key))

    def go_on(self) -> None:
        self.turn_to(self.index + 1)

    def next_words(self, state: State) -> str:
        return tr("Next") if self.index + 1 < len(self.steps) else ""

    def judging(self, state: State) -> State:
        state = super().judging(state)
        return replace(state, zone_cents=min(state.zone_cents, Fraction(self.step.zone_cents)))

    def hear(
        self, block: ReadingBlock, others: SoundingNotes | None, state: State, live: Live | None
    ) -> Live | None:
        self._pairs.count(block)
        found, step = self._found(block), self.step
        live = self._pairs.follow(found, live)
        deviation = self.deviation(state, live) if found else None
        verdict = None
        if deviation:
            verdict = "moved" if self._slip(live) else str(deviation.in_tune)
        if self._verdicts.hear(verdict, block.end_seconds) and live and deviation:
            self._settle(live, deviation)
        if self._earned and self._pairs.lasting and not found:  # the keys were let go
            self.turn_to(self._next_undone(self.index + 1))
        return live if self.step is step else None

    def _found(self, block: ReadingBlock) -> Live | None:
        if not self.step.is_played(block.sounding.hertz):
            return None
        no_beats = self._pairs.lasting or self.step.bearing.pure == 1
        hertz = block.steady_hertz if block.hertz and no_beats else None
        alone = Live(hertz, hertz) if hertz and self.step.is_played((hertz,)) else None
        return pair_live(block.sounding) or alone

    def _settle(self, live: Live, deviation: Deviation) -> None:
        step = self.step
        if self._slip(live):
            key = step.given.note.midi
            self._change(lambda job: job.with_tick(key, None))
            self.turn_to(self._step_of(key))
            return
        self._earned = deviation.in_tune
        if self._earned == self.is_done(step):
            return
        if step.is_check:
            self._change(lambda job: replace(job, checks=job.checks ^ {step.keys}))
        else:
            hertz = (
                live.start_hertz if step.mover is Mover.LOWER and live.start_hertz else live.hertz
            )
            tick = Tick(hertz, deviation.shown_cents) if self._earned else None
            self._change(lambda job: job.with_tick(step.tuned.note.midi, tick))

    def _slip(self, live: Live | None) -> tuple[float, float] | None:
        """The hertz of the key that is tuned from, now and as it was set, if it has moved."""
        step, was = self.step, self._job().ticks.get(self.step.given.note.midi)
        if not (live and live.start_hertz and was) or step.is_check:
            return None
        now = live.hertz if step.mover is Mover.LOWER else live.start_hertz
        return (now, was.hertz) if abs(ratio_to_cents(now / was.hertz)) > _SLIP_CENTS else None

    def aim(self, live: Live | None) -> PairAim | None:
        if not (live and live.together and (pair := live.together.pair)):
            return None
        low, high = self.step.bearing.low, self.step.bearing.high
        return aimed(
            pair, (low, high), float(high.hertz / low.hertz), Target.TUNING, self.step.mover
        )

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        if not live:
            return None
        if slip := self._slip(live):
            given, which = replace(self.step.given, hertz=slip[1]), tr_later("where it was set")
            return key_deviation(given, slip[0], state.zone_cents, which)
        if (aim := self.aim(live)) and live.together:
            return pair_deviation(aim, live.together, state)
        return self._against(state, self.step.tuned.note.midi, live.hertz)

    def plain_words(self, deviation: Deviation, live: Live | None) -> str:
        if self._slip(live) and deviation.nearest:
            return tr("{note} has moved: put it back", note=deviation.nearest.name)
        aim = self.aim(live)
        return move_words(aim, deviation) if aim else string_words(deviation)

    @property
    def _is_finished(self) -> bool:
        return self._job().is_done and self.is_done(self.step)

    def large_note(self, state: State, deviation: Deviation | None, live: Live | None) -> str:
        if not deviation and self._is_finished:
            return "✓"
        return super().large_note(state, deviation, live)

    def idle_words(self, state: State) -> tuple[str, str]:
        if self._is_finished:
            return tr("Every key is in tune"), ""
        step, heard = self.step, self._pairs.sounding.hertz
        if heard and step.bearing.pure == 2:
            words = tr("When it no longer beats, play {note} alone", note=step.tuned.name)
        elif heard:
            names = (state.nearest(Pitch(each)).name for each in heard)
            words = tr("Heard {hertz}", hertz=" + ".join(names))
        else:
            words = step_words(step)
        return play_words(step), words
