"""The Tuning window's first page: the choice of tuning, and every degree of it."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableView, QWidget

from pitchcalc_gui.core import display
from pitchcalc_gui.core.degrees import DegreeRow, degree_rows
from pitchcalc_gui.core.interval_sound import IntervalSound, Mode
from pitchcalc_gui.core.state import Tab
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.playback import Playback
from pitchcalc_gui.workbench.saving import add_copy_command, export_table
from pitchcalc_gui.workbench.widgets.basic import (
    action_button,
    button,
    check_box,
    column,
    label,
    row,
)
from pitchcalc_gui.workbench.widgets.tables import tidy_table
from pitchcalc_gui.workbench.widgets.tuning_controls import TemperamentControls

from .beats import octave_chooser
from .chart import OffsetChart
from .table import SYNTH_COLUMNS, DegreeTable

_CHART_ROOM_PIXELS = 400


class DegreesPage(QWidget):
    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__()
        self._context, self._model, self._playback = context, context.model, playback
        self._heard: DegreeRow | None = None
        self._chart = OffsetChart()
        self._octave = octave_chooser("octave", 4, self.redraw)
        self._table = DegreeTable(self)
        self._view = QTableView()
        self._view.setObjectName("degrees")
        self._view.setModel(self._table)
        tidy_table(self._view, tr("Degrees"))
        self._view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self._view.horizontalHeader().setResizeContentsPrecision(24)
        self._view.horizontalHeader().setDefaultSectionSize(30)  # the least that the last may be
        self._view.horizontalHeader().setStretchLastSection(True)
        self._view.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self._view.clicked.connect(self._hear)
        self._view.activated.connect(self._load)
        self._remark = label(role="caption", name="degreesRemark", wrap=True)
        self._hear_button = button(
            tr("▶ Hear"), self._hear, tr("Clicking a row plays it too"), "chip"
        )
        self._hear_button.setCheckable(True)
        copy = add_copy_command(context, "copyDegrees", self._view, self._table.spreadsheet)
        load = button(
            tr("To the calculator"),
            self._load,
            tr("Put the root and this degree into the calculators"),
            "chip",
        )
        export = button("CSV…", self._export, tr("Save the table as CSV"), "chip")
        buttons = row(
            self._octave,
            self._hear_button,
            load,
            None,
            action_button(tr("Copy"), copy, "chip"),
            export,
            spacing=4,
        )
        preferences = context.preferences
        self._synth = check_box(
            tr("Show the keys and bends for a synth"),
            "synthKeys",
            lambda on: preferences.set(synth_keys_shown=on),
        )
        preferences.changed.connect(self._show_synth_keys)
        controls = TemperamentControls(context, "table_")
        self.setLayout(
            column(
                controls,
                (self._chart, 2),
                (self._view, 4),
                self._synth,
                self._remark,
                buttons,
                spacing=5,
            )
        )
        playback.changed.connect(self._follow_player)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._chart.setVisible(self.height() > _CHART_ROOM_PIXELS)

    @property
    def _current(self) -> DegreeRow:
        return self._table.rows[max(self._view.currentIndex().row(), 0)]

    def redraw(self) -> None:
        state, place = self._model.state, max(self._view.currentIndex().row(), 0)
        self._table.show_rows(
            degree_rows(state, self._octave.currentData()), self._context.decimals
        )
        self._view.selectRow(min(place, len(self._table.rows) - 1))
        self._view.resizeColumnsToContents()
        self._chart.show_rows(self._table.rows)
        remark = tr(
            "Key and bend reach the pitch on a synth left at A4 = 440 Hz, "
            "with a range of ±{range}.",
            range=display.entered(state.bend_range_semitones),
        )
        if (root := self._table.rows[0]).key != root.place.note.midi:
            remark += " " + tr(
                "So {note}, which is MIDI {own} at your A4, is nearest to its key {key}.",
                note=root.place.note_name,
                own=root.place.note.midi,
                key=root.key,
            )
        self._remark.setText(remark)
        self._show_synth_keys()
        if self._heard:  # so that an edit is heard at once
            self._hear()

    def _show_synth_keys(self) -> None:
        shown = self._context.preferences.now.synth_keys_shown
        self._synth.setChecked(shown)
        self._remark.setVisible(shown)
        for place in SYNTH_COLUMNS:
            self._view.setColumnHidden(place, not shown)

    def _hear(self) -> None:
        if self._heard is self._current:
            self._playback.stop()
        else:
            self._heard, hertz = self._current, float(self._current.place.hertz)
            self._playback.play(Mode.FIRST, IntervalSound(Mode.FIRST, hertz, hertz))

    def _follow_player(self) -> None:
        self._heard = self._heard if self._playback.fixed else None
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

    def _export(self) -> None:
        export_table(self._context, self, tr("PitchCalc tuning"), self._table.spreadsheet())
