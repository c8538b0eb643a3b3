"""Setting the saddles: each string's twelfth-fret harmonic, and the note fretted there."""

from dataclasses import replace

from pitchcalc_gui.core import display
from pitchcalc_gui.core.deviation import Deviation, error_words
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.interval import Number, ratio_to_cents
from pitchcalc_gui.core.live import LIVE_DECIMALS, Live
from pitchcalc_gui.core.state import State
from pitchcalc_gui.language import tr, tr_later

from .strings import string_note
from .task import Task, key_deviation

_ZONE_CENTS = 2
_FRET_CENTS = 50  # further from a string's octave, a note is not at its twelfth fret
_NEAR_CENTS = 100  # further still, it gets no verdict


class SaddlesTask(Task):
    def __init__(self) -> None:
        self._captured: dict[int, tuple[float, ...]] = {}  # the harmonic, then the fretted note

    @property
    def subject(self) -> tuple[object, ...]:
        return (self._captured,)

    def string_of(self, state: State, hertz: float) -> tuple[int, float]:
        """The string whose twelfth fret is nearest, and how many cents from that the note is."""
        off = {
            key: abs(ratio_to_cents(hertz / (2 * string_note(state, key).hertz)))
            for key in state.tuner.strings.keys
        }
        return min(off.items(), key=lambda each: each[1])

    def capture(self, state: State, hertz: float, *, fretted: bool) -> None:
        """A harmonic starts its string afresh. Raises InputError."""
        key, cents = self.string_of(state, hertz)
        string = string_note(state, key)
        if cents > _FRET_CENTS:
            raise InputError(
                tr(
                    "That was {hertz}, which is no string's twelfth fret. Tune the string first.",
                    hertz=display.hertz(hertz, 1),
                )
            )
        if fretted and key not in self._captured:
            raise InputError(tr("Capture the harmonic of {note} first.", note=string.name))
        heard = (self._captured[key][0], hertz) if fretted else (hertz,)
        self._captured = self._captured | {key: heard}

    def deviation(self, state: State, live: Live | None) -> Deviation | None:
        """Against the string's octave, and then against its harmonic."""
        if not live or not state.tuner.strings.keys:
            return None
        key, cents = self.string_of(state, live.hertz)
        if cents > _NEAR_CENTS:
            return None
        octave = replace(string_note(state, key + 12), hertz=2 * string_note(state, key).hertz)
        if key not in self._captured:
            which = tr_later("the string's octave, {note} ({pitch})")
            return key_deviation(octave, live.hertz, state.zone_cents, which)
        harmonic = replace(octave, hertz=self._captured[key][0])
        which = tr_later("the harmonic that was captured, {note} ({pitch})")
        return key_deviation(harmonic, live.hertz, _zone(state), which)

    def idle_words(self, state: State) -> tuple[str, str]:
        return tr("Play a twelfth fret"), ""

    def result(self, state: State, key: int) -> str:
        match self._captured.get(key):
            case (harmonic,):
                hertz = display.hertz(harmonic, 2)
                return tr("The harmonic is {hertz}. Now play the fretted note.", hertz=hertz)
            case (harmonic, fretted):
                return _advice(ratio_to_cents(fretted / harmonic), _zone(state))
        return ""


def _zone(state: State) -> Number:
    return min(state.zone_cents, _ZONE_CENTS)


def _advice(cents: float, zone_cents: Number) -> str:
    error = error_words(cents, 1)
    if Deviation.of(cents, zone_cents, LIVE_DECIMALS).in_tune:
        return tr("The twelfth fret agrees with its harmonic: leave the saddle.")
    if cents > 0:
        return tr("The twelfth fret is {error}: move the saddle away from the neck.", error=error)
    return tr("The twelfth fret is {error}: move the saddle toward the neck.", error=error)
