"""A class: each pupil's name and instrument, and a button that takes them out."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem

from pitchcalc_gui.core.instruments import TABLE
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.features.review.players.roster import Player
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.widgets.basic import button, restyle
from pitchcalc_gui.workbench.widgets.instrument_chooser import instrument_combo, show_instrument
from pitchcalc_gui.workbench.widgets.tables import tidy_table


class ClassRows(QTableWidget):
    renamed = Signal(int, str)  # a row, and so on
    chosen = Signal(int, object)  # an instrument's key
    removed = Signal(int)

    def __init__(self) -> None:
        super().__init__(0, 3)
        self.setObjectName("classRows")
        self.setHorizontalHeaderLabels([tr("Player"), tr("Instrument"), ""])
        tidy_table(self, tr("Players"))
        self.verticalHeader().setDefaultSectionSize(32)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().setSectionResizeMode(2, QHeaderView.ResizeMode.Fixed)
        self.setColumnWidth(2, 34)
        self._shown: list[object] = []
        self.itemChanged.connect(lambda item: self.renamed.emit(item.row(), item.text()))

    def show_class(self, pupils: Sequence[Player]) -> None:
        before = self._shown
        self._shown = [(each.name, each.instrument, each.unclear) for each in pupils]
        self.setRowCount(len(pupils))
        for place, each in enumerate(pupils):
            with QSignalBlocker(self):
                if item := self.item(place, 0):
                    item.setText(each.name)
                else:
                    self.setItem(place, 0, QTableWidgetItem(each.name))
            if before[place : place + 1] != [self._shown[place]]:
                self._show_instrument(place, each)
        self.viewport().update()

    def _show_instrument(self, place: int, pupil: Player) -> None:
        box = self.cellWidget(place, 1)
        if not isinstance(box, QComboBox):
            box = instrument_combo(f"pupil{place}", partial(self.chosen.emit, place))
            box.setItemText(0, tr(TABLE[0].title))
            box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # so that the wheel scrolls the class
            self.setCellWidget(place, 1, box)
            remove = button(
                "✕", partial(self.removed.emit, place), tr("Take out of the class"), "flat"
            )
            remove.setObjectName(f"removePupil{place}")
            self.setCellWidget(place, 2, remove)
        unclear = pupil.unclear and tr("“{word}”?", word=quoted(pupil.unclear, 20)) + " "
        box.setPlaceholderText(unclear + tr("Choose…"))
        if pupil.instrument is None:
            box.setCurrentIndex(-1)
        else:
            show_instrument(box, pupil.instrument)
        restyle(box, "invalid", pupil.instrument is None)
