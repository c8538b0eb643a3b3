"""Small tools that both halves of the pitch tracker use."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.floating[Any]]

_TAPS_PER_STEP = 20
_KAISER_BETA = 6  # about 63 dB of rejection


def cents_between(first_hertz: float, second_hertz: float) -> float:
    return 1200 * math.log2(second_hertz / first_hertz)


def fft_size(at_least: float) -> int:
    """The next size that transforms quickly: a power of two, or three quarters of one."""
    power = 1 << math.ceil(math.log2(at_least))
    return power * 3 // 4 if power * 3 // 4 >= at_least else power


@lru_cache(maxsize=32)
def window_and_slope(length: int) -> Samples:
    """A Hann window in the first row, and its derivative in the second."""
    angle = (2 * np.pi / length) * (np.arange(length, dtype=np.float32) + 0.5)
    return np.array([0.5 - 0.5 * np.cos(angle), np.pi / length * np.sin(angle)], np.float32)


def low_pass(step: int) -> Samples:
    """The filter that goes before keeping one sample in `step`: a sinc under Kaiser's window."""
    places = np.arange(_TAPS_PER_STEP * step + 1) / step - _TAPS_PER_STEP / 2
    taps = np.sinc(places) * np.kaiser(len(places), _KAISER_BETA)
    scaled: Samples = (taps / taps.sum()).astype(np.float32)
    return scaled
