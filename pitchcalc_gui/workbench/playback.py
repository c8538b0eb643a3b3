"""Decides what is played, and keeps a held sound in step with the model."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from pitchcalc_gui.audio.devices.messages import (
    BreakingUp,
    DeviceChanged,
    Play,
    PlayFinished,
    PlayHandled,
    PlayReached,
)
from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.core import display
from pitchcalc_gui.core.interval_sound import IntervalSound, Mode, is_half_typed, unplayable_hertz
from pitchcalc_gui.core.synth_phrase import SynthPhrase, chord
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.preferences import Preferences
from pitchcalc_gui.timers import one_shot

from .model import Model
from .notices import Notices

_KEYSTROKE_MS = 50  # lets quick typing finish
_HALF_TYPED_MS = 2500
_LINGER_MS = 60_000  # the process stays, so that the next sound starts at once


class Playback(QObject):
    """It plays one thing at a time: a mode of the model, the drone, a phrase, or a take."""

    changed = Signal()
    played = Signal(float)  # the seconds that a take or a phrase has reached

    def __init__(self, model: Model, preferences: Preferences, notices: Notices) -> None:
        super().__init__(notices)
        self.sounding = False  # also through the fade after a stop
        self.held_hertz: tuple[float, ...] = ()  # what the speaker holds unchanged, if anything
        self.plays_target = False
        self._clear()
        self._model, self._preferences, self._notices = model, preferences, notices
        self._sound: IntervalSound | None = None
        self._sent: SynthPhrase | None = None
        self._turn = 0
        self._may_retry = False
        self._process = SoundProcess("play", self)
        self._process.received.connect(self._hear)
        self._process.failed.connect(self._fail)
        self._process.stalled.connect(self._warn)
        self._delay = one_shot(self, _KEYSTROKE_MS, self._send)
        self._linger = one_shot(self, _LINGER_MS, self._process.stop)
        for signal in (model.changed, model.typing_ended, preferences.changed):
            signal.connect(self._follow)

    def _clear(self) -> None:
        self.mode: Mode | None = None
        self.fixed: IntervalSound | None = None  # a sound that does not follow the model
        self.droning = False
        self.phrase: SynthPhrase | None = None
        self.clip: tuple[str, float, float] | None = None  # a take's sound, from and to

    @property
    def playing(self) -> bool:
        return bool(self.mode or self.droning or self.phrase or self.clip)

    @property
    def rich(self) -> bool:
        """A phrase always is, since only partials make a fifth or a third beat."""
        return self._preferences.now.tone == "rich" or self.phrase is not None

    def toggle(self, mode: Mode) -> None:
        if mode is self.mode and not self.fixed:
            self.stop()
        else:
            self.play(mode)

    def play(self, mode: Mode, fixed: IntervalSound | None = None) -> None:
        self._clear()
        self.mode, self.fixed = mode, fixed
        self._begin()

    def toggle_drone(self) -> None:
        droning = not self.droning
        self._clear()
        self.droning = droning
        self._begin()

    def play_phrase(self, phrase: SynthPhrase) -> None:
        self._clear()
        self.phrase = phrase
        self._begin()

    def play_clip(self, path: Path, start_seconds: float, end_seconds: float) -> None:
        self._clear()
        self.clip = (str(path), start_seconds, end_seconds)
        self._begin()

    def stop(self) -> None:
        self._clear()
        self._send()

    def flip(self) -> None:
        """Between the interval as entered and the gauge's target."""
        self.plays_target = not self.plays_target
        self._send()

    def unflip(self) -> None:
        if self.plays_target:
            self.flip()

    def close(self) -> None:
        """Stop at once, and let go of the device."""
        self._process.stop()
        self._end()

    def _end(self) -> None:
        self._clear()
        self.sounding, self.held_hertz = False, ()
        self.changed.emit()

    def _begin(self) -> None:
        self._turn += 1
        self._may_retry = self._process.running  # it may have outlived its sound server
        self._notices.solve("speaker")
        self._send()

    def _wanted(self, mode: Mode) -> IntervalSound:
        return self.fixed or self._model.page.sound(self._model.state, mode, self.plays_target)

    def _follow(self) -> None:
        text = self._model.typing
        if text and self.mode and self._sound:
            wait = is_half_typed(text, self._model.state, self._sound, self._wanted(self.mode))
            self._delay.start(_HALF_TYPED_MS if wait else _KEYSTROKE_MS)
        elif text and self.droning:
            self._delay.start(_KEYSTROKE_MS if text[-1].isdigit() else _HALF_TYPED_MS)
        elif self.playing:
            self._send()

    def _send(self) -> None:
        self._delay.stop()
        self._sound = self._wanted(self.mode) if self.mode else None
        phrase = self._sound.phrase if self._sound else self.phrase
        if self.droning:
            phrase = chord(*self._model.state.drone_hertz)
        if phrase and (hertz := unplayable_hertz(phrase)):
            pitch = display.hertz(hertz, 2)
            self._warn(tr("{pitch} cannot be played: keep to 20 Hz to 20 kHz.", pitch=pitch))
            self._clear()
            phrase = self._sound = None
        if phrase != self._sent:
            self._sent, self.held_hertz = phrase, ()
        if self.playing:
            self.sounding = True
            self._linger.stop()
        if self.sounding:
            now = self._preferences.now
            volume = now.volume / 100
            self._process.send(
                Play(phrase, self.clip, self._turn, now.output_device, volume, self.rich)
            )
        self.changed.emit()

    def _hear(self, message: object) -> None:
        match message:
            case PlayReached(seconds):
                self.played.emit(seconds)
            case DeviceChanged():
                self._process.stop()
                if self.playing:
                    self._send()
                else:
                    self._end()
            case BreakingUp():
                words = tr(
                    "The sound is breaking up: the computer is too busy, "
                    "or its sound blocks are too large."
                )
                self._notices.warn(words, "dropouts")
            case PlayHandled() if self.playing:
                self._notices.solve("speaker")
                self.held_hertz = self._sent.held_hertz if self._sent else ()
                self.changed.emit()
            case PlayHandled(idle=True):
                self._end()
            case PlayFinished(turn) if turn == self._turn or not self.playing:
                self._linger.start()
                self._end()

    def _fail(self, problem: str) -> None:
        if self._may_retry and self.playing:
            self._may_retry = False
            self._send()
            return
        if self.playing:
            self._warn(problem)
        self.close()

    def _warn(self, problem: str) -> None:
        self._notices.warn(problem, "speaker")
