"""The current State, the one way to change it, and undo."""

import operator
from collections import deque
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.live import Live, with_live
from pitchcalc_gui.core.state import State, Step, Tab

from .page import Page, TabEntry

_UNDO_STEPS = 1000


class Model(QObject):
    changed = Signal()
    heard = Signal()  # only the live pitch changed
    typing_ended = Signal()

    def __init__(self, step: Step) -> None:
        super().__init__()
        self.state = step.state
        self.tabs: dict[str, TabEntry] = {}  # by name, which for a stored kind is its Tab
        self.page = Page()
        self.live: Live | None = None  # from the microphone; beside the state, never in it
        self.typing = ""  # during a change that a keystroke causes, the field's text
        self.loads = 0  # counts undos and recalls, after which fields drop their own text
        self._undo: deque[State] = deque(maxlen=_UNDO_STEPS)
        self._redo: deque[State] = deque()
        self._asked: tuple[object, ...] = (None,)
        self._deviation: Deviation | None = None
        self._edit: object = None
        self._aside: tuple[Step, deque[State], deque[State]] | None = None

    @property
    def tab(self) -> Tab:
        return self.page.tab

    @property
    def step(self) -> Step:
        """What was entered."""
        return Step("", self.tab, self.state)

    @property
    def own_step(self) -> Step:
        """The user's own values, even while they are set aside."""
        return self._aside[0] if self._aside else self.step

    @property
    def shown(self) -> State:
        """The state, with the live pitch standing in for the second."""
        return with_live(self.state, self.live)

    @property
    def result(self) -> Step:
        """What is shown, as a calculation."""
        return self.page.result(self.state, self.live)

    @property
    def deviation(self) -> Deviation | None:
        """What the gauge shows."""
        if not self._rests_on(self._asked):  # every part of the window asks
            self._asked, self._deviation = self._grounds, self.page.deviation(self.state, self.live)
        return self._deviation

    @property
    def _grounds(self) -> tuple[object, ...]:
        return (self.page, self.state, self.live, *self.page.subject)

    def _rests_on(self, grounds: tuple[object, ...]) -> bool:
        return all(map(operator.is_, self._grounds, grounds))

    @property
    def zone_cents(self) -> float:
        """The green zone that the gauge's reading is judged by."""
        return float((self.deviation or self.page.judging(self.state)).zone_cents)

    @property
    def faded(self) -> bool:
        """Whether the gauge shows a live note that has ended."""
        return bool(self.live and self.page.is_faded(self.live))

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def is_editing(self, edit: object) -> bool:
        """Whether the latest change belongs to `edit`."""
        return edit is not None and edit is self._edit

    def set(self, state: State, edit: object = None) -> None:
        """Changes in a row that pass the same `edit` are one undo step."""
        if state != self.state:
            if not self.is_editing(edit):
                self._undo.append(self.state)
            self._edit = edit
            if self._undo and self._undo[-1] == state:  # the edit came back to where it began
                self._undo.pop()
                self._edit = None
            self._redo.clear()
        self.state = state
        self._announce()

    def _announce(self) -> None:
        if self.live and self.live.faded and self.page.is_calculator:
            self.live = None  # the user has turned back to the fields
        self.aim_afresh()

    def aim_afresh(self) -> None:
        """A target that was kept for the live pitch may no longer be its nearest."""
        self.live = self.live and replace(self.live, anchor_hertz=self.live.hertz)
        self.changed.emit()

    def hear(self, readings: ReadingBlock) -> None:
        before = self._grounds
        self.live = self.page.hear(readings, self.state, self.live)
        if not self._rests_on(before):
            self.heard.emit()

    def show_live(self, live: Live | None) -> None:
        self.live = live
        self.heard.emit()

    def forget_live(self) -> None:
        self.live = None
        self.changed.emit()

    def load(self, state: State, tab: Tab | None = None) -> None:
        """Set a state that replaces whatever the fields hold, refused text too."""
        self.loads += 1
        if tab:
            self._turn_to(tab)
        self.set(state)

    def begin(self, step: Step) -> None:
        """Load a step. Undo stops there, so that its title stays true."""
        self._restore(step, deque(maxlen=_UNDO_STEPS), deque())

    def carry_on(self, other: "Model") -> None:
        """From where another window's model was, with its undo steps."""
        self._restore(other.step, other._undo, other._redo)

    def set_aside(self) -> None:
        """Keep the user's values and undo steps, until `bring_back`."""
        self._aside = self._aside or (self.step, self._undo.copy(), self._redo.copy())

    def bring_back(self) -> None:
        if self._aside:
            self._restore(*self._aside)
            self._aside = None

    def _restore(self, step: Step, undo: deque[State], redo: deque[State]) -> None:
        self.state, self._undo, self._redo, self._edit = step.state, undo, redo, None
        self.load(step.state, step.tab)

    def show_tab(self, name: str) -> None:
        before = self.page
        self._turn_to(name)
        if self.page is not before:
            self.aim_afresh()

    def _turn_to(self, name: str) -> None:
        """A step of a kind that has no tab is shown on the first."""
        page = (self.tabs.get(name) or next(iter(self.tabs.values()))).page.in_use
        if self.live and page is not self.page:
            shared = page.shares_live and self.page.shares_live
            self.live = replace(self.live, start_hertz=None) if shared else None
        self.page = page

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def _travel(self, source: deque[State], trail: deque[State]) -> None:
        if source:
            trail.append(self.state)
            self.state = source.pop()
        self._edit = None
        self.loads += 1
        self._announce()
