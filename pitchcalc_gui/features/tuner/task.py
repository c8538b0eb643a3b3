"""What the Tuner is doing. At its simplest it follows any note, or the locked one."""

from dataclasses import replace

from pitchcalc_gui.audio.live.recent_readings import ReadingBlock
from pitchcalc_gui.core import display
from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.instrument_choice import expected_sound
from pitchcalc_gui.core.interval import SEMITONE_CENTS, Number, ratio_to_cents, snap
from pitchcalc_gui.core.live import LIVE_DECIMALS, Live, measure_live, next_live
from pitchcalc_gui.core.readings import Expected, SoundingNotes
from pitchcalc_gui.core.state import Nearest, State, Tab
from pitchcalc_gui.language import tr

from .text import other_notes_words, string_words, waiting_note

TICK_SECONDS = 0.8  # in tune to earn a tick, or out of tune to lose it


class Task:
    @property
    def subject(self) -> tuple[object, ...]:
        """What the gauge's reading rests on, besides the State and the live pitch."""
        return ()

    def judging(self, state: State) -> State:
        return state

    def expected(self, state: State) -> Expected:
        return expected_sound(state)

    def hear(
        self, block: ReadingBlock, others: SoundingNotes | None, state: State, live: Live | None
    ) -> Live | None:
        """`others` are all the notes that sound, if a second has lasted."""
        hertz = block.hertz or (others.hertz[0] if others else None)
        live = next_live(state, Tab.TUNER, live, hertz, block.steady_hertz)
        return replace(live, vibrato=block.vibrato, together=others) if live and hertz else live

    def forget_sound(self) -> None:
        """The latest sound has turned out to be talk."""

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        return with_others(measure_live(state, Tab.TUNER, live), live, state) if live else None

    def plain_words(self, deviation: Deviation, live: Live | None) -> str:
        return string_words(deviation)

    def large_note(self, state: State, deviation: Deviation | None, live: Live | None) -> str:
        if not deviation:
            return waiting_note(state)
        return deviation.nearest.name if deviation.nearest and not deviation.other_notes else "?"

    def idle_words(self, state: State) -> tuple[str, str]:
        return tr("Play a note"), tr("Listening for the loudest note")

    def aimed(self, state: State) -> Nearest:
        """Before anything is heard: the locked note, or the one nearest the A."""
        return state.aim(state.tuning.a4_hertz)


def with_others(deviation: Deviation, live: Live, state: State) -> Deviation:
    """One note gets no verdict while others sound as loud."""
    if not live.together:
        return deviation
    return replace(deviation, doubtful=True, other_notes=other_notes_words(live.together, state))


def key_deviation(note: Nearest, hertz: float, zone_cents: Number, which: str) -> Deviation:
    """`which` names the target, with a place for its note and its pitch."""
    cents = snap(ratio_to_cents(hertz / note.hertz))
    target = tr(which, note=note.name, pitch=display.hertz(note.hertz, 2))
    nearest = replace(note, cents=cents)
    return Deviation(cents, note.hertz, target, zone_cents, decimals=LIVE_DECIMALS, nearest=nearest)


def fade(live: Live | None, block: ReadingBlock) -> Live | None:
    """A single note is left at its steady pitch, without its release."""
    if not live or live.faded:
        return live
    steady = block.steady_hertz or live.hertz
    same = not live.together and abs(ratio_to_cents(steady / live.hertz)) < SEMITONE_CENTS
    return replace(live, hertz=steady if same else live.hertz, faded=True)


def was_struck(block: ReadingBlock) -> bool:
    return any(moment.reading.onset for moment in block.moments)
