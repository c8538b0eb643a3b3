"""Opening, saving and closing lessons, with a question before unsaved work would be lost."""

import itertools
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QMessageBox, QWidget

from pitchcalc_gui import RESOURCES
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.features.lessons.lesson_file import SUFFIX, Lesson, lesson_bytes, read_lesson
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.progress import with_progress
from pitchcalc_gui.workbench.saving import ask_path, file_name, refuse_file, save, save_pdf

from .open_lesson import OpenLesson

BUILT_IN = RESOURCES / "lessons"
_MOST_RECENT = 8


class LessonFiles:
    def __init__(self, open_lesson: OpenLesson, context: Context, parent: QWidget) -> None:
        self._open_lesson, self._context, self._parent = open_lesson, context, parent

    def new(self) -> None:
        if self.may_close():
            self._open_lesson.open()

    def open(self, path: Path) -> None:
        try:
            lesson = read_lesson(path)
            if not self.may_close():
                return
            if path == self._open_lesson.path:
                lesson = read_lesson(path)  # the question may just have saved it
        except InputError as error:
            refuse_file(self._context, path, error)
            return
        self._context.solve("open")
        built_in = path.parent == BUILT_IN  # never saved over
        if built_in:
            lesson = _localised(lesson, self._context.model.own_step.state.notation.names)
        self._open_lesson.open(lesson, None if built_in else path)
        if not built_in:
            self._remember(path)

    def save(self, *, ask: bool = False) -> bool:
        path = self._open_lesson.path
        if ask or path is None:
            path = ask_path(
                self._context,
                self._parent,
                tr("Save Lesson"),
                self._file_name() + SUFFIX,
                tr("PitchCalc lesson"),
            )
        elif self._was_changed_elsewhere(path):
            return self._save_beside(path)
        return self._save_as(path)

    def _was_changed_elsewhere(self, path: Path) -> bool:
        try:
            return not self._open_lesson.is_as_saved(read_lesson(path))
        except InputError:
            return path.is_file()

    def _save_beside(self, path: Path) -> bool:
        names = (path.with_stem(f"{path.stem} ({number})") for number in itertools.count(2))
        other = next(each for each in names if not each.exists())
        if saved := self._save_as(other):
            self._context.warn(
                tr(
                    "{file} was changed by someone else, so both are kept: yours is now {other}.",
                    file=path.name,
                    other=other.name,
                )
            )
        return saved

    def _save_as(self, path: Path | None) -> bool:
        if not path or not save(
            self._context, path, lambda: lesson_bytes(self._open_lesson.lesson)
        ):
            return False
        self._open_lesson.mark_saved(path)
        self._remember(path)
        return True

    def save_worksheet(self, *, answers: bool) -> None:
        from .worksheet import worksheet  # late, to keep the start quick

        name = (
            tr("{lesson} answers", lesson=self._file_name())
            if answers
            else tr("{lesson} worksheet", lesson=self._file_name())
        )
        lesson, decimals = self._open_lesson.lesson, self._context.decimals
        steps = with_progress(lesson.steps, len(lesson.steps), tr("Printing…"), self._parent)
        save_pdf(
            self._context, self._parent, name, lambda: worksheet(lesson, answers, decimals, steps)
        )

    def close(self) -> None:
        if self.may_close():
            self._open_lesson.close()

    def may_close(self) -> bool:
        if not self._open_lesson.unsaved:
            return True
        choice = QMessageBox.StandardButton
        answer = QMessageBox.question(
            self._parent,
            tr("Unsaved lesson"),
            tr("Save the changes to this lesson?"),
            choice.Save | choice.Discard | choice.Cancel,
            choice.Save,
        )
        return self.save() if answer == choice.Save else answer == choice.Discard

    def fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for name in self._context.preferences.now.recent_files.splitlines():
            menu.addAction(Path(name).name.replace("&", "&&"), partial(self.open, Path(name)))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def fill_built_in(self, menu: QMenu) -> None:
        menu.clear()
        for path in sorted(BUILT_IN.glob(f"*{SUFFIX}")):
            menu.addAction(tr(read_lesson(path).title), partial(self.open, path))

    def _file_name(self) -> str:
        return file_name(self._open_lesson.lesson.title) or tr("Lesson")

    def _remember(self, path: Path) -> None:
        preferences = self._context.preferences
        names = dict.fromkeys([str(path), *preferences.now.recent_files.splitlines()])
        preferences.set(recent_files="\n".join(list(names)[:_MOST_RECENT]))


def _localised(lesson: Lesson, names: str) -> Lesson:
    """A ready-made lesson, in the user's language and note names."""
    steps = (
        replace(
            step,
            title=tr(step.title),
            explanation=tr(step.explanation),
            state=replace(step.state, notation=replace(step.state.notation, names=names)),
        )
        for step in lesson.steps
    )
    return Lesson(tr(lesson.title), tuple(steps))
