"""The Tuning window: every degree of the current tuning."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QDialog, QHeaderView, QTableView, QWidget

from ...core import display
from ...core.degrees import DegreeRow, degree_rows
from ...core.playback import Mode, Sound
from ...core.settings_report import tuning_words
from ...core.state import Tab
from ...language import tr
from .. import theme
from ..context import Context
from ..player import Player
from ..saving import copy_table, export_table
from ..widgets.banner import Banner
from ..widgets.basic import (
    action,
    action_button,
    button,
    column,
    combo,
    fit_screen,
    label,
    row,
    tidy_table,
)
from .chart import OffsetChart
from .controls import TemperamentControls
from .scales import ScaleFiles
from .table import DegreeTable


class TuningWindow(QDialog):
    def __init__(
        self, context: Context, player: Player, scales: ScaleFiles, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setObjectName("tuningWindow")
        fit_screen(self, 880, 640)
        self._context, self._model, self._player = context, context.model, player
        self._drawn: object = None
        self._heard: DegreeRow | None = None
        controls = TemperamentControls(context, scales, "table_")
        controls.setFixedWidth(320)
        self._chart = OffsetChart()
        self._octave = combo(
            tr("Octave"),
            "octave",
            {n: tr("Octave {n}", n=n) for n in range(9)},
            lambda _: self._redraw(),
        )
        self._octave.setCurrentIndex(4)
        self._table = DegreeTable(self)
        self._view = QTableView()
        self._view.setObjectName("degrees")
        self._view.setModel(self._table)
        tidy_table(self._view, tr("Degrees"))
        self._view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        header = self._view.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Interactive)
        header.resizeSection(1, 170)
        self._view.clicked.connect(self._hear)
        self._view.activated.connect(self._load)
        self._remark = label(role="caption")
        self._hear_button = button(tr("▶ Hear"), self._hear, tr("Clicking a row plays it too"))
        self._hear_button.setCheckable(True)
        copy = action(
            self, tr("Copy"), self._copy, QKeySequence.StandardKey.Copy, name="copyDegrees"
        )
        self._view.addAction(copy)
        buttons = row(
            self._octave,
            self._hear_button,
            button(tr("Load"), self._load, tr("Put the root and this degree into the calculators")),
            None,
            button(tr("Open Scala file…"), scales.choose),
            action_button(tr("Copy"), copy),
            button(tr("Export…"), self._export, tr("Save the table as CSV")),
            button(tr("Close"), self.close),
        )
        self._banner = Banner("tuningMessage")  # this window covers the main one's
        layout = column(
            self._banner,
            row(column(controls, None), (self._chart, 1), spacing=16),
            (self._view, 1),
            self._remark,
            buttons,
        )
        layout.setContentsMargins(14, 14, 14, 12)
        self.setLayout(layout)
        context.redraw.connect(self._redraw)
        context.warned.connect(self._banner.add)
        context.solved.connect(self._banner.remove)
        player.changed.connect(self._follow_player)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._banner.dismiss()
        self._redraw()

    def hideEvent(self, event: QHideEvent) -> None:
        self._hush()

    @property
    def _current(self) -> DegreeRow:
        return self._table.rows[max(self._view.currentIndex().row(), 0)]

    def _redraw(self) -> None:
        state, decimals, octave = (
            self._model.state,
            self._context.decimals,
            self._octave.currentData(),
        )
        drawn = (
            state.tuning,
            state.notation,
            state.bend_range_semitones,
            decimals,
            octave,
            theme.colours(),
        )
        if not self.isVisible() or drawn == self._drawn:
            return
        self._drawn = drawn
        self._hush()
        self.setWindowTitle(tr("Tuning: {state}", state=tuning_words(state)))
        place = max(self._view.currentIndex().row(), 0)
        self._table.show_rows(degree_rows(state, octave), decimals)
        self._view.selectRow(min(place, len(self._table.rows) - 1))
        self._chart.show_rows(self._table.rows)
        self._remark.setText(
            tr(
                "Bend values are for a synth at A4 = 440 Hz with a range of "
                "±{bend_range_semitones}, which is set on the Bend tab.",
                bend_range_semitones=display.entered(state.bend_range_semitones),
            )
        )

    def _hear(self) -> None:
        if self._heard is self._current:
            self._hush()
        else:
            self._heard, hertz = self._current, float(self._current.place.hertz)
            self._player.play(Mode.FIRST, Sound(Mode.FIRST, hertz, hertz))

    def _hush(self) -> None:
        if self._heard:
            self._player.stop()

    def _follow_player(self) -> None:
        self._heard = self._heard if self._player.fixed else None
        self._hear_button.setChecked(self._heard is not None)

    def _load(self) -> None:
        state, root, chosen = self._model.state, self._table.rows[0].place, self._current.place
        self._model.show_tab(Tab.FREQUENCIES)
        self._context.load(
            lambda: replace(state, first=state.as_pitch(root), second=state.as_pitch(chosen))
        )
        self._context.said.emit(
            tr("Loaded {first} → {second}", first=root.name, second=chosen.name)
        )

    def _copy(self) -> None:
        copy_table(self._context, self._table.spreadsheet())

    def _export(self) -> None:
        export_table(self._context, self, tr("PitchCalc tuning"), self._table.spreadsheet())
