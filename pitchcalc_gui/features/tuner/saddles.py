"""Each string's twelfth fret: its harmonic, and the note fretted there."""

from dataclasses import replace

from ...core import display
from ...core.deviation import Deviation, error_words
from ...core.errors import InputError
from ...core.interval import ratio_to_cents
from ...core.live import LIVE_DECIMALS, Live
from ...core.note import Note, Pitch
from ...core.state import Nearest, State
from ...core.strings import PRESETS
from ...language import tr, tr_later

SADDLE_CENTS = 2
_ADVISED_CENTS = 62  # a pair that lies further apart gets no advice
_FRET_CENTS = 50  # further from a string's octave, a note is not at its twelfth fret
_NEAR_CENTS = 100  # further still, it gets no verdict


class Saddles:
    def __init__(self) -> None:
        self._captured: dict[
            Note, list[float]
        ] = {}  # the harmonic's hertz, then the fretted note's

    def capture(self, state: State, string: Note, hertz: float, *, fretted: bool) -> None:
        """A harmonic starts its string afresh. Raises InputError."""
        octave = 2 * state.tuner.strings.hertz(string, state.tuning)
        if abs(ratio_to_cents(hertz / octave)) > _FRET_CENTS:
            raise InputError(
                tr(
                    "That was {hertz}, but the twelfth fret of {note} is near {wanted}. "
                    "Choose the string that you played, or tune it first.",
                    hertz=display.hertz(hertz, 1),
                    note=state.notation.sounding_name(string),
                    wanted=display.hertz(octave, 1),
                )
            )
        self._captured[string] = [self._captured[string][0], hertz] if fretted else [hertz]

    def judge(self, string: Note, state: State, live: Live | None) -> Deviation | None:
        """For the gauge: against the string's octave, and then against its harmonic."""
        octave = string.octaves_up(1)
        hertz, zone = 2 * float(state.tuner.strings.hertz(string, state.tuning)), state.zone_cents
        if not live or abs(ratio_to_cents(live.hertz / hertz)) > _NEAR_CENTS:
            return None
        name, which = (
            state.notation.sounding_name(octave),
            tr_later("the string's octave, {note} ({pitch})"),
        )
        if string in self._captured:
            hertz, zone = self._captured[string][0], min(zone, SADDLE_CENTS)
            which = tr_later("the harmonic that was captured, {note} ({pitch})")
        cents = ratio_to_cents(live.hertz / hertz)
        target = tr(which, note=name, pitch=display.hertz(hertz, 2))
        nearest = Nearest(octave, name, "", hertz, cents)
        return Deviation(cents, hertz, target, zone, decimals=LIVE_DECIMALS, nearest=nearest)

    def has_harmonic(self, string: Note) -> bool:
        return string in self._captured

    def result(self, state: State, string: Note) -> str:
        match self._captured.get(string):
            case [harmonic]:
                hertz = display.hertz(harmonic, 2)
                return tr("The harmonic is {hertz}. Now play the fretted note.", hertz=hertz)
            case [harmonic, fretted]:
                pair = replace(state, first=Pitch(harmonic), second=Pitch(fretted))
                return saddle_advice(pair) or tr("These are too far apart. Capture both again.")
        return ""


def saddle_advice(state: State) -> str:
    """For a twelfth fret's harmonic and its fretted note; nothing for any other pair."""
    strings = state.tuner.strings if state.tuner.strings.keys else PRESETS["guitar"]
    octaves = (2 * strings.hertz(note, state.tuning) for note in strings.notes)
    at_fret = any(
        abs(ratio_to_cents(state.first_hertz / each)) < _ADVISED_CENTS for each in octaves
    )
    if not at_fret or abs(state.cents) > _ADVISED_CENTS:
        return ""
    error = error_words(state.cents, 1)
    if Deviation.of(state.cents, min(state.zone_cents, SADDLE_CENTS), LIVE_DECIMALS).in_tune:
        return tr("The twelfth fret agrees with its harmonic: leave the saddle.")
    if state.cents > 0:
        return tr("The twelfth fret is {error}: move the saddle away from the neck.", error=error)
    return tr("The twelfth fret is {error}: move the saddle toward the neck.", error=error)
