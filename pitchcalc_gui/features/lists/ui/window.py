"""A list, with each row's result and a chart of the errors."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QTableView, QWidget

from pitchcalc_gui.core import display
from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.note import A4, Pitch
from pitchcalc_gui.core.parse import parse_pitch
from pitchcalc_gui.core.pitch_list import Pair, are_aims
from pitchcalc_gui.core.settings_report import settings_words
from pitchcalc_gui.core.state import State, Tab
from pitchcalc_gui.features.lists.reading import ListRow, PitchList
from pitchcalc_gui.features.lists.text import (
    column_name,
    list_sheet,
    nearest_note_words,
    own_cells,
    own_headings,
    passed_over,
    result_headings,
)
from pitchcalc_gui.language import grouped, tr, tr_count
from pitchcalc_gui.storage.table import Cell
from pitchcalc_gui.timers import one_shot
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.progress import CancelledError, with_progress
from pitchcalc_gui.workbench.saving import add_copy_command, export_table
from pitchcalc_gui.workbench.widgets.basic import action_button, button, label, restyle
from pitchcalc_gui.workbench.widgets.dial_art import tone
from pitchcalc_gui.workbench.widgets.dialog import Dialog
from pitchcalc_gui.workbench.widgets.error_bars import ErrorBars
from pitchcalc_gui.workbench.widgets.screen import fit_screen
from pitchcalc_gui.workbench.widgets.table_model import Shown, TableModel
from pitchcalc_gui.workbench.widgets.tables import tidy_table

from .choosers import ColumnChoosers

_PREVIEW_ROWS = 200
_NOTE_CHANGES_MS = 300


def _error(pair: Pair, zone_cents: float, aimed: bool) -> Deviation:
    return Deviation.of(pair.missed_cents if aimed else pair.note_cents, zone_cents, 2)


def _cells(
    pitches: PitchList, state: State, aimed: bool, decimals: int, row: ListRow
) -> Sequence[Shown]:
    if not (pair := row.pair):
        return [(text, "off") for text in (*own_cells(pitches, row), "⚠", "", "", "", row.error)]
    from_note, from_first = (display.cents(n, decimals) for n in (pair.note_cents, pair.cents))
    colour = tone(_error(pair, float(state.zone_cents), aimed))
    return [
        *own_cells(pitches, row),
        nearest_note_words(pair, state),
        from_note if aimed else (from_note, colour),
        (from_first, colour) if aimed else from_first,
        display.ratio_figure(pair.ratio, decimals),
        "",
    ]


class ListWindow(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent, "listWindow")
        fit_screen(self, 960, 520)
        self._context, self._model = context, context.model
        self._settings: object = None
        self._table = TableModel(self)
        self._view = QTableView()
        self._view.setObjectName("list")
        self._view.setModel(self._table)
        tidy_table(self._view, tr("List"))
        self._view.horizontalHeader().setResizeContentsPrecision(50)
        self._view.clicked.connect(self._load)
        self._view.activated.connect(self._load)
        self._summary = label(role="summary", name="listSummary", wrap=True)
        self._chart = ErrorBars(tr("Chart of each row's error"))
        self._chart.setFixedHeight(84)
        copy = add_copy_command(context, "copyList", self._view, self._sheet)
        buttons = (action_button(tr("Copy"), copy), button(tr("Export…"), self._export))
        foot = (label(tr("Click a row to load it."), "caption"), None, *buttons)
        self.choosers = ColumnChoosers()
        self.choosers.chosen.connect(lambda pitches: self.open_list(pitches, self.windowTitle()))
        self._results = (self._chart, *buttons)
        self.assemble(self.choosers, self._summary, self._chart, (self._view, 1), foot=foot)
        self._follower = one_shot(self, _NOTE_CHANGES_MS, self._follow)
        context.redraw.connect(self._follower.start)

    def open_list(self, pitches: PitchList, title: str) -> None:
        """Raises InputError, and then keeps the list that was open."""
        with suppress(CancelledError):
            self._calculate(replace(pitches, columns=()) if pitches.unclear else pitches)
            self.choosers.show_list(self.pitches)
            self.setWindowTitle(title)
            self._view.horizontalHeader().setMinimumSectionSize(64)
            self._view.resizeColumnsToContents()
            self.show()
            self.raise_()

    def _current_settings(self) -> object:
        state = self._model.state
        return (state.tuning, state.notation, state.zone_cents, self._context.decimals)

    def _follow(self) -> None:
        if self.isVisible() and self._settings != self._current_settings():
            try:
                self._calculate(self.pitches)
            except CancelledError:
                self.close()  # its results are out of date

    def _calculate(self, pitches: PitchList) -> None:
        state, lines = self._model.state, pitches.text.count("\n") + 1
        self._settings = self._current_settings()
        for each in self._results:
            each.setVisible(bool(pitches.columns))
        restyle(self._summary, "tone", "" if pitches.columns else "accent")
        if not pitches.columns:
            self._ask(pitches)
            return
        rows = list(with_progress(pitches.rows(state), lines, tr("Calculating…"), self))
        problem = [tr("Problem")] if any(each.error for each in rows) else []
        headings = [*own_headings(pitches), *result_headings(pitches), *problem]
        self.pitches = pitches
        aimed = len(pitches.columns) == 2 and are_aims([row.pair for row in rows if row.pair])
        cells = partial(_cells, pitches, state, aimed, self._context.decimals)
        self._table.fill(rows, cells, headings)
        zone = float(state.zone_cents)
        errors = [_error(row.pair, zone, aimed) if row.pair else None for row in rows]
        self._chart.show_errors(errors)
        good = grouped(sum(each.in_tune for each in errors if each))
        parts = [
            tr_count("{count} row", "{count} rows", len(rows)),
            tr("{count} in tune with the reference or its octave", count=good)
            if aimed
            else tr("{count} in tune with the nearest note", count=good),
        ]
        if bad := sum(each.pair is None for each in rows):
            parts.append(tr("{count} not read", count=grouped(bad)))
        settings, usual = map(settings_words, (state, State(notation=state.notation.concert)))
        if settings != usual:
            parts.append(settings)  # they decide what its notes mean
        self._summary.setText(" · ".join((*parts, *passed_over(pitches))))

    def _ask(self, pitches: PitchList) -> None:
        first = [ListRow(*each, None) for each in islice(pitches.cell_rows(), _PREVIEW_ROWS)]
        headings = [column_name(pitches, n) for n in range(len(pitches.headings))]
        self.pitches = pitches
        self._table.fill(first, partial(own_cells, pitches), headings)
        self._summary.setText(tr("Which column holds the measured pitch? Choose it above."))

    def _load(self, index: QModelIndex) -> None:
        state, chosen = self._model.state, self._table.rows[index.row()]
        if chosen.pair:
            first, second = self.pitches.pitches(chosen.cells, state.notation)
            self._model.show_tab(Tab.FREQUENCIES)
            self._context.load(
                lambda: replace(
                    state,
                    first=parse_pitch(first, state.notation) if first else Pitch(A4),
                    second=parse_pitch(second, state.notation),
                )
            )

    def _sheet(self) -> Iterator[Sequence[Cell]]:
        rows = self._table.rows if self.pitches.columns else ()
        return list_sheet(self.pitches, with_progress(rows, len(rows), tr("Exporting…"), self))

    def _export(self) -> None:
        export_table(self._context, self, tr("PitchCalc list"), self._sheet())
