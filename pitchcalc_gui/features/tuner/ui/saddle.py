"""Setting a guitar's saddles, with a result for each string."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from ....core.errors import InputError
from ....core.note import Note
from ....core.state import Tab
from ....language import tr
from ....workbench.context import Context
from ....workbench.widgets.basic import (
    action_button,
    button,
    fit_screen,
    label,
    restyle,
    row,
    tidy_table,
)
from ....workbench.widgets.dialog import Dialog
from ....workbench.widgets.table_model import TableModel
from ..saddles import Saddles
from .page import TunerPage

_FRESH_SECONDS = 4  # a note that ended longer ago is not the one meant


class SaddleWindow(Dialog):
    """While it is open, the gauge judges the chosen string's twelfth fret."""

    def __init__(self, context: Context, page: TunerPage) -> None:
        super().__init__(context.window, "saddles", tr("Set the saddles"))
        listener, self._page = context.listener, page
        fit_screen(self, 470, 400)
        self._model, self._listener, self._row = context.model, listener, 0
        self._saddles, self._strings = Saddles(), self._model.state.tuner.strings
        self._captured_note: object = None
        self._table, self._view = TableModel(self), QTableView()
        self._view.setObjectName("saddleResults")
        self._view.setModel(self._table)
        tidy_table(self._view, tr("Strings"))
        self._view.setWordWrap(True)
        self._view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self._view.horizontalHeader().setDefaultSectionSize(56)
        self._view.horizontalHeader().setStretchLastSection(True)
        self._view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._view.selectionModel().currentRowChanged.connect(self._choose)
        self._harmonic, self._fretted = (
            button(text, partial(self._capture, fretted=fretted), role="primary")
            for text, fretted in (
                (tr("Capture the harmonic"), False),
                (tr("Capture the fretted note"), True),
            )
        )
        self._hint = label(role="hint", name="saddlesHint", wrap=True)
        advice = tr(
            "Choose a string. At its twelfth fret, play and capture the harmonic, "
            "and then the fretted note."
        )
        self.assemble(
            label(advice, "body", wrap=True),
            (self._view, 1),
            self._hint,
            row(self._harmonic, self._fretted),
            foot=(action_button(tr("● Listen"), context.actions["listen"], "alert"), None),
        )
        for signal in (self._model.changed, listener.changed):
            signal.connect(self._redraw)

    @property
    def _string(self) -> Note | None:
        notes = self._strings.notes
        return notes[min(self._row, len(notes) - 1)] if notes else None

    def showEvent(self, event: QShowEvent) -> None:
        state = self._model.state
        self._model.show_tab(Tab.TUNER)
        if not state.tuner.strings.keys:
            self._model.load(replace(state, tuner=replace(state.tuner, preset="guitar")))
        self._aim()

    def hideEvent(self, event: QHideEvent) -> None:
        self._page.saddle = None
        self._model.aim_afresh()

    def _aim(self) -> None:
        self._page.saddle = (self._saddles, self._string)
        self._model.aim_afresh()

    def _choose(self) -> None:
        if self._view.currentIndex().row() != self._row:
            self._row = self._view.currentIndex().row()
            self._page.saddle = (self._saddles, self._string)
            self._model.forget_live()  # it was played for another string

    def _capture(self, *, fretted: bool) -> None:
        state, recent = self._model.state, self._listener.recent
        hertz, problem = recent.steady_hertz, tr("Play the note first, then capture it.")
        fresh = recent.silent_seconds < _FRESH_SECONDS and recent.note_count != self._captured_note
        if hertz and fresh and self._string:
            try:
                self._saddles.capture(state, self._string, hertz, fretted=fretted)
                problem, self._captured_note = "", recent.note_count
            except InputError as error:
                problem = str(error)
        self._aim()
        self._hint.setText(problem)
        restyle(self._hint, "tone", "off")

    def _cells(self, string: Note) -> tuple[str, str]:
        state = self._model.state
        return state.notation.sounding_name(string), self._saddles.result(state, string)

    def _redraw(self) -> None:
        tuner = self._model.state.tuner
        if tuner.strings != self._strings:
            self._saddles, self._strings = Saddles(), tuner.strings
            if self._page.saddle:
                self._aim()
        notes, on = tuner.strings.notes, self._listener.on
        self._table.fill(notes, self._cells, [tr("String"), tr("Result")])
        if string := self._string:
            self._view.selectRow(notes.index(string))
        self._harmonic.setEnabled(on and bool(string))
        self._fretted.setEnabled(on and bool(string and self._saddles.has_harmonic(string)))
        self._hint.setText("" if on else tr("Press Listen"))
        restyle(self._hint, "tone", "")
