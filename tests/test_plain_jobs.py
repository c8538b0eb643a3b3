"""Whole plain jobs, through the real window, its keys, and the virtual microphone."""

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.features.review.test_music import say_d_major
from tests.pulse import RATE, needs_pulse
from tests.signals import key_hertz, tone


def held(key, cents=0, seconds=20):
    return tone(key_hertz(key + cents / 100), seconds, range(1, 7), rate=RATE)


def tune(keys, seconds=0.45):
    quiet = np.zeros(RATE // 20)
    return np.concatenate([np.r_[held(key, 0, seconds), quiet] for key in keys])


def test_the_calculators_worked_examples(user):
    def ask(tab, *texts):
        user.press(f"Ctrl+{tab}")
        for text in texts:
            QTest.keyClicks(QApplication.focusWidget(), text)
            user.press("Tab")
            while not isinstance(QApplication.focusWidget(), QLineEdit):
                user.press("Tab")
        name = ("frequencies", "ratio", "bend")[tab - 1]
        return user.read(f"{name}Result"), user.read("verdict")

    assert ask(1, "440", "442") == ("+7.85 ¢", "▲ 7.85 ¢ sharp")
    assert ask(1, "440", "+30c")[0] == "447.69 Hz"
    assert ask(2, "3:2") == ("701.96 ¢", "✓ Fifth in tune, +1.96 ¢")
    assert ask(3, "440", "490") == ("+186.33 ¢", "▼ 13.67 ¢ flat of a full step")


@needs_pulse
@pytest.mark.parametrize(
    ("instrument", "key", "name"),
    [("bass", 28, "E1"), ("guitar", 45, "A2"), ("violin-pure", 69, "A4")],
)
def test_a_string_is_tuned_from_far_off(pulse, user, until, instrument, key, name):
    user.press("Ctrl+4")
    user.choose("tunerPreset", instrument)
    user.press("Ctrl+L")
    until(lambda: user.listener.recent.readings)
    for cents, words in ((-130, "Too low"), (40, "Too high"), (0, "In tune")):
        pulse.play(held(key, cents))
        until(lambda words=words: words in user.read("verdictWords") + user.read("verdict"))
        assert user.read("tunerNote") == name


def record(user, pulse, until, sound):
    session = user.review.session
    user.press("Ctrl+R")
    until(lambda: session.recording and session.seconds)
    pulse.play(sound)
    until(lambda: session.notes and not pulse.is_playing and np.isnan(session.line[-15:]).all())
    user.press("Ctrl+R")
    until(lambda: not session.recording)


@needs_pulse
def test_a_scale_is_recorded_practised_and_recorded_again(pulse, user, until):
    user.press("Ctrl+5")
    say_d_major(user)
    record(user, pulse, until, tune([62, 64, 65.4, 67, 69, 71, 73, 74]))
    assert (user.read("takeSummary"), user.read("advice0")) == (
        "7 of 8 notes in tune",
        "F♯ is too low, in bar 1.",
    )
    user.click("adviceButton0")
    pulse.play(held(64))
    until(lambda: user.read("practiceNote") == "F♯4")
    pulse.play(held(65.4))
    until(lambda: "Too low" in user.read("verdictWords"))
    pulse.play(held(66))
    until(lambda: user.read("verdict") == "Press Record")
    pulse.hush()
    record(user, pulse, until, tune([62, 64, 66, 67]))
    assert (user.read("takeSummary"), user.read("takeGains")) == (
        "4 of 4 notes in tune",
        "In tune now: F♯.",
    )


@needs_pulse
def test_a_class_of_three(pulse, user, until):
    user.press("Ctrl+5")
    user.click("Round the room…")
    user["players"].setPlainText("Ann, clarinet\nBo, alto sax\nCy, flute")
    user.click("Record now", user["playersWindow"])
    user.activate()
    session = user.review.session
    until(lambda: session.seconds)
    for player, (key, cents) in enumerate(((70, 25), (58, 0), (69, 0))):
        pulse.play(held(key, cents))
        until(lambda n=player: any(each.counted and each.player == n for each in session.notes))
        pulse.hush()
        until(lambda: np.isnan(session.line[-15:]).all())
        user.press("N")
    until(lambda: not session.recording)
    assert user.table("playerGrid") == [
        ["Ann", "C", "▲ Too high, 25 ¢"],
        ["Bo", "G", "✓ In tune"],
        ["Cy", "B♭", "✕ A, not B♭"],
    ]
