"""A file's sound, a buffer at a time, from Qt's FFmpeg plugin."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QEventLoop, QUrl
from PySide6.QtMultimedia import (
    QAudioBuffer,
    QAudioBufferOutput,
    QAudioDecoder,
    QAudioFormat,
    QMediaPlayer,
)

from pitchcalc_gui.timers import one_shot

_FIRST_PATIENCE_MS, _PATIENCE_MS = 2000, 20_000
_HASTE = 100  # times as fast as it would be played


class CutOffError(Exception):
    """The file could not be read to its end."""


def first_track(path: Path, wanted: QAudioFormat | None) -> Iterator[QAudioBuffer]:
    """In the file's own format, if none is wanted. With over eight channels that gives nothing."""
    decoder, loop = QAudioDecoder(), QEventLoop()
    decoder.bufferReady.connect(loop.quit)
    decoder.isDecodingChanged.connect(loop.quit)
    patience = one_shot(decoder, _PATIENCE_MS if wanted else _FIRST_PATIENCE_MS, loop.quit)
    if wanted:
        decoder.setAudioFormat(wanted)
    decoder.setSource(QUrl.fromLocalFile(str(path.absolute())))
    decoder.start()
    try:
        while decoder.bufferAvailable() or decoder.isDecoding():
            if decoder.bufferAvailable():
                yield decoder.read()
                patience.setInterval(_PATIENCE_MS)
                continue
            patience.start()
            loop.exec()
            if not (patience.isActive() or decoder.bufferAvailable()):
                break
        if decoder.errorString():
            raise CutOffError
    finally:
        decoder.stop()
        decoder.setSource(QUrl())  # lets go of the file


def later_track(path: Path, track: int, wanted: QAudioFormat) -> Iterator[QAudioBuffer]:
    """Only a player can choose its track. It has no speaker, so nothing is heard."""
    player, output, loop = QMediaPlayer(), QAudioBufferOutput(wanted), QEventLoop()
    waiting = deque[QAudioBuffer]()
    output.audioBufferReceived.connect(lambda buffer: waiting.append(QAudioBuffer(buffer)))
    output.audioBufferReceived.connect(loop.quit)
    player.mediaStatusChanged.connect(loop.quit)
    patience = one_shot(player, _PATIENCE_MS, loop.quit)
    player.setAudioBufferOutput(output)
    player.setSource(QUrl.fromLocalFile(str(path.absolute())))
    patience.start()
    while player.mediaStatus() == QMediaPlayer.MediaStatus.LoadingMedia and patience.isActive():
        loop.exec()
    player.setActiveAudioTrack(track)
    player.setPlaybackRate(_HASTE)
    player.play()
    try:
        while waiting or (player.isPlaying() and patience.isActive()):
            if waiting:
                yield waiting.popleft()
                patience.start()
            else:
                loop.exec()
    finally:
        player.stop()
