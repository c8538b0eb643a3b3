"""What every part of the window shares."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ..core.errors import InputError
from ..core.state import State
from ..storage.preferences import Preferences
from .actions import Actions
from .model import Model
from .widgets.banner import Banner


class Context(QObject):
    redraw = Signal()  # the model or a preference changed
    said = Signal(str)  # passing news, for the status strip
    warned = Signal(str)  # a problem, shown until it is dismissed
    solved = Signal(str)  # that problem has gone
    file_wanted = Signal(object)  # a path to open, whatever it holds
    cells_pasted = Signal(str)  # more than one field can take
    typing_ended = Signal()
    fresh = Signal(bool)  # false while the current tab has refused text

    def __init__(self, model: Model, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self.model = model
        self.actions = Actions(parent)
        self._problems: dict[str, str] = {}
        self.masked = False  # a lesson's answer is kept from whoever works through it
        self.is_fresh = True
        self.typing = ""  # during a change that a keystroke causes, the field's text
        self.preferences = preferences
        model.changed.connect(self.redraw)
        preferences.changed.connect(self.redraw)

    @property
    def decimals(self) -> int:
        return self.preferences.now.decimals

    @property
    def scale_cents(self) -> int:
        """How far the gauge reaches on the current page."""
        page = self.model.page
        return self.preferences.now.scale_cents if page.shows_motion else page.scale_cents

    def warn(self, problem: str, topic: str = "") -> None:
        """Show a problem in place of the last on its topic. With none, it is its own topic."""
        self.solve(topic or problem)
        self._problems[topic or problem] = problem
        self.warned.emit(problem)

    def solve(self, topic: str) -> None:
        if problem := self._problems.pop(topic, ""):
            self.solved.emit(problem)

    def banner(self, name: str = "message") -> Banner:
        """One that shows every warning from now on."""
        made = Banner(name)
        self.warned.connect(made.add)
        self.solved.connect(made.remove)
        return made

    def set_masked(self, masked: bool) -> None:
        if masked != self.masked:
            self.masked = masked
            self.redraw.emit()

    def set_fresh(self, fresh: bool) -> None:
        if fresh != self.is_fresh:
            self.is_fresh = fresh
            self.fresh.emit(fresh)

    def load(self, change: Callable[[], State]) -> bool:
        """Apply a button's change, or say which limit it would pass."""
        try:
            self.model.load(change())
        except InputError as limit:
            self.warn(str(limit))
            return False
        return True
