"""The QApplication."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from pitchcalc_gui import __version__
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.values import whole_text


class Application(QApplication):
    file_opened = Signal(object)  # how macOS passes a double-clicked file

    def __init__(self) -> None:
        qInstallMessageHandler(_without_a_screen)
        # macOS hands over each argument as a file to open, unless Qt has it among its own.
        super().__init__(list(map(whole_text, sys.argv)))
        qInstallMessageHandler(None)
        self.setApplicationName("PitchCalc")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("pitchcalc")
        self.setStyle("Fusion")
        self.window: object = None  # keeps it alive
        self.show_problem: Callable[[str], object] = _show_alone  # until there is a window

    def report(self, problem: str) -> None:
        self.show_problem(problem)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def _show_alone(problem: str) -> None:
    if sys.stderr:  # a windowed .exe has none
        print(problem, file=sys.stderr)
    if QApplication.platformName() != "offscreen":  # there, nobody could close it
        box = QMessageBox(QMessageBox.Icon.Critical, tr("PitchCalc could not start"), problem)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()


def _without_a_screen(kind: QtMsgType, _: object, message: str) -> None:
    """Qt's only fatal error at the start, after which it would abort."""
    fatal = kind is QtMsgType.QtFatalMsg
    if fatal:
        message = "PitchCalc found no screen for its window. Without one, use --print: see --help."
    if sys.stderr and (fatal or os.environ.get("DISPLAY")):
        print(message, file=sys.stderr, flush=True)
    if fatal:
        os._exit(2)
