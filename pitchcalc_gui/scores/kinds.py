"""Which files are written music."""

import re
from pathlib import Path

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.language import tr

SCORE_SUFFIXES = ".musicxml .xml .mxl .abc"
_OTHER_SCORES = ".mscz .mscx .sib .musx .mus .dorico .capx .gp .gp5 .gpx"


def looks_like_score(start: bytes) -> bool:
    return bool(re.search(rb"<score-(part|time)wise|(^|\n)X: ?[0-9]+\s+T:", start))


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
