"""Opening, saving and closing lessons, with a question before unsaved work would be lost."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from ... import RESOURCES
from ...core.errors import InputError
from ...storage.lesson import SUFFIX, lesson_bytes, read_lesson
from ..context import Context
from ..saving import ask_open_path, ask_path, save
from .course import Course

BUILT_IN = RESOURCES / "lessons"
_KIND = "PitchCalc lesson"
_MOST_RECENT = 8


class LessonFiles:
    def __init__(self, course: Course, context: Context, parent: QWidget) -> None:
        self._course, self._context, self._parent = course, context, parent

    def new(self) -> None:
        if self.may_close():
            self._course.open()

    def choose(self) -> None:
        if path := ask_open_path(self._context, self._parent, "Open Lesson", SUFFIX, _KIND):
            self.open(path)

    def open(self, path: Path) -> None:
        try:
            lesson = read_lesson(path)
            if not self.may_close():
                return
            if path == self._course.path:
                lesson = read_lesson(path)  # the question may just have saved it
        except InputError as error:
            self._context.warned.emit(f"{path.name} was not opened. {error}")
            return
        built_in = path.parent == BUILT_IN  # never saved over
        self._course.open(lesson, None if built_in else path)
        if not built_in:
            self._remember(path)

    def save(self, *, ask: bool = False) -> bool:
        path = self._course.path
        if ask or path is None:
            path = ask_path(
                self._context, self._parent, "Save Lesson", self._file_name() + SUFFIX, _KIND
            )
        if not path or not save(self._context, path, lambda: lesson_bytes(self._course.lesson)):
            return False
        self._course.mark_saved(path)
        self._remember(path)
        return True

    def save_worksheet(self, *, answers: bool) -> None:
        from .handouts import worksheet  # late, to keep the start quick

        name = f"{self._file_name()} {'answers' if answers else 'worksheet'}.pdf"
        path = ask_path(self._context, self._parent, "Print to PDF", name, "PDF file")
        save(
            self._context,
            path,
            lambda: worksheet(self._course.lesson, answers, self._context.decimals),
        )

    def close(self) -> None:
        if self.may_close():
            self._course.close()

    def may_close(self) -> bool:
        if not self._course.unsaved:
            return True
        choice = QMessageBox.StandardButton
        answer = QMessageBox.question(
            self._parent,
            "Unsaved lesson",
            "Save the changes to this lesson?",
            choice.Save | choice.Discard | choice.Cancel,
            choice.Save,
        )
        return self.save() if answer == choice.Save else answer == choice.Discard

    def fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for name in self._context.preferences.now.recent_files.splitlines():
            menu.addAction(Path(name).name.replace("&", "&&"), partial(self.open, Path(name)))
        if menu.isEmpty():
            menu.addAction("None yet").setEnabled(False)

    def fill_built_in(self, menu: QMenu) -> None:
        menu.clear()
        for path in sorted(BUILT_IN.glob(f"*{SUFFIX}")):
            menu.addAction(read_lesson(path).title, partial(self.open, path))

    def _file_name(self) -> str:
        return re.sub(r"[^\w ,-]", "", self._course.lesson.title).strip()[:60] or "Lesson"

    def _remember(self, path: Path) -> None:
        preferences = self._context.preferences
        names = dict.fromkeys([str(path), *preferences.now.recent_files.splitlines()])
        preferences.set(recent_files="\n".join(list(names)[:_MOST_RECENT]))
