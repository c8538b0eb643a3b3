"""The overall pitch of one voice, from the same notes that Review judges."""

from collections.abc import Sequence

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.core.readings import HeardNote

from .turns import FRAME_SECONDS, follow_turns

_NEIGHBOURS = 3  # each note is compared with this many after it
_BEYOND_CHANCE = 2.0  # standard deviations
_CLOSE_AGREEMENT = 0.6  # neighbours within about 15 ¢ of each other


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
    # Each frame of a note repeats its one error, so it counts only as far as the notes agree.
    agreement = pairs.mean() if len(pairs) else 1
    own = np.searchsorted(ends, seconds - FRAME_SECONDS / 2).clip(0, len(notes) - 1)
    sounding = (np.abs(seconds - seconds.clip(starts[own], ends[own])) < FRAME_SECONDS / 2).astype(
        float
    )
    return seconds, follow_turns(agreement * turns[own] * sounding, sounding)
