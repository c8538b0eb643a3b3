"""The needle and its scale, in pyqtgraph. The view is about two units wide; y runs down."""

import math

import pyqtgraph as pg
from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QApplication, QGraphicsPathItem, QGraphicsView, QSizePolicy

from ...core.deviation import SCALE_CENTS, Deviation, Verdict
from .. import theme

BOUNDS = QRectF(-1.16, -1.17, 2.32, 1.24)
GLIDE_MS = 120
_DEGREES_PER_CENT = 1.36
_BAND = (0.925, 1.0)


def tone(deviation: Deviation | None) -> str:
    """The name of the colour for a reading."""
    if deviation is None or deviation.off_scale:
        return "muted"
    return "good" if deviation.verdict is Verdict.IN_TUNE else "off"


def _at(cents: float, radius: float) -> QPointF:
    angle = math.radians(cents * _DEGREES_PER_CENT)
    return QPointF(radius * math.sin(angle), -radius * math.cos(angle))


def _arc(half_cents: float, inner: float, outer: float) -> QPolygonF:
    steps = [half_cents * (step / 40 - 1) for step in range(81)]
    return QPolygonF([_at(c, outer) for c in steps] + [_at(c, inner) for c in steps[::-1]])


class _Scale(pg.GraphicsObject):  # type: ignore[misc]
    def __init__(self, text_size: float) -> None:
        super().__init__()
        self.zone_cents = 0.0
        self._text_size = text_size
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)

    def boundingRect(self) -> QRectF:
        return BOUNDS

    def paint(self, painter: QPainter, *_: object) -> None:
        colours = theme.colours()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, shape in (
            (colours.track, _arc(SCALE_CENTS, *_BAND)),
            (colours.good_wash, _arc(self.zone_cents, 0, _BAND[0])),
            (colours.band, _arc(self.zone_cents, *_BAND)),
        ):
            painter.setBrush(QColor(colour))
            painter.drawPolygon(shape)
        for cents in range(-SCALE_CENTS, SCALE_CENTS + 1, 5):
            major = cents % 10 == 0
            painter.setPen(
                QPen(QColor(colours.text if major else colours.muted), 0.005 * (1 + major))
            )
            painter.drawLine(_at(cents, 0.91), _at(cents, 0.84 if major else 0.87))
            if major:
                figure = f"{cents:+}".replace("-", "−") if cents else "0"
                self._write(painter, figure, _at(cents, 1.08 + abs(cents) / 1400), 1)
        self._write(painter, "♭ flat", QPointF(-0.8, -0.14), 1.2)
        self._write(painter, "sharp ♯", QPointF(0.8, -0.14), 1.2)

    def _write(self, painter: QPainter, text: str, centre: QPointF, size: float) -> None:
        """As outlines, which scale with the view where a font would not."""
        font = QApplication.font()
        font.setPixelSize(100)
        font.setWeight(QFont.Weight.Medium)
        path = QPainterPath()
        path.addText(0, 0, font, text)
        path.translate(-path.boundingRect().center().x(), 36)
        scale = size * self._text_size / 100
        place = QTransform().translate(centre.x(), centre.y()).scale(scale, scale)
        painter.fillPath(place.map(path), QColor(theme.colours().muted))


class Dial(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self, text_size: float = 0.068) -> None:
        super().__init__(background=None, enableMenu=False)
        self.setAccessibleName("Needle gauge")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setStyleSheet("background: transparent")
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        plot = self.getPlotItem()
        plot.hideAxis("left")
        plot.hideAxis("bottom")
        plot.hideButtons()
        plot.setMouseEnabled(False, False)
        plot.invertY()
        plot.setAspectLocked()
        plot.setRange(BOUNDS, padding=0)

        self._scale = _Scale(text_size)
        pointer = QPainterPath()
        pointer.addPolygon(
            QPolygonF(
                [QPointF(*p) for p in ((-0.024, 0), (-0.003, -0.96), (0.003, -0.96), (0.024, 0))]
            )
        )
        hub = QPainterPath()
        hub.addEllipse(QPointF(), 0.045, 0.045)
        self.needle, self._hub = QGraphicsPathItem(pointer), QGraphicsPathItem(hub)
        for shape in (self.needle, self._hub):
            shape.setPen(Qt.PenStyle.NoPen)
        for item in (self._scale, self.needle, self._hub):
            plot.addItem(item)
        self._tone = "muted"
        self._goal_degrees = 0.0
        self._glide = QVariantAnimation(self, duration=GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._turn)
        self._recolour()

    @property
    def needle_cents(self) -> float:
        return self.needle.rotation() / _DEGREES_PER_CENT

    def show_reading(
        self, deviation: Deviation | None, zone_cents: float, glide: bool = True
    ) -> None:
        if zone_cents != self._scale.zone_cents:
            self._scale.zone_cents = zone_cents
            self._scale.update()
        self._tone = tone(deviation)
        self._colour_needle()
        self.needle.setVisible(deviation is not None)
        cents = min(max(deviation.cents, -SCALE_CENTS), SCALE_CENTS) if deviation else 0.0
        degrees = cents * _DEGREES_PER_CENT
        if degrees == self._goal_degrees:
            return
        self._goal_degrees = degrees
        self._glide.stop()
        if glide and self.isVisible():
            self._glide.setKeyValues([(0.0, self.needle.rotation()), (1.0, float(degrees))])
            self._glide.start()
        else:
            self._turn(degrees)

    def changeEvent(self, event: QEvent) -> None:
        kinds = (QEvent.Type.PaletteChange, QEvent.Type.StyleChange, QEvent.Type.EnabledChange)
        if event.type() in kinds and "_glide" in vars(self):
            self._recolour()
        super().changeEvent(event)

    def _turn(self, degrees: float) -> None:
        self.needle.setRotation(degrees)

    def _recolour(self) -> None:
        self._scale.update()
        self._hub.setBrush(QColor(theme.colours().text))
        self._colour_needle()

    def _colour_needle(self) -> None:
        self.needle.setBrush(
            QColor(getattr(theme.colours(), self._tone if self.isEnabled() else "faded"))
        )
