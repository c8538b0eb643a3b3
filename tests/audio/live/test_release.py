"""The end of a note."""

import pytest

from pitchcalc_gui.audio.live.release import is_damped
from pitchcalc_gui.core.readings import Reading


@pytest.mark.parametrize(
    ("cents", "fall", "damped"), [(60, 10, True), (400, 10, False), (60, 2, False)]
)
def test_only_a_small_bend_in_a_fast_fall_is_damping(cents, fall, damped):
    readings = [Reading(0, 440, decibels=-20)] * 40 + [Reading(0, 440, decibels=-20 - fall)]
    assert is_damped(readings, 440 * 2 ** (cents / 1200), 440) == damped
