"""The window for setting a guitar's saddles, with a result for each string."""

from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import with_instrument
from pitchcalc_gui.core.state import Tab
from pitchcalc_gui.features.tuner.saddles import SaddlesTask
from pitchcalc_gui.features.tuner.strings import string_note
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import action_button, button, label, restyle, row
from pitchcalc_gui.workbench.widgets.dialog import Dialog
from pitchcalc_gui.workbench.widgets.screen import fit_screen
from pitchcalc_gui.workbench.widgets.table_model import TableModel
from pitchcalc_gui.workbench.widgets.tables import tidy_table

from .page import TunerPage

_FRESH_SECONDS = 4  # a note that ended longer ago is not the one meant


class SaddleWindow(Dialog):
    """While it is open, the gauge judges the twelfth fret of whichever string is heard."""

    def __init__(self, context: Context, page: TunerPage) -> None:
        super().__init__(context.window, "saddles", tr("Set the saddles"))
        fit_screen(self, 470, 400)
        self._model, self._listener, self._page = context.model, context.listener, page
        self._task, self._strings = SaddlesTask(), self._model.state.tuner.strings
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
        self._buttons = [
            button(text, partial(self._capture, fretted=fretted), role="primary")
            for text, fretted in (
                (tr("Capture the harmonic"), False),
                (tr("Capture the fretted note"), True),
            )
        ]
        self._hint = label(role="hint", name="saddlesHint", wrap=True)
        advice = tr(
            "At the twelfth fret of any string, play and capture the harmonic, "
            "and then the fretted note."
        )
        self.assemble(
            label(advice, "body", wrap=True),
            (self._view, 1),
            self._hint,
            row(*self._buttons),
            foot=(action_button(tr("● Listen"), context.actions["listen"], "alert"), None),
        )
        for signal in (self._model.changed, self._listener.changed):
            signal.connect(self._redraw)
        self._model.heard.connect(self._show_string)

    def showEvent(self, event: QShowEvent) -> None:
        self._model.show_tab(Tab.TUNER)
        if not self._model.state.tuner.strings.keys:
            self._model.load(with_instrument(self._model.state, "guitar"))
        self._page.tool = self._task
        self._model.forget_live()

    def hideEvent(self, event: QHideEvent) -> None:
        self._page.tool = None
        self._model.forget_live()

    def _capture(self, *, fretted: bool) -> None:
        recent, problem = self._listener.recent, tr("Play the note first, then capture it.")
        fresh = recent.silent_seconds < _FRESH_SECONDS and recent.note_count != self._captured_note
        if fresh and (hertz := recent.steady_hertz):
            try:
                self._task.capture(self._model.state, hertz, fretted=fretted)
                problem, self._captured_note = "", recent.note_count
            except InputError as error:
                problem = str(error)
        self._model.aim_afresh()
        self._hint.setText(problem)
        restyle(self._hint, "tone", "off")

    def _cells(self, key: int) -> tuple[str, str]:
        state = self._model.state
        return string_note(state, key).name, self._task.result(state, key)

    def _show_string(self) -> None:
        state, live = self._model.state, self._model.live
        if self.isVisible() and live and self._task.deviation(state, live):
            key, _ = self._task.string_of(state, live.hertz)
            self._view.selectRow(self._strings.keys.index(key))

    def _redraw(self) -> None:
        strings, on = self._model.state.tuner.strings, self._listener.on
        if strings != self._strings:
            self._task, self._strings = SaddlesTask(), strings
            self._page.tool = self._page.tool and self._task
        self._table.fill(strings.keys, self._cells, [tr("String"), tr("Result")])
        self._show_string()
        for each in self._buttons:
            each.setEnabled(on and bool(strings.keys))
        self._hint.setText("" if on else tr("Press Listen"))
        restyle(self._hint, "tone", "")
