"""What a page puts on the stage."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from pitchcalc_gui.core.state import Hidden, Step

Area = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the screen


@dataclass(frozen=True)
class Scene:
    """What the presentation knows, and a page does not."""

    step: Step  # the lesson's, or else what was entered
    hidden: Hidden

    @property
    def revealed(self) -> bool:
        return self.hidden is Hidden.NOTHING


@dataclass(frozen=True)
class Slide:
    """The stage's own parts go by name: see `StageView.parts`."""

    texts: Mapping[str, str]
    pictures: Mapping[QWidget, Area | str] = field(default_factory=dict)  # or a usual area's name
    areas: Mapping[str, Area] = field(default_factory=dict)  # where they differ from the usual
    shows_inputs: bool = False
    centres_result: bool = False  # as a note over the dial
    answer: str = ""  # shown or hidden; the layout makes room for it either way
    arrows: str = ""  # says what the arrow keys do, if the page takes them
    take_key: Callable[[QKeyEvent], bool] = lambda _: False
