"""Decodes a recording with Qt's FFmpeg plugin, and measures it into a take."""

from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtMultimedia import QAudioBuffer, QAudioFormat

from pitchcalc_gui.audio.devices import pcm
from pitchcalc_gui.audio.devices.messages import Decode, Decoded, DecodeProgress
from pitchcalc_gui.audio.devices.mixer import Mixer
from pitchcalc_gui.audio.devices.replies import fail, send
from pitchcalc_gui.audio.recording.buffers import CutOffError, first_track, later_track
from pitchcalc_gui.audio.recording.joins import joins
from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.language import tr_later
from pitchcalc_gui.storage import takes
from pitchcalc_gui.storage.files import cause

from .container import Container, look_into
from .notes import notes_in
from .recorder import Recorder
from .tracker import RecordingPitchTracker

_RATES = range(8000, 48_001)  # any other is converted to the highest
_BATCH_SECONDS = 2
_CUT_SECONDS = 1.5  # a file that holds this much less than it promised is cut off
_TOO_LONG = tr_later("It is over three hours long.")
_UNREADABLE = tr_later("It has no sound that can be read: it is damaged, or has no sound track.")
_CUT_OFF = tr_later("{file} is cut off or damaged, so this is only its beginning.")


class DecodeError(InputError):
    """Its message is still to be translated, by the window."""


def decode(path: Path, folder: Path, on_progress: Callable[[float], object] = id) -> str:
    """Of several sound tracks, the first that has notes.

    Returns a warning about {file}, still to be translated, or "". Needs a QCoreApplication.
    """
    try:
        container = look_into(path)
        for track in range(max(container.tracks, 1)):
            with closing(_Decoding(container, folder, on_progress)) as decoding:
                if track:
                    decoding.take_all(later_track(path, track, _float_format(_RATES[-1], 2)))
                else:
                    decoding.take_first_track(path)
                warning = decoding.finish()
            if notes := notes_in(takes.read_table(folder, takes.READINGS)):
                break
        takes.write_notes(folder, notes)
    except OSError as error:
        raise DecodeError(f"{cause(error)}.") from error
    return warning


def _float_format(rate: int, channels: int) -> QAudioFormat:
    form = QAudioFormat()
    form.setSampleFormat(QAudioFormat.SampleFormat.Float)
    form.setSampleRate(rate)
    form.setChannelCount(channels)
    return form


def _parts(path: Path, folder: Path) -> Iterator[Path]:
    """The file; or each of the recordings that were joined in it, as a file of its own."""
    if not (starts := joins(path)):
        yield path
        return
    with (
        path.open("rb") as whole,
        TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as own,
    ):
        for start, end in pairwise((0, *starts, path.stat().st_size)):
            (part := Path(own, f"{start}{path.suffix}")).write_bytes(whole.read(end - start))
            yield part


def _conversion(path: Path) -> QAudioFormat | None:
    """None if the file's own format will do."""
    try:
        own = next((each.format() for each in first_track(path, None)), None)
    except CutOffError:
        return None
    if not own:
        return _float_format(_RATES[-1], 2)
    return None if own.sampleRate() in _RATES else _float_format(_RATES[-1], own.channelCount())


class _Decoding:
    def __init__(
        self, container: Container, folder: Path, on_progress: Callable[[float], object]
    ) -> None:
        self._container, self._folder, self._on_progress = container, folder, on_progress
        self._promised = container.seconds if container.states_length else 0
        self._is_cut = False
        self._format: QAudioFormat | None = None
        self._recorder: Recorder | None = None
        self._waiting: list[Samples] = []
        self._waiting_frames = 0

    @property
    def _seconds(self) -> float:
        return self._recorder.seconds if self._recorder else 0

    def take_first_track(self, path: Path) -> None:
        self._check_length()
        for part in _parts(path, self._folder):
            self.take_all(first_track(part, self._format or _conversion(part)))

    def take_all(self, buffers: Iterator[QAudioBuffer]) -> None:
        try:
            for buffer in buffers:
                self._check_length()
                if buffer.frameCount():
                    self._take(bytes(buffer.constData()), buffer.format())
        except CutOffError:
            self._is_cut = True

    def _check_length(self) -> None:
        if max(self._promised, self._seconds) > takes.LONGEST_SECONDS + _CUT_SECONDS:
            raise DecodeError(_TOO_LONG)

    def finish(self) -> str:
        """Gives the warning."""
        if not self._recorder:
            raise DecodeError(_UNREADABLE)
        self._measure()
        self._recorder.add_table(np.zeros(0), np.zeros(0), self._tracker.finish())
        return _CUT_OFF if self._is_cut or self._seconds < self._promised - _CUT_SECONDS else ""

    def close(self) -> None:
        if self._recorder:
            self._recorder.close()

    def _take(self, data: bytes, form: QAudioFormat) -> None:
        if not self._recorder:
            self._rate = form.sampleRate()
            self._format = _float_format(self._rate, form.channelCount())  # for any later part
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
