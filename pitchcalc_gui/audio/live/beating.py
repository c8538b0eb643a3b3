"""The two tones within one partial, which are too close for a spectrum to part.

The partial is shifted down to 0 Hz, and two damped tones are fitted to it (the matrix pencil: Hua
and Sarkar, 1990).
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pitchcalc_gui.audio.spectrum import Samples, cents_between, fft_size
from pitchcalc_gui.core.readings import SWELL_PER_SECOND

_EDGE = 6  # samples at each end, which the cut blurs
_PENCIL = 24  # samples
_FITS = 0.93  # of a partial's energy
_FAINTEST = 0.2  # the weaker tone's amplitude, over the stronger's, in each half of the time
_FEWEST_BEATS = 0.9  # must have been heard
_AGREEMENT, _AGREEMENT_HERTZ = 0.06, 0.03  # between partials, on the rate of the first
_HEARD = 0.002  # of the loudest partial's energy
_STIFF_CENTS = 10  # a string's own partial may lie this far from where its first puts it
SPLIT_CENTS = 8  # one string's own partial may hold two tones this far apart
_ALIKE_CENTS, _PEAK_BINS = 5, 4096
_DEEP_BEATS = 0.25  # a partial's swell, over its mean, with which it may hold several tones
_CLUSTER_AGREEMENT = 0.12  # between partials, on the spread of their tones
_ONLY = 0.97  # of the energy: the sound is as good as a sine


@dataclass(frozen=True)
class Partial:
    hertz: tuple[float, ...]  # of its one tone or two, rising; none if it is unsteady
    energy: float
    balance: float  # the weaker tone's amplitude, over the stronger's
    wave: np.ndarray  # shifted down to near 0 Hz
    centre_hertz: float  # by this much

    @property
    def swell(self) -> Samples:
        """Its loudness through time."""
        swell: Samples = np.abs(self.wave)
        return swell


def partials_at(
    sound: Samples, rate: float, centres: Sequence[float], reach: float
) -> list[Partial]:
    """What lies within `reach` hertz of each centre."""
    size = fft_size(len(sound))
    spectrum, bin_hertz = np.fft.rfft(sound, size, norm="forward"), rate / size
    width = 2 * round(SWELL_PER_SECOND / bin_hertz / 2)
    offsets = np.fft.fftfreq(width, 1 / width).astype(int)
    middles = np.rint(np.array(centres) / bin_hertz).astype(int)
    edge = np.clip(2 - 2 * np.abs(offsets) * bin_hertz / min(reach, SWELL_PER_SECOND / 2), 0, 1)
    band = spectrum[(middles[:, None] + offsets).clip(0, len(spectrum) - 1)]
    waves = np.fft.ifft(band * np.sin(np.pi / 2 * edge) ** 2, norm="forward")
    waves = waves[:, _EDGE : width * len(sound) // size - _EDGE].astype(complex)
    steps, tones = _tones(waves, 2)
    found = middles[:, None] * bin_hertz + np.angle(steps) / math.tau * width * bin_hertz
    seconds = waves.shape[1] / SWELL_PER_SECOND
    parts = zip(waves, tones, found, middles * bin_hertz, strict=True)
    return [_partial(*each, seconds) for each in parts]


def _tones(waves: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """For each wave: each tone's step from one sample to the next, and the tones themselves."""
    rows = np.ascontiguousarray(sliding_window_view(waves, _PENCIL, axis=1))
    basis = np.linalg.eigh(rows.swapaxes(1, 2) @ rows.conj())[1][..., -count:]
    steps = np.linalg.eigvals(np.linalg.pinv(basis[:, :-1]) @ basis[:, 1:])
    growth = np.log(np.abs(steps).clip(0.8, 1.05)) + 1j * np.angle(steps)
    tones = np.exp(growth[..., None] * np.arange(waves.shape[1]))
    tones /= np.linalg.norm(tones, axis=2, keepdims=True)
    overlap = tones.conj() @ tones.swapaxes(1, 2) + 1e-9 * np.eye(count)
    return steps, tones * np.linalg.solve(overlap, tones.conj() @ waves[..., None])


def _partial(
    wave: np.ndarray, tones: np.ndarray, hertz: Samples, centre: float, seconds: float
) -> Partial:
    swell = np.abs(wave)
    energy, rest = float(swell @ swell), np.abs(wave - tones.sum(axis=0))
    if rest @ rest >= (1 - _FITS) * energy:
        return Partial((), energy, 0, wave, centre)
    halves = np.array([part.mean(axis=1) for part in np.array_split(np.abs(tones), 2, axis=1)])
    balance = float((halves.min(axis=1) / (halves.max(axis=1) + 1e-30)).min())
    if balance < _FAINTEST or np.ptp(hertz) * seconds < _FEWEST_BEATS:
        stronger = float(hertz[halves.sum(axis=0).argmax()])
        return Partial((stronger,), energy, balance, wave, centre)
    return Partial(tuple(sorted(hertz.tolist())), energy, balance, wave, centre)


def hidden_pair(partials: Sequence[Partial]) -> tuple[float, float, float] | None:
    """A unison, octave or twelfth among one note's partials: its two pitches, and their balance.

    Two notes make the higher partials beat faster, in step with their number. A vibrato, or one
    string's own wobble, does not.
    """
    energies = [each.energy for each in partials]
    heard = {n: p for n, p in enumerate(partials, 1) if p.energy > _HEARD * max(energies)}
    rates = {n: (p.hertz[1] - p.hertz[0]) / n for n, p in heard.items() if len(p.hertz) == 2}
    if energies[0] > _ONLY * sum(energies) and 1 in rates:
        return heard[1].hertz[0], heard[1].hertz[1], heard[1].balance
    groups = (
        [n for n in rates if abs(rates[n] - rate) < _AGREEMENT * rate + _AGREEMENT_HERTZ]
        for rate in rates.values()
    )
    group = max(groups, key=len, default=[])
    if len(group) < 2:
        return None
    multiple, first = math.gcd(*group), group[0]
    balance = float(np.median([heard[n].balance for n in group]))
    low, high = (each / first for each in heard[first].hertz)
    if multiple == 1:
        lowest = heard[1].hertz if 1 in heard else ()
        outside = (max(cents_between(each, low), cents_between(high, each)) for each in lowest)
        return None if min(outside, default=0) > _STIFF_CENTS else (low, high, balance)
    own = [p.hertz[0] / n for n, p in heard.items() if n % multiple and len(p.hertz) == 1]
    if 2 * len(own) <= sum(n % multiple > 0 for n in heard):  # the lower note's own are unsteady
        return None
    low, high = sorted((low, high), key=lambda each: abs(each - own[0]))
    return low, multiple * high, balance


def course_pair(partials: Sequence[Partial]) -> tuple[float, float, float] | None:
    """Two strings in unison, or an octave apart.

    One real string splits its partials by several cents, each in its own way. A second string lies
    further off, and equally far in more than one partial.
    """
    loudest = max(each.energy for each in partials)
    heard = {n: _peaks(p) / n for n, p in enumerate(partials, 1) if p.energy > _HEARD * loudest}
    pair = _in_unison(heard) or _in_octaves(heard)
    return pair and (float(pair[0]), float(pair[1]), 1.0)


def _in_unison(heard: Mapping[int, Samples]) -> tuple[float, float] | None:
    twos = {n: np.sort(peaks[:2]) for n, peaks in heard.items() if len(peaks) > 1}
    apart = [(n, cents_between(*two)) for n, two in twos.items()]
    number = next((n for n, _ in _agreeing(apart) if n % 2), None)
    return (twos[number][0], twos[number][1]) if number else None


def _in_octaves(heard: Mapping[int, Samples]) -> tuple[float, float] | None:
    """The lower string has the odd partials to itself."""
    if not (odd := [n for n in heard if n % 2]):
        return None
    own = {n: float(np.interp(n, odd, [heard[each][0] for each in odd])) for n in heard}
    apart = [(n, cents_between(own[n], peak)) for n in heard if n % 2 == 0 for peak in heard[n]]
    for number, cents in _agreeing(apart):
        return own[odd[0]], 2 * own[number] * 2 ** (cents / 1200)
    return None


def _agreeing(apart: Sequence[tuple[int, float]]) -> list[tuple[int, float]]:
    """Of partials' numbers with cents, the wide ones that another partial bears out."""
    wide = [(number, cents) for number, cents in apart if abs(cents) > SPLIT_CENTS]
    return [
        (number, cents)
        for number, cents in wide
        if any(n != number and abs(each - cents) < _ALIKE_CENTS for n, each in wide)
    ]


def _peaks(partial: Partial) -> Samples:
    """The hertz of its plain tones, the loudest first."""
    wave = partial.wave * np.hanning(len(partial.wave))
    sizes = np.abs(np.fft.fft(wave, _PEAK_BINS))
    is_peak = (sizes >= np.roll(sizes, 1)) & (sizes >= np.roll(sizes, -1))
    bins = np.flatnonzero(is_peak & (sizes >= _FAINTEST * sizes.max()))
    hertz = partial.centre_hertz + SWELL_PER_SECOND * np.fft.fftfreq(_PEAK_BINS)
    loudest_first: Samples = hertz[bins[np.argsort(-sizes[bins])]]
    return loudest_first


def unison_cluster(partials: Sequence[Partial]) -> tuple[float, ...]:
    """Three tones nearly in unison, as from an accordion's reeds; or none.

    They spread in step with a partial's number, and the sidebands of a vibrato do not.
    """
    loudest = max(each.energy for each in partials)
    beating = {
        number: each
        for number, each in enumerate(partials[:3], 1)
        if not each.hertz or len(each.hertz) == 2
        if each.energy > _HEARD * loudest and each.swell.std() > _DEEP_BEATS * each.swell.mean()
    }
    if len(beating) < 2 or all(each.hertz for each in beating.values()):
        return ()
    waves = np.array([each.wave for each in beating.values()])
    steps, tones = _tones(waves, 3)
    rest = np.abs(waves - tones.sum(axis=1)) ** 2
    if (rest.sum(axis=1) > (1 - _FITS) * (np.abs(waves) ** 2).sum(axis=1)).any():
        return ()
    centres = np.array([[each.centre_hertz] for each in beating.values()])
    hertz = np.sort(centres + np.angle(steps) / math.tau * SWELL_PER_SECOND, axis=1)
    hertz /= np.array(list(beating))[:, None]
    agree = np.abs(hertz - hertz[0]).max() < _CLUSTER_AGREEMENT * np.ptp(hertz[0])
    return tuple(hertz[0].tolist()) if agree else ()
