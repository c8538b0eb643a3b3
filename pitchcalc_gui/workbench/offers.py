"""Where features meet: one offers, and another asks. Any offer may be missing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from pitchcalc_gui.core.state import Step

from .page import Page


@dataclass(frozen=True)
class TwoNotesOffer:
    """Two notes that are heard, shown on the first calculator in place of the typed ones."""

    page: Page
    is_on: Callable[[], bool]
    make_beats: Callable[[], QWidget]


@dataclass(frozen=True)
class LessonPlace:
    steps: tuple[Step, ...]
    index: int

    @property
    def step(self) -> Step | None:
        return self.steps[self.index] if self.steps else None


class Offers(QObject):
    lesson_changed = Signal()
    step_begun = Signal()  # a lesson's step begins afresh, or the lesson closed

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.two_notes: TwoNotesOffer | None = None
        self.lesson_place: LessonPlace | None = None  # while a lesson is open
        self.add_steps: Callable[[Sequence[Step]], None] | None = None  # to the lesson
        self.make_question_card: Callable[[], QWidget] | None = None  # covers a hidden answer
        self.take_hertz: Callable[[], list[float]] | None = None  # of the open take's notes
        self.kept_tunings: Callable[[], list[Path]] = list
