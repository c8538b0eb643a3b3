"""A pitch from the microphone, measured against the State."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from .. import language
from ..language import tr
from . import display
from .deviation import Deviation, error_words, measure
from .interval import OCTAVE_CENTS, SEMITONE_CENTS, nearest_step, ratio_to_cents, snap
from .note import A4, Note, Pitch
from .readings import Vibrato
from .report import question
from .state import State, Tab, Target
from .strings import PRESETS

LIVE_DECIMALS = 1
_STICKY_CENTS = 20  # how much nearer another target must be before the gauge turns to it
_SAME_NOTE_CENTS = 120
_SADDLE_CENTS = 2
_OTHER_NOTE_CENTS = 62  # past a quarter tone, and past the stickiness


@dataclass(frozen=True)
class Live:
    hertz: float
    anchor_hertz: float  # an earlier reading, which chooses the target
    faded: bool = False  # the note has ended
    vibrato: Vibrato | None = None
    start_hertz: float | None = None  # the note that a played bend began on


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
    return Deviation(0, state.second_hertz, against, state.zone_cents)


_OWN_AIMS: dict[Tab, Callable[..., Deviation]] = {Tab.RATIO: _entered_ratio}


def measure_live(state: State, tab: Tab, live: Live) -> Deviation:
    state = with_start(state, live.start_hertz)
    aim = _OWN_AIMS.get(tab, _aim)(state, tab, live.anchor_hertz, language.current())
    return replace(
        aim, cents=snap(ratio_to_cents(live.hertz / aim.target_hertz)), decimals=LIVE_DECIMALS
    )


def follow(state: State, tab: Tab, before: Live | None, hertz: float) -> Live:
    """Keep the old target while the pitch hovers between two, so that the note does not flicker."""
    fresh = Live(hertz, hertz)
    if before is None or before.faded:
        return fresh
    held = Live(hertz, before.anchor_hertz)
    if (old := abs(measure_live(state, tab, held).cents)) < _STICKY_CENTS:
        return held
    new = abs(measure_live(state, tab, fresh).cents)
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
    near = abs(deviation.cents) < _OTHER_NOTE_CENTS
    sounds = deviation.nearest.sounds if deviation.nearest and near else ""
    parts = (
        sounds,
        f"{display.fixed(live.hertz, 2)} Hz",
        display.cents(deviation.cents, 1) if near else "",
    )
    return "   ".join(filter(None, parts))


def heard_name(state: State, live: Live, deviation: Deviation) -> str:
    """The note really heard, whatever the target is."""
    if deviation.nearest and abs(deviation.cents) < _OTHER_NOTE_CENTS:
        return deviation.nearest.name
    return state.nearest(Pitch(live.hertz)).name


def heard_remark(state: State, live: Live, deviation: Deviation) -> str:
    """Which way to go, where the target is another note; and the vibrato."""
    parts = []
    if deviation.nearest and abs(deviation.cents) >= _OTHER_NOTE_CENTS:
        note, flat = deviation.nearest.name, deviation.cents < 0
        if deviation.nearest.note.midi in state.tuner.strings.keys:
            note = state.notation.sounding_name(deviation.nearest.note)
            parts.append(
                tr("Tighten the string, up to {note}", note=note)
                if flat
                else tr("Loosen the string, down to {note}", note=note)
            )
        else:
            parts.append(
                tr("Go up to {note}", note=note) if flat else tr("Go down to {note}", note=note)
            )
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


def saddle_advice(state: State) -> str:
    """For a twelfth fret's harmonic and its fretted note; nothing for any other pair."""
    strings = state.tuner.strings if state.tuner.strings.keys else PRESETS["guitar"]
    octaves = (2 * strings.hertz(note, state.tuning) for note in strings.notes)
    at_fret = any(
        abs(ratio_to_cents(state.first_hertz / each)) < _OTHER_NOTE_CENTS for each in octaves
    )
    if not at_fret or abs(state.cents) > _OTHER_NOTE_CENTS:
        return ""
    error = error_words(state.cents, 1)
    if abs(state.cents) <= min(state.zone_cents, _SADDLE_CENTS):
        return tr("The twelfth fret agrees with its harmonic: leave the saddle.")
    if state.cents > 0:
        return tr("The twelfth fret is {error}: move the saddle away from the neck.", error=error)
    return tr("The twelfth fret is {error}: move the saddle toward the neck.", error=error)
