"""Two notes at once, for the pair tracker's tests and its benchmark."""

import numpy as np

from pitchcalc_gui.audio.pair import PairTracker
from tests.rooms import decaying, reverberant
from tests.signals import RATE, noise, scaled, tone


def pair_readings(sound, rate=RATE, from_seconds=0.6):
    """The two hertz after each block; NaN is no reading."""
    tracker, ends = PairTracker(rate), np.arange(1024, len(sound) + 1, 1024)
    found = np.array([tracker.feed(sound[end - 1024 : end]) or (np.nan,) * 2 for end in ends])
    return found[ends >= from_seconds * rate]


def mixed(*sounds, decibels=0.0):
    """The last is louder than the others by `decibels`."""
    length = min(map(len, sounds))
    parts = [scaled(sound[:length], 0.05) for sound in sounds]
    return sum(parts[:-1]) + parts[-1] * 10 ** (decibels / 20)


def beating(low, ratio, per_second, seconds=3.3, hard=False, seed=0):
    """The upper hertz, and the sound. A hard one decays, in noise 25 dB down, in a room."""
    high = (ratio[0] * low + per_second) / ratio[1]
    sound = mixed(tone(low, seconds), tone(high, seconds), decibels=-2)
    if hard:
        sound = scaled(reverberant(decaying(sound, 0.7), seed=seed))
        sound = sound + noise(seconds, loudness=0.1 * 10 ** (-25 / 20), seed=seed)
    return high, sound
