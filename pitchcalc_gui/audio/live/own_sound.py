"""Leaves PitchCalc's own held sound out of what the microphone hears.

Its partials' frequencies are known. What the room does to each, and the small difference between
the speaker's clock and the microphone's, are fitted by least squares, and the result is
subtracted. A moment counts for more the less else is heard in it, so the fit rests on the pauses,
and a player in unison is not taken for the drone.
"""

from collections import deque
from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from pitchcalc_gui.audio.spectrum import Samples, window_and_slope
from pitchcalc_gui.core.readings import HOP_SECONDS

Phasors = NDArray[np.complex128]

_ARRIVAL_HOPS = 30  # until the sound has reached the microphone and filled the room
_FIRST_FIT_HOPS = 30  # after that
_FIT_EVERY_HOPS = 12
_SETTLED_HOPS = 200  # from then on it is fitted half as often
_KEPT_HOPS = 900
_RECENT_HOPS = 80  # whose remainder is worked out again after each fit
_MEMORY_SECONDS = 6
_SAME_HERTZ = 0.02  # partials this close are one
_CLEANEST = 1e-3  # of the sound's own power: no moment counts for more than one this clean
_NEAR_HOPS = 16
_FAR = 0.02  # how much a sound elsewhere disturbs the fit, beside one on its partials
_RIDGE = 1e-6
_WORST_CLOCK = 4e-4
_JUMP_HOPS = 18
_JUMP = 0.03  # of its power: the sound has changed this much,
_MOVED = 0.1  # and most of its partials this much,
_SAME_SHAPE = 0.04  # while they kept their proportions to within this
_RETRY_HOPS = 24
_MATERIAL = 0.05  # a smaller share of a power is not worth a change of fit
_MOVED_ON = (1 / 3, 2)  # the power on another note, over that which left the partials
_VIBRATO_HERTZ, _VIBRATO_SHARE = 8, 0.02  # how far it spreads a partial
_LEFT_OVER = 0.5  # of its power; more than this must be another sound
_DISTORTED = 0.008  # the same; with more left over in every pause, it is not all left out


class OwnSound:
    def __init__(
        self, sample_rate: int, partials_hertz: Sequence[float], clock_error: float
    ) -> None:
        self.clock_error = clock_error  # how much higher the microphone hears the speaker
        self.hop = round(HOP_SECONDS * sample_rate)
        hertz = np.sort([each for each in partials_hertz if each < 0.46 * sample_rate])
        self._angular = 2 * np.pi * hertz[np.diff(hertz, prepend=0) > _SAME_HERTZ]
        self._hop_seconds = self.hop / sample_rate
        within = (np.arange(self.hop) - self.hop / 2) / sample_rate
        waves = np.exp(1j * np.outer(self._angular, within))
        self._overlap = waves.conj() @ waves.T / self.hop
        self._waves = np.concatenate((waves.real, -waves.imag)).astype(np.float32)
        self._hops = -_ARRIVAL_HOPS
        self._phasors: Phasors | None = None  # each partial at `_fitted_hop`
        self._fitted_hop = 0
        self._heard: deque[Phasors] = deque(maxlen=_KEPT_HOPS)  # each partial in each hop
        self._sounds: deque[Samples] = deque(maxlen=_RECENT_HOPS)
        self._remainders: deque[float] = deque(maxlen=_KEPT_HOPS)  # each hop's other power
        self._power = self._least_remainder = 0.0

    @property
    def is_alone(self) -> bool:
        """Whether what was left of the last hop is only what could not be subtracted."""
        if not self._remainders:
            return False
        left, least = self._remainders[-1], self._least_remainder
        if self.is_distorted:  # distortion is as steady as the sound; a plucked note is not
            return least / 2 < left < 2 * least
        return left < min(2.5 * least, _DISTORTED * self._power) + 4 * _CLEANEST * self._power

    @property
    def is_distorted(self) -> bool:
        return _DISTORTED * self._power < self._least_remainder < _LEFT_OVER * self._power

    def subtract(self, sound: Samples) -> Samples:
        """From one hop. It is silent until the fit is known."""
        self._hops += 1
        if self._hops <= 0:
            return np.zeros_like(sound)
        parts = (self._waves @ sound).reshape(2, -1) * (2 / self.hop)
        self._heard.append(parts[0] + 1j * parts[1])
        self._sounds.append(sound)
        self._remainders.append(1.0)
        every = _FIT_EVERY_HOPS * (1 if self._hops < _SETTLED_HOPS else 2)
        if self._hops >= _FIRST_FIT_HOPS and (self._hops - _FIRST_FIT_HOPS) % every == 0:
            self._fit()
        if self._phasors is None:
            return np.zeros_like(sound)
        rest: Samples = sound - self._predicted(self._phasors, 1)[0]
        self._remainders[-1] = float(rest.var())
        return rest

    def _turning(self, count: int) -> Phasors:
        """How far each partial has turned since `_fitted_hop`, in each of the last hops."""
        seconds = (np.arange(1 - count, 1) + self._hops - self._fitted_hop) * self._hop_seconds
        turned: Phasors = np.exp(1j * np.outer(seconds, self._angular * (1 + self.clock_error)))
        return turned

    def _predicted(self, phasors: Phasors, count: int) -> Samples:
        now = phasors * self._turning(count)
        predicted: Samples = np.hstack((now.real, now.imag)).astype(np.float32) @ self._waves
        return predicted

    def _fit(self) -> None:
        if self._phasors is not None:
            self._phasors = self._phasors * self._turning(1)[0]
        self._fitted_hop = self._hops
        heard, remainders = np.array(self._heard), np.array(self._remainders)
        remainders[-1] = remainders[-2]
        if len(heard) > 2 * _JUMP_HOPS and self._has_jumped(heard[-_JUMP_HOPS:]):
            heard, remainders = heard[-_JUMP_HOPS:], np.ones(_JUMP_HOPS)
            self._heard = deque(heard, _KEPT_HOPS)
        elif len(heard) > 2 * _RETRY_HOPS:
            self._retry(heard, remainders)
        sounds = np.array(self._sounds)[-len(heard) :]
        phasors = self._phasors
        for _ in range(3 if len(heard) < _RECENT_HOPS else 1):
            weights = self._weights(_FAR * remainders + self._near_power(heard, phasors))
            phasors = self._phasors = self._solve(heard, weights, follow_clock=True)
            remainders[-len(sounds) :] = (sounds - self._predicted(phasors, len(sounds))).var(
                axis=1
            )
            self._power = float(np.vdot(phasors, phasors).real) / 2
        self._phasors, self._remainders = phasors, deque(remainders.tolist(), _KEPT_HOPS)
        self._least_remainder = float(
            np.convolve(remainders, np.ones(_NEAR_HOPS) / _NEAR_HOPS, "valid").min()
        )

    def _near_power(self, heard: Phasors, phasors: Phasors | None) -> Samples:
        """In each hop, what else sounds so near the partials that it could be taken for them."""
        if phasors is None:
            return np.zeros(len(heard))
        turning = self._turning(len(heard))
        missed = (heard - (phasors * turning) @ self._overlap.T) * turning.conj()
        sums = np.pad(missed, ((_NEAR_HOPS // 2, _NEAR_HOPS // 2), (0, 0))).cumsum(axis=0)
        slow = (sums[_NEAR_HOPS:] - sums[:-_NEAR_HOPS]) / _NEAR_HOPS
        power: Samples = (np.abs(slow) ** 2).sum(axis=1) / 2
        return power

    def _weights(self, remainders: Samples) -> Samples:
        """Smooth, and tapered at both ends, so that a player's partials do not leak in."""
        count = len(remainders)
        worst = sliding_window_view(np.pad(remainders, 4, "edge"), 9).max(axis=1)
        ages = np.arange(count)[::-1]
        taper = (
            np.sin(
                np.pi / 2 * np.minimum((np.minimum(ages, ages[::-1]) + 1) / min(count / 2, 50), 1)
            )
            ** 2
        )
        trust = np.convolve(
            (worst + _FAR * _CLEANEST * self._power + 1e-14) ** -2, np.hanning(9), "same"
        )
        weights: Samples = trust * taper * self._fading(count)
        return weights / float(weights.sum())

    def _fading(self, count: int) -> Samples:
        return np.exp(np.arange(1 - count, 1) * self._hop_seconds / _MEMORY_SECONDS)

    def _solve(self, heard: Phasors, weights: Samples, *, follow_clock: bool = False) -> Phasors:
        turning = self._turning(len(heard))
        weighted = turning.conj() * weights[:, None]
        alike = weighted.T @ turning * self._overlap + _RIDGE * np.eye(len(self._angular))
        phasors: Phasors = np.linalg.solve(alike, (weighted * heard).sum(axis=0))
        if not follow_clock:
            return phasors
        # Each partial's phase creeps with the clock error. The median outvotes any under a player.
        seconds = np.arange(1 - len(heard), 1) * self._hop_seconds
        middle = weights @ seconds
        spread = weights @ (seconds - middle) ** 2
        missed = heard - (phasors * turning) @ self._overlap.T
        creep = (seconds - middle) @ (weighted * missed) / spread
        errors = (creep * phasors.conj()).imag / (np.abs(phasors) ** 2 * self._angular + 1e-30)
        order = errors.argsort()
        votes = (np.abs(phasors) * self._angular)[order].cumsum()
        error = errors[order[np.searchsorted(votes, votes[-1] / 2)]]
        self.clock_error = float(np.clip(self.clock_error + error, -_WORST_CLOCK, _WORST_CLOCK))
        return self._solve(heard, weights)

    def _retry(self, heard: Phasors, remainders: Samples) -> None:
        """Someone who began in unison was fitted too, which shows once they move on or stop.

        A fit of the latest hops alone then takes over, if it explains more of what was heard.
        """
        if self._phasors is None:
            return
        taper = np.hanning(_RETRY_HOPS + 2)[1:-1]
        fresh = self._solve(heard[-_RETRY_HOPS:], taper / taper.sum())
        was, now = (self._predicted(each, _RETRY_HOPS) for each in (self._phasors, fresh))
        wrong = (was - now).var()
        if wrong <= _MATERIAL * self._power:
            return
        rest = np.array(self._sounds)[-_RETRY_HOPS:] - now
        stopped = self._least_remainder > max(2 * rest.var(), _CLEANEST * self._power)
        if not stopped and not _MOVED_ON[0] < self._elsewhere(rest) / wrong < _MOVED_ON[1]:
            return
        old, new = (
            self._near_power(heard, each) + _MATERIAL * wrong for each in (self._phasors, fresh)
        )
        if np.log(old / new) @ self._fading(len(heard)) > 0:
            self._phasors = fresh
            remainders[new > old] = remainders.max()

    def _elsewhere(self, hops: Samples) -> float:
        """The power beyond a vibrato's reach of the partials."""
        power = np.abs(np.fft.rfft(hops.ravel() * window_and_slope(hops.size)[0])) ** 2
        hertz = np.arange(len(power)) / (len(hops) * self._hop_seconds)
        apart = np.abs(hertz - self._angular[:, None] / (2 * np.pi)).min(axis=0)
        beyond = apart > _VIBRATO_HERTZ + _VIBRATO_SHARE * hertz
        return float(hops.var() * power[beyond].sum() / (power.sum() + 1e-30))

    def _has_jumped(self, latest: Phasors) -> bool:
        """After a dropout or a turn of the volume, the same sound has another phase or size."""
        if self._phasors is None:
            return False
        taper = np.hanning(len(latest) + 2)[1:-1]
        turning = self._turning(len(latest))
        expected = (self._phasors * turning) @ self._overlap.T
        was, now = (taper @ (each * turning.conj()) for each in (expected, latest))
        strong = np.abs(was) > 0.08 * np.abs(was).max()
        if strong.sum() < 4 or np.vdot(now - was, now - was).real < _JUMP * np.vdot(was, was).real:
            return False
        gains = np.log(np.abs(now[strong] / was[strong]) + 1e-9)
        turned = np.abs(now[strong] / was[strong] - 1)
        spread = np.percentile(np.abs(gains - np.median(gains)), 75)
        return bool(spread < _SAME_SHAPE and np.median(turned) > _MOVED)
