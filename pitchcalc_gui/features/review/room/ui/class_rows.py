"""A class as it was understood: each pupil, with a chooser for their instrument."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem

from .....core.instruments import TABLE
from .....core.parse.number import quoted
from .....language import tr
from .....workbench.widgets.basic import restyle, tidy_table
from .....workbench.widgets.instrument_chooser import instrument_combo, show_instrument
from ..class_list import ClassLine


class ClassRows(QTableWidget):
    chosen = Signal(object, object)  # an entrant, and the instrument's key

    def __init__(self) -> None:
        super().__init__(0, 2)
        self.setObjectName("classRows")
        self.setHorizontalHeaderLabels([tr("Player"), tr("Instrument")])
        tidy_table(self, tr("Players"))
        self.verticalHeader().setDefaultSectionSize(30)
        self.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(0, 130)
        self._class_lines: Sequence[ClassLine] = ()

    def show_class(self, class_lines: Sequence[ClassLine]) -> None:
        before, self._class_lines = self._class_lines, class_lines
        self.setRowCount(len(class_lines))
        for row, each in enumerate(class_lines):
            if before[row : row + 1] != [each]:
                name = QTableWidgetItem(each.name)
                name.setFlags(Qt.ItemFlag.ItemIsEnabled)
                self.setItem(row, 0, name)
                self._show_instrument(row, each)

    def _show_instrument(self, row: int, class_line: ClassLine) -> None:
        box, key = self.cellWidget(row, 1), class_line.instrument
        if not isinstance(box, QComboBox):
            choose = partial(self._choose, row)
            box = instrument_combo(f"pupil{row}", choose)
            box.setItemText(0, tr(TABLE[0].title))
            box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that the wheel scrolls the class
            self.setCellWidget(row, 1, box)
        unknown = class_line.unknown and tr("“{word}”?", word=quoted(class_line.unknown, 20)) + " "
        box.setPlaceholderText(unknown + tr("Choose…"))
        if key is None:
            box.setCurrentIndex(-1)
        else:
            show_instrument(box, key)
        restyle(box, "invalid", key is None)

    def _choose(self, row: int, key: str | int) -> None:
        self.chosen.emit(self._class_lines[row], key)
