"""The last quarter second of sound: whole, and at a lower rate that is quicker to measure."""

import math
from collections import deque

import numpy as np

from pitchcalc_gui.audio.partials import LONGEST_SECONDS
from pitchcalc_gui.audio.spectrum import Samples, low_pass
from pitchcalc_gui.core.readings import HOP_SECONDS

_LOW_RATE_HERTZ = 14_000  # at least
_PASSED = 0.4  # of the low rate; nothing folds back below this
_LOUDNESS_HOPS = 3
_OFFSET_HOPS = 12


class RecentSound:
    def __init__(self, sample_rate: float) -> None:
        self._step = max(1, int(sample_rate / _LOW_RATE_HERTZ))
        self.rate = sample_rate
        self.low_rate = sample_rate / self._step
        self.low_top_hertz = (_PASSED if self._step > 1 else 1) * self.low_rate
        self.whole = np.zeros(math.ceil(LONGEST_SECONDS * sample_rate) + 2, np.float32)
        self.low = np.zeros(math.ceil(LONGEST_SECONDS * self.low_rate) + 2, np.float32)
        self.offset = 0.0  # what silence reads as
        self.loudness = 0.0  # the root mean square, of full scale
        self._filter = low_pass(self._step)
        self._count = 0
        self._means: deque[float] = deque(maxlen=_OFFSET_HOPS)
        self._squares: deque[float] = deque(maxlen=_LOUDNESS_HOPS)

    def add(self, hop: Samples) -> None:
        precise = hop.astype(float)  # or an offset would swamp a quiet sound's square
        square = float(precise @ precise) / len(hop)
        if not math.isfinite(square):
            self.add(np.nan_to_num(hop, posinf=0, neginf=0))
            return
        self._means.append(float(precise.sum()) / len(hop))
        self._squares.append(square)
        self.offset = sum(self._means) / len(self._means)
        mean = sum(list(self._means)[-_LOUDNESS_HOPS:]) / len(self._squares)
        self.loudness = math.sqrt(max(sum(self._squares) / len(self._squares) - mean * mean, 0))

        self.whole = np.concatenate((self.whole[len(hop) :], hop))
        newest = self.whole[-(len(hop) + len(self._filter) - 1) :]
        first, size = -self._count % self._step, newest.itemsize
        shape = (len(range(first, len(hop), self._step)), len(self._filter))
        spans = np.ndarray(shape, np.float32, newest, first * size, (self._step * size, size))
        low = spans.copy() @ self._filter  # only the samples that are kept
        self.low = np.concatenate((self.low[len(low) :], low))
        self._count += len(hop)

    def novelty(self, hertz: float) -> float:
        """The share of the newest hop's energy that does not repeat the one before."""
        lag = round(math.ceil(HOP_SECONDS * hertz) * self.rate / hertz)
        count = round(HOP_SECONDS * self.rate)
        change = self.whole[-count:] - self.whole[-count - lag : -lag]
        return float(change @ change) / (count * self.loudness**2 + 1e-30)
