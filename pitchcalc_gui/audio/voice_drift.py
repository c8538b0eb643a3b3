"""The overall pitch of one voice, from the same notes that Review judges."""

from collections.abc import Sequence

import numpy as np

from ..core.readings import HeardNote
from .drift import FRAME_SECONDS
from .spectrum import Samples

_NEIGHBOURS = 3  # each note is compared with this many after it
_BEYOND_CHANCE = 2.0  # standard deviations
_CLOSE_AGREEMENT = 0.6  # neighbours within about 15 ¢ of each other
_SPREAD_NOTES = 3.0  # the curve is a mean over about this many notes on each side
_LEAST_AGREEMENT = 0.3  # the length of that mean, below which there is a gap
_PAUSE_SECONDS = 1.5  # further from any note, there is a gap


def voice_drift(
    notes: Sequence[HeardNote], frames: int, a4_hertz: float
) -> tuple[Samples, Samples]:
    """Like `drift_curve`. Notes that scatter round the whole semitone have no overall pitch."""
    seconds = (np.arange(frames) + 0.5) * FRAME_SECONDS
    starts, ends, hertz = (
        np.array([(n.start_seconds, n.end_seconds, n.hertz) for n in notes]).reshape(-1, 3).T
    )
    turns = np.exp(24j * np.pi * np.log2(hertz / a4_hertz))
    pairs = np.concatenate(
        [(turns[n:] * turns[:-n].conj()).real for n in range(1, _NEIGHBOURS + 1)]
    )
    needed = min(_BEYOND_CHANCE * np.sqrt(len(pairs) / 2), _CLOSE_AGREEMENT * len(pairs))
    if not len(notes) or pairs.sum() < needed:
        return seconds, np.full(frames, np.nan)
    reach = round(3 * _SPREAD_NOTES)
    window = np.exp(-0.5 * (np.arange(-reach, reach + 1) / _SPREAD_NOTES) ** 2)
    means = (
        np.convolve(turns, window)[reach:-reach] / np.convolve(np.abs(turns), window)[reach:-reach]
    )
    known = np.abs(means) > _LEAST_AGREEMENT
    cents = np.full(len(notes), np.nan)
    cents[known] = np.unwrap(np.angle(means[known])) * 50 / np.pi
    curve = np.interp(seconds, (starts + ends) / 2, cents)
    after = np.searchsorted(starts, seconds + _PAUSE_SECONDS) - 1
    curve[(after < 0) | (seconds > ends[after] + _PAUSE_SECONDS)] = np.nan
    return seconds, curve
