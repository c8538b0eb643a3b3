"""Whether a take holds one instrument or several."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.core.readings import DELAY_SECONDS, HOP_SECONDS, HeardNote

from .line import CLARITY, HERTZ
from .pitches import find_pitches, hertz_key
from .sound_file import SoundFile

_LEAST_CLARITY = 0.65
_PLACES = 40
_FRAMES = np.array([-0.06, 0, 0.06])  # in seconds; another instrument's note lasts through them
_RINGING_READINGS = 60
_STRONG = 0.35  # of the strongest pitch
_FAINTEST = 1e-3  # any less is only the rounding of silence
_OFTEN = 0.2  # of the places


def is_one_voice(table: Samples, notes: Sequence[HeardNote], sound: SoundFile) -> bool:
    """One note explains most of the sound of one voice. In a hall, its last notes do the rest."""
    rows = [
        row
        for note in notes
        for row in range(
            round(note.start_seconds / HOP_SECONDS) + 4, round(note.end_seconds / HOP_SECONDS)
        )
        if row < len(table)
    ]
    if not rows:
        return True
    clarity = np.percentile(table[rows, CLARITY], 65)
    places = rows[:: len(rows) // _PLACES + 1]
    share = fmean(_has_another(table, row, sound) for row in places)
    return bool(clarity > _LEAST_CLARITY and share < _OFTEN)


def _has_another(table: Samples, row: int, sound: SoundFile) -> bool:
    hertz, strength = find_pitches(sound.peaks(row * HOP_SECONDS - DELAY_SECONDS + _FRAMES, 0.08))
    keys = np.where(
        strength > _STRONG * strength.max(axis=1, keepdims=True) + _FAINTEST,
        hertz_key(hertz),
        np.nan,
    )
    lasting = (np.abs(keys[1, :, None, None] - keys) < 0.3).any(axis=2).all(axis=1)
    line = hertz_key(table[max(row - _RINGING_READINGS, 0) : row + 4, HERTZ])
    apart = keys[1, lasting, None] - np.r_[line, line + 12, line + 19]
    return bool((~(np.abs(apart) < 0.7).any(axis=1)).any())
