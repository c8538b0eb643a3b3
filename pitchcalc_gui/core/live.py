"""A pitch from the microphone, measured against the State."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from pitchcalc_gui import language
from pitchcalc_gui.language import tr

from .deviation import Deviation, measure
from .interval import (
    cents_to_ratio,
    ratio_to_cents,
    snap,
)
from .note import Pitch
from .readings import SoundingNotes, Vibrato
from .report import question
from .state import State, Tab

LIVE_DECIMALS = 1
_STICKY_CENTS = 10  # how far a pitch must pass a boundary before the gauge changes its mind
_SAME_NOTE_CENTS = 120


@dataclass(frozen=True)
class Live:
    hertz: float
    anchor_hertz: float  # an earlier reading, which chooses the target
    faded: bool = False  # the note has ended
    vibrato: Vibrato | None = None
    start_hertz: float | None = None  # the note that a played bend began on
    keys: tuple[int, ...] = ()  # the strings or keys that were played, the judged one first
    doubted: bool = False  # it may be another string or key
    together: SoundingNotes | None = None  # where more than one note was heard


def with_heard(state: State, hertz: float) -> State:
    return replace(state, second=Pitch(hertz))


def with_start(state: State, start_hertz: float | None) -> State:
    """With the note that a played bend began on as its first pitch."""
    return (
        replace(state, first=Pitch(start_hertz), second=Pitch(start_hertz))
        if start_hertz
        else state
    )


def with_live(state: State, live: Live | None) -> State:
    return with_heard(with_start(state, live.start_hertz), live.hertz) if live else state


@lru_cache(maxsize=8)  # it changes far more seldom than the pitch
def _aim(state: State, tab: Tab, anchor_hertz: float, _: language.Language) -> Deviation:
    return measure(with_heard(state, anchor_hertz), tab)


def _entered_ratio(state: State, tab: Tab, *_: object) -> Deviation:
    against = tr("the ratio as entered, {ratio}", ratio=question(state, tab, 2))
    return Deviation(0, state.second_hertz, against, state.zone_cents, noun=tr("your ratio"))


_OWN_AIMS: dict[Tab, Callable[..., Deviation]] = {Tab.RATIO: _entered_ratio}


def measure_live(state: State, tab: Tab, live: Live) -> Deviation:
    state = with_start(state, live.start_hertz)
    aim = _OWN_AIMS.get(tab, _aim)(state, tab, live.anchor_hertz, language.current())
    cents = snap(ratio_to_cents(live.hertz / aim.target_hertz))
    return replace(aim, cents=cents, decimals=LIVE_DECIMALS, meant=False, pure="")


def next_live(
    state: State, tab: Tab, before: Live | None, hertz: float | None, steady_hertz: float | None
) -> Live | None:
    """After the next reading. With no `hertz` the note has ended, and fades at its steady pitch."""
    if hertz:
        return _follow(state, tab, before, hertz)
    if not before or before.faded:
        return before
    last = _follow(with_start(state, before.start_hertz), tab, before, steady_hertz or before.hertz)
    return replace(before, hertz=last.hertz, anchor_hertz=last.anchor_hertz, faded=True)


def ended(live: Live | None) -> Live | None:
    return live and replace(live, faded=True)


def _follow(state: State, tab: Tab, before: Live | None, hertz: float) -> Live:
    """Keep the old target while the pitch hovers between two, so that the note does not flicker."""
    if before and not before.faded:
        held = Live(hertz, before.anchor_hertz)
        old = measure_live(state, tab, held)
        if abs(old.cents) < 2 * _STICKY_CENTS:
            return held
        nearer = float(hertz * cents_to_ratio(-math.copysign(_STICKY_CENTS, old.cents)))
        if measure_live(state, tab, Live(nearer, nearer)).target_hertz == old.target_hertz:
            return held
    return Live(hertz, hertz)


def steady(readings: Sequence[float]) -> tuple[float, float]:
    """The centre in hertz of the latest note among some readings, and its swing in ± cents."""
    cents = [ratio_to_cents(hertz) for hertz in readings]
    latest = statistics.median_low(cents[-9:])
    note = sorted(each for each in cents if abs(each - latest) < _SAME_NOTE_CENTS)
    tenth = len(note) // 10  # the attack and the release
    kept = note[tenth : len(note) - tenth]
    return math.exp2(statistics.fmean(kept) / 1200), (kept[-1] - kept[0]) / 2
