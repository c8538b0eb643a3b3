"""Plays, in a sound process, what the window asks for."""

import wave
from collections import deque

from PySide6.QtCore import QIODevice, QObject
from PySide6.QtMultimedia import QAudioSink, QMediaDevices

from pitchcalc_gui.language import tr_later
from pitchcalc_gui.timers import repeating

from . import pcm
from .clip import Clip
from .finding import best_format, find_device, has_moved, set_pulse_latency
from .messages import BreakingUp, DeviceChanged, Play, PlayFinished, PlayHandled, PlayReached
from .replies import fail, send
from .synth import Synth

# Both buffers delay an edit. Ours must hold all that the server may ask for at once.
_BUFFER_MICROSECONDS = 70_000
_WIDEST_MICROSECONDS = 250_000  # it is doubled up to here if it keeps running dry
_EMPTIED_TIMES = 6
_SETTLING_SECONDS = 0.3
_CHECK_MS = 1000
_PULSE_MS = 80
_FILL_MS = 15
_FIRST_DATA_MS, _NO_DATA_MS = 3000, 700
_DELAY_SECONDS = 0.13  # until what is written is heard
_DRAIN_SECONDS = 0.3


class Speaker(QObject):
    def __init__(self) -> None:
        super().__init__()
        set_pulse_latency(_PULSE_MS)
        self._timer = repeating(self, _FILL_MS, self._fill)
        self._turn = 0
        self._is_tune = False  # the window follows its progress
        self._quiet_seconds = 0.0
        self._buffer_microseconds = _BUFFER_MICROSECONDS
        self._emptied: deque[float] = deque(maxlen=_EMPTIED_TIMES)  # when, in seconds played
        self._checker = repeating(self, _CHECK_MS, self._check_plugged_in)
        self._clip: Clip | None = None
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._check_plugged_in)

    def handle(self, request: Play) -> None:
        sound, clip = request.phrase, request.clip
        if not self._timer.isActive():
            if not (sound or clip) or request.turn == self._turn:
                send(PlayHandled(idle=True))
                return
            self._open(request.device)
        if sound and max(sound.sounded_hertz) > self._synth.highest_hertz:
            fail(
                tr_later("This speaker cannot play above {hertz} Hz."),
                hertz=round(self._synth.highest_hertz),
            )
        self._is_tune = bool(sound and not sound.held_hertz)
        self._synth.volume, self._synth.rich = request.volume, request.rich
        self._synth.play(sound, restart=request.turn != self._turn)
        if clip and request.turn != self._turn:
            try:
                self._clip = Clip(clip[0], clip[1], clip[2], self._format.sampleRate())
            except (OSError, EOFError, wave.Error):
                fail(tr_later("This take's sound is damaged or missing. Its notes are still here."))
        elif self._clip and not clip:
            self._clip.stop()
        if self._clip:
            self._clip.volume = request.volume
        self._turn = request.turn
        self._fill()
        send(PlayHandled(idle=False))

    def _open(self, chosen: str) -> None:
        self._device = find_device(QMediaDevices.audioOutputs(), chosen, "speaker")
        self._format = best_format(self._device)
        self._synth = Synth(self._format.sampleRate())
        self._follows_system = not chosen
        self._start_sink()

    def _start_sink(self) -> None:
        self._sink = QAudioSink(self._device, self._format)
        self._sink.setBufferSize(self._format.bytesForDuration(self._buffer_microseconds))
        self._stream: QIODevice = self._sink.start()
        if not self._stream:
            fail(tr_later("The speaker could not be opened. Another program may be holding it."))
        self._patience_ms = _FIRST_DATA_MS
        self._seconds = 0.0
        self._emptied.clear()
        self._timer.start()
        self._checker.start()

    def _check_plugged_in(self) -> None:
        if not self._timer.isActive():
            return
        devices = QMediaDevices.audioOutputs()
        if self._follows_system and has_moved(self._device, devices):
            send(DeviceChanged())
        elif self._device.id() not in [each.id() for each in devices]:
            fail(tr_later("The speaker was unplugged."))

    def _keeps_running_dry(self) -> bool:
        """As when the server asks for more at once than the buffer holds."""
        if self._sink.bytesFree() < self._sink.bufferSize() or self._seconds < _SETTLING_SECONDS:
            return False
        self._emptied.append(self._seconds)
        lasted = self._seconds - self._emptied[0]
        return (
            len(self._emptied) == _EMPTIED_TIMES
            and lasted < 3e-6 * _EMPTIED_TIMES * self._buffer_microseconds
        )

    def _widen_buffer(self) -> None:
        if self._buffer_microseconds > _WIDEST_MICROSECONDS:
            self._emptied.clear()
            send(BreakingUp())
        else:
            self._buffer_microseconds *= 2
            self._sink.stop()
            self._start_sink()

    def _fill(self) -> None:
        if self._keeps_running_dry():
            self._widen_buffer()
        count = self._format.framesForBytes(self._sink.bytesFree())
        if not count:
            self._patience_ms -= _FILL_MS  # not by the clock, which runs on while a machine pauses
            if self._patience_ms < 0:  # a dead server reports no error
                fail(
                    tr_later(
                        "The speaker stopped: it was unplugged, or the sound server went away."
                    )
                )
            return
        seconds = count / self._format.sampleRate()
        self._seconds += seconds
        # Some devices are slow to wake.
        self._patience_ms = _NO_DATA_MS if self._seconds > 1 else _FIRST_DATA_MS
        mono = self._synth.render(count)
        if self._clip:
            mono = (mono + self._clip.render(count)).clip(-1, 1)
            send(PlayReached(self._clip.seconds - _DELAY_SECONDS))
            self._clip = None if self._clip.finished else self._clip
        elif self._is_tune and not self._synth.finished:
            send(PlayReached(self._synth.seconds - _DELAY_SECONDS))
        name, channels = self._format.sampleFormat().name, self._format.channelCount()
        self._stream.write(pcm.encode(mono, name, channels))
        self._quiet_seconds = (
            self._quiet_seconds + seconds if self._synth.finished and not self._clip else 0
        )
        if self._quiet_seconds > _DRAIN_SECONDS:
            self._timer.stop()
            self._checker.stop()
            self._sink.stop()
            send(PlayFinished(self._turn))
