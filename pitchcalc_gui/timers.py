"""Qt's timers, made without keywords: in Turkish, PySide6 cannot find one that begins with i."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer


def one_shot(parent: QObject, milliseconds: int, on_time: Callable[[], object]) -> QTimer:
    timer = repeating(parent, milliseconds, on_time)
    timer.setSingleShot(True)
    return timer


def repeating(parent: QObject, milliseconds: int, on_time: Callable[[], object]) -> QTimer:
    timer = QTimer(parent)
    timer.setInterval(milliseconds)
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(on_time)
    return timer
