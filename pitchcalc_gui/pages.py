"""What each tab shows on the gauge, plays, stores and presents. `Tab` is the stored kind."""

from dataclasses import replace

from .core import display, entries
from .core.beats import find_beats
from .core.deviation import Deviation, measure
from .core.interval import Cents, cents_to_ratio
from .core.live import Live, measure_live, with_heard, with_live
from .core.note import Pitch
from .core.playback import Mode, Sound
from .core.review import Judged, judged_decimals
from .core.state import TAB_TARGETS, TAB_TITLES, State, Step, Tab, Target
from .language import tr, tr_later

Inputs = tuple[entries.Entry | str, ...]  # fields, and the words between them
FREQUENCIES_INPUTS: Inputs = (entries.FREQUENCY_1, "→", entries.FREQUENCY_2)
RATIO_INPUTS: Inputs = (entries.RATIO, tr_later("from"), entries.RATIO_BASE)
RATIO_CENTS_INPUTS: Inputs = (entries.RATIO_CENTS, tr_later("¢ from"), entries.RATIO_BASE)
BEND_TO_INPUTS: Inputs = (entries.BEND_ORIGINAL, tr_later("bent to"), entries.BEND_BENT)
BEND_BY_INPUTS: Inputs = (entries.BEND_ORIGINAL, tr_later("bent by"), entries.BEND_CENTS, "¢")


class Page:
    """Two frequencies, which the other pages vary."""

    tab = Tab.FREQUENCIES
    is_calculator = True
    modes: tuple[Mode, ...] = (Mode.FIRST, Mode.SECOND, Mode.IN_TURN, Mode.TOGETHER)
    nudged_input = 1  # the field that the arrows change in the presentation
    hears_bends = False
    has_drone = False  # under the gauge, and with it the finer scales
    side_share = 0.45  # of the window's width, for the gauge
    asks_in_hertz = True  # the two frequencies are the question, so they give nothing away

    @property
    def title(self) -> str:
        return tr(TAB_TITLES[self.tab])

    @property
    def targets(self) -> tuple[Target, ...]:
        return TAB_TARGETS.get(self.tab, ())

    def may_choose_target(self, live: Live | None) -> bool:
        return True

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        """What the gauge shows."""
        return measure_live(state, self.tab, live) if live else measure(state, self.tab)

    def result(self, state: State, live: Live | None) -> Step:
        """What is shown, as a calculation for History."""
        return Step("", self.tab, with_live(state, live))

    def idle_words(self, listening: bool) -> tuple[str, str]:
        """The gauge's two lines while it has nothing to show."""
        if listening:
            return tr("Play a note"), tr("Listening for the loudest note")
        return tr("Press Listen"), tr("The microphone is off")

    def lesson_step(self, state: State, live: Live | None) -> Step:
        return self.result(state, live)

    def sound(self, state: State, mode: Mode, plays_target: bool) -> Sound:
        second = measure(state, self.tab).target_hertz if plays_target else state.second_hertz
        return Sound(mode, float(state.first_hertz), float(second))

    def best_mode(self, state: State) -> Mode:
        """The sound that best shows this calculation to a class."""
        beating = find_beats(state.first_hertz, state.second_hertz)
        return Mode.TOGETHER if beating else Mode.IN_TURN

    def inputs(self, state: State) -> Inputs:
        """What the presentation shows as the question; a derived field would give the answer."""
        return FREQUENCIES_INPUTS


class RatioPage(Page):
    tab = Tab.RATIO
    nudged_input = 0
    asks_in_hertz = False

    def may_choose_target(self, live: Live | None) -> bool:
        return live is None  # live, the ratio is the target

    def result(self, state: State, live: Live | None) -> Step:
        if not live:
            return super().result(state, live)
        # Only a bend's goal can hold the entered ratio.
        aimed = replace(with_heard(state, live.hertz), goal_cents=state.interval.cents)
        return Step("", Tab.BEND, aimed.with_target(Tab.BEND, Target.GOAL))

    def inputs(self, state: State) -> Inputs:
        return RATIO_CENTS_INPUTS if isinstance(state.second, Cents) else RATIO_INPUTS


class BendPage(Page):
    tab = Tab.BEND
    modes = tuple(Mode)
    hears_bends = True
    asks_in_hertz = False

    def best_mode(self, state: State) -> Mode:
        return Mode.GLIDE

    def inputs(self, state: State) -> Inputs:
        return BEND_TO_INPUTS if isinstance(state.second, Pitch) else BEND_BY_INPUTS


class TunerPage(Page):
    tab = Tab.TUNER
    is_calculator = False
    modes = ()
    has_drone = True

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        return super().deviation(state, live) if live else None

    def result(self, state: State, live: Live | None) -> Step:
        """Its note against the pitch heard."""
        deviation = self.deviation(state, live)
        if not live or not deviation or not deviation.nearest:
            return super().result(state, live)
        pair = replace(with_heard(state, live.hertz), first=state.as_pitch(deviation.nearest))
        return Step("", Tab.FREQUENCIES, pair.with_target(Tab.FREQUENCIES, Target.FIRST))

    def lesson_step(self, state: State, live: Live | None) -> Step:
        """Its settings, not a reading."""
        return Step("", self.tab, state)


class ReviewPage(Page):
    """It is no stored kind: its selected note is stored as two frequencies."""

    is_calculator = False
    modes = ()
    side_share = 0.3

    def __init__(self) -> None:
        self.selected: Judged | None = None
        self.offers_notes = False  # there are some in view to select

    @property
    def title(self) -> str:
        return tr("Review")

    @property
    def targets(self) -> tuple[Target, ...]:
        return ()

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        if not (note := self.selected):
            if not live:
                return None
            any_note = state.with_target(self.tab, Target.NOTE)
            return measure_live(any_note, self.tab, Live(live.hertz, live.hertz))
        name = f"{note.nearest.full_name}, {display.hertz(note.target_hertz, 2)}"
        decimals = judged_decimals(state)
        return Deviation(
            note.cents, note.target_hertz, name, state.zone_cents, 0, decimals, note.nearest
        )

    def result(self, state: State, live: Live | None) -> Step:
        if not (deviation := self.deviation(state, live)):
            return Step("", self.tab, state)
        target = float(deviation.target_hertz)
        heard = (
            self.selected.heard.hertz if self.selected else target * cents_to_ratio(deviation.cents)
        )
        pair = replace(state, first=Pitch(target), second=Pitch(heard))
        return Step("", self.tab, pair.with_target(self.tab, Target.FIRST))

    def idle_words(self, listening: bool) -> tuple[str, str]:
        if not self.offers_notes:
            return tr("No note selected"), ""
        return tr("Select a note"), tr("Click one, or use the arrow keys")


PAGES = {page.tab: page for page in (Page(), RatioPage(), BendPage(), TunerPage())}
