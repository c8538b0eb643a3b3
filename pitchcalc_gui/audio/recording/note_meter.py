"""Measures one note among others, from the partials that lie on its own harmonics."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples, fft_size, window_and_slope
from pitchcalc_gui.core.readings import HOP_SECONDS

from .sound_file import SoundFile

_MOST_FRAMES = 60
_MOST_HARMONICS = 14
_REACH_CENTS = 70
_SHORTEST_PAIR_SECONDS, _LONGEST_PAIR_SECONDS = 0.15, 1.0
_VALLEY = 0.2
_APART_CENTS = 22  # two players nearer than this are one
_SHARED = 0.15  # of its weight is left to a partial that another note has too
_STILL_CENTS, _DECAY_DECIBELS = 2.5, 2.5  # of a piano's note
_SHORTEST_FRAMES = 8  # in which that shows


class NoteMeasure(NamedTuple):
    hertz: float
    struck: bool | None  # it stands still and dies away; None if it is too short to tell
    second_player: float  # the power of one who has it at another pitch, as a share of the first's


def measure_note(
    sound: SoundFile,
    seconds: tuple[float, float],
    hertz: float,
    others_hertz: Sequence[float],
    span_seconds: float,
) -> NoteMeasure:
    start, end = seconds
    # The note before rings on into its beginning.
    first, last = (
        start + min(0.35 * (end - start), span_seconds),
        end - min(0.15 * (end - start), span_seconds / 2),
    )
    count = min(max(round((last - first) / HOP_SECONDS), 3), _MOST_FRAMES)
    peaks = sound.peaks(np.linspace(first, last, count), span_seconds)
    number = np.maximum(np.rint(peaks.hertz / hertz), 1)
    cents = 1200 * np.log2(peaks.hertz / (number * hertz))
    own = (np.abs(cents) < np.minimum(_REACH_CENTS, 600 / number)) & (number <= _MOST_HARMONICS)
    weight = own * np.sqrt(peaks.height * np.minimum(number, 5)) * (peaks.height > 1e-9)
    for other in others_hertz:
        off = peaks.hertz - other * np.maximum(np.rint(peaks.hertz / other), 1)
        weight *= np.where(np.abs(off) < peaks.blur_hertz, _SHARED, 1)
    heard = weight.any(axis=1)
    if not heard.any():
        return NoteMeasure(hertz, None, 0)
    cents, weight = cents[heard], weight[heard]
    line, level = _medians(cents, weight), (peaks.height[heard] * own[heard]).sum(axis=1)
    middle = np.sort(line)[len(line) // 5 :][: len(line) - 2 * (len(line) // 5)].mean()
    return NoteMeasure(
        hertz * 2 ** (float(middle) / 1200),
        _is_struck(line, level),
        _second_player(sound, seconds, hertz) if end - start > _SHORTEST_PAIR_SECONDS else 0,
    )


def _medians(values: Samples, weights: Samples) -> Samples:
    """The weighted median of each row."""
    order = values.argsort(axis=1)
    sums = np.take_along_axis(weights, order, 1).cumsum(axis=1)
    rows = np.arange(len(values))
    found: Samples = values[rows, order[rows, (sums < sums[:, -1:] / 2).sum(axis=1)]]
    return found


def _is_struck(line: Samples, level: Samples) -> bool | None:
    if len(line) < _SHORTEST_FRAMES:
        return None
    changes = np.diff(20 * np.log10(level))
    still = np.median(np.abs(line - np.median(line))) < _STILL_CENTS
    return bool(still and -np.median(changes) * min(len(changes), 25) > _DECAY_DECIBELS)


def _second_player(sound: SoundFile, seconds: tuple[float, float], hertz: float) -> float:
    """Two players split most harmonics in two, with a valley between, in both halves of a note."""
    middle, half = sum(seconds) / 2, min(seconds[1] - seconds[0], _LONGEST_PAIR_SECONDS) / 2
    rate, own = sound.read(middle - half, middle + half)
    size, length = fft_size(2 * len(own)), 2 * len(own) // 3
    parts = np.stack((own[:length], own[-length:])) * window_and_slope(length)[0]
    power = np.abs(np.fft.rfft(parts, size)) ** 2
    cents = np.arange(-_REACH_CENTS, _REACH_CENTS + 1, 2)
    places = np.outer(np.arange(2, 9), hertz * np.exp2(cents / 1200)) * size / rate
    profiles = power[:, np.rint(places[places[:, -1] < size // 2]).astype(int)]
    if not profiles.size:
        return 0
    shares = np.sqrt(profiles / (profiles.sum(axis=2, keepdims=True) + 1e-20))
    early, late = (np.convolve(each, np.hanning(9), "same") for each in shares.mean(axis=1))
    both = np.minimum(early, late) ** 2
    top = int(both.argmax())
    second = 0.0
    for side in (both[top:], both[top::-1]):
        beyond = side * (np.minimum.accumulate(side) < _VALLEY * side)
        second = max(second, float(beyond[_APART_CENTS // 2 :].max(initial=0) / (side[0] + 1e-20)))
    return second
