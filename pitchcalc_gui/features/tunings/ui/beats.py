"""The beat chart: click to hear an interval, or print it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QRectF
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableView, QWidget

from pitchcalc_gui.core.bearings import Bearing, bearings
from pitchcalc_gui.core.bearings_text import bearing_words
from pitchcalc_gui.core.settings_report import settings_words
from pitchcalc_gui.core.synth_phrase import chord
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.paper import Paper, draw_picture
from pitchcalc_gui.workbench.playback import Playback
from pitchcalc_gui.workbench.saving import save_pdf
from pitchcalc_gui.workbench.widgets.basic import button, column, combo, label, row
from pitchcalc_gui.workbench.widgets.table_model import TableModel
from pitchcalc_gui.workbench.widgets.tables import tidy_table

from .circle import Circle


def octave_chooser(name: str, octave: int, on_choose: Callable[[], object]) -> QComboBox:
    made = combo(
        tr("Octave"), name, {n: tr("Octave {n}", n=n) for n in range(9)}, lambda _: on_choose()
    )
    made.setCurrentIndex(octave)
    return made


def _headings() -> list[str]:
    return [tr("Fifths"), tr("Fourths"), tr("Major thirds")]


def _cells(row: Sequence[Bearing]) -> list[str]:
    return list(map(bearing_words, row))


class BeatChart(QWidget):
    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__()
        self._context, self._playback = context, playback
        self._octave = octave_chooser("beatOctave", 3, self.redraw)
        self._table, self._view = TableModel(self), QTableView()
        self._view.setObjectName("beatChart")
        self._view.setModel(self._table)
        tidy_table(self._view, tr("Beats"))
        self._view.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self._view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._view.clicked.connect(self._hear)
        self._view.activated.connect(self._hear)
        self._remark = label(role="caption", wrap=True)
        save = partial(save_pdf, context, self, tr("Beats"), self._pdf)
        self._print = button(tr("Print to PDF"), save, role="chip")
        self._set = button(tr("Set it by its beats…"), self._set_by_beats, role="primary")
        if "setTemperament" not in context.actions:
            self._set.hide()
        self.setLayout(
            column(
                row(self._octave, None, self._set, self._print),
                (self._view, 1),
                self._remark,
                spacing=5,
            )
        )

    def redraw(self) -> None:
        rows = bearings(self._context.model.state, self._octave.currentData())
        self._table.fill(rows, _cells, _headings())
        for each in (self._print, self._set):
            each.setEnabled(bool(self._table.rows))
        self._remark.setText(
            tr("Beats a second, round the circle of fifths. Click one to hear it.")
            if self._table.rows
            else tr("This needs a tuning with twelve notes to the octave.")
        )

    def _set_by_beats(self) -> None:
        self.window().close()
        self._context.actions["setTemperament"].trigger()

    def _hear(self, index: QModelIndex) -> None:
        bearing = self._table.rows[index.row()][index.column()]
        phrase = chord(float(bearing.low.hertz), float(bearing.high.hertz))
        if self._playback.phrase == phrase:
            self._playback.stop()
        else:
            self._playback.play_phrase(phrase)

    def _pdf(self) -> bytes:
        state, rows, circle = self._context.model.state, self._table.rows, Circle()
        circle.show_bearings(rows, state.notation)
        with Paper(tr("Beats")) as paper:
            paper.heading(tr("Beats a second"), settings_words(state))
            paper.grid([_headings(), *map(_cells, rows)], 80)
            draw_picture(paper.painter, circle, QRectF(140, 490, 440, 440))
        return paper.data
