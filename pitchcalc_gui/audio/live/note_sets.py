"""How many notes sound at once, and which.

Each set of one, two or three candidates scores the share of the spectrum's peaks that lie on its
harmonics, less for harmonics that are missing (after Maher and Beauchamp's two-way mismatch, 1994).
A further note is believed only if it has loud partials of its own, all through the sound.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pitchcalc_gui.audio.detect import likelihood
from pitchcalc_gui.audio.spectrum import Samples, fft_size, window_and_slope
from pitchcalc_gui.core.readings import Expected

FRAME_SECONDS = 0.25  # parts a whole tone on G2
_LOWEST_HERTZ, _HIGHEST_HERTZ = 26, 2200  # of a note; a lower one would pass for its harmonics
_MOST_PEAKS, _LEADING_PEAKS = 48, 10  # a candidate has a leading peak among its first harmonics
_DIVISORS = np.arange(1, 5)[:, None]
_FLOOR = 0.006  # of the highest peak
_OVER_NOISE = 3  # a peak's height, over the spectrum's median
_REACH_SHARE, _REACH_HERTZ = 0.016, 2.0  # by which a peak may miss its harmonic,
_WIDEST_REACH = 0.16  # up to this much of the way to the next
_WEIGHT_POWER = 0.8  # of a peak's height, so that one loud partial cannot hide the rest
_HARMONICS = np.arange(1, 8)
_MISSING = np.array([0.22, 0.04, 0.07, 0.02, 0.04, 0.01, 0.02])  # a clarinet lacks the even ones
_PRESENT = 0.04  # of the note's highest partial
_FURTHER_NOTE = 0.08  # the price of a second note, or of a third
_LEAST_SCORE = 0.62
_KNOWN = 0.07  # is taken off that for a note that was already heard
_FAINTEST, _FADED = 0.04, 0.0005  # a new note's own energy, and a known one's, over the loudest's
_STEADY = 0.12  # the least that its share falls to in any frame, of its mean share
_NEAREST_CENTS, _NEAREST_HERTZ = 25, 8  # closer notes are told by their beats
_SWING_CENTS, _VALLEY = 450, 0.2  # a vibrato is no wider, and fills the gap between its turns
_APART_HERTZ = 9  # partials any closer run together,
_PULLED_HERTZ = 14  # and any closer than this pull each other
_FITTED = 8  # harmonics
_STIFFNESS_DOUBT = 30  # holds the stiffness near 0 unless several partials show it


@dataclass(frozen=True)
class NoteSet:
    hertz: tuple[float, ...] = ()  # rising
    balance: float = 0.0  # the second loudest's energy, over the loudest's


class NoteSetFinder:
    def __init__(self, sample_rate: float, top_hertz: float) -> None:
        self._length = round(FRAME_SECONDS * sample_rate)
        self._size = fft_size(2 * self._length)
        self._bin_hertz = sample_rate / self._size
        self._bins = int(min(top_hertz, sample_rate / 2) / self._bin_hertz)

    def energies(self, sound: Samples) -> Samples:
        """The spectrum of the last frame."""
        shaped = sound[-self._length :] * window_and_slope(self._length)[0]
        return np.abs(np.fft.rfft(shaped, self._size, norm="forward")[: self._bins]) ** 2

    def find(self, frames: Samples, held: Sequence[float], expected: Expected) -> NoteSet:
        """From the `energies` of a few frames in a row. `held` notes are followed as they fade."""
        level = np.sqrt(frames.mean(axis=0))
        bins, hertz, height = self._peaks(level)
        notes = np.append(hertz[height.argsort()[-_LEADING_PEAKS:]] / _DIVISORS, held)
        notes = notes[(notes > _LOWEST_HERTZ) & (notes < _HIGHEST_HERTZ)]
        if not len(notes) or not len(hertz):
            return NoteSet()
        number, match = _matches(notes, hertz)
        pull = match * height**2 * (number <= _FITTED)
        notes = ((pull * hertz).sum(axis=1) + 1e-9 * notes) / ((pull * number).sum(axis=1) + 1e-9)
        number, match = _matches(notes, hertz)
        known = (np.abs(notes[:, None] / np.array(held) - 1) < _REACH_SHARE).any(axis=1)
        price = _missing(number, match, height) - _KNOWN * known + 1 - likelihood(notes, expected)
        chosen = _best_set(notes, match, height, price)
        while len(chosen) > 1:
            others = [match[[n for n in chosen if n != own]].max(axis=0) for own in chosen]
            alone = match[chosen] * (1 - np.array(others))
            shares = alone @ frames[:, bins].T / (frames[:, bins].sum(axis=1) + 1e-30)
            loudness = shares.mean(axis=1)
            spare = loudness / np.where(known[chosen], _FADED, _FAINTEST)
            if spare.min() <= loudness.max():
                del chosen[int(spare.argmin())]
            elif (shares.min(axis=1) < _STEADY * loudness * ~known[chosen]).any():
                return NoteSet()  # one note is giving way to another
            else:
                break
        chosen.sort(key=lambda n: notes[n])
        whole = np.sort(match[chosen] / match[chosen].sum(axis=0).clip(1, None) @ height**2)
        balance = float(whole[-2] / whole[-1]) if len(chosen) > 1 else 0
        if len(chosen) != 2:
            return NoteSet(tuple(notes[chosen].tolist()), balance)
        low, high = notes[chosen]
        if self._is_one_swing(level, low, high):
            return NoteSet()
        pitches = (
            _pitch(
                notes[own], number[own], match[own] * _clear_of(notes[other], hertz) * height, hertz
            )
            for own, other in (chosen, chosen[::-1])
        )
        return NoteSet(tuple(pitches), balance)

    def _peaks(self, level: Samples) -> tuple[np.ndarray, Samples, Samples]:
        """Each one's bin, hertz and height, by a parabola in decibels (Smith and Serra, 1987)."""
        first = int(_LOWEST_HERTZ / self._bin_hertz)
        inner = level[first:-1]
        floor = max(_FLOOR * inner.max(), _OVER_NOISE * float(np.median(inner[::4])))
        tops = inner > np.maximum(level[first - 1 : -2], floor)
        bins = (tops & (inner >= level[first + 1 :])).nonzero()[0] + first
        bins = np.sort(bins[level[bins].argsort()[-_MOST_PEAKS:]])
        before, top, after = np.log(level[bins + np.array([[-1], [0], [1]])] + 1e-12)
        shift = 0.5 * (before - after) / (before + after - 2 * top - 1e-6)
        return bins, (bins + shift) * self._bin_hertz, level[bins] / level[bins].max(initial=1e-12)

    def _is_one_swing(self, level: Samples, low: float, high: float) -> bool:
        """Whether the two are only the turns of a vibrato, or the ends of a slide."""
        if 1200 * np.log2(high / low) > _SWING_CENTS:
            return False
        sides = gaps = 0.0
        for number in _HARMONICS[_HARMONICS * (high - low) > 2 * _APART_HERTZ][:3]:
            span = level[round(number * low / self._bin_hertz) - 1 :]
            span = span[: round(number * (high - low) / self._bin_hertz) + 3] ** 2
            if len(span) > 4:
                left, middle, right = np.split(span, [round(len(span) * n) for n in (0.4, 0.6)])
                sides += np.sqrt(left.max() * right.max())
                gaps += middle.mean()
        return gaps > _VALLEY * sides


def _matches(notes: Samples, hertz: Samples) -> tuple[Samples, Samples]:
    """For each note and each peak: the nearest harmonic, and from 0 to 1 how near it is."""
    multiple = hertz / notes[:, None]
    number = np.maximum(np.rint(multiple), 1)
    reach = np.minimum(_REACH_SHARE * number + _REACH_HERTZ / notes[:, None], _WIDEST_REACH)
    return number, np.maximum(1 - ((multiple - number) / reach) ** 4, 0)


def _missing(number: Samples, match: Samples, height: Samples) -> Samples:
    """Each note's price for the harmonics that it lacks, below those that it has."""
    found = ((number[:, None] == _HARMONICS[:, None]) * (match * height)[:, None]).max(axis=2)
    present = np.minimum(found / (_PRESENT * found.max(axis=1, keepdims=True) + 1e-30), 1)
    above = np.maximum.accumulate(present[:, ::-1], axis=1)[:, ::-1]
    price: Samples = (above - present) @ _MISSING
    return price


def _best_set(notes: Samples, match: Samples, height: Samples, missing: Samples) -> list[int]:
    weight = height**_WEIGHT_POWER
    weight /= weight.sum()
    gap = np.abs(notes[:, None] - notes)
    close = gap < np.maximum((2 ** (_NEAREST_CENTS / 1200) - 1) * notes, _NEAREST_HERTZ)
    ones = match @ weight - missing
    twos = np.maximum(match[:, None], match) @ weight - missing[:, None] - missing - _FURTHER_NOTE
    twos[close | close.T] = -1
    pair = list(np.unravel_index(twos.argmax(), twos.shape))
    # A triad's best pair may hold a false root, so each of the two is also tried with two others.
    sets = [(ones.max(), [ones.argmax()]), (twos.max(), pair)]
    for kept in pair:
        both = np.maximum(match, match[kept])
        threes = np.maximum(both[:, None], both) @ weight - missing[:, None] - missing
        threes[close | close[kept] | close[kept][:, None]] = -1
        others = np.unravel_index(threes.argmax(), threes.shape)
        sets.append((threes.max() - missing[kept] - 2 * _FURTHER_NOTE, [kept, *others]))
    score, best = max(sets, key=lambda each: each[0])
    return list(map(int, best)) if score > _LEAST_SCORE else []


def _clear_of(other_hertz: float, hertz: Samples) -> Samples:
    """Near 0 for a peak on one of the other note's harmonics, and otherwise 1."""
    away = np.abs(hertz - other_hertz * np.maximum(np.rint(hertz / other_hertz), 1))
    return np.where(away > _PULLED_HERTZ, 1, 1e-3)


def _pitch(guess: float, number: Samples, height: Samples, hertz: Samples) -> float:
    """The first partial of a stiff string, fitted through the note's own partials."""
    weight = (height * (number <= _FITTED)) ** 2 * number
    weight /= weight.sum() + 1e-30
    sharp, stretch = np.log(hertz / number / guess), number**2 - 1
    spread = stretch - weight @ stretch
    stiffness = max(float(weight @ (spread * sharp) / (weight @ spread**2 + _STIFFNESS_DOUBT)), 0)
    return float(guess * np.exp(weight @ (sharp - stiffness * stretch)))
