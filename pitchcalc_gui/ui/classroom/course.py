"""The open lesson: its steps, the place in it, and the user's own values set aside meanwhile."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from ...core import display
from ...core.state import Step
from ...storage.lesson import MOST_STEPS, Lesson
from ..context import Context

_EMPTY = Lesson("", ())


class Course(QObject):
    changed = Signal()
    opened = Signal(bool)  # false: closed
    added = Signal()
    stepped = Signal()  # a step begins afresh, or the lesson closed

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.is_open = False
        self.lesson = self._saved = _EMPTY
        self.path: Path | None = None
        self.index = 0
        self._context = context
        self._model = context.model
        self._lost: list[tuple[tuple[Step, ...], int]] = []  # the steps and place before each loss

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.index] if self.lesson.steps else None

    @property
    def unsaved(self) -> bool:
        return self.lesson != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._lost)

    def open(self, lesson: Lesson = _EMPTY, path: Path | None = None) -> None:
        self._model.set_aside()
        self._begin(lesson, path, is_open=True)

    def close(self) -> None:
        self._model.bring_back()
        self._begin(_EMPTY, None, is_open=False)

    def mark_saved(self, path: Path) -> None:
        self._saved, self.path = self.lesson, path
        self.changed.emit()

    def go(self, index: int) -> None:
        self.index = max(min(index, len(self.lesson.steps) - 1), 0)
        if step := self.step:
            self._model.begin(step)
        self.stepped.emit()
        self.changed.emit()

    def advance(self, count: int) -> None:
        if 0 <= self.index + count < len(self.lesson.steps):
            self.go(self.index + count)

    def add(self, steps: Sequence[Step]) -> None:
        """At the end. This begins a lesson if none is open."""
        if len(self.lesson.steps) + len(steps) > MOST_STEPS:
            self._context.warned.emit(f"A lesson can have at most {MOST_STEPS:,} steps.")
        elif steps:
            if not self.is_open:
                self.open()
            self._rewrite([*self.lesson.steps, *steps])
            self.go(len(self.lesson.steps))
            self.added.emit()
            self._context.said.emit(f"The lesson now has {display.count(self.index + 1, 'step')}")

    def retitle(self, title: str) -> None:
        self.lesson = replace(self.lesson, title=title)
        self.changed.emit()

    def change_step(self, **changes: Any) -> None:
        steps = list(self.lesson.steps)
        steps[self.index] = replace(steps[self.index], **changes)
        self._rewrite(steps, loses="state" in changes)
        if "hidden" in changes:
            self.stepped.emit()
        self.changed.emit()

    def move(self, count: int) -> None:
        steps, place = list(self.lesson.steps), self.index + count
        if 0 <= place < len(steps):
            steps.insert(place, steps.pop(self.index))
            self._rewrite(steps)
            self.index = place
            self.changed.emit()

    def remove(self) -> None:
        steps = self.lesson.steps
        self._rewrite(steps[: self.index] + steps[self.index + 1 :], loses=True)
        self.go(self.index)

    def undo(self) -> None:
        """Bring back a step that was removed or replaced."""
        steps, index = self._lost.pop()
        self.lesson = replace(self.lesson, steps=steps)
        self.go(index)

    def _begin(self, lesson: Lesson, path: Path | None, *, is_open: bool) -> None:
        self.is_open, self.lesson, self._saved, self.path = is_open, lesson, lesson, path
        self._lost = []
        self.go(0)
        self.opened.emit(is_open)

    def _rewrite(self, steps: Sequence[Step], *, loses: bool = False) -> None:
        # After any other edit, undoing would lose that edit instead.
        self._lost = [*self._lost, (self.lesson.steps, self.index)] if loses else []
        self.lesson = replace(self.lesson, steps=tuple(steps))
