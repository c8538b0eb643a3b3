"""Starts and ends the presentation, chooses its screen, and knows what is hidden."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from ..context import Context
from ..listener import Listener
from ..player import Player
from ..widgets.basic import action
from .course import Course

if TYPE_CHECKING:
    from .stage import Stage

_SETTLE_MS = 300


class Presenter(QObject):
    def __init__(
        self, context: Context, course: Course, player: Player, listener: Listener, window: QWidget
    ) -> None:
        super().__init__(window)
        self.stage: Stage | None = None  # built when first needed
        self._context, self._course, self._player, self._listener = (
            context,
            course,
            player,
            listener,
        )
        self.shared: list[QAction] = []  # the menu items whose shortcuts work there too
        self._window = window
        self._screen: QScreen | None = None
        self.present = action(window, "&Present", self.toggle, "F5", name="present", checkable=True)
        self.hide = action(
            window, "&Hide or Reveal the Answer", self._cycle, "F6", name="hideAnswer"
        )
        self.hide.setEnabled(False)
        app = QApplication.instance()
        if isinstance(app, QApplication):
            app.screenRemoved.connect(self._lose_screen)

    def toggle(self) -> None:
        self.leave() if self._screen else self.start()

    def start(self) -> None:
        if not self.stage:
            from .stage import Stage

            self.stage = Stage(
                self._context, self._course, self._player, self._listener, self._window
            )
            self.stage.addActions([*self.shared, self.present, self.hide])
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

    def _cycle(self) -> None:
        if self.stage:
            self._context.said.emit(f"Hidden from the class: {self.stage.hide_more()}")

    def _ended(self) -> None:
        self._screen = None
        self._window.activateWindow()
        self._show_state()

    def _lose_screen(self, screen: QScreen) -> None:
        if screen is self._screen:
            self.leave()
            self._context.warned.emit("The presentation's screen was unplugged. F5 presents again.")

    def _show_state(self) -> None:
        self.present.setChecked(self._screen is not None)
        self.hide.setEnabled(self._screen is not None)
