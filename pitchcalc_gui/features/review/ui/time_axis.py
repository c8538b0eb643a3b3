"""Times along the foot of a picture."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from pitchcalc_gui.features.review.take_text import clock
from pitchcalc_gui.workbench import theme

_STEPS_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)


def draw_times(
    painter: QPainter,
    colours: theme.Colours,
    box: QRectF,
    start_seconds: float,
    span_seconds: float,
) -> None:
    pixels = painter.font().pixelSize()
    per_second = box.width() / span_seconds
    step = next((each for each in _STEPS_SECONDS if each * per_second > 5 * pixels), 7200)
    painter.setPen(QColor(colours.muted))
    for seconds in range(
        math.ceil(start_seconds / step) * step, int(start_seconds + span_seconds) + 1, step
    ):
        x = box.left() + (seconds - start_seconds) * per_second
        if x < box.right() - pixels:
            place = QRectF(x - 3 * pixels, box.bottom() + 2, 6 * pixels, 1.4 * pixels)
            painter.drawText(place, Qt.AlignmentFlag.AlignHCenter, clock(seconds))
