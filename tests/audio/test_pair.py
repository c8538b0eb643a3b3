import numpy as np
import pytest

from pitchcalc_gui.audio.pair import PairTracker
from tests.pairs import beating, mixed, pair_readings
from tests.rooms import decaying, reverberant
from tests.signals import RATE, cents_off, key_hertz, noise, sung, swing, tone


@pytest.mark.parametrize(
    ("keys", "decibels", "rate"),
    [((43, 45), 0, RATE), ((62, 66.3), 6, 48000), ((55, 62), -6, 16000), ((73, 84), 0, 96000)],
)
def test_both_notes_and_their_interval(keys, decibels, rate):
    low, high = key_hertz(np.array(keys))
    sound = mixed(tone(low, 1.5, rate=rate), tone(high, 1.5, rate=rate), decibels=decibels)
    found = pair_readings(sound, rate)
    assert cents_off(found, [low, high]).max() < 1
    assert cents_off(found[:, 1] / found[:, 0], high / low).max() < 0.3


@pytest.mark.parametrize(
    ("low", "ratio", "rate"),
    [
        (415, (1, 1), 1.5),
        (220, (1, 1), 0.5),
        (440, (1, 1), 15),
        (110, (2, 1), 2.5),
        (196, (2, 1), -1),
        (220, (3, 2), -0.7),
        (175, (5, 4), 7),
        (130, (3, 1), 2),
    ],
)
def test_beats_through_decay_noise_and_a_room(low, ratio, rate):
    found = pair_readings(beating(low, ratio, rate, hard=True)[1], from_seconds=3)
    assert found @ (-ratio[0], ratio[1]) == pytest.approx(rate, abs=0.1)


def test_stiff_strings_are_heard_by_their_real_beats():
    low, high, stiffness = 220, 329.6, 3e-4
    stretched = [
        f * k * np.sqrt((1 + stiffness * k * k) / (1 + stiffness)) for f, k in ((low, 3), (high, 2))
    ]
    found = pair_readings(
        mixed(*(tone(f, 3, stiffness=stiffness) for f in (low, high))), from_seconds=2.5
    )
    assert found @ (-3, 2) == pytest.approx(stretched[1] - stretched[0], abs=0.05)


def test_the_swell_has_a_trough_for_each_beat():
    tracker = PairTracker(RATE)
    tracker.feed(beating(220, (3, 2), 4)[1])
    swell = np.array(tracker.heard.swell)
    assert np.count_nonzero(np.diff(swell < 0.6)) / 2 == pytest.approx(len(swell) / 25, abs=1)


def test_a_note_is_followed_as_it_fades_beside_the_other():
    found = pair_readings(mixed(tone(294, 2), decaying(tone(370, 2), 1.8)))
    assert cents_off(found, [294, 370]).max() < 2


@pytest.mark.parametrize(
    "sound",
    [
        lambda: tone(98, 2),
        lambda: tone(330, 2, (1, 3, 5, 7)),
        lambda: tone(110, 2, range(2, 12)),
        lambda: mixed(tone(220, 2), tone(440, 2)),
        lambda: sung(swing(20, seconds=3)),
        lambda: sung(swing(100, seconds=3)),
        lambda: reverberant(sung(swing(150, seconds=3), 220)),
        lambda: sung(np.repeat([0, 400, 700, 200], RATE // 2)),
        lambda: mixed(*(tone(key_hertz(key), 2) for key in (60, 64, 67))),
        lambda: noise(2),
        lambda: np.full(RATE, np.nan),
    ],
)
def test_what_is_not_two_notes(sound):
    assert np.isnan(pair_readings(sound())).all()
