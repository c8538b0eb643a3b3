"""The menu bar."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu

from ..core.state import TAB_TITLES
from ..storage.preferences import DECIMALS, THEMES, TONES, Preferences
from .about import AboutWindow
from .devices import DevicesWindow
from .learn import LearnWindow
from .widgets.basic import action

if TYPE_CHECKING:
    from .window import Window

Key = QKeySequence.StandardKey


def build_menus(window: "Window") -> None:
    context, model, preferences = window.context, window.context.model, window.context.preferences
    add = partial(action, window)

    def menu(title: str, *items: QAction | QMenu | None) -> None:
        made = window.menuBar().addMenu(title)
        for item in items:
            if isinstance(item, QMenu):
                item.setParent(made, item.windowFlags())
                made.addMenu(item)
            else:
                made.addAction(item) if item else made.addSeparator()

    def dialog(text: str, kind: type[QDialog], *parts: object, keys: str = "") -> QAction:
        """Dialogs are built when first asked for, which keeps the start quick."""

        def show() -> None:
            found = window.findChild(kind) or kind(context, *parts, window)  # type: ignore[arg-type, call-arg]
            found.show()
            found.raise_()
            found.activateWindow()

        return add(text, show, keys, name=f"open{kind.__name__.removesuffix('Window')}")

    undo = add("&Undo", model.undo, Key.Undo, name="undo")
    redo = add("&Redo", model.redo, Key.Redo, name="redo")
    redo.setShortcuts(
        list({*redo.shortcuts(), QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")})
    )

    def follow_model() -> None:
        undo.setEnabled(model.can_undo)
        redo.setEnabled(model.can_redo)

    model.changed.connect(follow_model)
    follow_model()

    menu("&File", window.history.export_action, None, add("&Quit", window.close, "Ctrl+Q"))
    menu(
        "&Edit",
        undo,
        redo,
        None,
        window.tabs.calculate,
        window.tabs.copy,
        add("&Swap Pitches", lambda: model.load(model.state.swapped()), "Ctrl+E"),
    )
    menu(
        "&View",
        *(
            add(f"&{index} {title}", partial(window.tabs.open, tab), f"Ctrl+{index}")
            for index, (tab, title) in enumerate(TAB_TITLES.items(), 1)
        ),
        None,
        window.show_history,
        None,
        preference_menu("&Theme", preferences, "theme", {t: t.title() for t in THEMES}),
        preference_menu("&Decimals", preferences, "decimals", {d: str(d) for d in DECIMALS}),
    )
    sound = window.sound
    menu(
        "&Sound",
        *sound.plays.values(),
        sound.stop,
        sound.flip,
        preference_menu("T&one", preferences, "tone", {tone: tone.title() for tone in TONES}),
        None,
        sound.listen,
        sound.hold,
        *sound.captures,
        sound.headphones,
        None,
        dialog("&Devices…", DevicesWindow, window.player, window.listener),
    )
    menu(
        "&Tuning",
        add("&A4…", window.status.a4.click, "Ctrl+Shift+A"),
        add("&Green Zone…", window.status.zone.click, "Ctrl+Shift+G"),
        add("&Next Gauge Target", window.targets.cycle, "Ctrl+G"),
    )
    menu("&Help", dialog("&Learn", LearnWindow, keys="F1"), dialog("&About PitchCalc", AboutWindow))


def preference_menu(
    title: str, preferences: Preferences, key: str, choices: Mapping[Any, str]
) -> QMenu:
    made = QMenu(title)
    group = QActionGroup(made)
    for value, text in choices.items():
        choose = partial(preferences.set, **{key: value})
        item = action(made, text, choose, name=f"{key}{text}", checkable=True)
        item.setChecked(getattr(preferences.now, key) == value)
        made.addAction(group.addAction(item))
    return made
