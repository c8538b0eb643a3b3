"""MIDI 1.0 pitch bend.

The specification gives no formula to cents. This is (value − 8192) ÷ 8192 × range, as in
FluidSynth and pretty_midi, so the top value falls one step short of the full range.
"""

import math
from fractions import Fraction

from .interval import SEMITONE_CENTS, Number, ratio_to_cents, snap
from .tuning import Tuning

CENTRE = 8192
HIGHEST = 16383
WIDEST_RANGE_SEMITONES = 96
BEND_STATUS = 0xE0
_CONTROL_STATUS = 0xB0
_SYNTH = Tuning()  # a synth's keys: equal, with A4 at 440 Hz


def cents_to_value(cents: Number, range_semitones: Number) -> int | None:
    """The nearest 14-bit value, or None if the range does not reach that far."""
    range_cents = snap(range_semitones * SEMITONE_CENTS)
    if abs(snap(cents)) > range_cents:
        return None
    return min(CENTRE + math.floor(snap(cents / range_cents * CENTRE) + 0.5), HIGHEST)


def value_to_cents(value: int, range_semitones: Number) -> Number:
    return Fraction(value - CENTRE, CENTRE) * range_semitones * SEMITONE_CENTS


def range_reaching(cents: Number) -> int:
    """The smallest range in whole semitones that reaches a bend."""
    return math.ceil(abs(snap(cents)) / SEMITONE_CENTS)


def nearest_key(hertz: Number) -> int:
    """The closest of the 128 keys."""
    return min(max(_SYNTH.equal_key(hertz), 0), 127)


def bend_from_key(key: int, hertz: Number, range_semitones: Number) -> int | None:
    """The value that takes a key to `hertz`, or None if the range does not reach it."""
    return cents_to_value(ratio_to_cents(hertz / _SYNTH.equal_hertz(key)), range_semitones)


def bend_bytes(value: int, channel: int) -> str:
    """E0 00 40 is the centre on channel 1."""
    return _hex(BEND_STATUS + channel - 1, value % 128, value // 128)


def range_bytes(range_semitones: Number, channel: int) -> str:
    """Select RPN 0, set its semitones and cents, and deselect it."""
    semitones, cents = divmod(round(range_semitones * SEMITONE_CENTS), SEMITONE_CENTS)
    changes = ((0x65, 0), (0x64, 0), (0x06, semitones), (0x26, cents), (0x65, 127), (0x64, 127))
    return ", ".join(_hex(_CONTROL_STATUS + channel - 1, *change) for change in changes)


def _hex(*values: int) -> str:
    return bytes(values).hex(" ").upper()
