"""Starts and ends the presentation, chooses its screen, and knows what is hidden."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication

from pitchcalc_gui.core.interval_sound import Mode
from pitchcalc_gui.core.state import Hidden
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.context import Context

if TYPE_CHECKING:
    from .stage import Stage

_SETTLE_MS = 300
_HIDDEN = {
    Hidden.NOTHING: tr_later("Hidden from the class: nothing"),
    Hidden.ANSWER: tr_later("Hidden from the class: answer"),
    Hidden.EVERYTHING: tr_later("Hidden from the class: everything"),
}


class Presenter(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.stage: Stage | None = None  # built when first needed
        self._context, self._playback, self._window = context, context.playback, context.window
        self._screen: QScreen | None = None
        add = partial(context.actions.add, presented=True)
        self.present = add("present", tr("&Present"), self.toggle, "F5", checkable=True)
        self.hide = add(
            "hideAnswer",
            tr("Hide or Reveal the &Answer"),
            self._toggle_answer,
            "F6",
            stage_keys="H",
        )
        add("playStep", tr("Play"), self._play, stage_keys="Space")
        add("reveal", tr("Reveal"), self._reveal)
        self._hide_more = add(
            "hideMore", tr("Hide &More"), self._cycle, "Shift+F6", stage_keys="Shift+H"
        )
        context.offers.step_begun.connect(context.playback.unflip)  # a step must sound as it says
        context.redraw.connect(self._show_state)
        self._show_state()
        app = QApplication.instance()
        if isinstance(app, QApplication):
            app.screenRemoved.connect(self._lose_screen)

    def toggle(self) -> None:
        if self._screen:
            self.leave()
        else:
            self.start()

    def start(self) -> None:
        self._context.solve("screen")
        if not self.stage:
            from .stage import Stage

            self.stage = Stage(self._context)
            self._context.actions.share_with(self.stage)
            self.stage.closed.connect(self._ended)
        own = self._window.screen()
        self._screen = next((screen for screen in QApplication.screens() if screen is not own), own)
        self.stage.setScreen(self._screen)
        self.stage.setGeometry(self._screen.geometry())
        self.stage.setAttribute(
            Qt.WidgetAttribute.WA_ShowWithoutActivating, self._screen is not own
        )
        self.stage.showFullScreen()
        (self.stage if self._screen is own else self._window).activateWindow()
        self.stage.setFocus()
        if self._screen is not own:  # some window managers focus whatever goes full screen
            QTimer.singleShot(_SETTLE_MS, self._window, self._window.activateWindow)
        self._show_state()

    def leave(self) -> None:
        if self.stage:
            self.stage.close()

    def _play(self) -> None:
        model = self._context.model
        if self._playback.playing:
            self._playback.stop()
        elif model.page.play_command:
            self._context.actions[model.page.play_command].trigger()
        else:
            place = self._context.offers.lesson_place
            step = place.step if place else None
            self._playback.play(
                Mode(step.plays) if step and step.plays else model.page.best_mode(model.state)
            )

    def _reveal(self) -> None:
        self._context.set_masked(False)
        if self.stage:
            self.stage.set_hidden(Hidden.NOTHING)

    def _toggle_answer(self) -> None:
        if self.stage and self._screen and self.stage.hidden is Hidden.NOTHING:
            self.stage.set_hidden(Hidden.ANSWER)
        else:
            self._reveal()

    def _cycle(self) -> None:
        if self.stage:
            self._context.said.emit(tr(_HIDDEN[self.stage.hide_more()]))

    def _ended(self) -> None:
        self._screen = None
        self._window.activateWindow()
        self._show_state()

    def _lose_screen(self, screen: QScreen) -> None:
        if screen is self._screen:
            self.leave()
            self._context.warn(
                tr("The presentation's screen was unplugged. F5 presents again."), "screen"
            )

    def _show_state(self) -> None:
        self.present.setChecked(self._screen is not None)
        self.hide.setEnabled(self._screen is not None or self._context.masked)
        self._hide_more.setEnabled(self._screen is not None)
