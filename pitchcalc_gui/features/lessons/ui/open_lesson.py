"""The open lesson: its steps, the place in it, and the user's own values set aside meanwhile."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from pitchcalc_gui.core.state import Hidden, Step
from pitchcalc_gui.features.lessons.lesson_file import MOST_STEPS, Lesson, lesson_bytes
from pitchcalc_gui.language import grouped, tr, tr_count
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.offers import LessonPlace

_EMPTY = Lesson("", ())


@dataclass(frozen=True)
class _Loss:
    index: int
    step: Step
    removed: bool  # otherwise its calculation was replaced


class OpenLesson(QObject):
    changed = Signal()
    opened = Signal(bool)  # false: closed
    added = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.is_open = False
        self.lesson = self._saved = _EMPTY
        self.path: Path | None = None
        self.index = 0
        self._context = context
        self._model = context.model
        self._lost: list[_Loss] = []
        self.changed.connect(self._share)

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.index] if self.lesson.steps else None

    @property
    def unsaved(self) -> bool:
        return self.lesson != self._saved

    @property
    def calculation(self) -> Step:
        """What is shown, as a step."""
        return self._model.page.lesson_step(self._model.state, self._model.live)

    @property
    def can_undo(self) -> bool:
        return bool(self._lost)

    def open(
        self, lesson: Lesson = _EMPTY, path: Path | None = None, *, saved: bool = True
    ) -> None:
        self._model.set_aside()
        self._saved = lesson if saved else _EMPTY
        self._begin(lesson, path, is_open=True)

    def close(self) -> None:
        self._model.bring_back()
        self._saved = _EMPTY
        self._begin(_EMPTY, None, is_open=False)

    def hand_over(self) -> Callable[["OpenLesson"], None]:
        """Close, and return what opens the lesson elsewhere just as it was, saved or not."""
        lesson, saved, path, index = self.lesson, self._saved, self.path, self.index
        was_open = self.is_open
        self.close()

        def resume(other: OpenLesson) -> None:
            if was_open:
                other.open(saved, path)
                other.lesson = lesson
                other.go(index)

        return resume

    def is_as_saved(self, lesson: Lesson) -> bool:
        """Whether `lesson` is the one that was last opened or saved here."""
        return lesson_bytes(lesson) == lesson_bytes(self._saved)

    def mark_saved(self, path: Path) -> None:
        self._saved, self.path = self.lesson, path
        self.changed.emit()

    def go(self, index: int) -> None:
        self.index = max(min(index, len(self.lesson.steps) - 1), 0)
        step = self.step
        self._context.set_masked(bool(step and step.hidden is not Hidden.NOTHING))
        if step:
            self._model.begin(step)
        self._begin_step()
        self.changed.emit()

    def advance(self, count: int) -> None:
        if 0 <= self.index + count < len(self.lesson.steps):
            self.go(self.index + count)

    def add(self, steps: Sequence[Step]) -> None:
        """At the end. This begins a lesson if none is open."""
        if len(self.lesson.steps) + len(steps) > MOST_STEPS:
            self._context.warn_until_changed(
                tr("A lesson can have at most {most_steps} steps.", most_steps=grouped(MOST_STEPS))
            )
        elif steps:
            if not self.is_open:
                self.open()
            self._rewrite([*self.lesson.steps, *steps])
            self.go(len(self.lesson.steps))
            self._context.set_masked(False)
            self.added.emit()
            self._context.said.emit(
                tr_count(
                    "The lesson now has {count} step",
                    "The lesson now has {count} steps",
                    self.index + 1,
                )
            )

    def retitle(self, title: str) -> None:
        self.lesson = replace(self.lesson, title=title)
        self.changed.emit()

    def change_step(self, **changes: Any) -> None:
        if not self.step:  # a drop-down list can outlast the step it was opened for
            return
        steps = list(self.lesson.steps)
        steps[self.index] = replace(steps[self.index], **changes)
        self._rewrite(steps)
        if "hidden" in changes:
            self._begin_step()
        self.changed.emit()

    def update(self) -> None:
        """Put what is shown into the current step."""
        old, new = self.step, self.calculation
        if old and (old.tab, old.state) != (new.tab, new.state):
            self._lost.append(_Loss(self.index, old, removed=False))
            self.change_step(tab=new.tab, state=new.state)
            self._context.said.emit(tr("Updated step {number}", number=self.index + 1))

    def move(self, count: int) -> None:
        steps, place = list(self.lesson.steps), self.index + count
        if 0 <= place < len(steps):
            steps.insert(place, steps.pop(self.index))
            self._rewrite(steps)
            self._lost = [each for each in self._lost if each.removed]  # the others' places moved
            self.index = place
            self.changed.emit()

    def remove(self) -> None:
        steps = self.lesson.steps
        self._lost.append(_Loss(self.index, steps[self.index], removed=True))
        self._rewrite(steps[: self.index] + steps[self.index + 1 :])
        self._context.said.emit(tr("Removed step {number}", number=self.index + 1))
        self.go(self.index)

    def undo(self) -> None:
        """Bring back a step that was removed or replaced."""
        steps, loss = list(self.lesson.steps), self._lost.pop()
        if loss.removed:
            self._rewrite([*steps[: loss.index], loss.step, *steps[loss.index :]])
            self.go(loss.index)
        else:  # the fields keep their values, which may have been meant for a new step
            steps[loss.index] = replace(steps[loss.index], tab=loss.step.tab, state=loss.step.state)
            self._rewrite(steps)
            self.changed.emit()
        self._context.said.emit(tr("Step {number} is as it was", number=loss.index + 1))

    def _begin(self, lesson: Lesson, path: Path | None, *, is_open: bool) -> None:
        self.is_open, self.lesson, self.path = is_open, lesson, path
        self._lost = []
        self.go(0)
        self.opened.emit(is_open)

    def _share(self) -> None:
        offers = self._context.offers
        offers.lesson_place = LessonPlace(self.lesson.steps, self.index) if self.is_open else None
        offers.lesson_changed.emit()
        self._context.undoables_changed.emit()

    def _begin_step(self) -> None:
        self._share()
        self._context.offers.step_begun.emit()

    def _rewrite(self, steps: Sequence[Step]) -> None:
        self.lesson = replace(self.lesson, steps=tuple(steps))
