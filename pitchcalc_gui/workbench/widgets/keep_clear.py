"""Moves a pop-up that would cover the verdict."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect
from PySide6.QtWidgets import QWidget

KEPT_CLEAR = "verdictBox"  # the object name of what must stay in view


def keep_clear(popup: QWidget) -> None:
    popup.installEventFilter(_Mover(popup))


def step_aside(popup: QWidget) -> None:
    owner = popup.parentWidget()
    while owner and owner.parentWidget():
        owner = owner.parentWidget()
    verdict = owner.findChild(QWidget, KEPT_CLEAR) if owner else None
    if not verdict or not verdict.isVisible():
        return
    box, own = QRect(verdict.mapToGlobal(QPoint()), verdict.size()), popup.frameGeometry()
    if not box.intersects(own):
        return
    left = QPoint(box.left() - own.width(), own.top())
    below, above = (QPoint(own.left(), y) for y in (box.bottom() + 1, box.top() - own.height()))
    screen = verdict.screen().availableGeometry()
    for place in (left, below, above) if own.left() < box.left() else (below, left, above):
        if screen.contains(place) and screen.bottom() >= place.y() + own.height() - 1:
            popup.move(place)
            return


class _Mover(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Show and isinstance(watched, QWidget):
            step_aside(watched)
        return False
