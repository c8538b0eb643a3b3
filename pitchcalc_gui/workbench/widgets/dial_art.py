"""The gauge's shapes, for the screen and for paper. The scale's radius is 1, and y runs down."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QApplication

from pitchcalc_gui.core import display
from pitchcalc_gui.core.deviation import SCALE_CENTS, Deviation
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.theme import Colours

DEGREES_PER_CENT = 1.36
TEXT_SIZE = 0.068
_BAND = (0.925, 1.0)


def tone(deviation: Deviation | None) -> str:
    """The name of the colour for a reading."""
    if deviation is None or deviation.doubtful:
        return "muted"
    if deviation.only_differs:
        return "accent"
    if (
        deviation.off_scale
        and deviation.target
        and not (deviation.nearest or deviation.guessed_unison)
    ):
        return "muted"  # a wide interval is no mistake
    return "good" if deviation.in_tune else "off"


def needle_degrees(deviation: Deviation | None, scale_cents: int = SCALE_CENTS) -> float:
    cents = min(max(deviation.cents, -scale_cents), scale_cents) if deviation else 0
    return cents * DEGREES_PER_CENT * (SCALE_CENTS / scale_cents)


def bounds(text_size: float) -> QRectF:
    side, top = 0.99 + 2.3 * text_size, 1.04 + 1.4 * text_size
    return QRectF(-side, -top, 2 * side, top + 0.07)


def needle_shape() -> QPainterPath:
    corners = ((-0.024, 0), (-0.003, -0.96), (0.003, -0.96), (0.024, 0))
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    return path


def hub_shape() -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(), 0.045, 0.045)
    return path


def paint_scale(
    painter: QPainter,
    colours: Colours,
    zone_cents: float,
    text_size: float,
    scale_cents: int = SCALE_CENTS,
) -> None:
    zoom = SCALE_CENTS / scale_cents
    zone_cents = min(zone_cents * zoom, SCALE_CENTS)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, shape in (
        (colours.track, _arc(SCALE_CENTS, *_BAND)),
        (colours.good_wash, _arc(zone_cents, 0, _BAND[0])),
        (colours.band, _arc(zone_cents, *_BAND)),
    ):
        painter.setBrush(QColor(colour))
        painter.drawPolygon(shape)
    words = [(tr("♭ flat"), QPointF(-0.78, -0.13), 1.2), (tr("sharp ♯"), QPointF(0.78, -0.13), 1.2)]
    ticks = 6 if scale_cents == 3 else 10  # on each side
    for tick in range(-ticks, ticks + 1):
        cents, major = tick * SCALE_CENTS / ticks, tick % 2 == 0
        painter.setPen(QPen(QColor(colours.text if major else colours.muted), 0.005 * (1 + major)))
        painter.drawLine(_at(cents, 0.91), _at(cents, 0.84 if major else 0.87))
        if major:
            radius = 1.03 + text_size * (0.7 + abs(cents) / 100)
            words.append((display.fixed(cents / zoom, 0, plus=True), _at(cents, radius), 1))
    for text, centre, size in words:
        painter.fillPath(_outline(text, centre, size * text_size), QColor(colours.muted))


def paint_gauge(
    painter: QPainter, box: QRectF, colours: Colours, deviation: Deviation | None, zone_cents: float
) -> None:
    """The whole gauge, fitted into `box`. With no deviation it has no needle."""
    whole = bounds(TEXT_SIZE)
    scale = min(box.width() / whole.width(), box.height() / whole.height())
    painter.save()
    painter.translate(box.center() - whole.center() * scale)
    painter.scale(scale, scale)
    paint_scale(painter, colours, zone_cents, TEXT_SIZE)
    if deviation:
        painter.rotate(needle_degrees(deviation))
        painter.fillPath(needle_shape(), QColor(getattr(colours, tone(deviation))))
    painter.fillPath(hub_shape(), QColor(colours.text))
    painter.restore()


def _at(cents: float, radius: float) -> QPointF:
    angle = math.radians(cents * DEGREES_PER_CENT)
    return QPointF(radius * math.sin(angle), -radius * math.cos(angle))


@lru_cache(maxsize=8)
def _arc(half_cents: float, inner: float, outer: float) -> QPolygonF:
    steps = [half_cents * (step / 40 - 1) for step in range(81)]
    return QPolygonF([_at(c, outer) for c in steps] + [_at(c, inner) for c in steps[::-1]])


def _outline(text: str, centre: QPointF, size: float) -> QPainterPath:
    """Text as a shape, which scales with the view where a font would not."""
    place = QTransform().translate(centre.x(), centre.y()).scale(size / 100, size / 100)
    return place.map(_centred_outline(text))


@cache
def _centred_outline(text: str) -> QPainterPath:
    font = QApplication.font()
    font.setPixelSize(100)
    font.setWeight(QFont.Weight.Medium)
    path = QPainterPath()
    path.addText(0, 0, font, text)
    path.translate(-path.boundingRect().center().x(), 36)
    return path
