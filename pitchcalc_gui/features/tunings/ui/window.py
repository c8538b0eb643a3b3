"""The Tuning window. It is narrow, so that it can stand beside the Tuner."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QTabWidget

from pitchcalc_gui.core.bearings import bearings
from pitchcalc_gui.core.settings_report import tuning_words
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import action_button, button, column, frame, row
from pitchcalc_gui.workbench.widgets.screen import fit_screen, keep_on_screen

from .beats import BeatChart
from .circle import Circle
from .degrees import DegreesPage
from .editor import ScaleEditor
from .keyboard import KeyboardPage
from .scale_files import ScaleFiles

_WIDTH, _HEIGHT = 458, 680
_FRAME_PIXELS = 4


class TuningWindow(QDialog):
    def __init__(self, context: Context, scales: ScaleFiles) -> None:
        super().__init__(context.window)
        playback = context.playback
        self.setObjectName("tuningWindow")
        self._context, self._model = context, context.model
        self._playback, self._main = playback, context.window
        self._drawn: object = None
        self._main_was: QRect | None = None
        self._circle = Circle()
        self._pages = (
            DegreesPage(context, playback),
            BeatChart(context, playback),
            KeyboardPage(context, playback, scales),
        )
        tabs = QTabWidget()
        tabs.setObjectName("tuningTabs")
        tabs.tabBar().setAccessibleName(tr("Tuning"))
        for title, page in (
            (tr("Notes"), self._pages[0]),
            (tr("Edit"), ScaleEditor(context, scales)),
            (tr("Beats"), self._pages[1]),
            (tr("Circle"), self._circle),
            (tr("Keyboard"), self._pages[2]),
        ):
            tabs.addTab(frame("", column(page), 4), title)
        buttons = row(
            button(tr("Open Scala file…"), scales.choose, role="chip"),
            action_button(tr("Export for a synth…"), context.actions["exportTuning"], "chip"),
            None,
            button(tr("Close"), self.close, role="chip"),
            spacing=4,
        )
        self._banner = context.banner("tuningMessage")  # this window may cover the main one's
        layout = column(self._banner, (tabs, 1), buttons, spacing=6)
        layout.setContentsMargins(3, 0, 3, 4)
        self.setLayout(layout)
        self.addActions([context.actions[name] for name in ("undo", "redo", "listen", "quit")])
        context.redraw.connect(self._redraw)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        first = self._drawn is None
        self._redraw()
        if first and (layout := self.layout()):  # until it was styled, it needed more room
            layout.activate()
            fit_screen(self, _WIDTH, _HEIGHT)
        if not event.spontaneous():
            self._banner.dismiss()
            self._stand_beside()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._playback.fixed or self._playback.phrase:
            self._playback.stop()
        if self._main_was and not event.spontaneous():
            self._main.resize(self._main_was.size())
            self._main.move(self._main_was.topLeft())
            self._main_was = None

    def _stand_beside(self) -> None:
        """The main window makes room if it can; otherwise this one covers only the gauge's side."""
        main, room = self._main, self.screen().availableGeometry()
        free = room.width() - self.width() - 2 * _FRAME_PIXELS
        crowded = main.frameGeometry().right() + self.width() > room.right()
        if (
            crowded
            and free >= main.minimumWidth()
            and not (main.isMaximized() or main.isFullScreen())
        ):
            self._main_was = QRect(main.pos(), main.size())
            main.resize(min(main.width(), free), main.height())
            main.move(room.left(), main.y())
        beside = (room.left() if self._main_was else main.x()) + main.width() + _FRAME_PIXELS
        self.move(min(beside, room.right() - self.width()), main.y())
        keep_on_screen(self)

    def _redraw(self) -> None:
        state = self._model.state
        drawn = (
            state.tuning,
            state.notation,
            state.bend_range_semitones,
            self._context.decimals,
            theme.colours(),
        )
        if self.isVisible() and drawn != self._drawn:
            self._drawn = drawn
            self.setWindowTitle(tr("Tuning: {tuning}", tuning=tuning_words(state)))
            self._circle.show_bearings(bearings(state, 4), state.notation)
            for page in self._pages:
                page.redraw()
