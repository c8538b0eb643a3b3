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
from .interval import (
    OCTAVE_CENTS,
    SEMITONE_CENTS,
    cents_to_ratio,
    nearest_step,
    ratio_to_cents,
    snap,
)
from .note import A4, Note, Pitch
from .readings import SoundingNotes, Vibrato
from .report import question
from .state import State, Tab
from .strings import PRESETS

LIVE_DECIMALS = 1
_STICKY_CENTS = 10  # how far a pitch must pass a boundary before the gauge changes its mind
_STRING_CENTS = 200  # a sound further than this from a string may be another string
_TIE_CENTS = 40  # so may one that is less than this much further from a second string
_HARMONIC_CENTS = 25  # a sound this near a string's octave may be its harmonic
_SAME_NOTE_CENTS = 120
SADDLE_CENTS = 2
_OTHER_NOTE_CENTS = 62  # past a quarter tone, and past the stickiness


@dataclass(frozen=True)
class Live:
    hertz: float
    anchor_hertz: float  # an earlier reading, which chooses the target
    faded: bool = False  # the note has ended
    vibrato: Vibrato | None = None
    start_hertz: float | None = None  # the note that a played bend began on
    doubted: bool = False  # it may be another string than its target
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
    doubtful = bool(aim.string) and _may_be_another_string(state, live, abs(cents))
    return replace(aim, cents=cents, decimals=LIVE_DECIMALS, doubtful=doubtful)


def _may_be_another_string(state: State, live: Live, off_cents: float) -> bool:
    if round(off_cents, LIVE_DECIMALS) > _STRING_CENTS - _STICKY_CENTS * live.doubted:
        return True
    if state.tuner.lock:
        return False
    strings = state.tuner.strings
    above = [
        ratio_to_cents(live.hertz / strings.hertz(note, state.tuning)) for note in strings.notes
    ]
    rivals = sum(abs(cents) < off_cents + _TIE_CENTS for cents in above) - 1
    harmonic = any(abs(cents - OCTAVE_CENTS) < _HARMONIC_CENTS for cents in above)
    return off_cents > _TIE_CENTS and (rivals > 0 or (harmonic and off_cents > SEMITONE_CENTS))


def follow_pitch(state: State, tab: Tab, before: Live | None, hertz: float) -> Live:
    """Keep the old target while the pitch hovers between two, so that the note does not flicker."""
    live = Live(hertz, hertz)
    if before and not before.faded:
        held = Live(hertz, before.anchor_hertz, doubted=before.doubted)
        old = measure_live(state, tab, held)
        if abs(old.cents) < 2 * _STICKY_CENTS:
            return Live(hertz, before.anchor_hertz)
        nearer = float(hertz * cents_to_ratio(-math.copysign(_STICKY_CENTS, old.cents)))
        if measure_live(state, tab, Live(nearer, nearer)).target_hertz == old.target_hertz:
            return replace(held, doubted=old.doubtful)
    return replace(live, doubted=measure_live(state, tab, live).doubtful)


def steady(readings: Sequence[float]) -> tuple[float, float]:
    """The centre in hertz of the latest note among some readings, and its swing in ± cents."""
    cents = [ratio_to_cents(hertz) for hertz in readings]
    latest = statistics.median_low(cents[-9:])
    note = sorted(each for each in cents if abs(each - latest) < _SAME_NOTE_CENTS)
    tenth = len(note) // 10  # the attack and the release
    kept = note[tenth : len(note) - tenth]
    return math.exp2(statistics.fmean(kept) / 1200), (kept[-1] - kept[0]) / 2


def tuner_figures(live: Live, deviation: Deviation) -> str:
    near = abs(deviation.cents) < _OTHER_NOTE_CENTS
    sounds = deviation.nearest.sounds if deviation.nearest and near else ""
    parts = (
        sounds,
        f"{display.fixed(live.hertz, 2)} Hz",
        display.cents(deviation.cents, 1) if near else "",
    )
    return "   ".join(filter(None, parts))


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
    if Deviation.of(state.cents, min(state.zone_cents, SADDLE_CENTS), LIVE_DECIMALS).in_tune:
        return tr("The twelfth fret agrees with its harmonic: leave the saddle.")
    if state.cents > 0:
        return tr("The twelfth fret is {error}: move the saddle away from the neck.", error=error)
    return tr("The twelfth fret is {error}: move the saddle toward the neck.", error=error)
