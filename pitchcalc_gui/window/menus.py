"""The menu bar: where each command and each preference stands in it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from pitchcalc_gui.language import NAMES, tr, tr_later
from pitchcalc_gui.storage.preferences import DECIMALS
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.keep_clear import keep_clear

# The ids of actions and of submenus, which are left out if no feature added them. A bar is a
# separator.
_MENUS = {
    tr_later("&File"): "open recent | saveLesson saveLessonAs savePicture | quit",
    tr_later("&Edit"): "undo redo undeleteTake | calculate copyResult copyPicture swapPitches",
    tr_later(
        "&View"
    ): "showHistory openTuning | present hideAnswer hideMore | theme decimals language",
    tr_later("&Sound"): "play drone stop | listen twoNotes hold capture sayVerdict | "
    "record practise | openListening openDevices",
    tr_later("&Lesson"): "newLesson builtIn addStep closeLesson | nextStep previousStep | "
    "worksheet answers | earTraining",
    tr_later("&Help"): "openHelp openAbout",
}
_GROUPS = {
    "play": (
        tr_later("&Play"),
        "playFirst playSecond playInTurn playTogether playGlide | flip tone",
    ),
    "capture": (tr_later("C&apture"), "captureFirst captureSecond captureBoth"),
}


def build_menus(context: Context, bar: QMenuBar) -> None:
    submenus = context.actions.menus | _preference_menus(context)
    submenus |= {key: QMenu(tr(title), context.window) for key, (title, _) in _GROUPS.items()}
    menus = [(bar.addMenu(tr(title)), names) for title, names in _MENUS.items()]
    for menu, names in (*menus, *((submenus[key], each[1]) for key, each in _GROUPS.items())):
        for name in names.split():
            if name in submenus:
                menu.addMenu(submenus[name])
            elif name == "|":
                menu.addSeparator()
            elif name in context.actions:
                menu.addAction(context.actions[name])
    for menu in (*bar.findChildren(QMenu), *submenus.values()):
        keep_clear(menu)


def _preference_menus(context: Context) -> dict[str, QMenu]:
    choices: dict[str, tuple[str, Mapping[Any, str]]] = {
        "theme": (tr("&Theme"), {"system": tr("System"), "light": tr("Light"), "dark": tr("Dark")}),
        "decimals": (tr("&Decimals"), {count: str(count) for count in DECIMALS}),
        "language": (tr("&Language"), {"system": tr("System"), **NAMES}),
        "tone": (tr("T&one"), {"rich": tr("Rich"), "sine": tr("Sine")}),
    }
    return {key: _preference_menu(context, key, *choice) for key, choice in choices.items()}


def _preference_menu(context: Context, key: str, title: str, choices: Mapping[Any, str]) -> QMenu:
    menu, preferences = QMenu(title, context.window), context.preferences
    group = QActionGroup(menu)

    def follow(item: QAction, value: object) -> None:
        item.setChecked(getattr(preferences.now, key) == value)

    for value, text in choices.items():
        choose = partial(preferences.set, **{key: value})
        item = context.actions.add(f"{key}{str(value).title()}", text, choose, checkable=True)
        follow(item, value)
        menu.addAction(group.addAction(item))
        preferences.changed.connect(partial(follow, item, value))
    return menu
