"""Asking where to save a file, and saying how that went."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QFileInfo, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from ..storage.files import write_whole
from .context import Context


def _folder(context: Context) -> Path:
    """Where a file was last opened or saved; at first, the user's documents."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    places = (context.preferences.now.folder, documents)
    return next((Path(each) for each in places if each and QFileInfo(each).isDir()), Path.home())


def ask_path(context: Context, parent: QWidget, title: str, name: str, kind: str) -> Path | None:
    """`name` is the suggestion, and gives the extension."""
    suffix = Path(name).suffix
    suggestion = str(_folder(context) / name)
    chosen, _ = QFileDialog.getSaveFileName(parent, title, suggestion, f"{kind} (*{suffix})")
    if not chosen:
        return None
    context.preferences.set(folder=str(Path(chosen).parent))
    if Path(chosen).suffix.lower() == suffix:
        return Path(chosen)
    path, choice = Path(chosen + suffix), QMessageBox.StandardButton
    # The dialog has asked about replacing only the name as typed.
    question = f"A {kind} of that name already exists. Replace it?"
    if (
        path.exists()
        and QMessageBox.question(parent, title, question, choice.Yes | choice.No) != choice.Yes
    ):
        return None
    return path


def ask_open_path(
    context: Context, parent: QWidget, title: str, suffix: str, kind: str
) -> Path | None:
    kinds = f"{kind} (*{suffix} *{suffix.upper()});;All files (*)"
    chosen, _ = QFileDialog.getOpenFileName(parent, title, str(_folder(context)), kinds)
    if not chosen:
        return None
    context.preferences.set(folder=str(Path(chosen).parent))
    return Path(chosen)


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
