"""Asking where to save a file, and saying how that went."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from ..storage.files import write_whole
from .context import Context


def documents_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def ask_path(parent: QWidget, title: str, name: str, kind: str) -> Path | None:
    """`name` is the suggestion, and gives the extension."""
    suffix = Path(name).suffix
    suggestion = str(documents_folder() / name)
    chosen, _ = QFileDialog.getSaveFileName(parent, title, suggestion, f"{kind} (*{suffix})")
    if not chosen:
        return None
    path, completed = Path(chosen), Path(chosen + suffix)
    # The dialog has asked about replacing only the name as typed.
    return path if path.suffix.lower() == suffix or completed.exists() else completed


def ask_open_path(parent: QWidget, title: str, suffix: str, kind: str) -> Path | None:
    kinds = f"{kind} (*{suffix} *{suffix.upper()});;All files (*)"
    chosen, _ = QFileDialog.getOpenFileName(parent, title, str(documents_folder()), kinds)
    return Path(chosen) if chosen else None


def save(context: Context, path: Path | None, contents: Callable[[], bytes]) -> bool:
    if path is None:
        return False
    try:
        write_whole(path, contents())
    except (OSError, ValueError) as error:
        context.warned.emit(f"{path.name} could not be saved: {error}")
        return False
    context.said.emit(f"Saved {path.name}")
    return True
