"""History and the lesson, which take turns in one place."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ..features.history.database import History
from ..features.history.ui.panel import HistoryPanel
from ..features.lessons.ui.lesson_files import LessonFiles
from ..features.lessons.ui.open_lesson import OpenLesson
from ..language import tr
from .context import Context
from .widgets.basic import action_button

if TYPE_CHECKING:
    from ..features.lessons.ui.lesson_panel import LessonPanel


class Panels(QObject):
    chosen = Signal(object)  # the panel to show, or None

    def __init__(
        self, context: Context, rows: History, open_lesson: OpenLesson, files: LessonFiles
    ) -> None:
        super().__init__(context)
        self._context, self._open_lesson, self._files = context, open_lesson, files
        self.history = HistoryPanel(rows, context)
        self.history.taught.connect(open_lesson.add)
        self._lesson: LessonPanel | None = None  # built when first needed
        toggle = partial(context.actions.add, checkable=True)
        self.show_history = toggle(
            "showHistory", tr("&History"), self._toggle_history, "Ctrl+Shift+H"
        )
        self.show_lesson = toggle("showLesson", tr("Show &Steps"), self._toggle_lesson)
        self.show_history.setChecked(context.preferences.now.history_shown)
        self.buttons = (
            action_button(tr("History"), self.show_history),
            action_button(tr("Lesson"), self.show_lesson),
        )
        open_lesson.opened.connect(self._follow_lesson)
        self._follow_lesson()

    def show_chosen(self) -> None:
        if self.show_lesson.isChecked():
            from ..features.lessons.ui.lesson_panel import LessonPanel

            self._lesson = self._lesson or LessonPanel(
                self._open_lesson, self._files, self._context
            )
            self.chosen.emit(self._lesson)
            self._lesson.steps.setFocus()
        else:
            self.chosen.emit(self.history if self.show_history.isChecked() else None)

    def _toggle_history(self) -> None:
        self.show_lesson.setChecked(False)
        self._context.preferences.set(history_shown=self.show_history.isChecked())
        self.show_chosen()
        if self.history.isVisible():
            self.history.view.setFocus()

    def _toggle_lesson(self) -> None:
        self.show_history.setChecked(False)
        self.show_chosen()

    def _follow_lesson(self) -> None:
        is_open = self._open_lesson.is_open
        self.show_lesson.setEnabled(is_open)
        self.buttons[1].setVisible(is_open)
        self.show_lesson.setChecked(is_open)
        self.show_history.setChecked(not is_open and self._context.preferences.now.history_shown)
        self.show_chosen()
