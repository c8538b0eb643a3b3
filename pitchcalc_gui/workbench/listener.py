"""Turns the microphone on and off, and passes what it hears to the model."""

import sys
import time
from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMicrophonePermission, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from ..audio.devices.process import Message, SoundProcess
from ..audio.live.recent_readings import RecentReadings
from ..core import display
from ..core.deviation import Deviation
from ..core.interval import cents_to_ratio
from ..core.live import Live
from ..core.note import Pitch
from ..core.readings import SoundingNotes
from ..language import tr
from ..storage.preferences import decode_corrections
from ..timers import one_shot
from .context import Context
from .listening_text import dropped_words, no_signal_words
from .playback import Playback

SILENT_DECIBELS = -90.0
_RETRY_MS = 1500
_CLIP_SECONDS = 2
_NOTHING = SoundingNotes()


class Listener(QObject):
    changed = Signal()  # on or off, held, or the notice
    recorded = Signal(str)  # a recording has ended; why, if that was not asked for
    sampled = Signal()  # the level and the trace

    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__(context)
        self.on = False
        self.held = False
        self.notice = ""  # why the readings are missing or doubtful
        self.decibels = SILENT_DECIBELS
        self.listening = RecentReadings()
        self.phases: list[tuple[float, float]] = []  # for the strobe; see `Ear.phases`
        self._sent: object = None
        self._last_live: Live | None = None  # from before the sound of the moment
        self._context = context
        self._model = context.model
        self._playback = playback
        self.recording = ""  # the take's folder
        self.device = ""  # the id of the microphone that is heard
        self._has_worked = False
        self._problem = ""
        self._clipped_until = 0.0
        self._process = SoundProcess("listen", self)
        self._process.received.connect(self._hear)
        self._process.failed.connect(self._fail)
        self._retry = one_shot(self, _RETRY_MS, self._send)
        self._process.stalled.connect(self._stall)
        context.preferences.changed.connect(self._send)
        playback.changed.connect(self._send)
        self._model.changed.connect(lambda: self.listening.played.judge_again(self._traced))

    @property
    def running(self) -> bool:
        return self._process.running

    @property
    def recent(self) -> deque[float]:
        return self.listening.recent

    @property
    def correction_cents(self) -> float:
        """For the clock of the microphone that is heard."""
        return decode_corrections(self._context.preferences.now.corrections).get(self.device, 0)

    @property
    def _factor(self) -> float:
        return float(cents_to_ratio(self.correction_cents))

    @property
    def _traced(self) -> Deviation | None:
        """The gauge's reading, on a page with a trace and a strobe."""
        return self._model.deviation if self._model.page.shows_motion else None

    def toggle(self) -> None:
        if self.on:
            self.stop()
        else:
            self.start()

    def start(self) -> None:
        self._context.solve(self._problem)
        # Only an installed app can ask; otherwise macOS asks on behalf of the terminal.
        app, permission = QApplication.instance(), QMicrophonePermission()
        if app and sys.platform == "darwin" and getattr(sys, "frozen", False):
            status = app.checkPermission(permission)
            if status is Qt.PermissionStatus.Undetermined:
                app.requestPermission(permission, self, lambda _: self.start())
                return
            if status is Qt.PermissionStatus.Denied:
                self._fail(
                    tr("PitchCalc may not use the microphone. Allow it in Privacy & Security.")
                )
                return
        self.on = True
        self._announce(tr("Starting the microphone…"))
        self._send()

    def stop(self) -> None:
        if self.on and self._process.running:  # it only stalled
            self._context.solve(self._problem)
        self._process.stop()
        self.on = self.held = self._has_worked = False  # first, or the take's end would reopen it
        self._end_recording()
        self._retry.stop()
        self.decibels = SILENT_DECIBELS
        self.listening = RecentReadings()
        self._model.forget_live()
        self._announce("")
        self.sampled.emit()

    def reopen(self) -> None:
        """After another device was chosen."""
        self.device = ""
        self._process.stop()
        self._end_recording()
        self._send()

    def record(self, folder: Path | None) -> None:
        """Into a take's folder; None stops."""
        if not folder:
            self._end_recording()
            self._send()
        else:
            self.recording = str(folder)
            if self.on:
                self._send()
            else:
                self.start()
            self.changed.emit()

    def _end_recording(self, problem: str = "") -> None:
        if self.recording:
            self.recording = ""
            self.recorded.emit(problem)
            self.changed.emit()

    def toggle_hold(self) -> None:
        self.held = self.on and not self.held
        self._announce(tr("Held") if self.held else "")

    def capture(self, *, first: bool) -> None:
        """Put the steady pitch of the last moment into a field, as one undo step."""
        if not (hertz := self.listening.steady_hertz):
            self._context.said.emit(tr("Nothing has been heard yet"))
            return
        state, pitch = self._model.state, Pitch(hertz)
        tab = self._model.tab
        if self._context.load(
            lambda: state.with_first(pitch, tab) if first else replace(state, second=pitch)
        ):
            heard, cents = display.hertz(hertz, 2), display.cents(self._model.state.cents, 2)
            self._context.said.emit(
                tr("Captured {heard}", heard=heard)
                if first
                else tr("Captured {heard}: {cents} from the first", heard=heard, cents=cents)
            )
            if not first and self._model.page.is_calculator:
                self.listening.captured_hertz = hertz
                self._model.forget_live()

    def _own_sound(self) -> tuple[float, ...] | None:
        """What the microphone must leave out; None if that cannot be done."""
        if not self._playback.sounding or self._context.preferences.now.headphones:
            return ()
        return self._playback.held_hertz or None

    def _send(self) -> None:
        if not self.on or self._retry.isActive():
            return
        now = self._context.preferences.now
        deviation = self._traced if now.strobe else None
        message = {
            "device": now.input_device,
            "channel": now.input_channel,
            "gate": -now.sensitivity,
            "record": self.recording,
            "own": self._own_sound(),
            "tone": (self._playback.rich, now.volume),
            "strobe": deviation and float(deviation.target_hertz) / self._factor,
            "pairs": self._model.page.hears_pairs or self._model.page.shows_motion,
        }
        if message != self._sent or not self._process.running:
            self._sent = message
            self._process.send(**message)

    def _hear(self, message: Message) -> None:
        if "moved" in message:  # the system has chosen another microphone
            self._has_worked = False
            self.reopen()
            return
        if "recorded" in message:
            if message["cause"]:
                self._end_recording(message["cause"])
            return
        if not self._has_worked or self._problem:
            self._context.solve(self._problem)
            self._context.said.emit(tr("Listening to {device}", device=message["name"]))
            self._has_worked, self._problem = True, ""
        if (device := message.get("device", "")) != self.device:
            self.device = device
            self.changed.emit()
        paused, factor = self._own_sound() is None, self._factor
        if message["clipped"]:
            self._clipped_until = time.monotonic() + _CLIP_SECONDS
        if not self.held:
            details = message.get("details") or [()] * len(message["hertz"])
            heard = zip(message["hertz"], details, strict=True)
            found = SoundingNotes(**({} if paused else message.get("together", {})))
            pitches = tuple(factor * hertz for hertz in found.hertz)
            self._record(
                [(None,) if paused else (hertz and factor * hertz, *more) for hertz, more in heard],
                SoundingNotes(pitches, found.balance, tuple(found.swell)),
            )
        notices = (
            (self.held, tr("Held")),
            (paused, tr("Paused while PitchCalc is playing")),
            (message["zero"], no_signal_words()),
            (
                time.monotonic() < self._clipped_until,
                tr("Too loud: the input is clipping. Turn it down."),
            ),
            (True, dropped_words(self.listening.readings)),
        )
        if (notice := next(text for applies, text in notices if applies)) != self.notice:
            self._announce(notice)
        self.decibels = message["decibels"]
        self.phases = message.get("phases") or []
        self._send()
        self.sampled.emit()

    def _record(self, heard: list[tuple[Any, ...]], together: SoundingNotes = _NOTHING) -> None:
        model, listening, before = self._model, self.listening, self.listening.seconds
        calm = self._context.preferences.now.response == "steady"
        if not listening.talk.sounding:
            self._last_live = model.live
        wordless = model.page.expects_instrument(model.state)
        news = listening.add(heard, bending=model.page.hears_bends, calm=calm, wordless=wordless)
        listening.add_together(together)
        if model.page.hears_pairs:
            return
        company = listening.company.heard if model.page.shows_motion else None
        if company and news and not news.hertz:
            news = news._replace(hertz=company.hertz[0])
        if listening.spoke:
            model.go_back_to(self._last_live)
        elif news:
            model.hear(*news, company)
            if self._traced and news.hertz:
                listening.played.add(self._traced, before, listening.seconds)
            elif self._traced:
                listening.played.end(self._traced)

    def _stall(self, problem: str) -> None:
        self._record([(None,)])
        self._announce(tr("Waiting for the microphone…"))
        self._problem = problem
        self._context.warn(problem)

    def _fail(self, problem: str) -> None:
        self._end_recording()
        if not self._has_worked:
            self.stop()
        else:
            self._retry.start()
            self.decibels = SILENT_DECIBELS
            self._record([(None,)])
            self._announce(tr("Waiting for the microphone…"))
            self.sampled.emit()
            if self._problem:
                return  # the first message named the cause
            problem += " " + tr("PitchCalc will listen again when it is back.")
        self._problem = problem
        self._context.warn(problem)

    def _announce(self, notice: str) -> None:
        self.notice = notice
        self.changed.emit()
