"""The window's columns: the tabs, the gauge, and a panel for History or the lesson."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

_THREE_COLUMNS_PIXELS = 1300
_TALL_PIXELS = 600  # room for a panel under the gauge
_TAB_ROW_PIXELS = 42
_GAP = 10
_USUAL_SHARE = 0.45
_LEAST_SIDE_PIXELS, _LEAST_SLIM_PIXELS = 384, 316
_PANEL_PIXELS = 200


class Columns(QWidget):
    """The panel is a third column if there is room; else under the gauge, or over the page."""

    def __init__(self, tabs: QWidget, gauge: QWidget, buttons: QWidget) -> None:
        super().__init__()
        self.panel: QWidget | None = None
        self._tabs, self._gauge, self._buttons = tabs, gauge, buttons
        self._side_share = _USUAL_SHARE
        self._slot = QStackedWidget()
        for each in (tabs, self._buttons, gauge, self._slot):
            each.setParent(self)
        self._arrange()

    def show_panel(self, panel: QWidget | None) -> None:
        if panel:
            if self._slot.indexOf(panel) < 0:
                self._slot.addWidget(panel)
            self._slot.setCurrentWidget(panel)
        self.panel = panel
        self._arrange()

    def set_side_share(self, share: float) -> None:
        """How much of the width the gauge takes beside the current page."""
        if share != self._side_share:
            self._side_share = share
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        width, height, top = self.width(), self.height(), _TAB_ROW_PIXELS
        beside = self.panel is not None and self.window().width() >= _THREE_COLUMNS_PIXELS
        shared = round(0.73 * width) if beside else width
        least = _LEAST_SIDE_PIXELS if self._side_share >= _USUAL_SHARE else _LEAST_SLIM_PIXELS
        side = max(round(self._side_share * shared), least)
        page = shared - side - _GAP
        gauge = QRect(page + _GAP, top, side, height - top)
        if beside:
            slot = QRect(shared + _GAP, top, width - shared - _GAP, height - top)
        elif self.panel and height >= _TALL_PIXELS:
            gauge.setHeight(min(round(0.64 * gauge.height()), gauge.height() - _PANEL_PIXELS))
            slot = QRect(gauge.left(), gauge.bottom() + _GAP, side, height - gauge.bottom() - _GAP)
        else:
            slot = QRect(0, height - _PANEL_PIXELS, page, _PANEL_PIXELS)
        self._gauge.setVisible(bool(self._side_share))
        under_gauge = self.panel and not beside and height >= _TALL_PIXELS
        self._tabs.setGeometry(0, 0, page if self._side_share or under_gauge else shared, height)
        self._buttons.setGeometry(page + _GAP, 0, width - page - _GAP, top - 6)
        self._gauge.setGeometry(gauge)
        self._slot.setGeometry(slot)
        self._slot.setVisible(self.panel is not None)
