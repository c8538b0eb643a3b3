"""What each tab shows on the gauge, plays, stores and presents. `Tab` is the stored kind."""

from dataclasses import replace

from ..core import entries
from ..core.beats import find_beats
from ..core.deviation import SCALE_CENTS, Deviation, measure
from ..core.interval import Cents
from ..core.interval_sound import IntervalSound, Mode
from ..core.live import Live, measure_live, with_heard, with_live
from ..core.note import Pitch
from ..core.settings_report import settings_words
from ..core.state import TAB_TARGETS, TAB_TITLES, State, Step, Tab, Target
from ..features.two_notes.text import other_notes_words
from ..language import tr, tr_later
from .verdict_text import plain_words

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
    hears_pairs = False  # the microphone gives both pitches
    shows_motion = False  # of the live pitch: as a trace or a strobe, which can be zoomed
    play_command = ""  # the id of what Space does in the presentation, if not to play the pitches
    leads_with_words = False  # “Too low” is large, and the figure small
    asks_in_hertz = True  # the two frequencies are the question, so they give nothing away

    @property
    def title(self) -> str:
        return tr(TAB_TITLES[self.tab])

    @property
    def base(self) -> "Page":
        """The page whose tab it is shown on."""
        return self

    @property
    def scale_cents(self) -> int:
        """How far the gauge reaches, unless the user can zoom it."""
        return SCALE_CENTS

    @property
    def side_share(self) -> float:
        """Of the window's width, for the gauge. With 0 there is none."""
        return 0.45

    @property
    def uses_zone(self) -> bool:
        """Whether the green zone in the settings is what it judges by."""
        return True

    def judging(self, state: State) -> State:
        """With whatever settings the page has of its own."""
        return state

    def settings_words(self, state: State) -> str:
        return settings_words(state)

    @property
    def targets(self) -> tuple[Target, ...]:
        return TAB_TARGETS.get(self.tab, ())

    def target(self, state: State) -> Target:
        return state.target(self.tab)

    def with_target(self, state: State, target: Target) -> State:
        return state.with_target(self.tab, target)

    @property
    def subject(self) -> object:
        """What the gauge's reading rests on, besides the State and the live pitch."""
        return None

    @property
    def shows_live(self) -> bool:
        """Whether the gauge shows the live pitch, when there is one."""
        return True

    def expects_instrument(self, state: State) -> bool:
        """Whether the user has said that it is no voice, so that talk can be left out."""
        return self.hears_bends or (self.shows_motion and bool(state.tuner.strings.keys))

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

    def plain_words(self, deviation: Deviation) -> str:
        """What leads the verdict. On a calculator nothing does, since the figure is the answer."""
        return ""

    def lesson_step(self, state: State, live: Live | None) -> Step:
        return self.result(state, live)

    def sound(self, state: State, mode: Mode, plays_target: bool) -> IntervalSound:
        second = measure(state, self.tab).target_hertz if plays_target else state.second_hertz
        return IntervalSound(mode, float(state.first_hertz), float(second))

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
    shows_motion = True
    leads_with_words = True
    play_command = "drone"

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        deviation = super().deviation(state, live) if live else None
        if deviation and live and live.together:
            return replace(
                deviation, doubtful=True, company=other_notes_words(live.together, state)
            )
        return deviation

    def result(self, state: State, live: Live | None) -> Step:
        """Its note against the pitch heard."""
        deviation = self.deviation(state, live)
        if not live or not deviation or not deviation.nearest:
            return super().result(state, live)
        pair = replace(with_heard(state, live.hertz), first=state.as_pitch(deviation.nearest))
        return Step("", Tab.FREQUENCIES, pair.with_target(Tab.FREQUENCIES, Target.FIRST))

    def plain_words(self, deviation: Deviation) -> str:
        return plain_words(deviation)

    def lesson_step(self, state: State, live: Live | None) -> Step:
        """Its settings, not a reading."""
        return Step("", self.tab, state)


PAGES = {page.tab: page for page in (Page(), RatioPage(), BendPage(), TunerPage())}
