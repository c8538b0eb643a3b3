"""The gauge with its verdict as a picture, which is always light."""

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.report import report
from pitchcalc_gui.core.state import Step
from pitchcalc_gui.language import tr

from .paper import write
from .theme import LIGHT
from .widgets.dial_art import paint_gauge, tone

_PICTURE = QRectF(0, 0, 560, 500)
_PICTURE_SCALE = 3
_CENTRED = Qt.AlignmentFlag.AlignHCenter


def gauge_picture(step: Step, deviation: Deviation | None, decimals: int) -> QImage:
    image = QImage((_PICTURE.size() * _PICTURE_SCALE).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(LIGHT.card))
    shown = report(step.state, step.tab, decimals)
    with QPainter(image) as painter:
        painter.scale(_PICTURE_SCALE, _PICTURE_SCALE)
        write(painter, shown.question, QRectF(20, 16, 520, 28), 20, LIGHT.muted, _CENTRED)
        write(painter, shown.result, QRectF(20, 44, 520, 60), 48, LIGHT.text, _CENTRED, bold=True)
        paint_verdict(
            painter, QRectF(20, 112, 520, 372), deviation, float(step.state.zone_cents), 30
        )
    return image


def png_bytes(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def paint_verdict(
    painter: QPainter, box: QRectF, deviation: Deviation | None, zone_cents: float, pixels: int
) -> None:
    """The dial, over its verdict in type of `pixels`."""
    dial = box.adjusted(0, 0, 0, -2.8 * pixels)
    paint_gauge(painter, dial, LIGHT, deviation, zone_cents)
    if deviation:
        words = QRectF(box.left(), dial.bottom() + pixels / 4, box.width(), 1.4 * pixels)
        write(
            painter,
            deviation.headline,
            words,
            pixels,
            getattr(LIGHT, tone(deviation)),
            _CENTRED,
            bold=True,
        )
        words.translate(0, words.height())
        write(
            painter,
            tr("against {target}", target=deviation.against),
            words,
            pixels * 2 // 3,
            LIGHT.muted,
            _CENTRED,
        )
