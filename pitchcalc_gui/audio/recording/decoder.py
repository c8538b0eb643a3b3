"""Decodes a recording with Qt's FFmpeg plugin, and measures it into a take."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QObject, QUrl
from PySide6.QtMultimedia import QAudioDecoder, QAudioFormat

from ...core.errors import InputError
from ...language import tr_later
from ...storage import takes
from ...storage.files import cause
from ...timers import one_shot
from ..devices import pcm
from ..devices.messages import Decode, Decoded, DecodeProgress
from ..devices.mixer import Mixer
from ..devices.replies import fail, send
from ..spectrum import Samples
from .container import look_into
from .notes import notes_in
from .recorder import Recorder
from .tracker import RecordingPitchTracker

_RATES = range(8000, 48_001)  # any other is converted to the highest
_FIRST_PATIENCE_MS, _PATIENCE_MS = 2000, 20_000
_BATCH_SECONDS = 2
_CUT_SECONDS = 1.5  # a file that holds this much less than it promised is cut off
_TOO_LONG = tr_later("It is over three hours long.")
_UNREADABLE = tr_later("It has no sound that can be read: it is damaged, or has no sound track.")
_CUT_OFF = tr_later("{file} is cut off or damaged, so this is only its beginning.")
_TRACKS = tr_later("{file} has several sound tracks, and only the first was read.")
_CHAINED = tr_later("{file} is several recordings joined, and only the first may have been read.")


class DecodeError(InputError):
    """Its message is still to be translated, by the window."""


def decode(path: Path, folder: Path, on_progress: Callable[[float], object] = id) -> str:
    """Returns a warning about {file}, still to be translated, or "". Needs a QCoreApplication."""
    try:
        decoding = _Decoding(path, folder, on_progress)
        if convert := decoding.run(None):
            decoding.run(convert)
        takes.write_notes(folder, notes_in(takes.read_table(folder, takes.READINGS)))
    except OSError as error:
        raise DecodeError(f"{cause(error)}.") from error
    return decoding.warning


def _stereo() -> QAudioFormat:
    form = QAudioFormat()
    form.setSampleFormat(QAudioFormat.SampleFormat.Float)
    form.setSampleRate(_RATES[-1])
    form.setChannelCount(2)
    return form


class _Decoding:
    def __init__(self, path: Path, folder: Path, on_progress: Callable[[float], object]) -> None:
        self._container = look_into(path)
        self.warning = _TRACKS if self._container.tracks > 1 else ""
        if self._container.chained:
            self.warning = _CHAINED
        self._path, self._folder, self._on_progress = path, folder, on_progress
        self._recorder: Recorder | None = None
        self._waiting: list[Samples] = []
        self._waiting_frames = 0

    @property
    def _seconds(self) -> float:
        return self._recorder.seconds if self._recorder else 0

    def run(self, wanted: QAudioFormat | None) -> QAudioFormat | None:
        """Returns the format to run again with, if the file's own will not do."""
        decoder, loop = QAudioDecoder(), QEventLoop()
        decoder.bufferReady.connect(loop.quit)
        decoder.isDecodingChanged.connect(loop.quit)
        patience = one_shot(decoder, _FIRST_PATIENCE_MS, loop.quit)
        if wanted:
            decoder.setAudioFormat(wanted)
        decoder.setSource(QUrl.fromLocalFile(str(self._path.absolute())))
        decoder.start()
        promised = self._container.seconds if self._container.states_length else 0
        try:
            while decoder.bufferAvailable() or decoder.isDecoding():
                if not decoder.bufferAvailable():
                    patience.start(_PATIENCE_MS if wanted or self._recorder else _FIRST_PATIENCE_MS)
                    loop.exec()
                    if patience.isActive() or decoder.bufferAvailable():
                        continue
                    if wanted or self._recorder:
                        break
                    return _stereo()  # with over eight channels Qt gives nothing, and no error
                if max(promised, self._seconds) > takes.LONGEST_SECONDS + _CUT_SECONDS:
                    raise DecodeError(_TOO_LONG)
                buffer = decoder.read()
                form = buffer.format()
                if form.sampleRate() not in _RATES and not wanted:
                    form.setSampleRate(_RATES[-1])
                    return form
                if buffer.frameCount():
                    self._take(bytes(buffer.constData()), form)
            if not self._recorder:
                raise DecodeError(_UNREADABLE)
            self._measure()
            if decoder.errorString() or self._seconds < promised - _CUT_SECONDS:
                self.warning = _CUT_OFF
            self._recorder.add_table(np.zeros(0), np.zeros(0), self._tracker.finish())
        finally:
            decoder.stop()
            if self._recorder:
                self._recorder.close()
        return None

    def _take(self, data: bytes, form: QAudioFormat) -> None:
        if not self._recorder:
            self._rate = form.sampleRate()
            self._recorder = Recorder(self._folder, self._rate)
            self._mixer, self._tracker = Mixer(self._rate), RecordingPitchTracker(self._rate)
        self._waiting.append(pcm.decode(data, form.sampleFormat().name, form.channelCount()))
        self._waiting_frames += len(self._waiting[-1])
        if self._waiting_frames > _BATCH_SECONDS * self._rate:
            self._measure()
            self._on_progress(min(self._recorder.seconds / max(self._container.seconds, 1), 1))

    def _measure(self) -> None:
        if self._waiting and self._recorder:
            mono = self._mixer.mix(np.concatenate(self._waiting).clip(-4, 4))
            self._recorder.add_table(mono, mono, self._tracker.feed(mono))
        self._waiting, self._waiting_frames = [], 0


class Decoder(QObject):
    """In a sound process."""

    def handle(self, request: Decode) -> None:
        try:
            warning = decode(
                request.path, request.take_folder, lambda share: send(DecodeProgress(share))
            )
        except DecodeError as error:
            fail(str(error))
        send(Decoded(warning))
