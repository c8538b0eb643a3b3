"""Opening Scala files."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...core.errors import InputError
from ...core.parse.number import quoted
from ...core.temperaments import SCALA
from ...language import tr
from ...storage.files import cause
from ...storage.scala import SUFFIX, keep_copy, kept_copies, read_tuning
from ..context import Context
from ..saving import ask_open_path, refuse_file


class ScaleFiles:
    def __init__(self, context: Context, shelf: Path, parent: QWidget) -> None:
        self._context, self._shelf, self._parent = context, shelf, parent

    def kept(self) -> list[Path]:
        return kept_copies(self._shelf)

    def choose(self) -> None:
        if path := ask_open_path(
            self._context, self._parent, tr("Open Scala File"), SUFFIX, tr("Scala scale")
        ):
            self._context.file_wanted.emit(path)

    def open(self, path: Path) -> None:
        model = self._context.model
        try:
            scale = read_tuning(path)
            tuning = model.state.tuning.with_temperament(SCALA, scale)
            model.load(replace(model.state, tuning=tuning))
        except InputError as error:
            refuse_file(self._context, path, error)
            return
        self._context.solve("open")
        self._context.said.emit(tr("Opened {file}", file=quoted(path.name)))
        try:
            keep_copy(path, self._shelf)
        except OSError as error:
            self._context.warned.emit(
                tr(
                    "{file} is in use, but no copy could be kept: {cause}",
                    file=path.name,
                    cause=cause(error),
                )
            )
