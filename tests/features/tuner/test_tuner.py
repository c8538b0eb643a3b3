"""The window's answer to live pitches. test_sound.py sends real sound through it."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication, QMenu

from pitchcalc_gui.core import entries
from pitchcalc_gui.core.interval_sound import IntervalSound, Mode, is_half_typed
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.calculators.ui.capture import Capture
from pitchcalc_gui.features.tuner.ui.trace import Trace
from tests.microphone import play, report
from tests.signals import RATE, hum, sung, swing, tone
from tests.user import figure


def capture(user, *, first):
    user.window.findChild(Capture)._capture(first=first)


def test_the_note_does_not_flicker_between_neighbours(user):
    user.tab(3)
    names = []
    for cents in (45, 52, 48, 55, 70, 52, 48, 30):
        user.hear(440 * 2 ** (cents / 1200))
        names.append(user.read("tunerNote"))
    assert names == ["A4"] * 4 + ["B♭4"] * 3 + ["A4"]


def test_the_last_reading_fades(user):
    user.tab(3)
    user.hear(442.0)
    assert user.read("tunerFigures") == "442.00 Hz"
    user.hear(None)
    assert (user.read("tunerNote"), user["tunerNote"].isEnabled()) == ("A4", False)


@pytest.mark.parametrize(
    ("preset", "hertz", "note", "verdict"),
    [
        ("guitar", 77.78, "E2", "▼ 100.0 ¢ flat"),
        ("guitar-drop-d", 73.42, "D2", "✓ In tune, +0.1 ¢"),
        ("bass-5", 30.868, "B0", "✓ In tune, 0.0 ¢"),
        ("violin-pure", 660, "E5", "✓ In tune, 0.0 ¢"),
        ("violin-equal", 660, "E5", "✓ In tune, +2.0 ¢"),
        ("cello-pure", 65.406, "C2", "▲ 5.9 ¢ sharp"),
    ],
)
def test_strings(user, preset, hertz, note, verdict):
    user.tab(3)
    user.choose("tunerPreset", preset)
    user.hear(hertz)
    assert (user.read("tunerNote"), user.read("verdict")) == (note, verdict)


def test_a_lock_in_its_own_octave_or_any(user):
    user.tab(3)
    user.type("tunerLock", "A3")
    user.hear(415.3)
    assert (user.read("tunerNote"), user.read("verdict")) == ("A3", "▲ 1100.0 ¢ sharp")
    user.tick("Lock in any octave")
    assert (user.read("tunerNote"), user.read("verdict")) == ("A4", "▼ 100.0 ¢ flat")
    user.click("Lock")
    assert user.read("tunerNote") == "G♯4"


def test_a4_from_a_heard_note(user):
    user.tab(3)
    user.listener.recent.centres.extend([207.5] * 9)
    user.hear(207.5)
    user.click("Set A4")
    menu = user["tabs"].findChild(QMenu)
    assert [each.text() for each in menu.actions()] == [
        "That was G♯3: A4 = 439.68 Hz",
        "That was A3: A4 = 415 Hz",
    ]
    menu.actions()[1].trigger()
    menu.close()
    assert (user.read("tunerNote"), user.read("verdict")) == ("A3", "✓ In tune, 0.0 ¢")


def test_a_live_pitch_stands_in_for_the_second_and_leaves_the_fields(user):
    user.type("ratio", "5:4")
    user.hear(554.365)
    assert (user.read("ratioResult"), user.read("verdict")) == (
        "400.00 ¢",
        "▲ 13.7 ¢ sharp of your ratio",
    )
    assert "as entered" in user.read("against")
    assert (user.read("ratio"), user.read("frequency2")) == ("5:4", "550")


def test_the_tuners_reading_goes_to_history(user):
    user.tab(3)
    assert not user["calculate"].isEnabled()
    user.hear(221.0)
    user["calculate"].trigger()
    assert user["history"].model().index(0, 0).data() == "A3 → 221 Hz"


def test_a_pitch_that_cannot_be_played_says_so(user):
    user.type("frequency1", "5")
    user.click("First")
    assert "5 Hz cannot be played" in user.message
    assert not user["playFirst"].isChecked()


def test_the_octave_is_left_out_only_while_the_pitch_is_near_it(user):
    user.click("Frequency 1")
    for hertz in (880.0, 660.0):
        user.hear(hertz)
    assert user.read("verdict") == "▲ 702.0 ¢ sharp"


def test_a_live_ratio_is_stored_with_the_gauges_own_verdict(user):
    user.type("ratio", "5:4")
    user.hear(550.0)
    user["calculate"].trigger()
    user["historyCopy"].trigger()
    assert "386.313714\t1.25\tMajor third\tin tune" in QApplication.clipboard().text()


def test_a_capture_past_a_limit_says_so(user):
    user.type("ratio", "1000000:1")
    user.listener.recent.centres.append(2000.0)
    capture(user, first=True)
    assert "too high" in user.message


@pytest.mark.parametrize(
    ("text", "waits"),
    [("44", True), ("1,", True), ("441", False), ("880", False), ("110", False), ("A1", False)],
)
def test_which_typing_a_held_sound_waits_for(text, waits):
    state = entries.FREQUENCY_2.enter(State(), text)
    sounds = [
        IntervalSound(Mode.SECOND, 440, float(each.second_hertz)) for each in (State(), state)
    ]
    assert is_half_typed(text, state, *sounds) is waits


def test_a_note_fades_at_its_steady_pitch_not_its_release(user):
    user.tab(3)
    report(user, *[220.0] * 30, 222.0, 225.0)
    report(user, None)
    assert user.read("tunerFigures") == "220.00 Hz"


def test_a_captured_result_stays_until_the_next_note(user):
    report(user, *[880.0] * 30)
    capture(user, first=False)
    for hertz in (885.0, None):
        report(user, hertz)
        assert (user.read("frequenciesResult"), user["frequenciesResult"].isEnabled()) == (
            "+1200.00 ¢",
            True,
        )
    report(user, 440.0)
    assert user.read("frequenciesResult") == "0.00 ¢"


def test_undo_brings_the_fields_result_back_after_a_note_fades(user):
    user.type("frequency2", "880")
    for hertz in (660.0, None):
        user.hear(hertz)
    user.press("Ctrl+Z")
    assert (user.read("frequenciesResult"), user["frequenciesResult"].isEnabled()) == (
        "+7.85 ¢",
        True,
    )


def test_the_gauge_names_its_target_beside_a_notice(user):
    report(user, 445.0, clipped=True)
    assert "clipping" in user.read("against")
    assert "against Frequency 1" in user.read("against")


def test_a_vibrato_is_judged_captured_and_stored_by_its_centre(user):
    user.tab(3)
    play(user, sung(swing(60, seconds=1.14)))
    assert user.read("verdict").startswith("✓ In tune")
    assert user.read("tunerRemark") == "vibrato ±60 ¢, 5.5 a second"
    user["calculate"].trigger()
    assert abs(figure(user["history"].model().index(0, 1).data())) < 1
    capture(user, first=False)
    assert figure(user.read("frequency2")) == pytest.approx(440, abs=0.25)


def test_a_capture_after_a_slur_takes_the_new_note(user):
    play(user, sung(np.r_[np.zeros(RATE), np.full(RATE // 3, 100)]))
    capture(user, first=False)
    assert figure(user.read("frequency2")) == pytest.approx(466.16, abs=0.1)


def test_the_trace_marks_each_note(user):
    user.tab(3)
    play(user, sung(np.repeat([-500, -420, 3], RATE)))
    marks = user.window.findChild(Trace).marks
    assert [(m.deviation.nearest.name, round(m.deviation.cents)) for m in marks] == [
        ("E4", 0),
        ("F4", -20),
        ("A4", 3),
    ]


@pytest.mark.parametrize(("response", "cents"), [("Quick", 20), ("Steady", 0)])
def test_the_steady_response_ignores_a_brief_wobble(user, response, cents):
    user.tab(3)
    user["openListening"].trigger()
    user["steadyNeedle"].setChecked(response == "Quick")
    user.tick("Steady needle")
    report(user, *[440.0] * 38, *[445.11] * 2)
    assert figure(user.read("verdict")) == cents


@pytest.mark.parametrize(
    ("sound", "words"),
    [(hum(120, 1), "mains hum"), (tone(11000), "Too high"), (tone(21, 1), "Too low")],
    ids=["hum", "high", "low"],
)
def test_a_dropped_tone_is_explained(user, sound, words):
    user.tab(3)
    play(user, sound)
    assert words in user.read("against")
    assert user.read("tunerNote") == "–"


def test_a_lock_does_not_hide_another_note(user):
    user.tab(3)
    user.type("tunerLock", "A3")
    user.hear(554.37)
    assert [user.read(name) for name in ("tunerNote", "tunerFigures", "verdictWords")] == [
        "A3",
        "You are at 554.4 Hz, nearer C♯5",
        "▲ Too high",
    ]


def test_a_slide_down_to_the_reference_is_judged_against_it(user):
    for cents in (200, 170, 145, 135, 100):
        user.hear(440 * 2 ** (cents / 1200))
    assert user.read("verdict") == "▲ 100.0 ¢ sharp, about a semitone"


def test_a_capo_stays_with_its_instrument(user):
    user.tab(3)
    state = user.model.state
    user.model.load(replace(state, tuner=replace(state.tuner, preset="guitar", capo=2)))
    user.choose("tunerPreset", "violin-pure")
    user.hear(293.66)
    assert user.read("verdict").startswith("✓")


def test_a_captured_result_gives_way_to_the_next_semitone(user):
    report(user, *[880.0] * 30)
    capture(user, first=False)
    report(user, *[932.33] * 30)
    assert user.read("frequenciesResult") == "+1300.00 ¢"
