import numpy as np
import pytest

from pitchcalc_gui.audio.tracker import PitchTracker
from tests.signals import (
    RATE,
    cents_off,
    hum,
    key_hertz,
    noise,
    settling_seconds,
    tone,
    track,
    vowel,
)


def worst_cents(sound, hertz, rate=RATE, block=1024):
    times, shown = track(sound, rate, block)
    return cents_off(shown[times > 0.29], hertz).max()  # NaN, which fails, if a reading is missing


@pytest.mark.parametrize("key", range(21, 109, 6))
def test_rich_tones_in_noise_and_hum(key):
    hertz = key_hertz(key + 0.3)
    assert worst_cents(tone(hertz) + noise(seed=key) + hum(), hertz) < 0.5


@pytest.mark.parametrize("hertz", [27.5, 82.4, 440, 4186])
def test_sines_and_missing_fundamentals(hertz):
    assert worst_cents(tone(hertz, partials=[1]), hertz) < 0.3
    assert worst_cents(tone(hertz, partials=range(2, 9)), hertz) < 0.1


@pytest.mark.parametrize("hertz", [41.2, 110, 880])
def test_a_stiff_string_reads_its_first_partial(hertz):
    assert worst_cents(tone(hertz, stiffness=0.0004), hertz) < 0.5


@pytest.mark.parametrize("rate", [8000, 11025, 48000, 192000])
@pytest.mark.parametrize("hertz", [31, 331, 3520])
def test_any_sample_rate(rate, hertz):
    assert worst_cents(tone(hertz, rate=rate), hertz, rate) < 0.1


@pytest.mark.parametrize("block", [7, 500, 22050])
def test_any_block_length(block):
    assert worst_cents(tone(220), 220, block=block) < 0.1


def test_odd_blocks_do_no_harm():
    tracker = PitchTracker(RATE)
    assert tracker.feed([]) is None
    assert tracker.feed(np.full(9000, np.nan)) is None
    assert tracker.feed(np.full(90000, 0.5)) is None
    assert tracker.feed(tone(220) + 0.5) == pytest.approx(220, abs=0.01)


@pytest.mark.parametrize(
    "sound",
    [
        np.zeros(RATE),
        *(noise(4, slope, 0.1) for slope in range(3)),
        hum(50, 2),
        hum(60.1, 2, range(1, 8)),
    ],
    ids=["silence", "white", "pink", "brown", "hum", "buzz"],
)
def test_no_note_gives_no_reading(sound):
    assert np.isnan(track(sound)[1]).all()


@pytest.mark.parametrize("key", [31, 35])
@pytest.mark.parametrize("loudness", [0.1, 0.01])
def test_g1_and_b1_are_not_taken_for_hum(key, loudness):
    assert worst_cents(tone(key_hertz(key), loudness=loudness), key_hertz(key)) < 0.1


@pytest.mark.parametrize("before", [41.2, 77.8, 110, 164.8, 247])
def test_a_new_note_is_shown_quickly(before):
    assert settling_seconds(tone(before), 82.4) <= 0.13


def test_the_octave_holds_while_the_fundamental_dies_first():
    time = np.arange(3 * RATE) / RATE
    low, high = (tone(110, 3, [k]) for k in (1, 2))
    assert worst_cents(low * np.exp(-4 * time) + high * np.exp(-0.5 * time), 110) < 1


def test_a_note_that_fades_into_hum_leaves_no_wrong_reading():
    time = np.arange(3 * RATE) / RATE
    shown = track(tone(196, 3) * np.exp(-3 * time) + hum(50, 3))[1]
    assert np.nanmax(cents_off(shown, 196)) < 50
    assert np.isnan(shown[-10:]).all()


def test_vibrato_keeps_its_depth():
    swing = 2 ** (40 * np.sin(2 * np.pi * 5.5 * np.arange(2 * RATE) / RATE) / 1200)
    cents = 1200 * np.log2(track(tone(330 * swing, 2))[1][10:] / 330)
    assert (cents.min(), cents.max()) == pytest.approx((-40, 40), abs=6)


@pytest.mark.parametrize("hertz", [98, 262, 587])
def test_a_sung_vowel(hertz):
    assert worst_cents(vowel(hertz, (300, 870, 2240)), hertz) < 50
