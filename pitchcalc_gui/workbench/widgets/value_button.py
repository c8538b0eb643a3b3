"""A button that shows a choice, which may be too long for its room."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from .basic import Button

_PADDING_PIXELS = 44  # with the arrow


class ValueButton(Button):
    def __init__(self, title: str, name: str, on_click: Callable[[], object]) -> None:
        super().__init__()
        self._value = ""
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(2 * _PADDING_PIXELS)
        self.clicked.connect(lambda: on_click())

    def show_value(self, value: str) -> None:
        if value != self._value:
            self._value = value
            self.setAccessibleDescription(value)
            self.updateGeometry()
            self._elide()

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self._value) + _PADDING_PIXELS + 2
        return QSize(width, super().sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._elide()

    def _elide(self) -> None:
        room = self.width() - _PADDING_PIXELS
        text = self.fontMetrics().elidedText(self._value, Qt.TextElideMode.ElideMiddle, room)
        self.setText(f"{text.replace('&', '&&')} ▾")
