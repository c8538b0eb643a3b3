"""The loudest note wins, or nothing shows."""

import numpy as np
import pytest

from pitchcalc_gui.audio.devices.mixer import Mixer
from pitchcalc_gui.audio.tracker import PitchTracker
from pitchcalc_gui.core.readings import Dropped
from tests.rooms import ROOMS, decaying, modes, scene, scored_cents
from tests.signals import RATE, cents_off, hum, key_hertz, readings, sung, swing, tone, track


@pytest.mark.parametrize("room", ROOMS)
def test_a_second_sound_changes_neither_the_note_nor_its_cents(room):
    off = []
    for turn, key in enumerate(range(40, 88, 5)):
        hertz, other = key_hertz(key + 0.2), tone(key_hertz(45 + 11 * turn % 36), 1.4)
        off += [*scored_cents(*track(scene(room, tone(hertz, 1.1), hertz, turn, other)), hertz)]
    assert np.mean(np.array(off) < 50) > 0.97
    assert np.nanpercentile(off, 95) < 2


def test_six_strings_left_ringing_are_each_named():
    keys, sound = (40, 45, 50, 55, 59, 64), np.zeros(6 * RATE)
    for second, key in enumerate(keys):
        sound[second * RATE :] += decaying(tone(key_hertz(key), 6 - second, stiffness=5e-5), 1.2)
    times, shown = track(sound)
    for second, key in enumerate(keys):
        during = shown[(times > second + 0.3) & (times < second + 1)]
        assert cents_off(during, key_hertz(key)).max() < 3


@pytest.mark.parametrize("hertz", [147, 300, 700])
@pytest.mark.parametrize(
    ("ratios", "heights"),
    [
        ((1, 2.756, 5.404), (1, 0.5, 0.25)),
        ((1, 3.93, 9.5), (1, 0.4, 0.2)),
        ((1, 2.83, 5.2, 8.1), (1, 0.7, 0.4, 0.2)),
        ((1, 6.26), (1, 0.4)),
        ((1, 1.5, 1.99, 2.44, 2.89), (1, 0.7, 0.5, 0.3, 0.2)),
    ],
    ids=["bar", "marimba", "bowl", "fork", "timpani"],
)
def test_something_struck_reads_as_its_principal_partial_or_nothing(hertz, ratios, heights):
    times, shown = track(modes(hertz, ratios, heights))
    assert not (cents_off(shown[times > 0.2], hertz) > 10).any()


def test_the_range_reaches_c9():
    assert cents_off(readings(tone(key_hertz(120)))[-1].hertz, key_hertz(120)) < 0.1


@pytest.mark.parametrize(
    ("sound", "reason"),
    [
        (tone(9500, 1), Dropped.TOO_HIGH),
        (tone(15000, 1), Dropped.TOO_HIGH),
        (tone(21, 1), Dropped.TOO_LOW),
        (hum(120, 1, (1, 2, 3)), Dropped.HUM),
    ],
    ids=["high", "very high", "low", "hum"],
)
def test_a_dropped_tone_has_a_reason_and_no_pitch(sound, reason):
    heard = readings(sound)[10:]
    assert {each.hertz for each in heard} == {None}
    assert heard[-1].dropped == reason


@pytest.mark.parametrize(
    "cents", [np.linspace(-300, 500, 4 * RATE), swing(20)], ids=["peg", "voice"]
)
def test_a_quiet_note_near_the_mains_is_not_muted(cents):
    assert all(each.hertz for each in readings(sung(cents, 100) / 10)[15:])


@pytest.mark.parametrize("hertz", [130, 440])
@pytest.mark.parametrize(
    "cents", [swing(150, 6), np.linspace(0, 1200, RATE // 2)], ids=["vibrato", "slide"]
)
def test_fast_changes_leave_no_gap(hertz, cents):
    assert all(each.hertz for each in readings(sung(cents, hertz))[8:])


@pytest.mark.parametrize("block", [64, 1000, 4096])
def test_the_readings_do_not_depend_on_the_block_size(block):
    sound, tracker = sung(swing(60, seconds=1)), PitchTracker(RATE)
    pieces = [tracker.read(sound[start : start + block]) for start in range(0, RATE, block)]
    assert [each for piece in pieces for each in piece] == readings(sound)


@pytest.mark.parametrize("gains", [(1, -1), (1, 1), (0, 1), (1, -0.9, 1, -1)])
def test_channels_add_up_whichever_way_they_are_wired(gains):
    sound = tone(220)
    mixed = Mixer(RATE).mix(sound[:, None] * gains)
    assert np.abs(mixed) == pytest.approx(np.abs(sound) * np.abs(gains).mean(), abs=1e-6)
