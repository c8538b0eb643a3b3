"""What a recording's file says about its sound, before any is decoded."""

import re
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QEventLoop, QUrl
from PySide6.QtMultimedia import QMediaMetaData, QMediaPlayer

from pitchcalc_gui.timers import one_shot

_PATIENCE_MS = 5000
# A bare run of frames (AAC, MP3, AMR, AC-3) has no length, and FFmpeg estimates one from its start.
_BARE_FRAMES = re.compile(rb"ID3|\xff[\xe0-\xff]|#!AMR|\x0b\x77")
_LENGTH_HEADER = re.compile(rb"(?:Xing|Info|VBRI)\x00")
_HEADER_BYTES = 1 << 16


@dataclass(frozen=True)
class Container:
    seconds: float  # of the first sound track; perhaps only an estimate
    states_length: bool
    tracks: int


def look_into(path: Path) -> Container:
    """Raises OSError."""
    playback, loop = QMediaPlayer(), QEventLoop()
    playback.mediaStatusChanged.connect(loop.quit)
    playback.setSource(QUrl.fromLocalFile(str(path.absolute())))
    if playback.mediaStatus() == QMediaPlayer.MediaStatus.LoadingMedia:
        one_shot(playback, _PATIENCE_MS, loop.quit).start()
        loop.exec()
    tracks = playback.audioTracks()
    own = tracks[0].value(QMediaMetaData.Key.Duration) if tracks else 0
    # A picture may outlast its sound, so then only the track's own length counts.
    of_sound = bool(own) or not playback.hasVideo()
    with path.open("rb") as file:
        start = file.read(_HEADER_BYTES)
    stated = of_sound and not (_BARE_FRAMES.match(start) and not _LENGTH_HEADER.search(start))
    seconds = max(own or playback.duration(), 0) / 1000
    return Container(seconds, stated, len(tracks))
