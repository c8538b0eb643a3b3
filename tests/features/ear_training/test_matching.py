"""Match the note and Match the interval, with their live needle."""

import numpy as np

from tests.signals import RATE, sung, swing, tone
from tests.voices import talk


def sing(hear, hertz, cents=0, seconds=1.0):
    hear(sung(swing(30, seconds=seconds) + cents, hertz), np.zeros(RATE // 4))


def test_a_miss_says_which_way_and_the_level_says_what_is_found(user, hear):
    user["trainMatch"].trigger()
    exercise = user["matchIt"]
    sing(hear, exercise.sounded[0])
    assert user.read("matchItRemark") == "♪"  # its own note is no answer
    user.playback.close()
    hear(tone(exercise.sounded[0] * 2 ** (-1.3 / 12), 1))
    assert user.read("matchItRemark") == "▼ Too low, 130 ¢ flat"
    sing(hear, exercise.sounded[0] / 2, 8, 2)
    assert user.read("matchItRemark").startswith("✓ In tune")
    user.click("Next", exercise)
    user.choose("matchItLevel", "zone")
    user.playback.close()
    hear(tone(exercise.sounded[0] * 2 ** (0.08 / 12), 1))
    assert user.read("matchItRemark") == "▲ Too high, 8 ¢ sharp"
    for _ in range(4):
        user.click("Skip", exercise)
    assert user.read("matchItPrompt") == "1 of 5 found"
    assert "✕ 8 ¢ sharp" in user.read("matchItLines")


def test_an_interval_may_be_sung_on_any_note(user, hear):
    user["trainInterval"].trigger()
    first, second = user["matchInterval"].sounded
    user.playback.close()
    hear(talk(), tone(200, 1))
    assert user.read("matchIntervalRemark") == "Now the second note"
    hear(tone(200 * second / first, 1))
    assert user.read("matchIntervalRemark").startswith("✓ In tune")


def test_another_round_counts_afresh(user, hear):
    user["trainMatch"].trigger()
    exercise = user["matchIt"]
    user.playback.close()
    sing(hear, exercise.sounded[0], 0, 2)
    user.click("Next", exercise)
    for _ in range(4):
        user.click("Skip", exercise)
    user.click("Another round", exercise)
    for _ in range(5):
        user.click("Skip", exercise)
    assert user.read("matchItPrompt") == "0 of 5 found"
