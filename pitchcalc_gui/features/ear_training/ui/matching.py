"""Match the note, and Match the interval: a live needle, at the player's level."""

from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from pitchcalc_gui.audio.live.aim import Aim
from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.audio.recording.talk import sung_notes
from pitchcalc_gui.core.interval import Number, cents_to_ratio, ratio_to_cents
from pitchcalc_gui.core.interval_names import equal_name
from pitchcalc_gui.core.levels import LEVELS, level_words
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.synth_phrase import in_turn
from pitchcalc_gui.features.ear_training.rules import first_held, random_hertz
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.verdict_text import plain_words
from pitchcalc_gui.workbench.widgets.basic import combo, select

from .exercise import Exercise

Key = Qt.Key
_MATCHES = 5
_MATCHED_SEMITONES = (2, 3, 4, 5, 7, -2, -3, -4, -5)


class MatchIt(Exercise):
    def __init__(self, context: Context, *, intervals: bool) -> None:
        title = tr("Match the interval") if intervals else tr("Match the note")
        super().__init__(context, title, "matchInterval" if intervals else "matchIt")
        self._intervals = intervals
        self.sounded: list[float] = []  # while an answer is awaited
        self._aim: Aim | None = None
        self._first_hertz: float | None = None  # of an interval, as it was sung
        self._since = 0.0
        self._was_listening = False
        levels = {level: level_words(level, context.model.state) for level in LEVELS}
        self._level = combo(
            tr("Player's level"), f"{self.objectName()}Level", levels, self._choose_level
        )
        self.settings.addWidget(self._level)
        self.listener.passed.connect(self._hear)

    @property
    def zone_cents(self) -> Number:
        cents = LEVELS.get(self.context.preferences.now.level)
        return Fraction(cents) if cents else super().zone_cents

    def _choose_level(self, level: str) -> None:
        self.context.preferences.set(level=level)
        self._aim = None

    def begin(self) -> None:
        self._found = 0
        self._was_listening = self.listener.on
        select(self._level, self.context.preferences.now.level)
        self._next()

    def progress(self) -> float:
        return len(self.lines) / _MATCHES

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not self.isVisible():
            self._stop_listening()

    def _stop_listening(self) -> None:
        self.sounded, self.listener.borrowed = [], False
        if not self._was_listening:
            self.listener.stop()

    def _next(self) -> None:
        if self.progress() == 1:
            self._stop_listening()
            self.finish(tr("{count} of {all} found", count=self._found, all=_MATCHES))
            return
        self.listener.borrowed = True
        self.context.model.forget_live()
        if not self.listener.on:
            self.listener.start()
        first = random_hertz(self.chance, float(self.context.model.state.tuning.a4_hertz), 60, 67)
        second = float(first * cents_to_ratio(100 * self.chance.choice(_MATCHED_SEMITONES)))
        self.sounded, self._aim = [first, second] if self._intervals else [first], None
        self._since = self.listener.recent.seconds
        self.sound(in_turn(*self.sounded, seconds=1.2))
        prompt = (
            tr("Listen, then sing or play both notes")
            if self._intervals
            else tr("Listen, then sing or play that note")
        )
        self.ask(prompt, "♪", (tr("Skip"), self._skip, Key.Key_Right))

    @property
    def _name(self) -> str:
        if not self._intervals:
            return self.context.model.state.nearest(Pitch(self.sounded[0])).name
        name = equal_name(round(ratio_to_cents(self.sounded[1] / self.sounded[0]) / 100))
        return name[:1].upper() + name[1:]

    def _skip(self) -> None:
        deviation = self._aim.deviation if self._aim else None
        words = deviation.words if deviation else tr("skipped")
        self.lines.append(f"{self._name}: ✕ {words}")
        self._next()

    def _hear(self, readings: ReadingBlock) -> None:
        if not self.sounded:
            return
        if self.playback.sounding:
            self._since, self._aim = readings.end_seconds, None
            self.say("♪")
            return
        if not self._aim and (hertz := self._wanted_hertz()):
            self._aim = Aim(hertz, self.zone_cents, any_octave=True, after_hertz=self._first_hertz)
        if self._aim:
            self._aim.hear(readings)
        deviation = self._aim.deviation if self._aim else None
        self.show_needle(deviation)
        if not (self._aim and deviation):
            self.say(
                tr("Now the second note") if self._aim and self._intervals else tr("● Your turn"),
                "accent",
            )
        elif self._aim.is_reached:
            name, self.sounded = self._name, []
            self._found += 1
            self.conclude(name, deviation.headline, "good", self._next)
            self.show_needle(deviation)
        elif deviation.in_tune:
            self.say(tr("Hold it in the green to go on"), "good")
        else:
            self.say(f"{plain_words(deviation)}, {deviation.words}", "off")

    def _wanted_hertz(self) -> float | None:
        """An interval may be sung on any note, so its second is known once its first is held."""
        self._first_hertz = None
        if not self._intervals:
            return self.sounded[0]
        since = [each for each in self.listener.recent.readings if each.seconds > self._since]
        self._first_hertz = first_held(sung_notes(since))
        return self._first_hertz and self._first_hertz * self.sounded[1] / self.sounded[0]
