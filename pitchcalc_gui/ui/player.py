"""Decides what is played, and keeps a held sound in step with the model."""

from dataclasses import asdict
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ..audio.link import Link, Message
from ..core import display
from ..core.playback import Mode, Sound, is_half_typed
from ..language import tr
from ..timers import one_shot
from .context import Context

_KEYSTROKE_MS = 50  # lets quick typing finish
_HALF_TYPED_MS = 2500
_LINGER_MS = 60_000  # the process stays, so that the next sound starts at once


class Player(QObject):
    changed = Signal()
    played = Signal(float)  # the seconds that a take has reached

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.mode: Mode | None = None
        self.sounding = False  # also through the fade after a stop
        self.plays_target = False
        self._context = context
        self._model = context.model
        self._sound: Sound | None = None
        self.fixed: Sound | None = None  # a sound that does not follow the model
        self.clip: tuple[str, float, float] | None = None  # a take's sound, from and to
        self._turn = 0
        self._may_retry = False
        self._link = Link("play", self)
        self._link.received.connect(self._finish)
        self._link.failed.connect(self._fail)
        self._delay = one_shot(self, _KEYSTROKE_MS, self._send)
        self._linger = one_shot(self, _LINGER_MS, self._link.stop)
        self._link.stalled.connect(self._warn)
        context.redraw.connect(self._follow)
        context.typing_ended.connect(self._follow)

    def toggle(self, mode: Mode) -> None:
        self.stop() if mode is self.mode and not self.fixed else self.play(mode)

    def play(self, mode: Mode, fixed: Sound | None = None) -> None:
        self.mode, self.fixed, self.clip = mode, fixed, None
        self._begin()

    def play_clip(self, path: Path, start_seconds: float, end_seconds: float) -> None:
        self.mode, self.fixed, self.clip = None, None, (str(path), start_seconds, end_seconds)
        self._begin()

    @property
    def playing(self) -> bool:
        return bool(self.mode or self.clip)

    def _begin(self) -> None:
        self._turn += 1
        self._may_retry = self._link.running  # it may have outlived its sound server
        self._context.solve("speaker")
        self._send()

    def stop(self) -> None:
        self.mode = self.fixed = self.clip = None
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
        self._link.stop()
        self.mode, self.fixed, self.clip, self.sounding = None, None, None, False
        self.changed.emit()

    def _wanted(self, mode: Mode) -> Sound:
        return self.fixed or self._model.page.sound(self._model.state, mode, self.plays_target)

    def _follow(self) -> None:
        if not self.mode or not self._sound:
            return
        if text := self._context.typing:
            wait = is_half_typed(text, self._model.state, self._sound, self._wanted(self.mode))
            self._delay.start(_HALF_TYPED_MS if wait else _KEYSTROKE_MS)
        else:
            self._send()

    def _send(self) -> None:
        self._delay.stop()
        self._sound = self._wanted(self.mode) if self.mode else None
        if self._sound and (hertz := self._sound.unplayable_hertz):
            self._warn(
                tr(
                    "{hertz} cannot be played: keep to 20 Hz to 20 kHz.",
                    hertz=display.hertz(hertz, 2),
                )
            )
            self.mode = self.fixed = self._sound = None
        if self._sound or self.clip:
            self.sounding = True
            self._linger.stop()
        if self.sounding:
            now = self._context.preferences.now
            self._link.send(
                sound=self._sound and asdict(self._sound),
                clip=self.clip,
                turn=self._turn,
                device=now.output_device,
                volume=now.volume / 100,
                rich=now.tone == "rich",
            )
        self.changed.emit()

    def _finish(self, message: Message) -> None:
        if "obeyed" in message:
            if self.playing:
                self._context.solve("speaker")
        elif "played" in message:
            self.played.emit(message["played"])
        elif message["finished"] == self._turn or not self.playing:
            self.mode, self.fixed, self.clip, self.sounding = None, None, None, False
            self._linger.start()
            self.changed.emit()

    def _fail(self, problem: str) -> None:
        if self._may_retry and self.playing:
            self._may_retry = False
            self._send()
            return
        if self.playing:
            self._warn(problem)
        self.close()

    def _warn(self, problem: str) -> None:
        self._context.warn("speaker", problem)
