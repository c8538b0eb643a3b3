"""Pasted cells and opened lists: two cells fill both pitches, and more open the list's window."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.parse import parse_pitch
from pitchcalc_gui.features.lists.workbook import is_workbook
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.files import read_start
from pitchcalc_gui.workbench.background import Background
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.saving import refuse_file

if TYPE_CHECKING:
    from pitchcalc_gui.features.lists.reading import PitchList

    from .window import ListWindow


class Lists:
    def __init__(self, context: Context) -> None:
        self._context, self._parent = context, context.window
        self._window: ListWindow | None = None  # built, and its modules loaded, when first needed
        self._path = self._asked = Path()
        self._reading: Background[PitchList] = Background(context, self._opened)

    def hand_over(self) -> Callable[["Lists"], None]:
        """Gives what opens the same list in another window."""
        window, path = self._window, self._path
        shown = (window.pitches, window.windowTitle()) if window and window.isVisible() else None

        def resume(other: Lists) -> None:
            other._path = path
            if shown:
                other._show(*shown)

        return resume

    def open(self, path: Path, sheet: str = "") -> None:
        from pitchcalc_gui.features.lists.reading import read_list

        self._asked = path
        read = partial(read_list, path, self._context.model.state.notation, sheet)
        try:
            if is_workbook(read_start(path)):
                self._context.said.emit(tr("Reading {file}…", file=path.name))
                self._reading.run(read)
            else:
                self._opened(read())
        except InputError as error:
            self._opened(error)

    def _opened(self, found: "PitchList | InputError") -> None:
        if isinstance(found, InputError):
            refuse_file(self._context, self._asked, found)
        else:
            self._context.said.emit("")
            self._path = self._asked
            self._show(found, self._path.name)

    def paste(self, text: str) -> None:
        from pitchcalc_gui.features.lists.reading import parse_list

        try:
            if not self._fill_both(text):
                self._show(parse_list(text, self._context.model.state.notation), tr("Pasted list"))
        except InputError as error:
            self._context.warn(tr("The pasted list was not opened. {cause}", cause=error), "open")

    def _fill_both(self, text: str) -> bool:
        cells = [cell for cell in re.split("[\t\r\n]+", text.strip(), maxsplit=2) if cell.strip()]
        state = self._context.model.state
        try:
            first, second = (parse_pitch(cell, state.notation) for cell in cells)
            self._context.model.load(replace(state, first=first, second=second))
        except ValueError:  # not two, or not pitches: the list says which
            return False
        self._context.said.emit(tr("Pasted both pitches"))
        return True

    def _show(self, pitches: "PitchList", title: str) -> None:
        from .window import ListWindow

        if not self._window:
            self._window = ListWindow(self._context, self._parent)
            self._window.choosers.sheet_chosen.connect(lambda name: self.open(self._path, name))
        self._window.open_list(pitches, title)
        self._context.solve("open")
