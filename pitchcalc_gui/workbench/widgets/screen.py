"""Keeps a window within its screen."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

_TITLE_BAR_PIXELS = 32


def screen_room(window: QWidget) -> QSize:
    """The largest that it can be, with its title bar."""
    return window.screen().availableGeometry().size() - QSize(0, _TITLE_BAR_PIXELS)


def fit_screen(window: QWidget, width: int, height: int) -> None:
    window.resize(screen_room(window).boundedTo(QSize(width, height)))


def keep_on_screen(window: QWidget) -> None:
    if not window.isMaximized():
        fit_screen(window, window.width(), window.height())
        room = window.screen().availableGeometry()
        left = min(window.x(), room.right() + 1 - window.width())
        top = min(window.y(), room.bottom() + 1 - window.height() - _TITLE_BAR_PIXELS)
        window.move(max(left, room.left()), max(top, room.top()))
