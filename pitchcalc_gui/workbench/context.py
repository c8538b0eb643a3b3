"""What every part of the window shares, and where each feature plugs itself in."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QWidget

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.state import State
from pitchcalc_gui.storage.preferences import Preferences

from .actions import Actions
from .file_kinds import FileKind
from .listener import Listener
from .model import Model
from .notices import Notices
from .offers import Offers
from .page import Page, TabEntry
from .panels import Panels
from .playback import Playback


@dataclass(frozen=True)
class Undoable:
    """Something besides the model that Undo can take back."""

    can_undo: Callable[[], bool]
    undo: Callable[[], object]
    before_model: bool


@dataclass(frozen=True)
class Carried:
    """What a feature takes along to the new window that another language needs."""

    save: Callable[[], object]  # None if there is nothing
    restore: Callable[[Any], object]
    is_busy: Callable[[], bool] = bool  # the new window must wait


class Context(Notices):
    redraw = Signal()  # the model or a preference changed
    fresh = Signal(bool)  # false while the current tab has refused text
    calculated = Signal()  # the user wants the result kept
    file_wanted = Signal(object)  # a path to open, whatever it holds
    cells_pasted = Signal(str)  # more than one field can take
    banner_added = Signal(object)  # a widget for the top of the window
    layout_changed = Signal()  # the page in view wants other room
    undoables_changed = Signal()
    started = Signal()  # every feature is installed
    activated = Signal()  # the window came to the front; another copy may have changed files
    closing = Signal()

    def __init__(self, preferences: Preferences, home: Path, window: QWidget) -> None:
        super().__init__(window)
        self.preferences, self.home, self.window = preferences, home, window
        self.model = Model(preferences.last)
        for each in (preferences, self.model):
            each.setParent(self)  # or their connections would keep a closed window in memory
        self.actions = Actions(window)
        self.playback = Playback(self.model, preferences, self)
        self.listener = Listener(self.model, preferences, self.playback, self)
        self.panels = Panels(self)
        self.offers = Offers(self)
        self.file_kinds: list[FileKind] = []
        self.undoables: list[Undoable] = []
        self.carried: dict[str, Carried] = {}
        self.close_guards: list[Callable[[], bool]] = []  # each may keep the window open
        self.masked = False  # a lesson's answer is kept from whoever works through it
        self.is_fresh = True
        self.model.changed.connect(self.redraw)
        preferences.changed.connect(self.redraw)
        self.model.changed.connect(lambda: self.solve("state"))

    @property
    def decimals(self) -> int:
        return self.preferences.now.decimals

    def add_tab(self, page: Page, title: str) -> None:
        self.model.tabs[page.tab_name] = TabEntry(title, lambda: page, lazy=False)

    def add_lazy_tab(self, name: str, title: str, load: Callable[[], Page]) -> None:
        """Its page is built when it is first asked for."""
        self.model.tabs[name] = TabEntry(title, load, lazy=True)

    def add_dialog(
        self, name: str, text: str, build: Callable[[], QDialog], shortcut: str = ""
    ) -> None:
        """A command that shows a window, which is built, and its module loaded, on first use."""
        dialog = cache(build)

        def show() -> None:
            dialog().show()
            dialog().raise_()
            dialog().activateWindow()

        self.actions.add(name, text, show, shortcut)

    def warn_until_changed(self, problem: str) -> None:
        """For a problem with what is entered or set now."""
        self.warn(problem, "state")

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
            self.warn_until_changed(str(limit))
            return False
        return True
