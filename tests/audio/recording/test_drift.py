"""The overall pitch of four voices, each a little off in its own way."""

import numpy as np
import pytest

from pitchcalc_gui.audio.recording.drift import DriftMeter, drift_curve
from pitchcalc_gui.features.review.take_text import drift_sentence
from tests.signals import noise
from tests.voices import choir

RATE, SECONDS = 16000, 40


def curve(sound, a4_hertz=440):
    return drift_curve(DriftMeter(RATE).feed(sound), a4_hertz)


@pytest.mark.parametrize(("start", "end"), [(0, 0), (20, -140), (-30, 45)])
def test_a_choir_is_followed_past_a_semitone(start, end):
    seconds, cents = curve(choir(lambda at: start + (end - start) * at / SECONDS, SECONDS))
    off = np.abs(cents - start - (end - start) * seconds / SECONDS)[12:-12]
    assert np.percentile(off, 95) < 5


def test_it_is_measured_from_the_chosen_a4():
    assert np.median(curve(choir(lambda at: 0 * at, 10), 432)[1]) == pytest.approx(31.8, abs=5)


def test_applause_leaves_a_gap():
    singing = choir(lambda at: 0 * at, 10)
    seconds, cents = curve(np.r_[singing, noise(10, 1, singing.std(), rate=RATE), singing])
    assert np.isnan(cents[abs(seconds - 15) < 3]).all()
    assert np.abs(cents[abs(seconds - 15) > 6]).max() < 8


def test_a_sudden_sag_is_found():
    seconds, cents = curve(choir(lambda at: np.interp(at, [20, 25], [0, -70]), 45))
    assert (np.median(cents[seconds < 18]), np.median(cents[seconds > 27])) == pytest.approx(
        (0, -70), abs=5
    )


def test_trimming_the_start_does_not_change_the_curve():
    sound = choir(lambda at: -at, 20)
    whole, trimmed = curve(sound)[1], curve(sound[round(0.06 * RATE) :])[1]
    assert trimmed == pytest.approx(whole[: len(trimmed)], abs=2)


def test_a_whole_semitone_after_a_pause_may_be_a_new_start():
    seconds = np.arange(240) / 4
    cents = np.interp(seconds, [0, 28, 33, 60], [0, -70, -102, -150])
    assert "began again" not in drift_sentence(seconds, cents)
    cents[(seconds > 28) & (seconds < 33)] = np.nan
    assert drift_sentence(seconds, cents).endswith("Or it began again at true pitch, at 0:33.")
