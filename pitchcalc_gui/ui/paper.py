"""PDF pages, drawn in units of their own and always light."""

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from .theme import LIGHT
from .widgets.basic import fitted_font
from .widgets.picture import Picture

PAGE_WIDTH = 720


class Paper:
    """Draw inside its `with`; afterwards `data` is the file."""

    def __init__(self, title: str) -> None:
        self._buffer = QBuffer()
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self._pdf = pdf = QPdfWriter(self._buffer)
        american = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
        pdf.setPageSize(
            QPageSize(QPageSize.PageSizeId.Letter if american else QPageSize.PageSizeId.A4)
        )
        pdf.setPageMargins(QMarginsF(16, 14, 16, 12), QPageLayout.Unit.Millimeter)
        pdf.setTitle(title)
        pdf.setCreator("PitchCalc")
        self.height = pdf.height() * PAGE_WIDTH / pdf.width()

    def __enter__(self) -> "Paper":
        self.painter = QPainter(self._pdf)
        scale = self._pdf.width() / PAGE_WIDTH
        self.painter.scale(scale, scale)
        return self

    def __exit__(self, *_: object) -> None:
        self.painter.end()

    @property
    def data(self) -> bytes:
        return bytes(self._buffer.data().data())

    def new_page(self) -> None:
        self._pdf.newPage()

    def heading(self, title: str, remark: str) -> None:
        write(self.painter, title, QRectF(0, 0, PAGE_WIDTH, 34), 26, bold=True)
        write(self.painter, remark, QRectF(0, 42, PAGE_WIDTH, 20), 14, LIGHT.muted)


def draw_picture(painter: QPainter, picture: Picture, box: QRectF) -> None:
    """Of a picture that was made for this, and is then done with."""
    picture.resize(box.size().toSize())
    painter.save()
    painter.translate(box.topLeft())
    picture.draw(painter, LIGHT)
    painter.restore()
    picture.deleteLater()


def write(
    painter: QPainter,
    text: str,
    box: QRectF,
    pixels: int,
    colour: str = LIGHT.text,
    alignment: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    *,
    bold: bool = False,
) -> None:
    """One line, in smaller type if it is long."""
    font = QApplication.font()
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setPixelSize(pixels)
    needed = QFontMetricsF(font).horizontalAdvance(text) + 1
    font.setPixelSize(max(min(8, pixels), min(pixels, int(pixels * box.width() / needed))))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    fitted = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 2)
    painter.drawText(box, alignment | Qt.TextFlag.TextSingleLine, fitted)


def write_lines(painter: QPainter, text: str, box: QRectF, pixels: int) -> None:
    """Wrapped, in smaller type if there is much."""
    font = QApplication.font()
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    painter.setFont(fitted_font(font, text, box, pixels, 6))
    painter.setPen(QColor(LIGHT.text))
    painter.drawText(box, Qt.TextFlag.TextWordWrap, text)
