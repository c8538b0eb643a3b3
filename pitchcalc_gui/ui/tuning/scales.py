"""Opening Scala files."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...core.errors import InputError
from ...core.parse.number import quoted
from ...core.temperaments import SCALA
from ...storage.scala import SUFFIX, keep_copy, kept_copies, read_tuning
from ..context import Context
from ..saving import ask_open_path


class ScaleFiles:
    def __init__(self, context: Context, shelf: Path, parent: QWidget) -> None:
        self._context, self._shelf, self._parent = context, shelf, parent

    def kept(self) -> list[Path]:
        return kept_copies(self._shelf)

    def choose(self) -> None:
        if path := ask_open_path(
            self._context, self._parent, "Open Scala File", SUFFIX, "Scala scale"
        ):
            self.open(path)

    def open(self, path: Path) -> None:
        model = self._context.model
        try:
            scale = read_tuning(path)
            tuning = model.state.tuning.with_temperament(SCALA, scale)
            model.load(replace(model.state, tuning=tuning))
        except InputError as error:
            self._context.warned.emit(f"{path.name} was not opened. {error}")
            return
        self._context.said.emit(f"Opened {quoted(path.name)}")
        try:
            keep_copy(path, self._shelf)
        except OSError as error:
            self._context.warned.emit(f"{path.name} is in use, but no copy could be kept: {error}")
