"""Strings, the drone, the fine scale and played bends."""

import json

import numpy as np
import pytest
from PySide6.QtWidgets import QPushButton

from pitchcalc_gui.storage.codec import decode_step, encode_step
from pitchcalc_gui.ui.theme import LIGHT
from tests.drawn import dial_cents
from tests.signals import RATE, sung
from tests.ui.test_review import from_menu
from tests.ui.test_tuner import play, report
from tests.user import figure


def strings(user):
    row = user["tunerPreset"].parentWidget()
    return [b.text() for b in row.findChildren(QPushButton) if b.isVisible() and b.text() != "Lock"]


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
    ("hertz", "note", "words"),
    [
        (77.78, "E♭2", "Tighten the string, up to E2"),
        (207.65, "G♯3", "Loosen the string, down to G3"),
    ],
)
def test_a_far_off_string_says_which_way_to_turn(user, hertz, note, words):
    user.tab(3)
    user.choose("tunerPreset", "guitar")
    user.model.hear(hertz)
    assert (user.read("tunerNote"), user.read("tunerRemark")) == (note, words)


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
    user.model.hear(246.942)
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
    user.type("tunerLock", "A2")
    user.choose("droneChord", chord)
    user.choose("dronePure", pure)
    assert user.model.state.drone_hertz == pytest.approx(110 * np.array(ratios))


def test_a_player_can_be_judged_by_the_pure_interval_above_the_drone(user):
    user.tab(3)
    user.type("droneNote", "A3")
    user.tick("Judge by pure intervals above it")
    user.model.hear(550.0)
    assert (user.read("tunerNote"), user.read("verdict")) == ("C♯5", "✓ In tune, 0.0 ¢")
    assert "pure major third above the drone" in user.read("against")


def test_the_gauge_zooms(user):
    user.tab(3)
    user.setting("zone", "0.5")
    from_menu(user, "gaugeScale", "±3 ¢")
    user.model.hear(440 * 2 ** (1.5 / 1200))
    assert dial_cents(user["gauge"], LIGHT.off).mean() == pytest.approx(25, abs=1)
    assert dial_cents(user["gauge"], LIGHT.band).max() == pytest.approx(50 / 6, abs=0.6)


def test_a_bend_and_release_on_any_fret_leaves_its_held_pitch(user):
    user.tab(2)
    user.click("Full step")
    for hertz, cents in ((293.66, 210), (330, 185)):
        curve = np.interp(np.arange(2 * RATE) / RATE, [0.3, 0.6, 1.2, 1.5], [0, cents, cents, 0])
        play(user, np.r_[sung(curve, hertz), np.zeros(RATE // 3)])
    held = [each.result_cents for each in user.window.listener.listening.bends.attempts]
    assert held == pytest.approx([210, 185], abs=1)
    assert figure(user.read("bendResult")) == pytest.approx(185, abs=1)
    assert (round(figure(user.read("verdict"))), "flat" in user.read("verdict")) == (15, True)
