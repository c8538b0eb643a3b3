"""A pitch from the microphone, measured against the State."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from ..language import tr
from . import display
from .deviation import Deviation, measure
from .interval import OCTAVE_CENTS, SEMITONE_CENTS, nearest_step, ratio_to_cents, snap
from .note import A4, Note, Pitch
from .readings import Vibrato
from .report import question
from .state import State, Tab, Target

_STICKY_CENTS = 20  # how much nearer another target must be before the gauge turns to it
_SAME_NOTE_CENTS = 120
_OTHER_NOTE_CENTS = 62  # past a quarter tone, and past the stickiness


@dataclass(frozen=True)
class Live:
    hertz: float
    anchor_hertz: float  # an earlier reading, which chooses the target
    faded: bool = False  # the note has ended
    vibrato: Vibrato | None = None


def with_heard(state: State, hertz: float) -> State:
    return replace(state, second=Pitch(hertz))


def measure_live(state: State, tab: Tab, live: Live) -> Deviation:
    if tab is Tab.RATIO:
        against = tr("the ratio as entered, {ratio}", ratio=question(state, tab, 2))
        aim = Deviation(0, state.second_hertz, against, state.zone_cents)
    else:
        aim = measure(with_heard(state, live.anchor_hertz), tab)
    return replace(aim, cents=snap(ratio_to_cents(live.hertz / aim.target_hertz)), decimals=1)


def follow(state: State, tab: Tab, before: Live | None, hertz: float) -> Live:
    """Keep the old target while the pitch hovers between two, so that the note does not flicker."""
    fresh = Live(hertz, hertz)
    if before is None or before.faded:
        return fresh
    held = Live(hertz, before.anchor_hertz)
    old, new = (abs(measure_live(state, tab, each).cents) for each in (held, fresh))
    if state.target(tab) is Target.FIRST and old > SEMITONE_CENTS + _STICKY_CENTS:
        return fresh  # octaves are left out only near them
    return held if old - new < _STICKY_CENTS else fresh


def steady(readings: Sequence[float]) -> tuple[float, float]:
    """The centre in hertz of the latest note among some readings, and its swing in ± cents."""
    cents = [ratio_to_cents(hertz) for hertz in readings]
    latest = statistics.median_low(cents[-9:])
    note = sorted(each for each in cents if abs(each - latest) < _SAME_NOTE_CENTS)
    tenth = len(note) // 10  # the attack and the release
    kept = note[tenth : len(note) - tenth]
    return math.exp2(statistics.fmean(kept) / 1200), (kept[-1] - kept[0]) / 2


def vibrato_words(readings: Sequence[float], target_hertz: float) -> str:
    """In English only; `heard_remark` serves the window."""
    centre_hertz, swing_cents = steady(readings)
    words = f"centre {display.cents(ratio_to_cents(centre_hertz / target_hertz), 1)}"
    return f"{words}, swing ±{swing_cents:.0f} ¢" if swing_cents >= 3 else words


def tuner_figures(live: Live, deviation: Deviation) -> str:
    sounds = deviation.nearest.sounds if deviation.nearest else ""
    parts = (
        sounds,
        f"{display.fixed(live.hertz, 2)} Hz",
        display.cents(deviation.cents, 1),
    )
    return "   ".join(filter(None, parts))


def heard_remark(state: State, live: Live, deviation: Deviation) -> str:
    """The note really heard, where the target is another; and the vibrato."""
    parts = []
    heard = state.nearest(Pitch(live.hertz))
    if deviation.nearest and abs(deviation.cents) > _OTHER_NOTE_CENTS:
        parts.append(tr("hearing {name}", name=heard.name))
    if live.vibrato:
        width, rate = live.vibrato.width_cents, live.vibrato.per_second
        parts.append(
            tr(
                "vibrato ±{width} ¢, {rate} a second",
                width=display.fixed(width, 0),
                rate=display.fixed(rate, 1),
            )
        )
    return " · ".join(parts)


def a4_choices(state: State, hertz: float) -> dict[str, Fraction]:
    """The A4 that would put a heard pitch in tune: as the Tuner's note, and as an A."""
    aim = state.aim(hertz)
    octaves = nearest_step(ratio_to_cents(hertz / state.tuning.a4_hertz), OCTAVE_CENTS)
    an_a = Note.spelled(A4.letter, 0, A4.octave + octaves)
    notes = {
        aim.full_name: aim.hertz,
        state.nearest(Pitch(an_a)).full_name: state.tuning.hertz(an_a),
    }
    return {
        name: Fraction(round(100 * state.tuning.a4_hertz * hertz / note_hertz), 100)
        for name, note_hertz in notes.items()
    }
