"""A problem, shown across the window until it is dismissed. It never blocks the work."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from pitchcalc_gui.language import tr

from .basic import button, label, row

_MOST_MESSAGES = 3


class Banner(QFrame):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._messages: list[str] = []
        self._label = label(name=name, wrap=True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._label.setMinimumWidth(1)
        self._row = layout = row(
            (self._label, 1), button("✕", self.dismiss, tr("Dismiss this message"), "flat")
        )
        layout.setContentsMargins(12, 3, 4, 3)
        self.setLayout(layout)
        self.hide()

    def add(self, message: str) -> None:
        self._display([*(m for m in self._messages if m != message), message][-_MOST_MESSAGES:])

    def remove(self, message: str) -> None:
        self._display([each for each in self._messages if each != message])

    def dismiss(self) -> None:
        self._display([])

    def _display(self, messages: list[str]) -> None:
        self._messages = messages
        self._label.setText("\n".join(messages))
        self.setVisible(bool(messages))


class Offer(Banner):
    """A banner that asks, with a button for each answer."""

    def __init__(self, name: str, answers: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(name)
        for place, (text, answer) in enumerate(answers.items(), 1):
            self._row.insertWidget(place, button(text, answer))
