"""A job's keys, with a tick on each that is in tune. A click chooses one."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from pitchcalc_gui.core.note import Note
from pitchcalc_gui.features.tuner.keyboard.text import progress_words
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.picture import Picture

from .jobs import Jobs

_BLACK = (1, 3, 6, 8, 10)
_BLACK_WIDTH, _BLACK_HEIGHT = 0.64, 0.62  # of a white key's


class KeyMap(Picture):
    def __init__(self, context: Context, jobs: Jobs) -> None:
        super().__init__(tr("Keys"))
        self._model, self._jobs = context.model, jobs
        self._shown: object = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for signal in (context.redraw, context.model.heard):
            signal.connect(self._follow)

    def _follow(self) -> None:
        if self.isVisible() and (shown := (self._jobs.job, self._jobs.task.key)) != self._shown:
            self._shown = shown
            self.setAccessibleDescription(progress_words(self._jobs.job))
            self.update()

    def boxes(self) -> dict[int, QRectF]:
        """The white keys, and then the black ones that lie over them."""
        compass = self._jobs.job.compass
        first, last = (key % 12 in _BLACK for key in (compass[0], compass[-1]))
        whites = [
            key for key in range(compass.start - first, compass.stop + last) if _is_white(key)
        ]
        width, height = (self.width() - 2) / len(whites), self.height() - 1.7 * self.text_pixels
        boxes = {key: QRectF(1 + n * width, 1, width, height) for n, key in enumerate(whites)}
        for key in compass:
            if not _is_white(key):
                left = boxes[key - 1].right() - _BLACK_WIDTH * width / 2
                boxes[key] = QRectF(left, 1, _BLACK_WIDTH * width, _BLACK_HEIGHT * height)
        return {key: box for key, box in boxes.items() if key in compass}

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        under = (
            key for key, box in reversed(self.boxes().items()) if box.contains(event.position())
        )
        if (key := next(under, None)) is not None:
            self._jobs.choose(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        job = self._jobs.job
        if not step:
            event.ignore()
        elif (key := (self._jobs.task.key or job.order[0]) + step) in job.compass:
            self._jobs.choose(key)

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        job, aimed = self._jobs.job, self._jobs.task.key
        light = colours is theme.LIGHT
        white, black = (colours.card, colours.text) if light else (colours.muted, colours.card)
        self.use_font(painter)
        for key, box in self.boxes().items():
            ticked, is_white = key in job.ticked, _is_white(key)
            if key == aimed:
                fill, ink = colours.accent, colours.card
            elif ticked:
                washed = is_white and light
                fill = colours.good_wash if washed else colours.good
                ink = colours.good if washed else colours.card
            else:
                fill, ink = white if is_white else black, ""
            painter.setPen(QColor(colours.faded))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(box, 2, 2)
            if ticked:
                _draw_tick(painter, box, ink)
            if key % 12 == 0:
                name = self._model.state.notation.sounding_name(Note.from_midi(key))
                width = painter.fontMetrics().horizontalAdvance(name)
                left = min(max(box.center().x() - width / 2, 0), self.width() - width)
                painter.setPen(QColor(colours.muted))
                painter.drawText(QPointF(left, self.height() - 0.3 * self.text_pixels), name)
        if self.hasFocus():
            painter.fillRect(QRectF(0, 0, self.width(), 2), QColor(colours.accent))


def _is_white(key: int) -> bool:
    return key % 12 not in _BLACK


def _draw_tick(painter: QPainter, box: QRectF, colour: str) -> None:
    size = min(0.3 * box.width(), 0.1 * box.height())
    x, y = box.center().x(), box.bottom() - 2.2 * size
    painter.setPen(QPen(QColor(colour), max(size / 3, 1.2)))
    corners = ((-1, 0), (-0.3, 0.7), (1, -0.8))
    painter.drawPolyline([QPointF(x + size * across, y + size * down) for across, down in corners])
