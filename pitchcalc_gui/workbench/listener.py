"""Turns the microphone on and off, and passes what it hears to the page in view."""

import sys
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QMicrophonePermission, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from pitchcalc_gui.audio.devices.messages import DeviceChanged, Listen, Measured, RecordingFailed
from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.audio.live.recent_readings import ReadingBlock, RecentReadings
from pitchcalc_gui.core.interval import cents_to_ratio
from pitchcalc_gui.core.readings import Reading, SoundingNotes
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.preferences import Preferences, decode_corrections
from pitchcalc_gui.timers import one_shot
from pitchcalc_gui.workbench.page import ListenFor

from .listening_text import dropped_words, no_signal_words
from .model import Model
from .notices import Notices
from .playback import Playback

SILENT_DECIBELS = -90.0
_RETRY_MS = 1500
_CLIP_SECONDS = 2


class Listener(QObject):
    changed = Signal()  # on or off, held, or the notice
    recorded = Signal(str)  # a recording has ended; why, if that was not asked for
    sampled = Signal()  # more readings have come
    passed = Signal(object)  # a ReadingBlock, as the page in view was given it
    forgot = Signal()  # the readings so far are gone

    def __init__(
        self, model: Model, preferences: Preferences, playback: Playback, notices: Notices
    ) -> None:
        super().__init__(notices)
        self.on = False
        self.held = False
        self.borrowed = False  # by an exercise, so what is heard is not meant for the page
        self.notice = ""  # why the readings are missing or doubtful
        self.decibels = SILENT_DECIBELS
        self.recent = RecentReadings()
        self.phases: Sequence[tuple[float, float]] = ()  # for the strobe
        self._sent: object = None
        self._model, self._preferences, self._notices = model, preferences, notices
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
        preferences.changed.connect(self._send)
        playback.changed.connect(self._send)
        model.changed.connect(self._send)

    @property
    def running(self) -> bool:
        return self._process.running

    @property
    def correction_cents(self) -> float:
        """For the clock of the microphone that is heard."""
        return decode_corrections(self._preferences.now.corrections).get(self.device, 0)

    @property
    def _factor(self) -> float:
        return float(cents_to_ratio(self.correction_cents))

    def toggle(self) -> None:
        if self.on:
            self.stop()
        else:
            self.start()

    def start(self) -> None:
        self._notices.solve(self._problem)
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
            self._notices.solve(self._problem)
        self._process.stop()
        self.on = self.held = self._has_worked = False  # first, or the take's end would reopen it
        self._end_recording()
        self._retry.stop()
        self.decibels = SILENT_DECIBELS
        self.forget()
        self._model.forget_live()
        self._announce("")
        self.sampled.emit()

    def forget(self) -> None:
        self.recent = RecentReadings()
        self.forgot.emit()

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

    def _own_sound(self) -> tuple[float, ...] | None:
        """What the microphone must leave out; None if that cannot be done."""
        if not self._playback.sounding or self._preferences.now.headphones:
            return ()
        return self._playback.held_hertz or None

    def _send(self) -> None:
        if not self.on or self._retry.isActive():
            return
        now, model = self._preferences.now, self._model
        wanted = (
            ListenFor() if self.borrowed else model.page.listen_for(model.state, model.deviation)
        )
        request = Listen(
            device=now.input_device,
            channel=now.input_channel,
            gate_decibels=-now.sensitivity,
            take_folder=self.recording,
            own_hertz=self._own_sound(),
            own_tone=(self._playback.rich, now.volume),
            strobe_hertz=wanted.strobe_hertz and wanted.strobe_hertz / self._factor,
            several_notes=wanted.several_notes,
            expected=wanted.expected,
        )
        if request != self._sent or not self._process.running:
            self._sent = request
            self._process.send(request)

    def _hear(self, message: object) -> None:
        match message:
            case DeviceChanged():
                self._has_worked = False
                self.reopen()
            case RecordingFailed(cause):
                self._end_recording(cause)
            case Measured():
                self._take(message)

    def _take(self, measured: Measured) -> None:
        if not self._has_worked or self._problem:
            self._notices.solve(self._problem)
            self._notices.said.emit(tr("Listening to {device}", device=measured.device_name))
            self._has_worked, self._problem = True, ""
        if measured.device != self.device:
            self.device = measured.device
            self.changed.emit()
        paused = self._own_sound() is None
        if measured.clipped:
            self._clipped_until = time.monotonic() + _CLIP_SECONDS
        if paused and not self.held:
            self._pass_on([Reading(0, None)] * len(measured.readings), SoundingNotes())
        elif not self.held:
            self._pass_on(measured.readings, measured.sounding)
        notices = (
            (self.held, tr("Held")),
            (paused, tr("Paused while PitchCalc is playing")),
            (measured.no_signal, no_signal_words()),
            (
                time.monotonic() < self._clipped_until,
                tr("Too loud: the input is clipping. Turn it down."),
            ),
            (True, dropped_words(self.recent.readings)),
        )
        if (notice := next(text for applies, text in notices if applies)) != self.notice:
            self._announce(notice)
        self.decibels, self.phases = measured.decibels, measured.phases
        self._send()
        self.sampled.emit()

    def _pass_on(self, readings: Sequence[Reading], sounding: SoundingNotes) -> None:
        """With the microphone's correction."""
        if (factor := self._factor) != 1:
            readings = [
                replace(each, hertz=each.hertz and factor * each.hertz) for each in readings
            ]
            sounding = replace(sounding, hertz=tuple(factor * each for each in sounding.hertz))
        if moments := [self.recent.add(each) for each in readings]:
            calm = self._preferences.now.response == "steady"
            block = ReadingBlock(moments, sounding, self.recent.steady_hertz, calm)
            if not self.borrowed:
                self._model.hear(block)
            self.passed.emit(block)

    def _stall(self, problem: str) -> None:
        self._pass_on([Reading(0, None)], SoundingNotes())
        self._announce(tr("Waiting for the microphone…"))
        self._problem = problem
        self._notices.warn(problem)

    def _fail(self, problem: str) -> None:
        self._end_recording()
        if not self._has_worked:
            self.stop()
        else:
            self._retry.start()
            self.decibels = SILENT_DECIBELS
            self._pass_on([Reading(0, None)], SoundingNotes())
            self._announce(tr("Waiting for the microphone…"))
            self.sampled.emit()
            if self._problem:
                return  # the first message named the cause
            problem += " " + tr("PitchCalc will listen again when it is back.")
        self._problem = problem
        self._notices.warn(problem)

    def _announce(self, notice: str) -> None:
        self.notice = notice
        self.changed.emit()
