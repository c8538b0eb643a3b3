"""What a step asks, how it is played, and the words that go with it."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFormLayout, QPlainTextEdit, QWidget

from pitchcalc_gui.core.interval_sound import MODE_TITLES
from pitchcalc_gui.core.questions import ASKS_TITLES
from pitchcalc_gui.core.state import Asks, Hidden
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.widgets.basic import combo, translated
from pitchcalc_gui.workbench.widgets.dialog import Dialog
from pitchcalc_gui.workbench.widgets.screen import fit_screen

from .open_lesson import OpenLesson


class StepDetails(Dialog):
    def __init__(self, open_lesson: OpenLesson, parent: QWidget) -> None:
        super().__init__(parent, "stepDetails", tr("Question"))
        fit_screen(self, 470, 340)
        self._open_lesson = open_lesson
        self._asks = combo(
            tr("It asks for"),
            "stepAsks",
            translated(ASKS_TITLES),
            lambda asks: self._ask(Asks(asks)),
        )
        modes = {"": tr("Automatic"), **translated(MODE_TITLES)}
        self._plays = combo(
            tr("It is played"),
            "stepPlays",
            modes,
            lambda mode: open_lesson.change_step(plays=str(mode)),
        )
        self._texts = {
            "explanation": self._text_box("explanation", "stepExplanation", tr("Explanation")),
            "teacher_notes": self._text_box("teacher_notes", "stepNotes", tr("Teacher's notes")),
        }
        form = QFormLayout()
        for each in (self._asks, self._plays, *self._texts.values()):
            form.addRow(each.accessibleName(), each)
        self.assemble(form)
        open_lesson.changed.connect(self._redraw)
        self._redraw()

    def _ask(self, asks: Asks) -> None:
        """A step that becomes a question hides its answer."""
        step = self._open_lesson.step
        was_plain = step and step.asks is Asks.NOTHING and step.hidden is Hidden.NOTHING
        if was_plain and asks is not Asks.NOTHING:
            self._open_lesson.change_step(hidden=Hidden.ANSWER)
        self._open_lesson.change_step(asks=asks)

    def _text_box(self, key: str, name: str, title: str) -> QPlainTextEdit:
        box = QPlainTextEdit(tabChangesFocus=True)
        box.setObjectName(name)
        box.setAccessibleName(title)
        box.textChanged.connect(lambda: self._open_lesson.change_step(**{key: box.toPlainText()}))
        return box

    def _redraw(self) -> None:
        if not (step := self._open_lesson.step):
            self.close()
            return
        self._asks.setCurrentIndex(self._asks.findData(step.asks))
        self._plays.setCurrentIndex(self._plays.findData(step.plays))
        for key, box in self._texts.items():
            if box.toPlainText() != getattr(step, key):
                with QSignalBlocker(box):
                    box.setPlainText(getattr(step, key))
