"""A page: what one job hears, shows on the gauge, plays, stores and presents."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.core import entries
from pitchcalc_gui.core.beats import find_beats
from pitchcalc_gui.core.deviation import SCALE_CENTS, Deviation, measure
from pitchcalc_gui.core.entries import Entry
from pitchcalc_gui.core.instrument_choice import InstrumentKey
from pitchcalc_gui.core.interval_sound import IntervalSound, Mode
from pitchcalc_gui.core.live import Live, measure_live, next_live, with_live
from pitchcalc_gui.core.readings import Expected
from pitchcalc_gui.core.settings_report import settings_words
from pitchcalc_gui.core.state import State, Step, Tab, Target
from pitchcalc_gui.language import tr

from .stage.slide import Scene, Slide

Inputs = tuple[Entry | str, ...]  # fields, and the words between them
PITCH_INPUTS: Inputs = (entries.FREQUENCY_1, "→", entries.FREQUENCY_2)


class ListenFor(NamedTuple):
    """What the microphone measures, besides the loudest note."""

    several_notes: bool = False
    strobe_hertz: float | None = None
    expected: Expected = Expected()


class Page:
    tab = Tab.FREQUENCIES  # the kind of step that it is stored as
    tab_name: str = Tab.FREQUENCIES  # of the tab that it is shown on
    is_calculator = False
    modes: tuple[Mode, ...] = ()  # the ways to play its pitches
    nudged_input = 0  # the field that the arrows change in the presentation
    leads_with_words = False  # “Too low” is large, and the figure small
    zoomable = False  # the user chooses how far its gauge reaches
    note_label = "tunerNote"  # the name of the label that its large note stands in
    shares_live = True  # the note that is heard stays in view when another page is turned to
    step_is_settings = False  # so it can be a lesson's step with nothing on the gauge

    # Its feature sets these.
    widget: QWidget | None = None  # fills the tab
    controls: QWidget | None = None  # under the gauge

    @property
    def in_use(self) -> "Page":
        """The page that its tab shows now."""
        return self

    def focus(self) -> None:
        if self.widget:
            self.widget.setFocus()

    # Listening

    def listen_for(self, state: State, deviation: Deviation | None) -> ListenFor:
        return ListenFor()

    def hear(self, readings: ReadingBlock, state: State, live: Live | None) -> Live | None:
        """Gives the live pitch that follows `live`. Usually that is the loudest note."""
        live = next_live(state, self.tab, live, readings.hertz, readings.steady_hertz)
        return replace(live, vibrato=readings.vibrato) if live and readings.hertz else live

    def is_faded(self, live: Live) -> bool:
        """Whether the gauge shows a note that has ended."""
        return live.faded

    # The gauge

    @property
    def subject(self) -> tuple[object, ...]:
        """What the gauge's reading rests on, besides the State and the live pitch."""
        return ()

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        return measure_live(state, self.tab, live) if live else measure(state, self.tab)

    def idle_words(self, listening: bool) -> tuple[str, str]:
        """The gauge's two lines while it has nothing to show."""
        if listening:
            return tr("Play a note"), tr("Listening for the loudest note")
        return tr("Press Listen"), tr("The microphone is off")

    def plain_words(self, deviation: Deviation) -> str:
        """What leads the verdict. On a calculator nothing does, since the figure is the answer."""
        return ""

    def large_note(self, state: State, deviation: Deviation | None) -> str | None:
        """What stands over the needle; None if nothing ever does."""
        return None

    @property
    def note_caption(self) -> str:
        """What stands under the large note."""
        return ""

    def doubt_words(self, deviation: Deviation) -> str:
        """What to do when the gauge's reading is no verdict."""
        return ""

    @property
    def scale_cents(self) -> int:
        """How far the gauge reaches."""
        return SCALE_CENTS

    @property
    def side_share(self) -> float:
        """Of the window's width, for the gauge. With 0 there is none."""
        return 0.45

    @property
    def targets(self) -> tuple[Target, ...]:
        return ()

    def target(self, state: State) -> Target:
        return state.target(self.tab)

    def with_target(self, state: State, target: Target) -> State:
        return state.with_target(self.tab, target)

    def may_choose_target(self, live: Live | None) -> bool:
        return True

    # Settings

    @property
    def uses_zone(self) -> bool:
        """Whether the green zone in the settings is what it judges by."""
        return True

    @property
    def status_item(self) -> QWidget | None:
        """A setting of its own, for the status strip."""
        return None

    def judging(self, state: State) -> State:
        """With whatever settings the page has of its own."""
        return state

    def choose_instrument(self, key: InstrumentKey) -> None:
        """The user is choosing this for the State. A page with an instrument of its own follows."""

    def settings_words(self, state: State) -> str:
        return settings_words(state)

    # Storing, playing and presenting

    def result(self, state: State, live: Live | None) -> Step:
        """What is shown, as a calculation."""
        return Step("", self.tab, with_live(state, live))

    def lesson_step(self, state: State, live: Live | None) -> Step:
        return Step("", self.tab, state) if self.step_is_settings else self.result(state, live)

    def sound(self, state: State, mode: Mode, plays_target: bool) -> IntervalSound:
        second = measure(state, self.tab).target_hertz if plays_target else state.second_hertz
        return IntervalSound(mode, float(state.first_hertz), float(second))

    @property
    def play_command(self) -> str:
        """The id of what Space does in the presentation, if not to play the pitches."""
        return ""

    def best_mode(self, state: State) -> Mode:
        """The sound that best shows this calculation to a class."""
        beating = find_beats(state.first_hertz, state.second_hertz)
        return Mode.TOGETHER if beating else Mode.IN_TURN

    def inputs(self, state: State) -> Inputs:
        """What the presentation shows as the question; a derived field would give the answer."""
        return PITCH_INPUTS

    def slide(self, scene: Scene) -> Slide:
        return Slide({})


@dataclass
class TabEntry:
    title: str
    load: Callable[[], Page]
    lazy: bool

    @cached_property
    def page(self) -> Page:
        return self.load()
