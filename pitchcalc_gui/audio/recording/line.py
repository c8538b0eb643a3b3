"""Readings as a table, and the pitch line that hindsight makes of them."""

from collections.abc import Sequence

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.core.readings import Reading

# The table's columns. A missing pitch is NaN.
HERTZ, GUESS, CLARITY, DECIBELS, ONSET, SPAN = range(6)
_JOIN_CENTS = 130  # a guess this near a note's end belongs to it
_EARLIER_READINGS = 5
_LATER_READINGS = 1
_FAINT_DECIBELS = 14  # below its neighbour in the note


def reading_table(readings: Sequence[Reading]) -> Samples:
    rows = [
        (r.hertz or np.nan, r.guess or np.nan, r.clarity, r.decibels, r.onset, r.span_seconds)
        for r in readings
    ]
    return np.array(rows, np.float32).reshape(-1, SPAN + 1)


def pitch_line(table: Samples) -> Samples:
    """Cents above 1 Hz. Live, a note must prove itself first; here its start is filled in."""
    cents, guesses = 1200 * np.log2(table[:, [HERTZ, GUESS]].T.astype(float))
    if len(cents) < 3:
        return np.asarray(cents)
    decibels = table[:, DECIBELS]
    for shift in (*[-1] * _EARLIER_READINGS, *[1] * _LATER_READINGS):
        near = np.abs(guesses - _shifted(cents, shift)) < _JOIN_CENTS
        heard = decibels > _shifted(decibels, shift) - _FAINT_DECIBELS
        cents = np.where(np.isnan(cents) & near & heard, guesses, cents)
    before, after = _shifted(cents, 1), _shifted(cents, -1)
    bridged = np.abs(before - after) < _JOIN_CENTS
    stray = ~(np.abs(cents - before) < _JOIN_CENTS) & ~(np.abs(cents - after) < _JOIN_CENTS)
    return np.where(stray & bridged, (before + after) / 2, cents)


def _shifted(values: Samples, shift: int) -> Samples:
    """Each value's neighbour: the earlier one for a shift of 1."""
    shifted = np.roll(values, shift)
    shifted[0 if shift > 0 else -1] = np.nan
    return shifted
