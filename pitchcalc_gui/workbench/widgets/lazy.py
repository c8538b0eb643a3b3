"""A widget whose contents are built when it is first shown, which keeps the start quick."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from .basic import column


class LazyWidget(QWidget):
    def __init__(self, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self._build = build

    def showEvent(self, event: QShowEvent) -> None:
        if not self.layout():
            contents = self._build()
            self.setLayout(layout := column(contents))
            self.setFocusProxy(contents)
            contents.show()
            layout.activate()  # no resize need follow, since this is already being shown
            self.updateGeometry()
