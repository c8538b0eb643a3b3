"""A button of the status strip, which shows a setting and opens its controls above it."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QLayout, QPushButton

from .basic import Button, column
from .field import Field
from .keep_clear import step_aside

_WIDTH = 350
_ACTIVATED_MS = 100
Build = Callable[[Callable[[], None]], QLayout]  # it is given the way to close the pop-up


class PopupButton(Button):
    def __init__(self, name: str, title: str, build: Build) -> None:
        super().__init__()
        self.setObjectName(f"{name}Button")
        self.setAccessibleName(title)
        self.setToolTip(title)
        self.setProperty("role", "flat")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._build = build
        self._popup: _Popup | None = None  # built when first needed
        self.clicked.connect(self._open)

    def show_value(self, text: str) -> None:
        self.setText(f"{text.replace('&', '&&')} ▾")
        self.setAccessibleDescription(text)

    def build_now(self) -> None:
        """So that its controls can be found by name before it is opened."""
        self._popup = self._popup or _Popup(self, self._build)

    def _open(self) -> None:
        self._popup = self._popup or _Popup(self, self._build)
        self._popup.open()


class _Popup(QFrame):
    def __init__(self, anchor: QPushButton, build: Build) -> None:
        super().__init__(anchor, Qt.WindowType.Popup)
        self.setProperty("role", "popup")
        self._anchor = anchor
        layout = build(self.hide)
        layout.setContentsMargins(14, 12, 14, 12)
        outer = column(layout)
        outer.addStrut(_WIDTH)
        outer.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(outer)
        for field in self.findChildren(Field):
            field.accepted.connect(self.hide)

    def open(self) -> None:
        self.adjustSize()
        self._rise()
        self.show()
        first = self.findChild(QComboBox) or self.findChild(Field)
        if first:
            first.setFocus(Qt.FocusReason.ShortcutFocusReason)
            QTimer.singleShot(_ACTIVATED_MS, self, self._tell_focus)
        if isinstance(first, Field):
            first.selectAll()

    def _tell_focus(self) -> None:
        """Qt reports the window as activated after the focus, and Orca then loses its place."""
        if self.isVisible() and (focused := self.focusWidget()):
            QAccessible.updateAccessibility(QAccessibleEvent(focused, QAccessible.Event.Focus))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rise()

    def hideEvent(self, event: QHideEvent) -> None:
        for field in self.findChildren(Field):
            field.abandon()

    def _rise(self) -> None:
        place = self._anchor.mapToGlobal(QPoint(0, -self.height() - 4))
        self.move(place.x(), max(place.y(), self.screen().availableGeometry().top()))
        step_aside(self)
