"""The one choice of instrument, which sets a State's strings, range, transposition and clef."""

from dataclasses import replace

from pitchcalc_gui.language import tr

from .instruments import TABLE
from .notation import Notation
from .parse.number import quoted
from .readings import Expected
from .state import State
from .strings import PRESETS, Strings

InstrumentKey = str | int  # in `instruments.TABLE`; or a transposition that no instrument has
_SLACK_SEMITONES = 7  # a new string starts far below its note
_SPARE_SEMITONES = 2


def with_instrument(state: State, key: InstrumentKey) -> State:
    preset = key if isinstance(key, str) and key in PRESETS else "chromatic"
    tuner = replace(state.tuner, preset=preset, own=None, lock=None, capo=0)
    return replace(state, notation=state.notation.for_instrument(key), tuner=tuner)


def with_own_strings(state: State, strings: Strings | None) -> State:
    plain = with_instrument(state, 0)
    return replace(plain, tuner=replace(plain.tuner, own=strings))


def instrument_key(state: State) -> InstrumentKey:
    """Stored settings may hold strings and a transposition that were chosen apart."""
    strings = TABLE.get(state.tuner.preset)
    if strings and strings.transposition == state.notation.transposition:
        return state.tuner.preset
    return state.notation.instrument_key


def key_title(key: InstrumentKey) -> str:
    return Notation().for_instrument(key).instrument if key else tr("Any instrument")


def instrument_title(state: State) -> str:
    tuner, key = state.tuner, instrument_key(state)
    if not tuner.strings.keys or key == tuner.preset:
        return key_title(key)
    strings = quoted(tuner.own.title, 40) if tuner.own else key_title(tuner.preset)
    return f"{strings} · {key_title(key)}" if key else strings


def range_hertz(key: InstrumentKey, state: State) -> tuple[float, float]:
    known = TABLE.get(key, TABLE[0])
    return keys_hertz(*known.keys, state)


def keys_hertz(lowest: int, highest: int, state: State) -> tuple[float, float]:
    """With room for notes that are out of tune."""
    low, high = lowest - _SPARE_SEMITONES, highest + _SPARE_SEMITONES
    return float(state.tuning.equal_hertz(low)), float(state.tuning.equal_hertz(high))


def expected_sound(state: State) -> Expected:
    strings = state.tuner.strings
    if not strings.keys:
        return Expected(*range_hertz(instrument_key(state), state))
    lowest, highest = strings.reach
    return Expected(*keys_hertz(lowest - _SLACK_SEMITONES, highest, state), strings.courses)
