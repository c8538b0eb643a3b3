"""The QApplication."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from .. import __version__


class Application(QApplication):
    file_opened = Signal(object)  # how macOS passes a double-clicked file

    def __init__(self) -> None:
        super().__init__(sys.argv[:1])
        self.setApplicationName("PitchCalc")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("pitchcalc")
        self.setStyle("Fusion")

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)
