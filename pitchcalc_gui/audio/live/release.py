"""Tells a note's release, and its echo in the room, from playing. Both are often off pitch."""

from collections.abc import Sequence

from pitchcalc_gui.core.interval import ratio_to_cents
from pitchcalc_gui.core.readings import Reading

_NOW, _BEFORE = 6, 25  # readings
_FALL_DECIBELS = 6  # between them; a plucked string fades more slowly
_DAMPED_READINGS, _DAMPED_DECIBELS = 15, 6  # a fall so fast is a hand on the string
_SETTLED_READINGS, _DAMPED_CENTS = 20, 120
_ECHO_READINGS, _ECHO_DECIBELS, _ECHO_CENTS = 60, 10, 60


def is_released(readings: Sequence[Reading]) -> bool:
    levels = [each.decibels for each in list(readings)[-_BEFORE:]]
    return bool(levels) and max(levels) - max(levels[-_NOW:]) > _FALL_DECIBELS


def is_damped(readings: Sequence[Reading], hertz: float, steady_hertz: float) -> bool:
    """Of a note that had settled, and is dying fast. The finger that stops it also bends it."""
    recent = list(readings)[-_SETTLED_READINGS - _DAMPED_READINGS :]
    settled = all(each.hertz and not each.onset for each in recent)
    fall = max(each.decibels for each in recent[-_DAMPED_READINGS:]) - recent[-1].decibels
    same = abs(ratio_to_cents(hertz / steady_hertz)) < _DAMPED_CENTS
    return settled and same and fall > _DAMPED_DECIBELS


def is_echo(readings: Sequence[Reading], hertz: float, last_hertz: float) -> bool:
    """Of a pitch that comes back after a gap: the same note, but far quieter, and not struck."""
    recent = list(readings)[-_ECHO_READINGS:]
    fall = max(each.decibels for each in recent) - recent[-1].decibels
    risen = recent[-1].decibels - min(each.decibels for each in recent) > _FALL_DECIBELS
    same = abs(ratio_to_cents(hertz / last_hertz)) < _ECHO_CENTS
    return same and fall > _ECHO_DECIBELS and not risen
