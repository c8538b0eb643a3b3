"""Long work that keeps the window alive, with progress and Cancel."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from pitchcalc_gui.language import tr

Item = TypeVar("Item")
_QUIET_SECONDS = 0.25  # quicker work shows nothing
_TURN_SECONDS = 0.05  # between the window's turns


class CancelledError(Exception):
    """The user pressed Cancel."""


def with_progress(items: Iterable[Item], count: int, text: str, parent: QWidget) -> Iterator[Item]:
    dialog, next_turn = None, time.monotonic() + _QUIET_SECONDS
    try:
        for done, item in enumerate(items):
            if time.monotonic() > next_turn:
                dialog = dialog or _dialog(text, count, parent)
                dialog.setValue(done)  # being modal, this also handles events
                QApplication.processEvents()
                if dialog.wasCanceled():
                    raise CancelledError
                next_turn = time.monotonic() + _TURN_SECONDS
            yield item
    finally:
        if dialog:
            dialog.hide()
            dialog.deleteLater()


def _dialog(text: str, count: int, parent: QWidget) -> QProgressDialog:
    dialog = QProgressDialog(text, tr("Cancel"), 0, count, parent)
    dialog.setObjectName("progress")
    dialog.setWindowTitle("PitchCalc")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.show()
    return dialog
