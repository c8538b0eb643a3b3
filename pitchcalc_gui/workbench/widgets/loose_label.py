"""The base of the labels whose text changes often."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from .basic import restyle


class LooseLabel(QWidget):
    """Its QLabel is in no layout: there, each new text would lay out the whole window again."""

    def __init__(self, label: QLabel) -> None:
        super().__init__()
        self.label = label
        label.setParent(self)

    def set_tone(self, tone: str) -> None:
        restyle(self.label, "tone", tone)

    def text(self) -> str:
        return self.label.text()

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
        raise NotImplementedError
