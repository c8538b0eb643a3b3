"""The open lesson's steps, and the controls that edit them."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame, QListWidget, QSizePolicy

from pitchcalc_gui.core.questions import answer, given
from pitchcalc_gui.core.state import Asks, Hidden, Step
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import (
    button,
    column,
    combo,
    label,
    line_edit,
    row,
    translated,
)

from .lesson_files import LessonFiles
from .open_lesson import OpenLesson
from .step_details import StepDetails

_HIDDEN = {
    Hidden.NOTHING: tr_later("Show all"),
    Hidden.ANSWER: tr_later("Hide answer"),
    Hidden.EVERYTHING: tr_later("Hide all"),
}


class LessonPanel(QFrame):
    def __init__(self, open_lesson: OpenLesson, files: LessonFiles, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._open_lesson, self._context = open_lesson, context
        self._listed: tuple[Step, ...] = ()
        self._title = line_edit(tr("Lesson title"), "lessonTitle")
        self._title.textEdited.connect(open_lesson.retitle)
        self._step_title = line_edit(tr("Step title"), "stepTitle")
        self._step_title.textEdited.connect(lambda title: open_lesson.change_step(title=title))
        self._hidden = combo(
            tr("What starts hidden"),
            "stepHidden",
            translated(_HIDDEN),
            lambda h: open_lesson.change_step(hidden=Hidden(h)),
        )
        self._hidden.setToolTip(tr("What is hidden when this step is presented"))
        self.steps = QListWidget()
        self.steps.setUniformItemSizes(True)
        self.steps.setObjectName("steps")
        self.steps.setAccessibleName(tr("Lesson steps"))
        self.steps.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.setMinimumHeight(28)
        self.steps.currentRowChanged.connect(open_lesson.go)
        self._advice = label(
            tr("Set up a calculation, then press Add to make it a step."), "caption", wrap=True
        )
        self._save = button(tr("Save"), files.save, tr("Save the lesson"), "flat")
        self._undo = button(
            tr("Undo"), open_lesson.undo, tr("Bring back the removed or replaced step"), "flat"
        )
        self._undo.setObjectName("lessonRestore")
        add = button(tr("Add"), self._add, tr("Add the calculation as a new step"))
        self._details: StepDetails | None = None
        self._question = button(tr("Question…"), self._show_details, role="chip")
        self._remarks = label(role="caption", name="stepRemarks", wrap=True)
        self._remarks.setMaximumHeight(48)
        self._remarks.setMinimumSize(1, 1)
        context.redraw.connect(self._show_remarks)
        self._for_step = (
            button(tr("Update"), self._update, tr("Replace this step with the calculation")),
            button("↑", partial(open_lesson.move, -1), tr("Move step up")),
            button("↓", partial(open_lesson.move, 1), tr("Move step down")),
            button(tr("Remove"), open_lesson.remove, tr("Remove this step")),
        )
        layout = column(
            row(
                (self._title, 1),
                self._undo,
                self._save,
                button("✕", files.close, tr("Close lesson"), "flat"),
                spacing=2,
            ),
            self._advice,
            (self.steps, 1),
            self._remarks,
            row((self._step_title, 1), self._hidden, self._question, spacing=4),
            row(add, *self._for_step, spacing=4),
            spacing=6,
        )
        layout.setContentsMargins(12, 10, 12, 10)
        self.setLayout(layout)
        self.setFocusProxy(self.steps)
        for each in (add, *self._for_step):
            each.setProperty("role", "chip")
        open_lesson.added.connect(self._ask_title)
        open_lesson.changed.connect(self._redraw)
        self._redraw()

    def _ask_title(self) -> None:
        if self.isVisible():
            self._step_title.setFocus()

    def _show_details(self) -> None:
        self._details = self._details or StepDetails(self._open_lesson, self)
        self._details.show_over_page()

    def _show_remarks(self) -> None:
        step, model, parts = self._open_lesson.step, self._context.model, []
        if step and not self._context.masked:
            if step.asks is not Asks.NOTHING and model.page.is_calculator:  # the panel may cover it
                result = answer(model.state, model.tab, step.asks, self._context.decimals).result
                parts.append(tr("Answer: {answer}", answer=result))
            notes = step.teacher_notes and tr("For the teacher: {notes}", notes=step.teacher_notes)
            parts.append(notes or step.explanation)
        text = " · ".join(filter(None, parts))
        if text != self._remarks.text():
            self._remarks.setText(text)
        self._remarks.setVisible(bool(text))

    def _add(self) -> None:
        if self._is_fresh():
            self._open_lesson.add([self._open_lesson.calculation])

    def _update(self) -> None:
        if self._is_fresh():
            self._open_lesson.update()

    def _is_fresh(self) -> bool:
        if not self._context.is_fresh:
            self._context.said.emit(tr("First correct the field that is not finished"))
        return self._context.is_fresh

    def _redraw(self) -> None:
        open_lesson, step, steps = (
            self._open_lesson,
            self._open_lesson.step,
            self._open_lesson.lesson.steps,
        )
        with QSignalBlocker(self.steps):
            if len(steps) != len(self._listed):
                self.steps.clear()
                self.steps.addItems([_row_text(index, each) for index, each in enumerate(steps)])
            elif steps is not self._listed:
                for index, (new, old) in enumerate(zip(steps, self._listed, strict=True)):
                    if new is not old:
                        self.steps.item(index).setText(_row_text(index, new))
            self._listed = steps
            self.steps.setCurrentRow(open_lesson.index)
        for line, text in (
            (self._title, open_lesson.lesson.title),
            (self._step_title, step.title if step else ""),
        ):
            if line.text() != text:
                line.setText(text)
                line.setCursorPosition(0)
        self._hidden.setCurrentIndex(list(Hidden).index(step.hidden) if step else 0)
        self._show_remarks()
        self._advice.setHidden(bool(steps))
        self._undo.setVisible(open_lesson.can_undo)
        self._save.setEnabled(open_lesson.unsaved or open_lesson.path is None)
        for each in (*self._for_step, self._step_title, self._hidden, self._question):
            each.setEnabled(step is not None)


def _row_text(index: int, step: Step) -> str:
    return f"{index + 1}. {step.title or given(step, 2)}"
