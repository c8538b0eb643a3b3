"""Text that wraps, and changes often."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from .basic import label


class WrapLabel(QWidget):
    """As with FitLabel, its QLabel is in no layout. Only a change of height moves anything."""

    def __init__(self, role: str, name: str, least_height: int = 0) -> None:
        super().__init__()
        self._least_height = least_height
        self.label = label(role=role, name=name, wrap=True)
        self.label.setParent(self)
        self.label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def setText(self, text: str) -> None:
        if text != self.label.text():
            self.label.setText(text)
            self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.label.resize(self.size())
        self._fit()

    def _fit(self) -> None:
        if self.isVisible():
            self.setMinimumHeight(max(self.label.heightForWidth(self.width()), self._least_height))
