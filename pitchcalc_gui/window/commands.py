"""The commands that no one part of the window owns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog

from ..language import tr
from . import extras
from .shell import Shell

Key = QKeySequence.StandardKey


def add_commands(window: Shell) -> None:
    window.context.actions.add("quit", tr("&Quit"), window.close, "Ctrl+Q")
    for add_group in (_add_editing, _add_tabs, _add_settings, _add_lessons, _add_dialogs):
        add_group(window)


def _add_editing(window: Shell) -> None:
    actions, model, open_lesson = window.context.actions, window.context.model, window.open_lesson
    add = partial(actions.add, presented=True)
    deleted = window.review.deleted

    def take_back() -> None:
        if deleted.isVisible() and model.page is window.review.page:
            window.review.undelete()
        else:
            (model if model.can_undo else open_lesson).undo()

    undo = add("undo", tr("&Undo"), take_back, Key.Undo)
    redo = add("redo", tr("&Redo"), model.redo, Key.Redo)
    keys = [*redo.shortcuts(), QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")]
    redo.setShortcuts(list(dict.fromkeys(keys)))
    add("swapPitches", tr("&Swap Pitches"), lambda: model.load(model.state.swapped()), "Ctrl+E")

    def follow_model() -> None:
        undo.setEnabled(model.can_undo or open_lesson.can_undo or deleted.isVisible())
        redo.setEnabled(model.can_redo)

    window.review.session.changed.connect(follow_model)

    model.changed.connect(follow_model)
    open_lesson.changed.connect(follow_model)
    follow_model()
    for name, text, command in (
        ("copyPicture", tr("Copy Gauge as &Picture"), extras.copy_picture),
        ("savePicture", tr("Save Gauge as &Picture…"), extras.save_picture),
    ):
        picture = actions.add(name, text, partial(command, window))
        picture.setEnabled(actions["copyResult"].isEnabled())
        actions["copyResult"].enabledChanged.connect(picture.setEnabled)


def _add_tabs(window: Shell) -> None:
    def show(index: int) -> None:
        window.tabs.setCurrentIndex(index)
        window.tabs.focus_first_field()

    for index in range(window.tabs.count()):
        number, title = index + 1, window.tabs.tabText(index)
        window.context.actions.add(
            f"tab{number}",
            f"&{number} {title}",
            partial(show, index),
            f"Ctrl+{number}",
            presented=True,
        )


def _add_settings(window: Shell) -> None:
    add, status = window.context.actions.add, window.status
    add("editA4", tr("&A4…"), status.a4.click, "Ctrl+Shift+A")
    add("editZone", tr("In T&une Within…"), status.zone.click, "Ctrl+Shift+G")
    add("nextTarget", tr("&Next Gauge Target"), window.targets.cycle, "Ctrl+G", presented=True)
    add("editTemperament", tr("&Temperament…"), status.temperament.click, "Ctrl+Shift+E")
    add("editInstrument", tr("Transposing &Instrument…"), status.notation.click, "Ctrl+Shift+I")
    add("editNames", tr("N&ote Names…"), status.names.click)
    add("resetTuning", tr("&Reset Temperament and Instrument"), status.reset)
    add("exportTuning", tr("E&xport for a Synth…"), window.scales.export)
    add("openScala", tr("Open &Scala File…"), window.scales.choose)


def _add_lessons(window: Shell) -> None:
    add, open_lesson, files = window.context.actions.add, window.open_lesson, window.lessons
    add("newLesson", tr("&New Lesson"), files.new, Key.New)
    add("openLesson", tr("&Open…"), files.choose, Key.Open)
    step = add(
        "addStep",
        tr("&Add This Calculation"),
        lambda: open_lesson.add([open_lesson.calculation]),
        "Ctrl+D",
    )
    calculate, model = window.context.actions["calculate"], window.context.model

    def follow() -> None:
        """The Tuner's step is its settings, so it needs no reading."""
        step.setEnabled(calculate.isEnabled() or model.page.shows_motion)

    calculate.enabledChanged.connect(follow)
    model.changed.connect(follow)
    worksheet, answers = (partial(files.save_worksheet, answers=each) for each in (False, True))
    for each in (
        add("saveLesson", tr("&Save Lesson"), files.save, Key.Save),
        add("saveLessonAs", tr("Save Lesson &As…"), partial(files.save, ask=True), "Ctrl+Shift+S"),
        add("closeLesson", tr("&Close Lesson"), files.close, "Ctrl+W"),
        add(
            "nextStep",
            tr("&Next Step"),
            partial(open_lesson.advance, 1),
            "PgDown",
            stage_keys="Right Down",
        ),
        add(
            "previousStep",
            tr("&Previous Step"),
            partial(open_lesson.advance, -1),
            "PgUp",
            stage_keys="Left Up",
        ),
        add("worksheet", tr("Print &Worksheet to PDF…"), worksheet, "Ctrl+P"),
        add("answers", tr("Print with Answers to P&DF…"), answers),
    ):
        each.setEnabled(False)
        open_lesson.opened.connect(each.setEnabled)


def _add_dialogs(window: Shell) -> None:
    built: dict[Callable[[Shell], QDialog], QDialog] = {}

    def show(build: Callable[[Shell], QDialog]) -> None:
        if build not in built:
            built[build] = build(window)
        built[build].show()
        built[build].raise_()
        built[build].activateWindow()

    add = window.context.actions.add
    add("openDevices", tr("&Devices…"), partial(show, extras.devices))
    add("trainHigher", tr("Ear Training: &Higher or Lower"), partial(show, extras.higher_or_lower))
    add("trainTune", tr("Ear Training: &Tune It"), partial(show, extras.tune_it))
    add("trainMatch", tr("Ear Training: &Match the Note"), partial(show, extras.match_it))
    intervals = partial(extras.match_it, intervals=True)
    add("trainInterval", tr("Ear Training: Match the &Interval"), partial(show, intervals))
    add("openLearn", tr("&Learn"), partial(show, extras.learn), "F1")
    add("openManual", tr("&Manual"), partial(show, extras.manual), "Shift+F1")
    add("openAbout", tr("&About PitchCalc"), partial(show, extras.about))
    table = add("openTuning", tr("Tuning &Window"), partial(show, extras.tuning), "Ctrl+Shift+T")
    window.status.table_wanted.connect(table.trigger)
