"""What a page supplies beside its tab: its controls, and its slide in the presentation."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from .classroom.stage import Stage

Box = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the screen


@dataclass(frozen=True)
class Slide:
    texts: Mapping[QWidget, str]  # of the stage's labels
    shown: tuple[QWidget, ...] = ()  # its pictures and inputs
    places: Mapping[QWidget, Box] = field(default_factory=dict)  # where they differ from the usual
    arrows: str = ""  # says what the arrow keys do, if the page takes them
    take_key: Callable[[QKeyEvent], bool] = lambda _: False


@dataclass(frozen=True)
class View:
    controls: QWidget  # under the gauge
    slide: Callable[["Stage"], Slide]
