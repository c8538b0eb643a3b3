"""The Tuner follows an instrument's strings, through the real analyser."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtTest import QTest

from pitchcalc_gui.core.note import Note
from tests.features.tuner.test_practice import strings
from tests.pairs import mixed
from tests.signals import RATE, key_hertz, noise, sung, tone
from tests.user import figure

GAP = np.zeros(RATE // 2)


def pluck(key, seconds=0.8):
    return np.r_[tone(key_hertz(key), seconds), GAP]


def shown(user):
    return user.read("tunerNote"), user.read("verdictWords")


def choose(user, instrument):
    user.tab(3)
    user.choose("tunerPreset", instrument)


@pytest.mark.parametrize("key", [21, 24, 28, 31, 35, 96, 108])
def test_a_single_note_at_either_end_gets_its_verdict(user, hear, key):
    user.tab(3)
    hear(tone(key_hertz(key - 0.12), 2.5))
    assert user.model.deviation.nearest.note.midi == key
    assert user.read("verdictWords") == "▼ Too low"
    assert figure(user.read("verdict")) == pytest.approx(12, abs=0.5)


def test_a_string_wound_too_far_is_still_that_string(user, hear):
    choose(user, "guitar")
    hear(sung(np.interp(np.arange(4 * RATE) / RATE, [0.5, 3.5], [-30, 320]), key_hertz(55)))
    assert shown(user) == ("G3", "▲ Too high: loosen")


@pytest.mark.parametrize("step", [0.4, 0.8])
def test_it_stays_through_fresh_plucks_until_another_is_plainly_played(user, hear, step):
    choose(user, "guitar")
    for key in np.arange(55.3, 58.6, step):
        hear(pluck(key))
        assert shown(user) == ("G3", "▲ Too high: loosen"), key
    hear(pluck(49.8))
    assert shown(user) == ("D3", "▼ Too low: tighten")
    hear(pluck(key))
    assert shown(user) == ("G3", "▲ Too high: loosen")


def test_a_guitar_that_is_a_little_flat_is_tuned_string_by_string(user, hear):
    choose(user, "guitar")
    for key, name in zip((40, 45, 50, 55, 59, 64), strings(user), strict=True):
        hear(pluck(key - 0.6))
        assert shown(user) == (name, "▼ Too low: tighten")
        hear(pluck(key, 1.4))
    assert all(each.startswith("✓") for each in strings(user))


def test_a_clicked_string_is_judged_however_far_off(user, hear):
    choose(user, "guitar")
    user.click("A2")
    hear(pluck(40))
    assert shown(user) == ("A2", "▼ Too low: tighten")
    assert figure(user.read("verdict")) == pytest.approx(500, abs=1)


def test_talk_leaves_no_order(user, hear):
    choose(user, "guitar")
    for hertz, glide in ((120, -300), (140, 200), (110, -250), (135, -90)):
        hear(sung(np.linspace(0, glide, RATE // 4), hertz), GAP[: RATE // 8])
        assert user.read("verdictWords") == ""


def test_a_scale_without_its_note_does_not_move_a_string(user, hear, tmp_path):
    (path := tmp_path / "seven.scl").write_text("Seven\n7\n9/8\n5/4\n4/3\n3/2\n5/3\n7/4\n2/1\n")
    user.window.open_file(path)
    choose(user, "guitar")
    hear(pluck(59))
    assert (user.read("tunerNote"), user.read("verdict")) == ("B3", "✓ In tune, 0.0 ¢")


@pytest.mark.parametrize(
    ("low", "high", "words"),
    [
        (55, 67.25, "▲ The G4 is too high"),
        (55, 66.8, "▼ The G4 is too low"),
        (49.8, 62, "▼ The D3 is too low"),
        (64, 64.15, "▲ One E string is too high"),
    ],
)
def test_a_course_names_the_string_to_move(user, hear, low, high, words):
    choose(user, "guitar-12")
    hear(mixed(tone(key_hertz(low), 2.5), tone(key_hertz(high), 2.5)), GAP)
    assert user.read("verdictWords") == words


def test_a_stiff_string_is_not_taken_for_a_course_that_is_off(user, hear):
    choose(user, "guitar-12")
    hear(tone(key_hertz(55), 2.5, range(1, 9), stiffness=0.0008))
    assert user.read("tunerNote") == "G3"
    assert user.read("verdict").startswith("✓ In tune")


def test_a_course_that_beats_is_not_in_tune_inside_the_zone(user, hear):
    choose(user, "guitar-12")
    hear(mixed(tone(key_hertz(63.985), 4), tone(key_hertz(64.03), 4)))
    assert user.read("verdictWords") == "▲ One E string is too high"
    assert "beats a second" in user.read("against")
    assert "✓E4" not in strings(user)


@pytest.mark.parametrize(
    ("cents", "note", "words"),
    [
        ((0, 0), "D4 + A4", ""),
        ((6, 0), "D4", "▲ The D is too high"),
        ((0, -9), "A4", "▼ The A is too low"),
    ],
)
def test_a_double_stop_is_judged_against_the_pure_fifth(user, hear, cents, note, words):
    choose(user, "violin-pure")
    low, high = np.array([440 / 1.5, 440]) * 2 ** (np.array(cents) / 1200)
    hear(mixed(tone(low, 2.5), tone(high, 2.5)))
    assert shown(user) == (note, words)
    assert ("✓D4" in strings(user)) == (not words)


@pytest.mark.parametrize("start_seconds", [0.06, 0.12])
def test_a_bend_that_begins_at_once_is_measured_from_its_pluck(user, hear, start_seconds):
    user.tab(2)
    user.click("Full step")
    time = np.arange(3 * RATE // 2) / RATE
    hear(GAP, sung(np.interp(time, [start_seconds, start_seconds + 0.25], [0, 200]), 293.66), GAP)
    assert user.model.page.bends.attempts[-1].result_cents == pytest.approx(200, abs=5)


def test_a_top_string_that_dies_at_once_is_heard_and_its_thud_is_no_note(user, hear):
    user.tab(3)
    string = tone(key_hertz(105), 1.5, [1]) * 10 ** (-9 * np.arange(3 * RATE // 2) / RATE)
    hear(GAP, string + tone(66, 1.5, loudness=0.001) + tone(148, 1.5, loudness=0.001))
    assert user.read("tunerNote") != "?"
    assert user.model.page.traced.notes[0].deviation.nearest.name == "A7"


def test_a_syllable_that_nearly_holds_its_pitch_leaves_the_last_order(user, hear):
    choose(user, "guitar")
    hear(pluck(56.3), sung(np.linspace(0, -35, RATE * 2 // 5), 98), GAP)
    assert shown(user) == ("G3", "▲ Too high: loosen")


def test_the_last_verdict_does_not_pass_to_another_instrument(user, hear):
    choose(user, "guitar")
    hear(pluck(56))
    user.choose("tunerPreset", "harpsichord")
    assert user.read("verdict") == "Play C4"


def test_a_new_a4_takes_the_ticks_away_and_moves_every_string(user, hear):
    choose(user, "violin-equal")
    hear(pluck(69, 1.4))
    assert "✓A4" in strings(user)
    user.setting("a4", "392")
    assert "✓A4" not in strings(user)
    hear(pluck(74, 1.4))
    assert strings(user) == ["G3", "D4", "A4", "✓E5"]


def test_one_string_of_a_course_may_split_its_own_partials(user, hear):
    choose(user, "guitar-12")
    hear(mixed(tone(110, 3), 0.5 * tone(218.8, 3, [1])))
    assert user.read("tunerNote") == "A2"
    assert not user.model.live.together


def test_the_partner_of_a_locked_string_is_not_to_be_tightened(user, hear):
    choose(user, "guitar-12")
    user.model.load(
        replace(user.model.state, tuner=replace(user.model.state.tuner, lock=Note.from_midi(67)))
    )
    hear(pluck(55))
    assert shown(user)[1] == "Is this the G4 string?"
    hear(pluck(62))
    assert shown(user) == ("G4", "▼ Too low: tighten")


def test_a_slack_string_is_not_taken_for_the_one_just_tuned(user, hear):
    choose(user, "bass")
    hear(pluck(28, 2), pluck(30.1, 2))
    assert shown(user)[1].startswith("Is this the")
    assert "✓E1" in strings(user)


def test_a_string_far_from_the_last_pluck_and_nearer_another_is_asked_about(user, hear):
    choose(user, "bass")
    hear(pluck(34.3, 2), pluck(36.4, 2))
    assert shown(user)[1].startswith("Is this the")


def test_a_course_stays_out_of_tune_when_its_good_string_rings_on_alone(user, hear):
    choose(user, "guitar-12")
    dying = np.interp(np.arange(6 * RATE) / RATE, (2, 2.5), (0.8, 0))
    hear(0.5 * tone(key_hertz(45), 6) + 0.5 * dying * tone(key_hertz(56.7), 6))
    assert user.read("tunerNote") == "A3"
    assert "too low" in user.read("verdictWords")
    assert "✓A2" not in strings(user)
    hear(GAP, pluck(45, 2))
    assert user.read("verdict").startswith("✓ In tune")


@pytest.mark.parametrize("mains", [50, 60])
def test_hum_after_a_course_is_no_pair_of_strings(user, hear, mains):
    choose(user, "guitar-12")
    room = noise(7, loudness=0.001) + sum(
        tone(mains * k, 7, [1], loudness=0.001 / min(k, 2)) for k in (1, 2, 3)
    )
    hear(room + np.r_[tone(key_hertz(40), 2), np.zeros(5 * RATE)])
    assert user.read("verdict").startswith("✓ In tune")
    assert "✓E2" in strings(user)


@pytest.mark.parametrize("key", [40, 45, 50, 55])
@pytest.mark.parametrize("cents", [-60, 60])
def test_damping_a_string_leaves_its_verdict(user, hear, key, cents):
    choose(user, "guitar")
    time = np.arange(2 * RATE) / RATE
    string = sung(np.interp(time, (1.5, 1.65), (0, cents)), key_hertz(key))
    hear(string * 10 ** np.interp(time, (1.5, 1.6, 2), (0, -0.6, -1.5)), GAP)
    assert user.read("verdict").startswith("✓ In tune")


def test_a_string_that_is_first_heard_a_tone_high_may_be_the_next_one_slack(user, hear):
    choose(user, "guitar")
    hear(pluck(47))
    assert shown(user)[1] == "Is this the A2 string?"


def test_a_doubted_string_is_named_by_the_note_that_it_nears(user, hear):
    choose(user, "bass")
    for key in (30.3, 31.2, 32.2):
        hear(pluck(key, 1.5))
    assert shown(user)[1] == "Is this the A1 string?"


@pytest.mark.parametrize("cents", [-50, 30])
def test_a_unison_stays_out_of_tune_when_its_bad_string_dies_first(user, hear, cents):
    choose(user, "guitar-12")
    fading = np.interp(np.arange(3 * RATE) / RATE, (1, 1.3), (1, 0))
    hear(tone(key_hertz(59), 3) + fading * tone(key_hertz(59 + cents / 100), 3), GAP)
    assert user.read("verdictWords").endswith(f"B string is too {'low' if cents < 0 else 'high'}")
    hear(pluck(59, 2))
    assert user.read("verdict").startswith("✓ In tune")


def test_a_string_that_slips_as_it_ends_loses_its_tick(user, hear):
    choose(user, "guitar")
    hear(sung(np.interp(np.arange(2 * RATE) / RATE, (1.3, 1.5), (0, -20)), key_hertz(55)), GAP)
    hear(pluck(59, 1.5))
    assert [each for each in strings(user) if "✓" in each] == ["✓B3"]


def test_a_good_string_plucked_again_while_it_rings_is_judged_afresh(user, hear):
    choose(user, "guitar-12")
    dying = np.interp(np.arange(6 * RATE) / RATE, (2, 2.5), (0.8, 0))
    hear(0.2 * (tone(key_hertz(45), 6) + dying * tone(key_hertz(56.7), 6)), pluck(45, 2))
    assert user.read("verdict").startswith("✓ In tune")


def wound(*keys):
    """A pluck from each key to the next, and then one on the last."""
    line = np.arange(2 * RATE) / RATE
    plucks = (
        sung(np.interp(line, (0.5, 1.7), (0, 100 * (b - a))), key_hertz(a))
        for a, b in pairwise(keys)
    )
    return (*(np.r_[each, GAP] for each in plucks), pluck(keys[-1], 1.5))


def test_a_slack_string_that_begins_just_above_a_tuned_one_is_found(user, hear):
    choose(user, "bass")
    hear(pluck(38, 1.5), *wound(39, 40.5, 42, 43))
    assert strings(user) == ["E1", "A1", "✓D2", "✓G2"]


def test_a_string_that_is_tightened_from_too_high_may_be_the_next_one(user, hear):
    choose(user, "guitar-12")
    *winding, last = wound(50.5, 51.7)
    hear(*winding)
    assert shown(user)[1] == "Is this the E3 string?"
    hear(last, pluck(52, 1.5))
    assert [each for each in strings(user) if "✓" in each] == ["✓E3"]


@pytest.mark.parametrize(("typed", "key"), [("clar", "clarinet"), ("viola", "viola-pure")])
def test_an_instrument_is_found_by_typing_its_name(user, typed, key):
    user.tab(3)
    QTest.keyClicks(user["tunerPreset"], typed)
    assert user["tunerPreset"].currentData() == key
