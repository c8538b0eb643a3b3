"""Two octaves of a keyboard, which can be played with the mouse."""

from collections.abc import Container, Iterator, Mapping
from itertools import count

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench import theme
from pitchcalc_gui.workbench.widgets.picture import Picture

_BLACK = (1, 3, 6, 8, 10)
_WHITE_KEYS = 15
_BLACK_SHARE = 0.62  # of a white key's width and length


# Two rows of white keys. Each black key has the letter above and between its neighbours'.
_WHITE_LETTERS, _BLACK_LETTERS = "ZXCVBNMQWERTYUIOP", "SDFGHJ1234567890"


def key_letters(root: int) -> dict[int, str]:
    """For each MIDI key from the white one at or below the root."""
    whites = (key for key in count(root - (root % 12 in _BLACK)) if key % 12 not in _BLACK)
    letters = dict(zip(whites, _WHITE_LETTERS, strict=False))
    blacks = zip(list(letters), _BLACK_LETTERS, strict=False)
    return letters | {key + 1: letter for key, letter in blacks if (key + 1) % 12 in _BLACK}


class Keys(Picture):
    pressed = Signal(int)
    released = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Keyboard"))
        self.setObjectName("drawnKeys")
        self.setFixedHeight(110)
        self.show_keys(60, {}, ())

    def show_keys(self, first: int, letters: Mapping[int, str], held: Container[int]) -> None:
        """A key with no letter is unmapped."""
        self._first, self._letters, self._held = first - (first % 12 in _BLACK), letters, held
        self.update()

    def _boxes(self) -> Iterator[tuple[int, QRectF]]:
        """The white keys, and then the black ones that lie over them."""
        width, height = (self.width() - 1) / _WHITE_KEYS, self.height() - 1
        whites = [key for key in range(self._first, self._first + 27) if key % 12 not in _BLACK]
        for place, key in enumerate(whites[:_WHITE_KEYS]):
            yield key, QRectF(place * width, 0, width, height)
        for place, key in enumerate(whites[: _WHITE_KEYS - 1], 1):
            if (key + 1) % 12 in _BLACK:
                left = (place - _BLACK_SHARE / 2) * width
                yield key + 1, QRectF(left, 0, _BLACK_SHARE * width, _BLACK_SHARE * height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if under := [key for key, box in self._boxes() if box.contains(event.position())]:
            self.pressed.emit(under[-1])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.released.emit()

    def draw(self, painter: QPainter, colours: theme.Colours) -> None:
        self.use_font(painter, bold=True)
        light = theme.LIGHT  # a keyboard is white and black in any theme
        for key, box in self._boxes():
            face, ink = (light.text, light.card) if key % 12 in _BLACK else (light.card, light.text)
            if key in self._held:
                face, ink = light.accent, light.card
            painter.setPen(QColor(light.muted))
            painter.setBrush(QColor(face if key in self._letters else light.faded))
            painter.drawRoundedRect(box.translated(0.5, 0.5), 2, 2)
            painter.setPen(QColor(ink))
            flags = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignHCenter
            painter.drawText(box.adjusted(0, 0, 0, -4), flags, self._letters.get(key, ""))
