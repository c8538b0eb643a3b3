"""Listens, in a sound process, and tells the window the pitch. Only Record keeps any sound."""

import math
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtMultimedia import QAudioSource, QMediaDevices

from pitchcalc_gui.audio.live.analyser import LiveAnalyser
from pitchcalc_gui.audio.recording.recorder import Recorder
from pitchcalc_gui.core.readings import HOP_SECONDS
from pitchcalc_gui.language import tr_later
from pitchcalc_gui.storage.files import cause
from pitchcalc_gui.timers import repeating

from . import pcm
from .finding import best_format, device_id, find_device, has_moved, set_pulse_latency
from .messages import DeviceChanged, Listen, Measured, RecordingFailed
from .mixer import Mixer
from .replies import fail, send

_BUFFER_MICROSECONDS = 2_000_000  # no delay, since every poll empties it
_PULSE_MS = 20
_POLL_MS = 60
_PROBE_MS = 1500
_FIRST_DATA_MS, _NO_DATA_MS = 3000, 500
_ZERO_SECONDS = 1.5
_CLIPPED = 0.995


class Microphone(QObject):
    def __init__(self) -> None:
        super().__init__()
        set_pulse_latency(_PULSE_MS)
        self._channel = 0
        self._recorder: Recorder | None = None
        self._folder = ""  # of the take being recorded
        self._timer = repeating(self, _POLL_MS, self._poll)
        self._devices = QMediaDevices(self)

    def handle(self, request: Listen) -> None:
        if not self._timer.isActive():
            self._open(request.device)
        self._channel = request.channel
        self._analyser.tracker.gate_decibels = request.gate_decibels
        self._analyser.leave_out(request.own_hertz, request.own_tone)
        self._analyser.listen_for_pairs(request.several_notes)
        self._analyser.expect(request.expected)
        self._strobe_hertz = request.strobe_hertz
        if self._channel > self._format.channelCount():
            fail(
                tr_later("The microphone has no channel {number}. Pick one in Sound → Devices."),
                number=self._channel,
            )

        if (folder := request.take_folder) != self._folder:
            self._folder = folder
            self._stop_recording()
            if folder:
                self._record(lambda: self._begin_recording(Path(folder)))

    def _begin_recording(self, folder: Path) -> None:
        self._recorder = Recorder(folder, self._format.sampleRate())

    def _stop_recording(self, cause: str = "") -> None:
        if self._recorder:
            self._recorder.close()
        if cause:
            send(RecordingFailed(cause))
        self._recorder = None

    def _record(self, write: Callable[[], None]) -> None:
        try:
            write()
        except OSError as error:
            self._stop_recording(cause(error))

    def _open(self, chosen: str) -> None:
        self._device = find_device(QMediaDevices.audioInputs(), chosen, "microphone")
        self._format = best_format(self._device)
        self._source = QAudioSource(self._device, self._format, self)
        self._source.setBufferSize(self._format.bytesForDuration(_BUFFER_MICROSECONDS))
        self._stream = self._source.start()
        if not self._stream:
            fail(
                tr_later(
                    "The microphone could not be opened. Allow its use in the privacy settings, "
                    "and close any program that holds it."
                )
            )
        self._analyser = LiveAnalyser(self._format.sampleRate())
        self._mixer = Mixer(self._format.sampleRate())
        self._hop = self._analyser.hop
        self._bytes = b""
        self._patience_ms = _FIRST_DATA_MS
        self._zero_hops = 0.0
        self._devices.audioInputsChanged.connect(self._check_plugged_in)
        self._timer.start()
        self._follows_system = not chosen
        repeating(self, _PROBE_MS, self._probe).start()

    def _check_plugged_in(self) -> None:
        """Otherwise the sound server would move on to another microphone without a word."""
        if self._device.id() not in [each.id() for each in QMediaDevices.audioInputs()]:
            fail(tr_later("The microphone was unplugged."))

    def _probe(self) -> None:
        """Qt misses the removal of a PulseAudio source, and reads a speaker; opening it tells."""
        if (
            self._follows_system
            and not self._recorder
            and has_moved(self._device, QMediaDevices.audioInputs())
        ):
            send(DeviceChanged())
        if sys.platform != "linux":
            return
        second = QAudioSource(self._device, self._format)
        if not second.start():
            fail(tr_later("The microphone was unplugged."))
        second.stop()

    def _poll(self) -> None:
        self._bytes += bytes(self._stream.readAll().data())
        hops = len(self._bytes) // self._format.bytesForFrames(self._hop)
        if not hops:
            self._patience_ms -= _POLL_MS  # not by the clock, which runs on while a machine pauses
            if self._patience_ms < 0:  # a dead server reports no error
                fail(
                    tr_later(
                        "The microphone stopped: it was unplugged, or the sound server went away."
                    )
                )
            return
        self._patience_ms = _NO_DATA_MS
        size = self._format.bytesForFrames(hops * self._hop)
        data, self._bytes = self._bytes[:size], self._bytes[size:]
        frames = pcm.decode(data, self._format.sampleFormat().name, self._format.channelCount())
        if self._channel:
            frames = frames[:, [self._channel - 1]]
        mono = self._mixer.mix(frames)
        # Once sound has come, zeros are only a noise gate's silence.
        self._zero_hops = -math.inf if frames.any() else self._zero_hops + hops
        measured, readings = self._analyser.hear(mono)
        if recorder := self._recorder:
            self._record(lambda: recorder.add(mono, measured, readings))
        send(
            Measured(
                readings,
                self._analyser.together,
                phases=self._analyser.phases(self._strobe_hertz) if self._strobe_hertz else (),
                decibels=20 * math.log10(float(mono.std()) + 1e-9),
                clipped=bool(np.count_nonzero(np.abs(frames) >= _CLIPPED) > 2),
                no_signal=self._zero_hops * HOP_SECONDS > _ZERO_SECONDS,
                device=device_id(self._device),
                device_name=self._device.description(),
            )
        )
