"""A tuning's degrees as a table, on screen and for spreadsheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt

from pitchcalc_gui.core import display
from pitchcalc_gui.core.degrees import DegreeRow
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.storage.table import Cell, figure
from pitchcalc_gui.workbench.widgets.table_model import Index, TableModel

_HEADINGS = (
    tr_later("Degree"),
    tr_later("Note"),
    tr_later("Ratio"),
    tr_later("Cents"),
    tr_later("From equal"),
    tr_later("Hertz"),
    tr_later("Synth key"),
    tr_later("Bend"),
)
SYNTH_COLUMNS = (6, 7)
_OUT_OF_RANGE = tr_later("out of range")


class DegreeTable(TableModel):
    headings = _HEADINGS
    rows: Sequence[DegreeRow] = ()

    def show_rows(self, rows: Sequence[DegreeRow], decimals: int) -> None:
        self.fill(rows, partial(_cells, decimals))

    def data(self, index: Index, role: int = 0) -> object:
        aligning = role == Qt.ItemDataRole.TextAlignmentRole
        return Qt.AlignmentFlag.AlignCenter if aligning else super().data(index, role)

    def spreadsheet(self) -> Iterator[Sequence[Cell]]:
        yield [tr(heading) for heading in _HEADINGS]
        for row in self.rows:
            figures = map(figure, (row.cents, row.from_equal_cents, row.place.hertz, row.key))
            bend = tr(_OUT_OF_RANGE) if row.bend is None else figure(row.bend)
            yield (figure(row.number), _note(row), row.ratio, *figures, bend)


def _cells(decimals: int, row: DegreeRow) -> tuple[str, ...]:
    return (
        str(row.number),
        _note(row),
        row.ratio,
        display.fixed(row.cents, decimals),
        display.cents(row.from_equal_cents, decimals),
        display.fixed(row.place.hertz, decimals + 1),
        str(row.key),
        tr(_OUT_OF_RANGE) if row.bend is None else str(row.bend),
    )


def _note(row: DegreeRow) -> str:
    """The degree's number has a column of its own."""
    name = replace(row.place, degree=None).full_name
    return name if row.place.named else f"≈ {name}"
