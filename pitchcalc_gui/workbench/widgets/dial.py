"""The needle gauge, in pyqtgraph."""

import pyqtgraph as pg
from PySide6.QtCore import QEasingCurve, QEvent, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsView, QSizePolicy

from pitchcalc_gui.core.deviation import SCALE_CENTS, Deviation
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme

from . import dial_art as art

GLIDE_MS = 120
_UNSEEN_DEGREES = 0.15


class _Scale(pg.GraphicsObject):  # type: ignore[misc]
    """Drawn once and cached, so that a frame costs only the needle."""

    def __init__(self) -> None:
        super().__init__()
        self.zone_cents = 0.0
        self.scale_cents = SCALE_CENTS
        self.text_size = art.TEXT_SIZE
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)

    def boundingRect(self) -> QRectF:
        return art.bounds(self.text_size)

    def paint(self, painter: QPainter, *_: object) -> None:
        art.paint_scale(painter, theme.colours(), self.zone_cents, self.text_size, self.scale_cents)


class Dial(pg.GraphicsView):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(background=None)
        self.setAccessibleName(tr("Needle gauge"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setStyleSheet("background: transparent")
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        # A bare view box, since a plot's axes and menus would be built only to be hidden.
        self._view = pg.ViewBox(enableMenu=False, enableMouse=False, invertY=True, lockAspect=True)
        self.setCentralItem(self._view)
        self._view.setRange(art.bounds(art.TEXT_SIZE), padding=0)

        self._scale = _Scale()
        self.needle = QGraphicsPathItem(art.needle_shape())
        self._hub = QGraphicsPathItem(art.hub_shape())
        for shape in (self.needle, self._hub):
            shape.setPen(Qt.PenStyle.NoPen)
        for item in (self._scale, self.needle, self._hub):
            self._view.addItem(item)
        self._tone = "muted"
        self._goal_degrees = 0.0
        self._glide = QVariantAnimation(self, duration=GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._turn)
        self._recolour()

    @property
    def needle_cents(self) -> float:
        return (
            self.needle.rotation() / art.DEGREES_PER_CENT * (self._scale.scale_cents / SCALE_CENTS)
        )

    def set_text_pixels(self, pixels: int) -> None:
        """Make the figures about this high, as far as they have room."""
        self._scale.prepareGeometryChange()
        for _ in range(4):  # larger figures leave a smaller scale
            whole = self._scale.boundingRect()
            unit = min(self.width() / whole.width(), self.height() / whole.height())
            self._scale.text_size = min(pixels / unit, 0.135)
        self._view.setRange(self._scale.boundingRect(), padding=0)
        self._scale.update()

    def show_reading(
        self,
        deviation: Deviation | None,
        zone_cents: float,
        glide: bool = True,
        scale_cents: int = SCALE_CENTS,
    ) -> None:
        if (zone_cents, scale_cents) != (self._scale.zone_cents, self._scale.scale_cents):
            self._scale.zone_cents, self._scale.scale_cents = zone_cents, scale_cents
            self._scale.update()
        if (tone := art.tone(deviation)) != self._tone:
            self._tone = tone
            self._colour_needle()
        self.needle.setVisible(deviation is not None)
        degrees = art.needle_degrees(deviation, scale_cents)
        if abs(degrees - self._goal_degrees) < (1e-9 if glide else _UNSEEN_DEGREES):
            return
        self._goal_degrees = degrees
        self._glide.stop()
        if glide and self.isVisible():
            self._glide.setKeyValues([(0.0, self.needle.rotation()), (1.0, float(degrees))])
            self._glide.start()
        else:
            self._turn(degrees)

    def changeEvent(self, event: QEvent) -> None:
        if "_glide" in vars(self):  # events also come while it is being built
            if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange):
                self._recolour()
            elif event.type() is QEvent.Type.EnabledChange:
                self._colour_needle()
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
