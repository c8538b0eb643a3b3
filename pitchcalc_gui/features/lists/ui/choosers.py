"""Shows which of a list's columns are its pitches, and in what unit, and changes that."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from pitchcalc_gui.features.lists.columns import Unit
from pitchcalc_gui.features.lists.reading import PitchList
from pitchcalc_gui.features.lists.text import UNIT_TITLES, column_name
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.widgets.basic import button, combo, label, row, select

_NONE = -1
_UNTRANSLATED = (Unit.HERTZ, Unit.KILOHERTZ, Unit.MIDI)


class ColumnChoosers(QWidget):
    chosen = Signal(object)  # the list, read another way
    sheet_chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._sheet = combo(tr("Sheet"), "listSheet", {}, self.sheet_chosen.emit)
        titles = {"listReference": tr("Reference"), "listMeasured": tr("Measured")}
        units = {str(u): t if u in _UNTRANSLATED else tr(t) for u, t in UNIT_TITLES.items()}
        self._columns, self._units, parts = [], [], []
        for place, (name, title) in enumerate(titles.items()):
            self._columns.append(combo(title, name, {}, partial(self._choose, place)))
            self._units.append(
                combo(tr("Unit"), f"{name}Unit", units, partial(self._measure, place))
            )
            parts.append(row(label(title), (self._columns[-1], 1), self._units[-1], spacing=4))
        self._swap = button("⇄", lambda: self._use(*self._places[::-1]), tr("Swap"), "chip")
        for box in (self._sheet, *self._columns):
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            box.setMinimumContentsLength(10)
        self._columns[1].setPlaceholderText(tr("Choose…"))
        self._places = [_NONE, _NONE]
        self.setLayout(row(self._sheet, (parts[0], 1), self._swap, (parts[1], 1)))

    def show_list(self, pitches: PitchList) -> None:
        self._pitches, self._places = pitches, [_NONE, _NONE, *pitches.columns][-2:]
        self._sheet.clear()
        for name in pitches.sheets:
            self._sheet.addItem(name, name)
        select(self._sheet, pitches.sheet)
        self._sheet.setVisible(len(pitches.sheets) > 1)
        for box, unit, column in zip(self._columns, self._units, self._places, strict=True):
            box.clear()
            if box is self._columns[0]:
                box.addItem(tr("None: use A4"), _NONE)
            for each in range(len(pitches.headings)):
                box.addItem(column_name(pitches, each), each)
            select(box, column)
            select(unit, str(pitches.unit(column)))
            unit.setVisible(column != _NONE)
        self._columns[0].setEnabled(bool(pitches.columns))
        self._swap.setEnabled(len(pitches.columns) == 2)

    def _choose(self, place: int, column: int) -> None:
        places = list(self._places)
        if column == places[1 - place]:
            places[1 - place] = places[place]
        places[place] = column
        self._use(*places)

    def _use(self, reference: int, measured: int) -> None:
        columns = tuple(each for each in (reference, measured) if each != _NONE)
        self.chosen.emit(replace(self._pitches, columns=columns, unclear=False))

    def _measure(self, place: int, unit: str) -> None:
        self.chosen.emit(self._pitches.with_unit(self._places[place], Unit(unit)))
