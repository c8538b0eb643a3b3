"""The steps of a bearing sequence, each with its tick."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from ....language import tr
from ....workbench.context import Context
from ....workbench.widgets.basic import action_button, button, combo, row
from ..sequence import BearingProgress
from ..text import step_words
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
    def _progress(self) -> BearingProgress | None:
        page = self._model.page
        return page.progress if isinstance(page, PairPage) else None

    def _go(self, index: int) -> None:
        if progress := self._progress:
            progress.go(index)
            self._model.forget_live()

    def _redraw(self) -> None:
        progress = self._progress
        if (
            not progress
            or (shown := (progress.steps, progress.index, progress.ticked)) == self._shown
        ):
            return
        self._shown, count = shown, len(progress.steps)
        self._list.clear()
        for index, step in enumerate(progress.steps):
            tick = "✓ " if index in progress.ticked else ""
            self._list.addItem(f"{tick}{index + 1}/{count}  {step_words(step)}", index)
        self._list.setCurrentIndex(progress.index)
        self._back.setEnabled(progress.index > 0)
        self._next.setEnabled(progress.index < count - 1)
