"""Where loudness shows that a note was begun. That is all that parts repeated notes."""

from typing import Literal

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from pitchcalc_gui.audio.spectrum import Samples

_DIP_READINGS = 5  # on each side of a dip, within which the sound must fall and rise again
_DIP_DECIBELS = 4.0
_FALL_SHARE, _RISE_SHARE = 0.7, 0.45  # a plucked note falls slowly, so a sharp rise makes up for it
_DIP_OVER_UNEVENNESS = 10  # voices in unison beat, and a dip must stand out from that
_TONGUE_READINGS = 3  # the soft dip of a tongue is narrower,
_TONGUE_DECIBELS = 1.0  # and may be this shallow,
_TONGUE_OVER_UNEVENNESS = 10  # if the tone is even enough
_UNEVEN_READINGS = 41  # over which the usual change from one reading to the next is taken
_UNEVEN_RANK = 14


def dips(decibels: Samples) -> tuple[Samples, Samples]:
    """How deep a plain dip, and a tongue's, end at each reading. 1 is enough for a new note."""
    changes = around(np.abs(np.diff(decibels, prepend=decibels[0])), _UNEVEN_READINGS, "reflect")
    unevenness = np.sort(changes)[:, _UNEVEN_RANK]
    fall, rise = _fall_and_rise(decibels, _DIP_READINGS)
    plain = np.minimum(rise, _FALL_SHARE * fall + _RISE_SHARE * rise)
    soft = np.minimum(*_fall_and_rise(decibels, _TONGUE_READINGS))
    return (
        plain / np.maximum(_DIP_DECIBELS, _DIP_OVER_UNEVENNESS * unevenness),
        soft / np.maximum(_TONGUE_DECIBELS, _TONGUE_OVER_UNEVENNESS * unevenness),
    )


def around(
    values: NDArray[np.generic], count: int, mode: Literal["edge", "reflect"] = "edge"
) -> Samples:
    """A row for each value: the `count` of which it is the middle."""
    return sliding_window_view(np.pad(values.astype(np.float32), count // 2, mode), count)


def _fall_and_rise(decibels: Samples, reach: int) -> tuple[Samples, Samples]:
    """Into and out of each lowest reading; 0 for any other."""
    near = around(decibels, 2 * reach + 1)
    lowest = (decibels <= near[:, reach - 1]) & (decibels < near[:, reach + 1])
    fall, rise = (side.max(axis=1) - decibels for side in (near[:, :reach], near[:, reach:]))
    return fall * lowest, rise * lowest
