"""Strings, the drone, the fine scale and played bends."""

import json
from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton

from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.storage.codec import decode_step, encode_step
from pitchcalc_gui.workbench.theme import LIGHT
from tests.drawn import dial_cents
from tests.features.review.test_review import from_menu
from tests.microphone import play, report
from tests.signals import RATE, key_hertz, sung
from tests.user import figure


def strings(user):
    buttons = user["strings"].findChildren(QPushButton)
    return [b.text() for b in buttons if b.isVisible()]


def test_a_string_is_ticked_only_once_it_has_been_held_in_tune(user):
    user.tab(3)
    user.choose("tunerPreset", "bass")
    for hertz, count, wanted in (
        (30.9, 60, "E1"),
        (41.2, 20, "E1"),
        (41.2, 30, "✓E1"),
        (42, 60, "E1"),
    ):
        for _ in range(count):
            report(user, hertz)
        assert strings(user)[0] == wanted


@pytest.mark.parametrize(
    ("preset", "key", "note", "words"),
    [
        ("violin-equal", 61.3, "D4", "▼ Too low: tighten"),
        ("violin-equal", 62.06, "D4", "▲ Too high: loosen"),
        ("violin-equal", 62.04, "D4", ""),
        ("violin-equal", 60.01, "D4", "▼ Too low: tighten"),
        ("violin-equal", 59.95, "D4", "Is this the D4 string?"),
        ("violin-equal", 67.1, "A4", "Is this the A4 string?"),  # or the G string's harmonic
        ("guitar-dadgad", 40, "D2", "▲ Too high: loosen"),
        ("guitar", 67, "E4", "Is this the E4 string?"),
        ("guitar-dadgad", 56.1, "A3", "Is this the A3 string?"),  # halfway from G3
        (0, 61.8, "D4", "▼ Too low"),
    ],
)
def test_plain_words_say_what_to_do(user, preset, key, note, words):
    user.tab(3)
    user.choose("tunerPreset", preset)
    user.hear(key_hertz(key))
    assert (user.read("tunerNote"), user.read("verdictWords")) == (note, words)
    assert ("may be another" in user.read("against")) == words.endswith("?")


def test_a_chosen_string_is_also_tuned_by_its_harmonic(user):
    user.tab(3)
    user.choose("tunerPreset", "guitar")
    user.click("E2")
    user.hear(key_hertz(52.02))
    assert (user.read("tunerNote"), user.read("verdict")) == ("E3", "✓ In tune, +2.0 ¢")


def test_each_saddle_has_its_own_result(user, monkeypatch):
    def capture(hertz, button):
        if hertz:
            report(user, *[None] * 10, *[hertz] * 30)
        user.click(f"Capture the {button}")
        table = user["saddleResults"].model()
        return [table.index(row, 1).data() for row in range(3)]

    monkeypatch.setattr(SoundProcess, "send", lambda *_, **__: None)
    user["setSaddles"].trigger()
    user.click("Listen", user["saddles"])
    capture(164.81, "harmonic")
    assert capture(None, "fretted note")[0].endswith("Now play the fretted note.")
    assert user.read("saddlesHint") == "Play the note first, then capture it."
    capture(165.6, "fretted note")
    assert capture(255.0, "harmonic")[1] == ""
    assert "twelfth fret" in user.read("saddlesHint")
    capture(220.2, "harmonic")
    assert capture(219.7, "fretted note") == [
        "The twelfth fret is 8.3 ¢ sharp: move the saddle away from the neck.",
        "The twelfth fret is 3.9 ¢ flat: move the saddle toward the neck.",
        "",
    ]
    assert (user.read("verdict"), "harmonic" in user.read("against")) == ("▼ 3.9 ¢ flat", True)
    user["saddles"].close()
    assert ("saddle" in user.read("against"), user.read("frequency2")) == (False, "442")


def test_a_set_that_is_edited_under_a_capo_is_moved_only_once(user):
    user.tab(3)
    user.choose("tunerPreset", "bass")
    user.type("capo", "2")
    for _ in range(2):
        user.choose("tunerPreset", "edit")
        assert user.read("setStrings").split() == ["E1", "A1", "D2", "G2"]
        user.click("Save")
        assert (strings(user), user.read("capoShown")) == (["F♯1", "B1", "E2", "A2"], "Capo 2")


def test_a_capo_moves_every_string(user):
    user.tab(3)
    user.choose("tunerPreset", "guitar-dadgad")
    user.type("capo", "2")
    assert strings(user) == ["E2", "B2", "E3", "A3", "B3", "E4"]


def test_an_own_set_is_kept_and_travels_by_value(user, start):
    user.tab(3)
    user.choose("tunerPreset", "edit")
    user.fill(setTitle="<Sweet>", setStrings="E2 -2c, C4 B3-4,5 ¢")
    user.click("Save")
    user.activate()
    user.hear(246.942)
    assert (strings(user), user.read("verdict")) == (["E2", "C4", "B3"], "✓ In tune, +4.5 ¢")
    step = decode_step(json.loads(json.dumps(encode_step(user.model.step))))
    assert step.state.tuner.own.offsets == (-2, 0, -4.5)
    user.choose("tunerPreset", "guitar")
    user.quit()
    assert start()["tunerPreset"].findText("<Sweet>") > 0


@pytest.mark.parametrize(
    ("chord", "pure", "ratios"),
    [
        ("minor", True, [1, 1.2, 1.5]),
        ("seventh", True, [1, 1.25, 1.5, 1.75]),
        ("fifth", False, [1, 1.498307]),
    ],
)
def test_the_drone_follows_the_lock(user, chord, pure, ratios):
    user.tab(3)
    user.type("tunerLock", "A2")
    user.choose("droneChord", chord)
    user.choose("dronePure", pure)
    assert user.model.state.drone_hertz == pytest.approx(110 * np.array(ratios))


def test_pure_intervals_judge_only_while_the_drone_sounds(user, start, monkeypatch):
    monkeypatch.setattr(SoundProcess, "send", lambda *_, **__: None)
    user.tab(3)
    user.type("droneNote", "A3")
    user["drone"].trigger()
    user.tick("Judge by pure intervals above it")
    user.hear(550.0)
    assert (user.read("tunerNote"), user.read("verdict")) == ("C♯5", "✓ In tune, 0.0 ¢")
    assert "pure major third above the drone" in user.read("against")
    user["drone"].trigger()
    assert user.read("verdict") == "▼ 13.7 ¢ flat"
    user.quit()
    user = start()
    user.hear(key_hertz(73))
    assert user.read("verdict") == "✓ In tune, 0.0 ¢"
    user["drone"].trigger()
    assert user.read("verdict") == "▲ 13.7 ¢ sharp"


@pytest.mark.parametrize("size", [(900, 470), (1120, 700)])
def test_no_pop_up_covers_the_verdict(user, monkeypatch, size):
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(0, 0, *size))
    user.window.setGeometry(0, 0, *size)
    user.tab(3)
    report(user, *[445.11] * 30)
    QTest.qWait(20)
    buttons = [
        b for b in user.window.findChildren(QPushButton) if b.isVisible() and "▾" in b.text()
    ]
    boxes = [each for each in user.window.findChildren(QComboBox) if each.isVisible()]
    bar = user.window.menuBar()
    openers = [b.click for b in buttons] + [each.showPopup for each in boxes]
    openers += [partial(bar.setActiveAction, each) for each in bar.actions()]
    assert len(openers) >= 15
    for open_it in openers:
        open_it()
        popup = QApplication.activePopupWidget()
        for name in ("verdict", "verdictWords"):
            words = QRect(user[name].mapToGlobal(QPoint()), user[name].size())
            assert not popup.geometry().intersects(words), open_it
        popup.close()


def test_the_gauge_zooms(user):
    user.tab(3)
    user.setting("zone", "0.5")
    from_menu(user, "gaugeScale", "±3 ¢")
    user.hear(440 * 2 ** (1.5 / 1200))
    assert dial_cents(user["gauge"], LIGHT.off).mean() == pytest.approx(25, abs=1)
    assert dial_cents(user["gauge"], LIGHT.band).max() == pytest.approx(50 / 6, abs=0.6)


def test_a_bend_and_release_on_any_fret_leaves_its_held_pitch(user):
    user.tab(2)
    user.click("Full step")
    for hertz, cents in ((293.66, 210), (330, 185)):
        curve = np.interp(np.arange(2 * RATE) / RATE, [0.3, 0.6, 1.2, 1.5], [0, cents, cents, 0])
        play(user, np.r_[sung(curve, hertz), np.zeros(RATE // 3)])
    held = [each.result_cents for each in user.model.page.bends.attempts]
    assert held == pytest.approx([210, 185], abs=1)
    assert figure(user.read("bendResult")) == pytest.approx(185, abs=1)
    assert (round(figure(user.read("verdict"))), "flat" in user.read("verdict")) == (15, True)
    assert figure(user.read("bendMidiHint")) == pytest.approx(185, abs=1)
    assert figure(user.read("bendMidi")) == pytest.approx(8192 * 1.925, abs=41)


@pytest.mark.parametrize("tab", [2, 3])
def test_talk_leaves_the_last_verdict_alone(user, tab):
    user.tab(tab)
    if tab == 3:
        user.choose("tunerPreset", "violin-equal")
    bend = np.interp(np.arange(RATE) / RATE, [0.3, 0.5], [0, 80])
    play(user, np.r_[sung(bend, 293.66), np.zeros(RATE // 3)])
    verdict, page = user.read("verdict"), user.model.page
    marks = list(page.traced.notes if tab == 3 else page.bends.attempts)
    for hertz, glide in ((120, -300), (140, 200), (110, -250)):
        play(user, np.r_[sung(np.linspace(0, glide, RATE // 4), hertz), np.zeros(RATE // 8)])
    assert user.read("verdict") == verdict
    assert marks and list(page.traced.notes if tab == 3 else page.bends.attempts) == marks
    play(user, sung(np.zeros(RATE // 2)))
    assert user.read("verdict") != verdict


def test_a_nearest_note_beyond_any_goal_leaves_the_bend_tab_working(user, tmp_path):
    (path := tmp_path / "wide.scl").write_text("Wide\n1\n47999.")
    user.window.open_file(path)
    user.fill(bendOriginal="0.001", bendBent="1e9")
    user.click("targetNote")
    assert figure(user.read("bendGoal")) == 48000


def test_the_saddles_window_bears_a_live_note_on_another_tab_with_no_strings(user, monkeypatch):
    monkeypatch.setattr(SoundProcess, "send", lambda *_, **__: None)
    user["setSaddles"].trigger()
    user.click("Listen", user["saddles"])
    user.choose("tunerPreset", "voice")
    user.tab(0)
    report(user, *[442] * 30)
    assert "sharp" in user.read("verdict")
