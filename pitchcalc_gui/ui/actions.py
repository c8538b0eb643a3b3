"""Every command, by id, for the menus, the buttons and the presentation."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

from .widgets.basic import Shortcut, action


class Actions(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.presented: list[QAction] = []  # their shortcuts work in the presentation too
        self.stage_keys: dict[str, QAction] = {}  # single keys, for the presentation alone
        self._by_id: dict[str, QAction] = {}

    def __getitem__(self, name: str) -> QAction:
        return self._by_id[name]

    def add(
        self,
        name: str,
        text: str,
        on_trigger: Callable[[], object],
        shortcut: Shortcut = "",
        *,
        checkable: bool = False,
        presented: bool = False,
        stage_key: str = "",
    ) -> QAction:
        """`name` is the id, and the action's object name."""
        made = action(self, text, on_trigger, shortcut, name=name, checkable=checkable)
        self._by_id[name] = made
        if presented or stage_key:
            self.presented.append(made)
        if stage_key:
            self.stage_keys[stage_key] = made
        return made

    def claims(self, event: QKeyEvent) -> bool:
        """Whether a key is some command's shortcut."""
        keys = QKeySequence(event.keyCombination())
        return any(keys in each.shortcuts() for each in self._by_id.values())
