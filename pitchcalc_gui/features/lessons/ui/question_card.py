"""Stands in for a calculator while its answer is hidden."""

from PySide6.QtWidgets import QWidget

from pitchcalc_gui.core.questions import PROMPTS, given, heading
from pitchcalc_gui.core.state import Hidden
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import action_button, column, label, row
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel

from .open_lesson import OpenLesson


class QuestionCard(QWidget):
    def __init__(self, context: Context, open_lesson: OpenLesson) -> None:
        super().__init__()
        self._context, self._open_lesson = context, open_lesson
        self._title = label(role="fact", name="questionTitle", wrap=True)
        self._given = FitLabel(34, name="questionGiven", bold=True)
        self._prompt = label(role="summary", wrap=True)
        play = action_button(tr("▶ Play"), context.actions["playStep"])
        reveal = action_button(tr("Reveal"), context.actions["reveal"], "primary")
        layout = column(
            self._title, self._given, row((self._prompt, 1), play, reveal), None, spacing=6
        )
        layout.setContentsMargins(18, 12, 18, 12)
        self.setLayout(layout)
        open_lesson.changed.connect(self._redraw)
        self._redraw()

    def _redraw(self) -> None:
        if step := self._open_lesson.step:
            self._title.setText(heading(step, step.hidden))
            self._given.setText(
                given(step, self._context.decimals) if step.hidden is Hidden.ANSWER else "?"
            )
            self._prompt.setText(
                tr(PROMPTS[step.asks]) if step.title and step.asks in PROMPTS else ""
            )
