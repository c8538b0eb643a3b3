"""What a page puts on the stage."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

Box = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the screen


@dataclass(frozen=True)
class Slide:
    texts: Mapping[QWidget, str]  # of the stage's labels
    shown: tuple[QWidget, ...] = ()  # its pictures and inputs
    places: Mapping[QWidget, Box] = field(default_factory=dict)  # where they differ from the usual
    arrows: str = ""  # says what the arrow keys do, if the page takes them
    take_key: Callable[[QKeyEvent], bool] = lambda _: False
