"""The base of the labels whose text changes often."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QWidget

from pitchcalc_gui.workbench.spoken import without_signs

from .basic import restyle


class LooseLabel(QWidget):
    """Its QLabel is in no layout: there, each new text would lay out the whole window again."""

    def __init__(self, label: QLabel) -> None:
        super().__init__()
        self.label = label
        label.setParent(self)

    def set_tone(self, tone: str) -> None:
        restyle(self.label, "tone", tone)

    def take_focus(self) -> None:
        """Tab then reaches it, and a screen reader reads it."""
        self.label.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def say_as(self, words: str) -> None:
        if QAccessible.isActive():
            self.label.setAccessibleName(without_signs(words))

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
