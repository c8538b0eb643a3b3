"""What a file holds, judged by its contents where its name may mislead."""

import re
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from ..core.errors import InputError
from ..features.lessons import lesson_file as lesson
from ..features.lists import workbook
from ..language import tr
from ..storage import scala
from ..storage.files import decoded, read_start

RECORDING_SUFFIXES = (
    ".wav .flac .aiff .aif .aifc .caf .mp3 .m4a .aac .ogg .oga .opus .wma .mp4 .mov .webm .mkv .3gp"
    " .amr .m4b .m4v .mka .avi .wmv .mpg .mpeg .mts .mp2 .ac3 .wv .au"
)
LIST_SUFFIXES = f".csv .tsv .txt {workbook.SUFFIXES}"
ANAMARK_SUFFIX = ".tun"
MAP_SUFFIX = ".kbm"
SCORE_SUFFIXES = ".musicxml .xml .mxl .abc"
_OTHER_SCORES = ".mscz .mscx .sib .musx .mus .dorico .capx .gp .gp5 .gpx"
_RECORDING_START = re.compile(
    rb"#!AMR|RIFF|RF64|fLaC|FORM|caff|ID3|OggS|\x1aE\xdf\xa3|0&\xb2u|....ftyp|\xff[\xe2-\xfb]",
    re.DOTALL,
)


class Kind(Enum):
    LESSON = auto()
    SCALE = auto()
    KEYBOARD_MAP = auto()
    RECORDING = auto()
    LIST = auto()
    SCORE = auto()


def kind_of(path: Path) -> Kind:
    """Raises InputError if it cannot be read, or is nothing that PitchCalc opens."""
    start = read_start(path)
    suffix = path.suffix.lower()
    refuse_other_scores(path, start)
    if suffix in SCORE_SUFFIXES.split() or re.search(
        rb"<score-partwise|(^|\n)X: ?[0-9]+\s+T:", start
    ):
        return Kind.SCORE
    if suffix in RECORDING_SUFFIXES.split() or _is_recording(start):
        return Kind.RECORDING
    if workbook.is_workbook(start):
        return Kind.LIST
    if b"pitchcalc_lesson" in start.replace(b"\0", b""):
        return Kind.LESSON
    named = {scala.SUFFIX: Kind.SCALE, MAP_SUFFIX: Kind.KEYBOARD_MAP, lesson.SUFFIX: Kind.LESSON}
    if suffix == ANAMARK_SUFFIX:
        return Kind.SCALE
    if suffix in named:
        return named[suffix]
    try:
        text = decoded(start)
    except InputError:
        if suffix in LIST_SUFFIXES.split():
            raise
        return Kind.RECORDING  # only the decoder can tell
    if text.lstrip().startswith("{"):
        return Kind.LESSON
    return Kind.SCALE if _is_scale(path, text) else Kind.LIST


def refuse_other_scores(path: Path, start: bytes) -> None:
    if start.startswith(b"MThd"):
        raise InputError(
            tr(
                "A MIDI file does not say how its notes are written. Open it in a notation "
                "program such as MuseScore, and choose File → Export → MusicXML."
            )
        )
    if path.suffix.lower() in _OTHER_SCORES.split():
        raise InputError(
            tr(
                "PitchCalc reads music as MusicXML. In MuseScore, or the program that made this "
                "file, choose File → Export → MusicXML."
            )
        )


def _is_recording(start: bytes) -> bool:
    return bool(_RECORDING_START.match(start)) and not start[:64].decode("latin-1").isprintable()


def _is_scale(path: Path, text: str) -> bool:
    """A list under a heading could pass for a scale, but its count would not match."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if lines and lines[0].startswith("!"):
        return True
    with suppress(InputError):
        values = [line for line in lines if not line.startswith("!")]
        return 0 < len(scala.read_scl(path).tones) >= len(values) - 2
    return False
