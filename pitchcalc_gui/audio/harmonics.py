"""How well each possible note explains a set of partials.

A candidate's clarity is the share of the sound that lies on its harmonics, times how few of
those harmonics are missing. The first factor finds the loudest note. The second rules out the
low "note" that two real ones have in common, whose series is full of holes.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from .peaks import Peaks
from .spectrum import Samples

_LEADING_PEAKS = 3  # a candidate must have one of these as a harmonic
_DIVISORS = np.arange(1, 11, dtype=np.float32)[:, None]  # which harmonic that may be
_RESOLVED_BLURS = 2.6  # harmonics any closer run together
_REACH_BLURS = 0.4  # a peak may miss its harmonic by this,
_REACH_SHARE = 0.014  # plus this share of its frequency, as a stiff string's do,
_WIDEST_REACH = 0.25  # up to this much of the way to the next harmonic
_PRESENT = 0.06  # of the highest peak; a weaker harmonic is partly missing
_CLUTTER = 0.1  # and more, times the share left unexplained, since any peak may then be chance
_COMPLETE = 0.85  # real notes lack a harmonic or two
_MISSING_POWER = 1.35
_HEARD_POWER = 0.75  # weights the harmonics when counting the missing ones
_FUNDAMENTAL = 0.3  # the least presence at which it counts as heard
_SERIES = 5  # harmonics that vouch for an unheard fundamental, where a drum's modes do not,
_EXACT = 0.95  # unless the few there are explain this much
_UNVOUCHED = 0.6  # of its clarity, for a candidate with neither
_MAINS_MIDDLE, _MAINS_HALF = 55, 5  # in hertz: the mains are at 50 or 60
_MAINS_REACH = 2.2  # in hertz
_ON_MAINS = 0.8  # of its clarity, since hum fills the holes in the series below a real note


@dataclass(frozen=True)
class Candidates:
    hertz: Samples
    clarity: Samples  # from 0 to 1
    share: Samples  # of the whole sound, background and all
    newness: Samples  # how much of its own sound is not background
    root_newness: Samples  # the same for its fundamental alone; 1 if that is missing


def weigh(peaks: Peaks, newness: Samples, held_hertz: float | None) -> Candidates | None:
    """`newness` is how much each peak counts. None if the window resolves no candidate."""
    hertz = (peaks.hertz[(peaks.height * newness).argsort()[-_LEADING_PEAKS:]] / _DIVISORS).ravel()
    if held_hertz:
        hertz = np.concatenate((hertz, [held_hertz]), dtype=np.float32)
    hertz = hertz[hertz > _RESOLVED_BLURS * peaks.blur_hertz]
    return _weighed(peaks, newness, hertz) if len(hertz) else None


def weigh_rows(peaks: Peaks, newness: Samples) -> Candidates:
    """Like `weigh`, with a row for each of many frames."""
    leading = (peaks.height * newness).argsort()[:, -_LEADING_PEAKS:]
    hertz = (np.take_along_axis(peaks.hertz, leading, 1)[:, None] / _DIVISORS).reshape(
        len(leading), -1
    )
    lowest = _RESOLVED_BLURS * peaks.blur_hertz
    found = _weighed(peaks, newness, np.maximum(hertz, lowest))
    found.clarity[hertz <= lowest] = 0
    return found


def _weighed(peaks: Peaks, newness: Samples, candidates: Samples) -> Candidates:
    height = peaks.height * newness
    height /= height.max(axis=-1, keepdims=True)

    # One row for each candidate, one column for each peak.
    hertz = candidates[..., None]
    multiple = peaks.hertz[..., None, :] / hertz
    number = np.maximum(np.rint(multiple), 1)
    reach = _REACH_BLURS * peaks.blur_hertz / hertz + _REACH_SHARE * number
    match = np.maximum(1 - ((multiple - number) / np.minimum(reach, _WIDEST_REACH)) ** 2, 0)

    # Sums are of amplitude, not energy, so that one loud partial cannot hide the rest.
    heard = height**_HEARD_POWER
    summed = np.array((height, peaks.height, peaks.height * newness, heard, heard * peaks.hertz))
    sums = summed.swapaxes(0, -2) @ match.swapaxes(-1, -2) + 1e-20
    explained, own, new, found, found_hertz = sums.swapaxes(0, -2)
    explained /= height.sum(axis=-1, keepdims=True)
    needed = _PRESENT + _CLUTTER * (1 - explained)
    present = match * np.minimum(height[..., None, :] / needed[..., None], 1)
    count = present @ _running_sum(present.shape[-1])

    def total(values: Samples, weights: Samples) -> Samples:
        return (values @ weights[..., None])[..., 0]

    # Seen from each harmonic, the share of those up to it that are there.
    complete = total(match * np.minimum(count / number, 1), heard) / found
    first = (number == 1).astype(np.float32)
    fundamental = total(present * first, np.ones_like(heard)) > _FUNDAMENTAL
    vouched = fundamental | (count[..., -1] > _SERIES - 0.5) | (explained > _EXACT)
    wholeness = np.minimum(complete / _COMPLETE, 1) ** _MISSING_POWER
    on_mains = np.abs(np.abs(candidates - _MAINS_MIDDLE) - _MAINS_HALF) < _MAINS_REACH
    return Candidates(
        found_hertz / (total(match * number, heard) + 1e-20),
        explained * wholeness * np.where(vouched, 1, _UNVOUCHED) * np.where(on_mains, _ON_MAINS, 1),
        own / peaks.height.sum(axis=-1, keepdims=True),
        new / own,
        1 - total(match * first, 1 - newness),
    )


@cache
def _running_sum(count: int) -> Samples:
    """A product with this is a cumulative sum, and quicker."""
    return np.triu(np.ones((count, count), np.float32))
