"""Tuning a job's keys one at a time, by the needle."""

from collections.abc import Callable
from dataclasses import replace

from pitchcalc_gui import language
from pitchcalc_gui.audio.live.held import Held
from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.instrument_choice import keys_hertz
from pitchcalc_gui.core.live import Live
from pitchcalc_gui.core.note import A4
from pitchcalc_gui.core.readings import Expected, SoundingNotes
from pitchcalc_gui.core.state import Nearest, State
from pitchcalc_gui.features.tuner.string_follower import Guess, StringFollower, Targets
from pitchcalc_gui.features.tuner.task import (
    TICK_SECONDS,
    Task,
    fade,
    key_deviation,
    was_struck,
    with_others,
)
from pitchcalc_gui.features.tuner.text import string_words
from pitchcalc_gui.language import tr, tr_later

from .job import Job, Tick, key_notes
from .text import progress_words

_UNTUNED_CENTS = 30
_WITH_PINS = ("harpsichord", "clavichord")

Change = Callable[[Callable[[Job], Job]], None]


class NeedleTask(Task):
    def __init__(self, job: Callable[[], Job], change: Change) -> None:
        """`job` gives the job as it stands, and `change` alters and saves it."""
        self._job, self._change = job, change
        self.key = job().next_key(None)  # the one to tune now
        self._chosen = False  # it was clicked, so every sound is taken for it
        self._held: Held[tuple[int, bool]] = Held(TICK_SECONDS)
        self._follower = StringFollower(_UNTUNED_CENTS, harmonics=False)
        self._follower.heard_hertz = {key: tick.hertz for key, tick in job().ticks.items()}

    @property
    def subject(self) -> tuple[object, ...]:
        return self._job(), self.key

    @property
    def remark(self) -> str:
        """For the presentation."""
        return progress_words(self._job())

    def judging(self, state: State) -> State:
        job = self._job()
        return replace(state.in_tuning(job.tuning), zone_cents=job.zone_cents)

    def expected(self, state: State) -> Expected:
        return Expected(*keys_hertz(self._job().lowest, self._job().highest, state))

    def note(self, state: State, key: int) -> Nearest:
        return key_notes(self._job().tuning, state.notation, language.current())[key]

    def _targets(self, state: State) -> Targets:
        notes = key_notes(self._job().tuning, state.notation, language.current())
        return {key: float(notes[key].hertz) for key in self._job().compass}

    def choose(self, key: int) -> None:
        self.key, self._chosen = key, True

    def go_on(self) -> None:
        self.key, self._chosen = self._job().next_key(self.key), False

    def next_words(self, state: State) -> str:
        key = self._job().next_key(self.key)
        if key is None or key == self.key:
            return ""
        return tr("Next: {note}", note=self.note(state, key).name)

    def forget_sound(self) -> None:
        self._follower.forget_sound()

    def hear(
        self, block: ReadingBlock, others: SoundingNotes | None, state: State, live: Live | None
    ) -> Live | None:
        targets, seconds = self._targets(state), block.end_seconds
        if not (hertz := block.hertz):
            self._follower.end(targets)
            self._held.hear(None, seconds)
            done = live and live.keys and live.keys[0] in self._job().ticked
            return None if done else fade(live, block)  # with None, the next key comes up
        self._follower.expected = self.key
        if self._chosen and self.key is not None:
            self._follower.tell(targets, self.key, hertz, seconds)
            guess = Guess(self.key)
        else:
            guess = self._follower.follow(targets, hertz, seconds, struck=was_struck(block))
        live = Live(hertz, hertz, together=others, keys=(guess.key,), doubted=guess.doubtful)
        deviation = self.deviation(state, live)
        sure = deviation and not deviation.doubtful
        heard = (guess.key, deviation.in_tune) if deviation and sure else None
        if self._held.hear(heard, seconds) and deviation:
            self._tick(guess.key, hertz, deviation)
        return live

    def _tick(self, key: int, hertz: float, deviation: Deviation) -> None:
        if deviation.in_tune != (key in self._job().ticked):
            tick = Tick(hertz, deviation.shown_cents) if deviation.in_tune else None
            self._change(lambda job: job.with_tick(key, tick))
            if not deviation.in_tune:
                self.key = key
        if deviation.in_tune and key == self.key:
            self.go_on()

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        if not live:
            return None
        targets = self._targets(state)
        if self._chosen and self.key is not None:
            guess = Guess(self.key)
        elif live.keys and live.keys[0] in targets:
            guess = Guess(live.keys[0], live.doubted)
        else:
            guess = self._follower.identify(targets, live.hertz)
        deviation = replace(self._against(state, guess.key, live.hertz), doubtful=guess.doubtful)
        return with_others(deviation, live, state)

    def _against(self, state: State, key: int, hertz: float) -> Deviation:
        note, which = self.note(state, key), tr_later("the key's note, {note} ({pitch})")
        string = note.name if self._job().instrument in _WITH_PINS else ""
        return replace(key_deviation(note, hertz, state.zone_cents, which), string=string)

    def plain_words(self, deviation: Deviation, live: Live | None) -> str:
        if deviation.doubtful and not deviation.other_notes and deviation.nearest:
            return tr("Is this {note}?", note=deviation.nearest.name)
        return string_words(deviation)

    def large_note(self, state: State, deviation: Deviation | None, live: Live | None) -> str:
        if deviation:
            return super().large_note(state, deviation, live)
        return "✓" if self.key is None else self.aimed(state).name

    def idle_words(self, state: State) -> tuple[str, str]:
        if self.key is None:
            return tr("Every key is in tune"), tr("Play any key to check it again")
        note = self.aimed(state)
        return tr("Play {note}", note=note.name), tr("Hold it in the green to go on")

    def aimed(self, state: State) -> Nearest:
        return self.note(state, A4.midi if self.key is None else self.key)
