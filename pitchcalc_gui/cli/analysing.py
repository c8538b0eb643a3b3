"""--analyse and --drift"""

import argparse
import math
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication

from pitchcalc_gui.core import display
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import with_instrument
from pitchcalc_gui.core.instrument_names import instrument_named
from pitchcalc_gui.core.levels import NEW_LEVEL
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.review.analysis import TakeAnalysis
from pitchcalc_gui.features.review.measured_take import MeasuredTake
from pitchcalc_gui.features.review.take_text import clock, drift_sentence
from pitchcalc_gui.storage import takes
from pitchcalc_gui.storage.files import read_start

from .against import music_named, note_row, performance_rows
from .output import OutputRow, write_rows

_KEYS = ("start", "end", "hertz", "note", "cents")


def analyse(options: argparse.Namespace, state: State) -> int:
    path = Path(options.analyse or options.drift)
    if options.instrument is not None:
        if (key := instrument_named(options.instrument)) is None:
            raise InputError(f"“{options.instrument}” does not name one instrument.")
        state = with_instrument(state, key)
    music = None if options.against is None else music_named(options.against, options.part, state)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _decode(path, folder)
        take = takes.Take(folder, "", 0, level=NEW_LEVEL, own_key=options.own_key)
        analysis = TakeAnalysis(take, music, MeasuredTake(folder), state)
        return (_print_drift if options.drift else _print_notes)(analysis, options.format)


def _decode(path: Path, folder: Path) -> None:
    os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia*=false")
    app = QCoreApplication.instance() or QCoreApplication([])
    try:
        from pitchcalc_gui.audio.recording.decoder import decode

        read_start(path)
        with _ffmpeg_silenced():
            warning = decode(path, folder)
        if warning:
            _remark(warning.format(file="The file"))
    except (InputError, ImportError) as error:
        raise InputError(f"{path} was not read. {error}") from error
    app.processEvents()


@contextmanager
def _ffmpeg_silenced() -> Iterator[None]:
    """It writes straight to the terminal, past Python and Qt."""
    kept = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _remark(text: str) -> None:
    print(text, file=sys.stderr)


def _print_notes(analysis: TakeAnalysis, form: str | None) -> int:
    judged, said = analysis.judged, analysis.summary
    if performance := judged.performance:
        for remark in filter(
            None, (*(each.words for each in said.advice), said.headline, said.remarks)
        ):
            _remark(display.plain(remark))
        return write_rows(
            performance_rows(performance), (*_KEYS, "written", "counted"), form, _note_text
        )
    if not analysis.measured.one_voice:
        _remark("More than one instrument is heard. Give the music with --against, or try --drift.")
    elif not judged.notes:
        _remark("No notes were found.")
    return write_rows(map(note_row, judged.notes), (*_KEYS, "counted"), form, _note_text)


def _note_text(row: Any) -> str:
    place = f"{row['written'] or '-':>4}  " if "written" in row else ""
    if row["start"] is None:
        return display.plain(f"{place}{'':7}  {row['note']:4} not heard")
    remark = "" if row["counted"] else "  not counted"
    figures = f"{row['note']:4} {display.cents(row['cents'], 1):>8}  {row['hertz']:.2f} Hz"
    return display.plain(f"{place}{clock(row['start'], 2)}  {figures}{remark}")


def _print_drift(analysis: TakeAnalysis, form: str | None) -> int:
    seconds, cents = analysis.drift
    rows: list[OutputRow] = [
        {"time": time, "cents": round(value, 1) if math.isfinite(value) else None}
        for time, value in zip(seconds.tolist(), cents.tolist(), strict=True)
    ]
    as_text = form in (None, "text")
    code = write_rows(rows[::4] if as_text else rows, ("time", "cents"), form, _drift_text)
    _remark("Drift measures everything that is heard, a piano too.")
    print(drift_sentence(seconds, cents), file=sys.stdout if as_text else sys.stderr)
    return code


def _drift_text(row: Any) -> str:
    cents = "?" if row["cents"] is None else display.plain(display.cents(row["cents"], 0))
    return f"{clock(row['time'])}  {cents}"
