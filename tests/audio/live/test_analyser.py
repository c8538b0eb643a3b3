"""PitchCalc hears past its own held sound."""

import numpy as np
import pytest

from pitchcalc_gui.audio.devices.synth import Synth
from pitchcalc_gui.audio.live.analyser import LiveAnalyser
from pitchcalc_gui.core.readings import Dropped
from pitchcalc_gui.core.synth_phrase import chord
from tests.rooms import reverberant
from tests.signals import cents_off, noise, scaled, sung, swing, tone

RATE = 24000
DRONES = {"alone": (220,), "fifth": (146.83, 220.245), "tempered": (196, 246.94, 293.66, 349.23)}


def drone(hertz, seconds, ppm=50, drive=0):
    synth = Synth(RATE)
    synth.play(chord(*(each * (1 + ppm / 1e6) for each in hertz)))
    sound = scaled(np.r_[np.zeros(RATE // 5), synth.render(seconds * RATE - RATE // 5)], 1)
    sound = np.tanh(drive * sound + 0.3) if drive else sound
    room = reverberant(sound - sound.mean(), direct=1, rate=RATE)
    return scaled(room) + noise(seconds, 1, 0.001, rate=RATE)


def heard(sound, own=()):
    ear = LiveAnalyser(RATE)
    ear.leave_out(own)
    return ear.hear(sound.astype(np.float32))[1]


def hertz_of(readings):
    return np.array([each.hertz or np.nan for each in readings])


@pytest.mark.parametrize("name", DRONES)
@pytest.mark.parametrize(("ppm", "rest_seconds"), [(50, 0), (-50, 0), (50, 3)])
def test_the_readings_are_those_without_the_drone(name, ppm, rest_seconds):
    cents = np.repeat([-790, -498, -303, 4, 195, -703], 2 * RATE) + swing(8, 5, 12, rate=RATE)
    player = np.r_[np.zeros(rest_seconds * RATE), sung(cents, rate=RATE)]
    alone = hertz_of(heard(player))[100:]
    both = hertz_of(heard(player + drone(DRONES[name], 12 + rest_seconds, ppm), DRONES[name]))[100:]
    assert np.mean(cents_off(both, alone)[np.isfinite(alone)] < 2) > 0.95


@pytest.mark.parametrize("name", ["alone", "fifth"])
@pytest.mark.parametrize(("vibrato", "loudness"), [(0, 1), (8, 1), (8, 0.3)])
def test_a_scale_begun_in_unison_with_the_drone_is_not_taken_for_it(name, vibrato, loudness):
    cents = np.repeat([0, 200, 400, 500, 702, 900, 1100, 1200], RATE)
    scale = sung(cents + swing(vibrato, 5, 8, rate=RATE), DRONES[name][0], RATE)
    player = np.r_[scale, np.zeros(2 * RATE)]
    alone = hertz_of(heard(player))[100:]
    both = hertz_of(heard(player + loudness * drone(DRONES[name], 10), DRONES[name]))[100:]
    assert np.mean(cents_off(both, alone)[np.isfinite(alone)] < 2) > 0.95
    assert np.isnan(both[-50:]).all()


@pytest.mark.parametrize("cents", [0, 3])
def test_a_unison_held_for_ten_seconds_still_reads(cents):
    hertz = 220 * 2 ** (cents / 1200)
    player = np.r_[np.zeros(3 * RATE), tone(hertz, 10, rate=RATE)]
    assert cents_off(hertz_of(heard(player + drone([220], 13), [220]))[165:], hertz).max() < 2


@pytest.mark.parametrize("name", DRONES)
def test_the_drone_alone_gives_no_reading(name):
    readings = heard(drone(DRONES[name], 8), DRONES[name])
    assert np.isnan(hertz_of(readings)).all()
    assert Dropped.OWN_SOUND not in [each.dropped for each in readings]


def test_it_recovers_from_a_dropout_and_a_turn_of_the_volume():
    sound = drone([220], 10)
    sound = np.r_[sound[: 3 * RATE], sound[3 * RATE + 531 : 6 * RATE + 531], 2 * sound[7 * RATE :]]
    readings = hertz_of(heard(sound, [220]))
    assert np.isnan(readings[215:300]).all() and np.isnan(readings[365:]).all()


def test_a_distorting_speaker_is_named_and_not_read():
    readings = heard(drone(DRONES["fifth"], 6, drive=2), DRONES["fifth"])[100:]
    assert np.isnan(hertz_of(readings)).all()
    assert Dropped.OWN_SOUND in [each.dropped for each in readings]


@pytest.mark.parametrize("cents", [0, 0.1, -0.1])
def test_the_strobes_phase_drifts_with_the_error(cents):
    ear, hertz = LiveAnalyser(RATE), 440 * 2 ** (cents / 1200)
    turns = []
    for second in tone(hertz, 3, rate=RATE).reshape(3, -1):
        ear.hear(second)
        turns.append([turn for turn, _ in ear.phases(440)])
    drift = (np.subtract(turns[2], turns[0]) + 0.5) % 1 - 0.5
    assert drift == pytest.approx(2 * (hertz - 440) * np.array([1, 2, 4]), abs=0.002)
