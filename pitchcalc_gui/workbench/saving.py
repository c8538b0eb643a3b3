"""Asking where to save a file, and saying how that went."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QFileInfo, QLocale, QStandardPaths
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from pitchcalc_gui.language import tr, tr_count
from pitchcalc_gui.storage.files import cause, replacing
from pitchcalc_gui.storage.table import Cell, csv_bytes, table_text

from .context import Context
from .progress import CancelledError

_LOOK_ALIKES = str.maketrans("/:", "\N{FRACTION SLASH}\N{RATIO}")


def _folder(context: Context) -> Path:
    """Where a file was last opened or saved; at first, the user's documents."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    places = (context.preferences.now.folder, documents)
    return next((Path(each) for each in places if each and QFileInfo(each).isDir()), Path.home())


def file_name(title: str) -> str:
    """With every sign that a file's name may hold, on any system."""
    alike = " ".join(title.split()).translate(_LOOK_ALIKES)
    return re.sub(r'[\\*?"<>|\0-\x1f]', "", alike)[:60].strip(" .")


def ask_path(context: Context, parent: QWidget, title: str, name: str, kind: str) -> Path | None:
    """`name` is the suggestion, and gives the extension."""
    return ask_path_and_kind(context, parent, title, name, {kind: Path(name).suffix})[0]


def ask_path_and_kind(
    context: Context, parent: QWidget, title: str, name: str, kinds: Mapping[str, str]
) -> tuple[Path | None, str]:
    """`kinds` gives each kind's extension. The first is offered first."""
    filters = {f"{kind} (*{suffix})": kind for kind, suffix in kinds.items()}
    suggestion = str(_folder(context) / name)
    chosen, chosen_filter = QFileDialog.getSaveFileName(
        parent, title, suggestion, ";;".join(filters)
    )
    kind = filters.get(chosen_filter, next(iter(kinds)))
    typed = Path(chosen).suffix.lower()
    if typed != kinds[kind]:
        kind = next((each for each, suffix in kinds.items() if suffix == typed), kind)
    return _with_suffix(context, parent, title, chosen, kinds[kind]), kind


def _with_suffix(
    context: Context, parent: QWidget, title: str, chosen: str, suffix: str
) -> Path | None:
    if not chosen:
        return None
    context.preferences.set(folder=str(Path(chosen).parent))
    if Path(chosen).suffix.lower() == suffix:
        return Path(chosen)
    path, choice = Path(chosen + suffix), QMessageBox.StandardButton
    # The dialog has asked about replacing only the name as typed.
    question = tr("A file of that name already exists. Replace it?")
    if (
        path.exists()
        and QMessageBox.question(parent, title, question, choice.Yes | choice.No) != choice.Yes
    ):
        return None
    return path


def ask_open_path(
    context: Context, parent: QWidget, title: str, suffix: str, kind: str
) -> Path | None:
    """`suffix` may be several, with spaces between."""
    patterns = " ".join(f"*{each} *{each.upper()}" for each in suffix.split())
    every = tr("All files")
    kinds = f"{kind} ({patterns});;{every} (*)"
    chosen, _ = QFileDialog.getOpenFileName(parent, title, str(_folder(context)), kinds)
    if not chosen:
        return None
    context.preferences.set(folder=str(Path(chosen).parent))
    return Path(chosen)


def save(context: Context, path: Path | None, contents: Callable[[], bytes]) -> bool:
    return save_with(context, path, lambda file: file.write(contents()))


def save_pdf(context: Context, parent: QWidget, name: str, pages: Callable[[], bytes]) -> None:
    save(
        context, ask_path(context, parent, tr("Print to PDF"), f"{name}.pdf", tr("PDF file")), pages
    )


def save_with(context: Context, path: Path | None, write: Callable[[BinaryIO], object]) -> bool:
    if path is None:
        return False
    try:
        with replacing(path) as file:
            write(file)
    except CancelledError:
        context.said.emit(tr("Cancelled: nothing was saved"))
        return False
    except (OSError, ValueError) as error:
        context.warn(
            tr("{file} could not be saved: {cause}", file=path.name, cause=cause(error)), "save"
        )
        return False
    context.solve("save")
    context.said.emit(tr("Saved {file}", file=path.name))
    return True


def refuse_file(context: Context, path: Path, error: Exception) -> None:
    context.warn(tr("{file} was not opened. {cause}", file=path.name, cause=error), "open")


def copy_table(context: Context, rows: Iterable[Sequence[Cell]]) -> None:
    """The first row holds the headings."""
    with suppress(CancelledError):
        listed = list(rows)
        QApplication.clipboard().setText(table_text(listed, "\t", QLocale().decimalPoint()))
        context.said.emit(
            tr_count(
                "Copied {count} row for a spreadsheet",
                "Copied {count} rows for a spreadsheet",
                len(listed) - 1,
            )
        )


def add_copy_command(
    context: Context, name: str, table: QWidget, rows: Callable[[], Iterable[Sequence[Cell]]]
) -> QAction:
    keys = QKeySequence.StandardKey.Copy
    return context.actions.add(
        name, tr("Copy"), lambda: copy_table(context, rows()), keys, within=table
    )


def export_table(
    context: Context, parent: QWidget, name: str, rows: Iterable[Sequence[Cell]]
) -> None:
    """In either dialect of CSV, with the one that this computer's spreadsheets read first."""
    marks = {tr("Spreadsheet with decimal points"): ".", tr("Spreadsheet with decimal commas"): ","}
    kinds = sorted(marks, key=lambda kind: marks[kind] != QLocale().decimalPoint())
    path, kind = ask_path_and_kind(
        context, parent, tr("Export"), f"{name}.csv", dict.fromkeys(kinds, ".csv")
    )
    save(context, path, lambda: csv_bytes(rows, marks[kind]))
