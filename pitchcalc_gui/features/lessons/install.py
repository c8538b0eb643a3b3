"""Adds lessons: their commands, their panel and their files."""

from functools import cache, partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Carried, Context, Undoable
from pitchcalc_gui.workbench.file_kinds import FileKind, FileStart, Match

from .lesson_file import SUFFIX
from .ui.drafts import Drafts
from .ui.lesson_files import LessonFiles
from .ui.open_lesson import OpenLesson

_Key = QKeySequence.StandardKey


def install(context: Context) -> None:
    def question_card() -> QWidget:
        from .ui.question_card import QuestionCard

        return QuestionCard(context, lesson)

    lesson = OpenLesson(context)
    files = LessonFiles(lesson, context, context.window)
    drafts = Drafts(context, lesson, files, context.home / "drafts")
    context.offers.add_steps, context.offers.make_question_card = lesson.add, question_card
    context.banner_added.emit(drafts.offer)
    context.file_kinds.append(FileKind(SUFFIX, _match, files.open))
    context.undoables.append(Undoable(lambda: lesson.can_undo, lesson.undo, before_model=False))
    context.carried["lesson"] = Carried(lesson.hand_over, lambda resume: resume(lesson))
    context.close_guards.append(files.may_close)
    context.closing.connect(drafts.close)
    context.actions.add_menu("recent", tr("Open &Recent"), files.fill_recent)
    context.actions.add_menu("builtIn", tr("&Ready-Made Lessons"), files.fill_built_in)
    _add_commands(context, lesson, files)
    _add_panel(context, lesson, files)


def _match(start: FileStart) -> Match:
    if b"pitchcalc_lesson" in start.data.replace(b"\0", b""):
        return Match.BY_CONTENTS
    if start.is_named(SUFFIX):
        return Match.BY_SUFFIX
    return Match.LIKELY if (start.text or "").lstrip().startswith("{") else Match.NO


def _add_commands(context: Context, lesson: OpenLesson, files: LessonFiles) -> None:
    add, calculate = context.actions.add, context.actions["calculate"]
    add("newLesson", tr("&New Lesson"), files.new, _Key.New)
    step = add(
        "addStep", tr("&Add This Calculation"), lambda: lesson.add([lesson.calculation]), "Ctrl+D"
    )

    def follow() -> None:
        step.setEnabled(calculate.isEnabled() or context.model.page.step_is_settings)

    calculate.enabledChanged.connect(follow)
    context.model.changed.connect(follow)
    worksheet, answers = (partial(files.save_worksheet, answers=each) for each in (False, True))
    onward, back = partial(lesson.advance, 1), partial(lesson.advance, -1)
    for each in (
        add("saveLesson", tr("&Save Lesson"), files.save, _Key.Save),
        add("saveLessonAs", tr("Save Lesson &As…"), partial(files.save, ask=True), "Ctrl+Shift+S"),
        add("closeLesson", tr("&Close Lesson"), files.close, "Ctrl+W"),
        add("nextStep", tr("Next &Step"), onward, "PgDown", stage_keys="Right Down"),
        add("previousStep", tr("&Previous Step"), back, "PgUp", stage_keys="Left Up"),
        add("worksheet", tr("Print &Worksheet to PDF…"), worksheet, "Ctrl+P"),
        add("answers", tr("Print with Answers to P&DF…"), answers),
    ):
        each.setEnabled(False)
        lesson.opened.connect(each.setEnabled)


def _add_panel(context: Context, lesson: OpenLesson, files: LessonFiles) -> None:
    @cache
    def panel() -> QWidget:
        from .ui.lesson_panel import LessonPanel

        return LessonPanel(lesson, files, context)

    def follow(is_open: bool) -> None:
        switch.setEnabled(is_open)
        button.setVisible(is_open)
        panels.show(switch if is_open else panels.usual)
        if is_open:
            panel().setFocus()

    panels = context.panels
    switch = context.actions.add(
        "showLesson", tr("Show &Steps"), lambda: panels.toggle(switch), checkable=True
    )
    switch.setEnabled(False)
    button = panels.add(tr("Lesson"), switch, panel)
    button.hide()
    lesson.opened.connect(follow)
