"""Other trackers. Like `signals.track`, each gives seconds and hertz, with NaN for no reading."""

from functools import cache

import numpy as np
import parselmouth
from swift_f0 import SwiftF0

from tests.signals import RATE, track

STEP_SECONDS = 1024 / RATE


def praat(sound, rate=RATE):
    pitch = parselmouth.Sound(np.asarray(sound, float), rate).to_pitch_ac(
        time_step=STEP_SECONDS, pitch_floor=27, pitch_ceiling=4200
    )
    hertz = pitch.selected_array["frequency"]
    return pitch.xs(), np.where(hertz > 0, hertz, np.nan)


@cache
def swift_model():
    return SwiftF0(threads=1, spin=False)


def swift(sound, rate=RATE):
    found = swift_model().detect(np.asarray(sound, np.float32), rate)
    return found.timestamps, np.where(found.confidence >= 0.5, found.pitch_hz, np.nan)


TRACKERS = {"PitchCalc": track, "Praat": praat, "SwiftF0": swift}
