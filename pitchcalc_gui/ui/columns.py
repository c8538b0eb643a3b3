"""The window's columns: the tabs, the gauge, and a panel for History or the lesson."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QStackedWidget, QWidget

from .widgets.basic import column, row

_THREE_COLUMNS_PIXELS = 1300
_WIDE_PIXELS = 1440


class Columns(QWidget):
    """The panel is a third column where there is room, and goes under the gauge where not."""

    def __init__(self, tabs: QWidget, gauge: QWidget) -> None:
        super().__init__()
        self.panel: QWidget | None = None
        self._slot = QStackedWidget()
        self._narrow: QRect | None = None  # the window's place before a panel widened it
        self._side = column(gauge, self._slot, spacing=12)
        self._columns = row((tabs, 13), self._side, spacing=12)
        self.setLayout(self._columns)
        self._arrange()

    def add_panel(self, panel: QWidget) -> None:
        if self._slot.indexOf(panel) < 0:
            self._slot.addWidget(panel)

    def show_panel(self, panel: QWidget | None) -> None:
        window, room = self.window(), self.screen().availableGeometry()
        if panel:
            self.add_panel(panel)
            self._slot.setCurrentWidget(panel)
        free = window.isVisible() and not (window.isMaximized() or window.isFullScreen())
        if (
            free
            and panel
            and not self.panel
            and window.width() < _THREE_COLUMNS_PIXELS < room.width()
        ):
            self._narrow = QRect(window.pos(), window.size())
            window.resize(min(_WIDE_PIXELS, room.width() - 8), window.height())
            window.move(min(window.x(), room.right() - window.width() - 3), window.y())
        self.panel = panel
        self._arrange()
        if free and not panel and self._narrow:
            window.resize(self._narrow.width(), window.height())
            window.move(self._narrow.x(), window.y())
            self._narrow = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        beside = self.panel is not None and self.window().width() >= _THREE_COLUMNS_PIXELS
        self._slot.setVisible(self.panel is not None)
        direction = QBoxLayout.Direction
        self._side.setDirection(direction.LeftToRight if beside else direction.TopToBottom)
        self._side.setStretch(0, 10 if beside else 2)
        self._side.setStretch(1, 8 if beside else 1)
        self._columns.setStretch(1, 18 if beside else 11)
