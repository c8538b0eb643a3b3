"""The Tuner's tab: the instrument, its strings or keys, and how the pitch has moved."""

from functools import partial

from PySide6.QtCore import QMargins
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from pitchcalc_gui.core import display
from pitchcalc_gui.core.live import steady
from pitchcalc_gui.features.tuner.a4 import a4_choices
from pitchcalc_gui.features.tuner.text import heard_words
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import (
    action_button,
    button,
    column,
    frame,
    label,
    menu_button,
    row,
)
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel
from pitchcalc_gui.workbench.widgets.instrument_chooser import InstrumentChooser
from pitchcalc_gui.workbench.widgets.lazy import LazyWidget
from pitchcalc_gui.workbench.widgets.level_meter import LevelMeter

from .note_staff import NoteStaff
from .page import TunerPage
from .strings import StringButtons
from .strobe import Strobe
from .tools import Tools
from .trace import Trace

_STAFF_KEYS = range(21, 101)


class TunerTab(QWidget):
    def __init__(self, context: Context, page: TunerPage) -> None:
        super().__init__()
        self._context, self._page = context, page
        self._model, self._listener = context.model, context.listener
        instrument = InstrumentChooser(context, "tunerPreset")
        instrument.setMaximumWidth(210)
        self._tools, self._strings = Tools(context), StringButtons(context, page.strings)
        self._job_row, self._job = LazyWidget(self._make_job_row), LazyWidget(self._make_job)
        self._beats = LazyWidget(self._make_beats)
        self._staff = NoteStaff()
        self._figures = FitLabel(22, name="tunerFigures", centred=True)
        self._remark = FitLabel(15, name="tunerRemark", centred=True, tone="accent")
        self._both = button(
            tr("Measure both with Two notes"), partial(context.actions.trigger, "twoNotes")
        )
        words = column(
            None, self._figures, self._remark, row(None, self._both, None), None, spacing=0
        )
        self._reading = frame("", row((self._staff, 2), (words, 3)))
        start = button(tr("● Start listening"), self._listener.start, role="primary")
        start.setObjectName("startListening")
        self._idle = frame("", column(None, row(None, start, None), None))
        self._strobe, self._trace = Strobe(context), Trace(context, page.traced)
        self._arranged: object = None
        layout = column(
            row((instrument, 2), (self._tools, 3), (self._job_row, 5), spacing=6),
            self._strings,
            self._job,
            self._reading,
            *((each, 1) for each in (self._idle, self._beats, self._strobe, self._trace)),
            self._foot(),
            spacing=6,
        )
        layout.setContentsMargins(QMargins(14, 10, 14, 4))
        self.setLayout(layout)
        for signal in (context.redraw, self._listener.changed, self._model.heard):
            signal.connect(self._redraw)
        self._redraw()

    def _foot(self) -> QLayout:
        actions, level = self._context.actions, LevelMeter(self._context)
        level.setMaximumWidth(160)
        self._hold = action_button(tr("Hold"), actions["hold"], "flat")
        self._set_a4 = menu_button(tr("Set A4"), "setA4", self._fill_a4, "flat")
        options = action_button(tr("Options…"), actions["openListening"], "flat")
        caption = label(tr("Level"), "caption")
        return row(caption, (level, 1000), None, self._hold, self._set_a4, options, spacing=4)

    # A keyboard's parts load only when one is chosen.

    def _make_job_row(self) -> QWidget:
        from pitchcalc_gui.features.tuner.keyboard.ui.job_panel import JobRow

        return JobRow(self._context, self._page.jobs)

    def _make_job(self) -> QWidget:
        from pitchcalc_gui.features.tuner.keyboard.ui.job_panel import JobProgress

        return JobProgress(self._context, self._page.jobs)

    def _make_beats(self) -> QWidget:
        from pitchcalc_gui.features.tuner.keyboard.ui.beats_panel import BeatsPanel

        return BeatsPanel(self._context, self._page.jobs)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        self._reading.setFixedHeight(min(max(self.height() // 4 - 15, 62), 130))
        self._strings.set_height(min(max(self.height() // 9, 36), 64))
        band = min(max(self.height() // 6, 54), 130)
        alone = self._context.preferences.now.strobe_alone
        self._strobe.setMaximumHeight(self.height() if alone else band)

    def _fill_a4(self, menu: QMenu) -> None:
        state = self._model.state
        heard = steady(self._listener.recent.centres)[0]
        for name, hertz in a4_choices(self._page.judging(state), heard).items():
            choose = partial(self._context.load, partial(state.with_a4, hertz))
            menu.addAction(
                tr("That was {note}: A4 = {hertz}", note=name, hertz=display.hertz(hertz, 2)),
                choose,
            )

    def _arrange(self) -> None:
        now, on, keyboard = (
            self._context.preferences.now,
            self._listener.on,
            self._page.has_keyboard,
        )
        busy, strings = bool(on or self._model.live), bool(self._model.state.tuner.strings.keys)
        alone, by_beats = now.strobe and now.strobe_alone, keyboard and self._page.jobs.job.by_beats
        shown: dict[QWidget, bool] = {
            self._tools: not keyboard,
            self._strings: strings,
            self._job_row: keyboard,
            self._job: keyboard,
            self._idle: not busy,
            self._reading: busy and not alone and not keyboard,
            self._beats: busy and by_beats,
            self._strobe: busy and now.strobe and not by_beats,
            self._trace: busy and not alone and not by_beats,
            self._hold: on,
        }
        if shown != self._arranged:
            self._arranged = shown
            for widget, visible in shown.items():
                widget.setVisible(visible)
            self._share_height()

    def _redraw(self) -> None:
        if self._model.page is not self._page:
            return
        live, deviation = self._model.live, self._model.deviation
        state, sounding = self._page.judging(self._model.state), bool(live and not live.faded)
        self._arrange()
        texts = heard_words(state, live, deviation) if live and deviation else ("", "")
        others = bool(deviation and deviation.other_notes)
        for each, text in zip((self._figures, self._remark), texts, strict=True):
            each.setText(text)
            each.setEnabled(sounding)
            each.setHidden(others)
        self._both.setVisible(others and "twoNotes" in self._context.actions)
        self._set_a4.setVisible(
            bool(self._listener.recent.centres) and not (others or self._page.has_keyboard)
        )
        aimed = deviation.nearest if deviation and not others else None
        drawable = aimed and aimed.named and aimed.note.midi in _STAFF_KEYS
        self._staff.setVisible(bool(drawable))
        if aimed and drawable and self._reading.isVisible():
            self._staff.show_sounding(aimed.note, state)
            self._staff.setEnabled(sounding)
            self._staff.setAccessibleDescription(aimed.name)
