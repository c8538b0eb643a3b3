"""Adds the Tuning window, and the files that hold a tuning."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QDialog

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage import scala
from pitchcalc_gui.storage.kbm import MAP_SUFFIX
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.file_kinds import FileKind, FileStart, Match

from .anamark import ANAMARK_SUFFIX
from .ui.scale_files import ScaleFiles

_SCALE_SUFFIXES = f"{scala.SUFFIX} {ANAMARK_SUFFIX}"


def install(context: Context) -> None:
    def window() -> QDialog:
        from .ui.window import TuningWindow

        return TuningWindow(context, scales)

    scales = ScaleFiles(context)
    context.offers.kept_tunings = scales.kept
    context.add_dialog("openTuning", tr("Tuning &Window"), window, "Ctrl+Shift+T")
    context.actions.add("exportTuning", tr("E&xport for a Synth…"), scales.export)
    context.file_kinds += (
        FileKind(_SCALE_SUFFIXES, _match_scale, scales.open),
        FileKind(MAP_SUFFIX, _match_map, scales.open_map),
    )


def _match_map(start: FileStart) -> Match:
    return Match.BY_SUFFIX if start.is_named(MAP_SUFFIX) else Match.NO


def _match_scale(start: FileStart) -> Match:
    if start.is_named(_SCALE_SUFFIXES):
        return Match.BY_SUFFIX
    return Match.LIKELY if start.text and _is_scale(start.path, start.text) else Match.NO


def _is_scale(path: Path, text: str) -> bool:
    """A list under a heading could pass for a scale, but its count would not match."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if lines and lines[0].startswith("!"):
        return True
    with suppress(InputError):
        values = [line for line in lines if not line.startswith("!")]
        return 0 < len(scala.read_scl(path).tones) >= len(values) - 2
    return False
