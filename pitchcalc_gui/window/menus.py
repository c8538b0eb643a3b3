"""The menu bar: where each command and each preference stands in it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from ..language import NAMES, tr, tr_later
from ..storage.preferences import DECIMALS
from ..workbench.widgets.keep_clear import keep_clear
from .commands import add_commands
from .shell import Shell

# The ids of actions and of submenus. A bar is a separator.
_MENUS = {
    tr_later(
        "&File"
    ): "newLesson openLesson openRecording openMusic recent saveLesson saveLessonAs closeLesson | "
    "savePicture export | quit",
    tr_later("&Edit"): "undo redo undeleteTake | calculate copyResult copyPicture swapPitches",
    tr_later("&View"): "tab1 tab2 tab3 tab4 tab5 | showHistory showStrobe "
    "present hideAnswer hideMore | theme decimals language",
    tr_later(
        "&Sound"
    ): "play drone stop | listen twoNotes hold capture record | microphone openDevices",
    tr_later(
        "&Tuning"
    ): "editA4 editZone nextTarget | editTemperament openTuning openScala exportTuning | "
    "editInstrument editNames resetTuning | setTemperament setSaddles",
    tr_later("&Lesson"): "builtIn addStep | showLesson nextStep previousStep worksheet answers | "
    "trainHigher trainTune trainMatch trainInterval",
    tr_later("&Help"): "openManual openLearn openAbout",
}
_GROUPS = {
    "play": (
        tr_later("&Play"),
        "playFirst playSecond playInTurn playTogether playGlide | flip tone",
    ),
    "capture": (tr_later("C&apture"), "captureFirst captureSecond captureBoth"),
    "microphone": (tr_later("Wh&ile Listening"), "response headphones verdictSounds"),
}


def build_menus(window: Shell) -> None:
    add_commands(window)
    submenus = _submenus(window)
    submenus |= {key: QMenu(tr(title), window) for key, (title, _) in _GROUPS.items()}
    menus = [(window.menuBar().addMenu(tr(title)), names) for title, names in _MENUS.items()]
    for menu, names in (*menus, *((submenus[key], each[1]) for key, each in _GROUPS.items())):
        for name in names.split():
            if name in submenus:
                menu.addMenu(submenus[name])
            elif name == "|":
                menu.addSeparator()
            else:
                menu.addAction(window.context.actions[name])
    for menu in (*window.menuBar().findChildren(QMenu), *submenus.values()):
        keep_clear(menu)


def _submenus(window: Shell) -> dict[str, QMenu]:
    choices: dict[str, tuple[str, Mapping[Any, str]]] = {
        "theme": (tr("&Theme"), {"system": tr("System"), "light": tr("Light"), "dark": tr("Dark")}),
        "decimals": (tr("&Decimals"), {count: str(count) for count in DECIMALS}),
        "language": (tr("&Language"), {"system": tr("System"), **NAMES}),
        "tone": (tr("T&one"), {"rich": tr("Rich"), "sine": tr("Sine")}),
        "response": (tr("R&esponse"), {"quick": tr("Quick"), "steady": tr("Steady")}),
    }
    return {
        "recent": _late_menu(window, tr("Open &Recent"), "recent", window.lessons.fill_recent),
        "builtIn": _late_menu(
            window, tr("&Ready-Made Lessons"), "builtIn", window.lessons.fill_built_in
        ),
        **{key: _preference_menu(window, key, *choice) for key, choice in choices.items()},
    }


def _late_menu(window: Shell, title: str, name: str, fill: Callable[[QMenu], None]) -> QMenu:
    menu = QMenu(title, window)
    menu.setObjectName(name)
    menu.aboutToShow.connect(partial(fill, menu))
    return menu


def _preference_menu(window: Shell, key: str, title: str, choices: Mapping[Any, str]) -> QMenu:
    menu, preferences = QMenu(title, window), window.context.preferences
    group = QActionGroup(menu)

    def follow(item: QAction, value: object) -> None:
        item.setChecked(getattr(preferences.now, key) == value)

    for value, text in choices.items():
        choose = partial(preferences.set, **{key: value})
        item = window.context.actions.add(
            f"{key}{str(value).title()}", text, choose, checkable=True
        )
        follow(item, value)
        menu.addAction(group.addAction(item))
        preferences.changed.connect(partial(follow, item, value))
    return menu
