"""The panels, such as History and the lesson, which take turns in one place."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from .widgets.basic import action_button


class Panels(QObject):
    chosen = Signal(object)  # the panel to show, or None

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.buttons: list[QPushButton] = []
        self.shown: QWidget | None = None
        self.usual: QAction | None = None  # whose panel is shown when another is done with
        self._panels: dict[QAction, Callable[[], QWidget]] = {}

    def add(self, title: str, switch: QAction, panel: Callable[[], QWidget]) -> QPushButton:
        """Gives its button. The `switch` should call `toggle`."""
        self._panels[switch] = panel
        self.buttons.append(action_button(title, switch))
        return self.buttons[-1]

    def toggle(self, switch: QAction) -> None:
        self.show(switch if switch.isChecked() else None)
        if self.shown:
            self.shown.setFocus()

    def show(self, switch: QAction | None) -> None:
        for each in self._panels:
            each.setChecked(each is switch)
        self.shown = self._panels[switch]() if switch else None
        self.chosen.emit(self.shown)
