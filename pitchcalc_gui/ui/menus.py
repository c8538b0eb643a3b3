"""The menu bar."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu

from ..core.state import TAB_TITLES
from ..storage.preferences import DECIMALS, RESPONSES, THEMES, TONES
from . import extras
from .widgets.basic import action

if TYPE_CHECKING:
    from .window import Window

Key = QKeySequence.StandardKey
Items = tuple[QAction | QMenu | None, ...]  # None is a separator


def build_menus(window: "Window") -> None:
    menus = {"&File": _file, "&Edit": _edit, "&View": _view, "&Sound": _sound}
    for title, items in (menus | {"&Tuning": _tuning, "&Lesson": _lesson, "&Help": _help}).items():
        menu = window.menuBar().addMenu(title)
        for item in items(window):
            if isinstance(item, QMenu):
                menu.addMenu(item)
            else:
                menu.addAction(item) if item else menu.addSeparator()


def _file(window: "Window") -> Items:
    add, lessons = partial(action, window), window.lessons

    picture = add(
        "Save Gauge as &Picture…", partial(extras.save_picture, window), name="savePicture"
    )
    window.tabs.copy.enabledChanged.connect(picture.setEnabled)
    return (
        add("&New Lesson", lessons.new, Key.New, name="newLesson"),
        add("&Open Lesson…", lessons.choose, Key.Open, name="openLesson"),
        _late_menu(window, "Open &Recent", "recent", lessons.fill_recent),
        *_needing_lesson(
            window,
            add("&Save Lesson", lessons.save, Key.Save, name="saveLesson"),
            add("Save Lesson &As…", partial(lessons.save, ask=True), "Ctrl+Shift+S"),
            add("&Close Lesson", lessons.close, "Ctrl+W", name="closeLesson"),
        ),
        None,
        picture,
        window.panels.history.export_action,
        None,
        add("&Quit", window.close, "Ctrl+Q"),
    )


def _edit(window: "Window") -> Items:
    add, model, course = partial(action, window), window.context.model, window.course
    undo = add("&Undo", lambda: (model if model.can_undo else course).undo(), Key.Undo, name="undo")
    redo = add("&Redo", model.redo, Key.Redo, name="redo")
    redo.setShortcuts(
        list(
            dict.fromkeys([*redo.shortcuts(), QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")])
        )
    )

    def follow_model() -> None:
        undo.setEnabled(model.can_undo or course.can_undo)
        redo.setEnabled(model.can_redo)

    model.changed.connect(follow_model)
    course.changed.connect(follow_model)
    follow_model()
    picture = add(
        "Copy Gauge as &Picture", partial(extras.copy_picture, window), name="copyPicture"
    )
    window.tabs.copy.enabledChanged.connect(picture.setEnabled)
    swap = add("&Swap Pitches", lambda: model.load(model.state.swapped()), "Ctrl+E")
    window.presenter.shared += [undo, redo, swap]
    return (undo, redo, None, window.tabs.calculate, window.tabs.copy, picture, swap)


def _view(window: "Window") -> Items:
    tabs = [
        action(window, f"&{index} {title}", partial(window.tabs.open, tab), f"Ctrl+{index}")
        for index, (tab, title) in enumerate(TAB_TITLES.items(), 1)
    ]
    window.presenter.shared += tabs
    return (
        *tabs,
        None,
        window.panels.show_history,
        window.presenter.present,
        window.presenter.hide,
        None,
        _preference_menu(window, "&Theme", "theme", {theme: theme.title() for theme in THEMES}),
        _preference_menu(
            window, "&Decimals", "decimals", {count: str(count) for count in DECIMALS}
        ),
    )


def _sound(window: "Window") -> Items:
    sound = window.sound
    playing, listening = (
        (*sound.plays.values(), sound.flip),
        (sound.listen, sound.hold, *sound.captures),
    )
    window.presenter.shared += [*playing, *listening]
    return (
        *playing,
        sound.stop,
        _preference_menu(window, "T&one", "tone", {tone: tone.title() for tone in TONES}),
        None,
        *listening,
        _preference_menu(window, "&Response", "response", {r: r.title() for r in RESPONSES}),
        sound.headphones,
        None,
        _dialog(window, "&Devices…", "Devices", extras.devices),
    )


def _tuning(window: "Window") -> Items:
    target = action(window, "&Next Gauge Target", window.targets.cycle, "Ctrl+G")
    window.presenter.shared.append(target)
    table = _dialog(window, "Tuning &Window", "Tuning", extras.tuning, "Ctrl+Shift+T")
    window.status.table_wanted.connect(table.trigger)
    return (
        action(window, "&A4…", window.status.a4.click, "Ctrl+Shift+A"),
        action(window, "&Green Zone…", window.status.zone.click, "Ctrl+Shift+G"),
        target,
        None,
        action(window, "&Temperament…", window.status.temperament.click, "Ctrl+Shift+E"),
        table,
        action(window, "Open &Scala File…", window.scales.choose, name="openScala"),
        None,
        action(window, "Transposing &Instrument…", window.status.notation.click, "Ctrl+Shift+I"),
        action(window, "N&ote Names…", window.status.notation.click),
        action(window, "&Reset Temperament and Instrument", window.status.reset),
    )


def _lesson(window: "Window") -> Items:
    add, course, lessons = partial(action, window), window.course, window.lessons
    add_step = add(
        "&Add This Calculation",
        lambda: course.add([course.calculation]),
        "Ctrl+D",
        name="addStep",
    )
    window.context.fresh.connect(add_step.setEnabled)
    return (
        _late_menu(window, "&Ready-Made Lessons", "builtIn", lessons.fill_built_in),
        add_step,
        None,
        window.panels.show_lesson,
        *_needing_lesson(
            window,
            add("&Next Step", partial(course.advance, 1), "PgDown"),
            add("&Previous Step", partial(course.advance, -1), "PgUp"),
            add(
                "Print &Worksheet to PDF…",
                partial(lessons.save_worksheet, answers=False),
                "Ctrl+P",
                name="worksheet",
            ),
            add(
                "Print with Answers to P&DF…",
                partial(lessons.save_worksheet, answers=True),
                name="answers",
            ),
        ),
    )


def _help(window: "Window") -> Items:
    return (
        _dialog(window, "&Learn", "Learn", extras.learn, "F1"),
        _dialog(window, "&About PitchCalc", "About", extras.about),
    )


def _needing_lesson(window: "Window", *actions: QAction) -> Items:
    for each in actions:
        each.setEnabled(False)
        window.course.opened.connect(each.setEnabled)
    return actions


def _dialog(
    window: "Window", text: str, name: str, build: Callable[["Window"], QDialog], keys: str = ""
) -> QAction:
    built: list[QDialog] = []

    def show() -> None:
        built[:] = built or [build(window)]
        built[0].show()
        built[0].raise_()
        built[0].activateWindow()

    return action(window, text, show, keys, name=f"open{name}")


def _late_menu(window: "Window", title: str, name: str, fill: Callable[[QMenu], None]) -> QMenu:
    menu = QMenu(title, window)
    menu.setObjectName(name)
    menu.aboutToShow.connect(partial(fill, menu))
    return menu


def _preference_menu(window: "Window", title: str, key: str, choices: Mapping[Any, str]) -> QMenu:
    menu, preferences = QMenu(title, window), window.context.preferences
    group = QActionGroup(menu)
    for value, text in choices.items():
        item = action(
            menu,
            text,
            partial(preferences.set, **{key: value}),
            name=f"{key}{text}",
            checkable=True,
        )
        item.setChecked(getattr(preferences.now, key) == value)
        menu.addAction(group.addAction(item))
    return menu
