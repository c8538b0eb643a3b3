"""How much of a piece was in tune, take by take."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from pitchcalc_gui.features.review.players.progress import Scored, day, score_words
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.widgets.picture import Picture

_LEFT, _LINE = 44, 16
_WIDEST_STEP = 110
_DAY_PIXELS, _SCORE_PIXELS = 80, 60


class ScoreChart(Picture):
    def __init__(self) -> None:
        super().__init__(tr("Notes in tune, take by take"))
        self._takes: Sequence[Scored] = ()

    def show_takes(self, takes: Sequence[Scored]) -> None:
        self._takes = takes
        told = (f"{day(each.take)}: {score_words(each.result)}" for each in takes[-10:])
        self.setAccessibleDescription(", ".join(told))
        self.update()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        self.use_font(painter)
        box = QRectF(self.rect()).adjusted(_LEFT, _LINE + 6, 0, -_LINE - 6)
        for percent in (0, 50, 100):
            y = box.bottom() - box.height() * percent / 100
            painter.fillRect(QRectF(_LEFT, round(y), box.width(), 1), QColor(colours.track))
            painter.setPen(QColor(colours.muted))
            painter.drawText(
                QRectF(0, y - _LINE / 2, _LEFT - 6, _LINE),
                Qt.AlignmentFlag.AlignRight,
                f"{percent} %",
            )
        if not self._takes:
            return
        step = min((box.width() - _DAY_PIXELS) / max(len(self._takes) - 1, 1), _WIDEST_STEP)
        points = [
            QPointF(_LEFT + _DAY_PIXELS / 2 + n * step, box.bottom() - box.height() * each.share)
            for n, each in enumerate(self._takes)
        ]
        painter.setPen(QPen(QColor(colours.accent), 2))
        painter.setBrush(QColor(colours.accent))
        painter.drawPolyline(points)
        for point in points:
            painter.drawEllipse(point, 3, 3)
        marked = list(zip(points, self._takes, strict=True))[
            ::-1
        ]  # the latest always has its words
        painter.setPen(QColor(colours.text))
        for point, each in marked[:: int(_SCORE_PIXELS / step) + 1]:
            _centred(painter, point.x(), point.y() - _LINE - 5, score_words(each.result))
        painter.setPen(QColor(colours.muted))
        for point, each in marked[:: int(_DAY_PIXELS / step) + 1]:
            _centred(painter, point.x(), box.bottom() + 5, day(each.take))


def _centred(painter: QPainter, x: float, top: float, text: str) -> None:
    painter.drawText(
        QRectF(x - _DAY_PIXELS, top, 2 * _DAY_PIXELS, _LINE), Qt.AlignmentFlag.AlignCenter, text
    )
