"""The current State, the one way to change it, and undo."""

import operator
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from ..core.deviation import Deviation
from ..core.live import Live, follow_pitch, with_live, with_start
from ..core.readings import SoundingNotes, Vibrato
from ..core.setting_entries import with_drone
from ..core.state import State, Step, Tab
from .page import PAGES, Page

Judge = Callable[[State, Live | None], Deviation | None]
_UNDO_STEPS = 1000


class Model(QObject):
    changed = Signal()
    heard = Signal()  # only the live pitch changed

    def __init__(self, step: Step) -> None:
        super().__init__()
        self.state = step.state
        self.page: Page = PAGES[step.tab]
        self.live: Live | None = None  # from the microphone; beside the state, never in it
        self.droning = False
        self._stand_ins: dict[Page, Page] = {}
        self._lent: Judge | None = None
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

    @tab.setter
    def tab(self, tab: Tab) -> None:
        self._turn_to(PAGES[tab])

    @property
    def step(self) -> Step:
        """What was entered."""
        return Step("", self.tab, self.state)

    @property
    def own_step(self) -> Step:
        """The user's own values, even while a lesson is open."""
        return self._aside[0] if self._aside else self.step

    @property
    def shown(self) -> State:
        """The state, with the live pitch standing in for the second."""
        return with_live(self.state, self.live)

    @property
    def result(self) -> Step:
        """What is shown, as a calculation."""
        return self.page.result(self.aiming, self.live)

    @property
    def aiming(self) -> State:
        """The state that a live pitch is judged by: a drone judges only while it sounds."""
        idle = self.state.tuner.drone.judges and not self.droning and self.page.shows_motion
        return with_drone(self.state, judges=False) if idle else self.state

    @property
    def deviation(self) -> Deviation | None:
        """What the gauge shows."""
        asked = (self.page, self.state, self.live, self.page.subject, self.droning, self._lent)
        if not all(map(operator.is_, asked, self._asked)):  # every part of the window asks
            lent = self._lent if self.page.shows_motion else None
            judge = lent or self.page.deviation
            self._asked, self._deviation = asked, judge(self.aiming, self.live)
        return self._deviation

    @property
    def zone_cents(self) -> float:
        """The green zone that the gauge's reading is judged by."""
        return float((self.deviation or self.page.judging(self.state)).zone_cents)

    @property
    def faded(self) -> bool:
        """Whether the gauge shows a live note that has ended. A played bend's result stays."""
        live = self.live
        bent = live and live.start_hertz and self.page.hears_bends
        return bool(live and live.faded and self.page.shows_live and not bent)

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
        self._aim_afresh()

    def _aim_afresh(self) -> None:
        """A target that was kept for the live pitch may no longer be its nearest."""
        self.live = self.live and replace(self.live, anchor_hertz=self.live.hertz)
        self.changed.emit()

    def set_droning(self, droning: bool) -> None:
        if droning != self.droning:
            self.droning = droning
            self.live = None if self.faded else self.live  # it was played against the other target
            self._aim_afresh()

    def lend_judge(self, judge: Judge | None) -> None:
        """A tool judges in the Tuner's place, until it lends None."""
        self._lent = judge
        self._aim_afresh()

    def hear(
        self,
        hertz: float | None,
        steady_hertz: float | None = None,
        vibrato: Vibrato | None = None,
        start_hertz: float | None = None,
        together: SoundingNotes | None = None,
    ) -> None:
        """Take the next reading. None fades the note, at its steady pitch if that is given."""
        before = self.live
        if hertz:
            live = follow_pitch(with_start(self.aiming, start_hertz), self.tab, before, hertz)
            self.live = replace(live, vibrato=vibrato, start_hertz=start_hertz, together=together)
        elif before and not before.faded:
            state = with_start(self.aiming, before.start_hertz)
            last = follow_pitch(state, self.tab, before, steady_hertz or before.hertz)
            self.live = replace(
                before,
                hertz=last.hertz,
                anchor_hertz=last.anchor_hertz,
                doubted=last.doubted,
                faded=True,
            )
        else:
            return
        self.heard.emit()

    def go_back_to(self, live: Live | None) -> None:
        """Show an earlier note again, as ended."""
        self.show_live(live and replace(live, faded=True))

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
            self.tab = tab
        self.set(state)

    def begin(self, step: Step) -> None:
        """Load a lesson's step. Undo stops there, so that its title stays true."""
        self._restore(step, deque(maxlen=_UNDO_STEPS), deque())

    def carry_on(self, other: "Model") -> None:
        """From where another window's model was, with its undo steps."""
        self._restore(other.step, other._undo, other._redo)

    def set_aside(self) -> None:
        """Keep the user's values and undo steps while a lesson is open."""
        self._aside = self._aside or (self.step, self._undo.copy(), self._redo.copy())

    def bring_back(self) -> None:
        if self._aside:
            self._restore(*self._aside)
            self._aside = None

    def _restore(self, step: Step, undo: deque[State], redo: deque[State]) -> None:
        self.state, self._undo, self._redo, self._edit = step.state, undo, redo, None
        self.load(step.state, step.tab)

    def show_tab(self, tab: Tab) -> None:
        self.show_page(PAGES[tab])

    def show_page(self, page: Page) -> None:
        if self._stand_ins.get(page, page) is not self.page:
            self._turn_to(page)
            self._aim_afresh()

    def stand_in(self, page: Page, other: Page) -> None:
        """From now on, `other` is shown wherever `page` would be."""
        self._stand_ins[page] = other
        self.show_page(self.page.base)

    def _turn_to(self, page: Page) -> None:
        page = self._stand_ins.get(page, page)
        if self.live and page is not self.page:
            paired = page.hears_pairs or self.page.hears_pairs
            self.live = None if paired else replace(self.live, start_hertz=None)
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
