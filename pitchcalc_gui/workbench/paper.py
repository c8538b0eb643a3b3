"""PDF pages, drawn in units of their own and always light."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from .theme import LIGHT
from .widgets.basic import fitted_font
from .widgets.picture import Picture
from .widgets.table_model import Shown, toned

PAGE_WIDTH = 720
_ROW_HEIGHT = 30
_WIDEST_LETTERS = 24  # a longer text in a grid is set smaller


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

    def grid(self, rows: Sequence[Sequence[Shown]], top: float) -> None:
        """Ruled rows under a row of headings, made to fit the rest of the page."""
        height = min(_ROW_HEIGHT, (self.height - top) / len(rows))
        letters = [
            max(len(toned(cell)[0]) for cell in column) for column in zip(*rows, strict=True)
        ]
        shares = [min(count, _WIDEST_LETTERS) + 2 for count in letters]
        for number, row in enumerate(rows):
            box = QRectF(0, top + number * height, 0, height)
            self.painter.fillRect(QRectF(0, box.bottom() - height / 6, PAGE_WIDTH, 0.5), LIGHT.line)
            for (text, tone), share in zip(map(toned, row), shares, strict=True):
                box.setRect(box.right(), box.top(), PAGE_WIDTH * share / sum(shares), height)
                pixels, colour = min(16, int(0.6 * height)), getattr(LIGHT, tone)
                write(
                    self.painter, text, box.adjusted(0, 0, -4, 0), pixels, colour, bold=not number
                )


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
