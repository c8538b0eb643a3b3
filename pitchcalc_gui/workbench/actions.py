"""Every command, by id, for the menus, the buttons and the presentation."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from .keys import key_meaning
from .widgets.basic import Shortcut, action

_OWN_WIDGET = Qt.ShortcutContext.WidgetShortcut


class Actions(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.menus: dict[str, QMenu] = {}
        self._presented: list[QAction] = []  # their shortcuts work in the presentation too
        self._stage: QWidget | None = None
        self._by_id: dict[str, QAction] = {}

    def __getitem__(self, name: str) -> QAction:
        return self._by_id[name]

    def __contains__(self, name: str) -> bool:
        return name in self._by_id

    def trigger(self, name: str) -> None:
        """If a feature has added it."""
        if name in self:
            self[name].trigger()

    def add_menu(self, name: str, title: str, fill: Callable[[QMenu], None]) -> None:
        """A submenu that is filled each time it opens."""
        menu = self.menus[name] = QMenu(title, self._window)
        menu.setObjectName(name)
        menu.aboutToShow.connect(partial(fill, menu))

    def share_with(self, stage: QWidget) -> None:
        self._stage = stage
        stage.addActions(self._presented)

    def add(
        self,
        name: str,
        text: str,
        on_trigger: Callable[[], object],
        shortcut: Shortcut = "",
        *,
        checkable: bool = False,
        presented: bool = False,
        stage_keys: str = "",
        within: QWidget | None = None,
    ) -> QAction:
        """`name` is the id, and the action's object name.

        `stage_keys` are single keys, with spaces between, for the presentation alone. With
        `within`, the shortcut works only while that widget has the focus.
        """
        made = action(self, text, on_trigger, shortcut, name=name, checkable=checkable)
        made.setData(stage_keys)
        self._by_id[name] = made
        if presented or stage_keys:
            self._presented.append(made)
            if self._stage:
                self._stage.addAction(made)
        if within:
            made.setShortcutContext(_OWN_WIDGET)
        (within or self._window).addAction(made)  # or only a menu's commands would have their keys
        return made

    def claims(self, event: QKeyEvent) -> bool:
        """Whether a key that types nothing is the shortcut of a command of the whole window."""
        keys = QKeySequence(event.keyCombination())
        return len(keys.toString()) > 1 and any(
            keys in each.shortcuts() and each.shortcutContext() is not _OWN_WIDGET
            for each in self._by_id.values()
        )

    def trigger_on_stage(self, event: QKeyEvent) -> None:
        """Trigger the command that a single key stands for in the presentation."""
        key = key_meaning(event).strip() or QKeySequence(event.key()).toString()
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        names = (f"Shift+{key}", key) if shifted else (key,)
        found = [each for name in names for each in self._presented if name in each.data().split()]
        if found:
            found[0].trigger()
