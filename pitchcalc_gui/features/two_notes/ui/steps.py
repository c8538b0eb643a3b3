"""The steps of a bearing sequence, each with its tick."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from ....language import tr
from ....workbench.context import Context
from ....workbench.widgets.basic import action_button, button, combo, row
from ..sequence import Course
from ..text import stage_words
from .page import PairPage


class BearingSteps(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._model = context, context.model
        self._list = combo(tr("Step"), "bearingSteps", {}, self._go)
        self._list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._list.setProperty("role", "large")
        self._back = button(
            tr("Back"), lambda: self._go(self._list.currentIndex() - 1), role="chip"
        )
        self._next = button(
            tr("Next"), lambda: self._go(self._list.currentIndex() + 1), role="chip"
        )
        close = action_button(tr("Close"), context.actions["endTemperament"], "chip")
        self.setLayout(row((self._list, 1), self._back, self._next, close, spacing=4))
        self._shown: object = None
        for signal in (context.redraw, context.model.heard):
            signal.connect(self._redraw)
        self._redraw()

    @property
    def _course(self) -> Course | None:
        page = self._model.page
        return page.course if isinstance(page, PairPage) else None

    def _go(self, index: int) -> None:
        if course := self._course:
            course.go(index)
            self._model.forget_live()

    def _redraw(self) -> None:
        course = self._course
        if not course or (shown := (course.stages, course.index, course.ticked)) == self._shown:
            return
        self._shown, count = shown, len(course.stages)
        self._list.clear()
        for index, stage in enumerate(course.stages):
            tick = "✓ " * (index in course.ticked)
            self._list.addItem(f"{tick}{index + 1}/{count}  {stage_words(stage)}", index)
        self._list.setCurrentIndex(course.index)
        self._back.setEnabled(course.index > 0)
        self._next.setEnabled(course.index < count - 1)
