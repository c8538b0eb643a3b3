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

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.index] if self.lesson.steps else None

    @property
    def unsaved(self) -> bool:
        return self.lesson != self._saved

    def open(self, lesson: Lesson = _EMPTY, path: Path | None = None) -> None:
        self._model.set_aside()
        self.is_open, self.lesson, self._saved, self.path, self.index = (
            True,
            lesson,
            lesson,
            path,
            0,
        )
        self.go(0)
        self.opened.emit(True)

    def close(self) -> None:
        self._model.bring_back()
        self.is_open, self.lesson, self._saved, self.path = False, _EMPTY, _EMPTY, None
        self.go(0)
        self.opened.emit(False)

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
        self._rewrite(steps)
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
        self._rewrite(self.lesson.steps[: self.index] + self.lesson.steps[self.index + 1 :])
        self.go(self.index)

    def _rewrite(self, steps: Sequence[Step]) -> None:
        self.lesson = replace(self.lesson, steps=tuple(steps))
