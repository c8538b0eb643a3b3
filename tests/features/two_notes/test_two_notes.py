"""Two notes at once, through the real ear. test_sound.py sends them through a sound server."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from PySide6.QtTest import QTest

from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.features.lessons.ui.lesson_files import BUILT_IN
from pitchcalc_gui.storage.takes import read_take
from pitchcalc_gui.workbench.theme import LIGHT
from tests.drawn import dial_cents, pixels
from tests.features.review.test_review import from_menu
from tests.pairs import beating, mixed
from tests.rooms import decaying
from tests.signals import RATE, key_hertz, noise, sung, swing, tone
from tests.user import figure

D4, F_SHARP = key_hertz(62), key_hertz(66)
SILENCE = np.zeros(RATE * 3 // 2)


def both(low, high, seconds=2.0):
    return mixed(tone(low, seconds), tone(high, seconds))


def verdicts(user):
    return user.read("verdictWords"), user.read("verdict")


def test_a_sharp_third_fills_both_pitches_and_names_the_note_to_move(user, hear):
    user.click("Two notes")
    hear(both(D4, F_SHARP * 2 ** (30 / 1200)))
    assert figure(user.read("frequenciesResult")) == pytest.approx(430, abs=0.1)
    assert figure(user.read("frequency1")) == pytest.approx(D4, abs=0.02)
    assert verdicts(user) == ("▲ The F♯ is too high", "▲ Major third 30.0 ¢ sharp")
    user.click("targetPure")
    assert user.read("verdict") == "▲ Pure major third 43.7 ¢ sharp"
    assert dial_cents(user.window.gauge.dial, LIGHT.off).mean() > 0


def test_the_lower_note_is_blamed_when_it_is_the_one_that_is_off(user, hear):
    user["twoNotes"].trigger()
    hear(both(220 * 2 ** (-12 / 1200), key_hertz(64)))
    assert verdicts(user) == ("▼ The A is too low", "▼ Fifth, lower note 12.0 ¢ flat")
    from_menu(user, "moveNote", "Move the upper note")
    assert verdicts(user) == ("▲ The E is too high", "▲ Fifth 12.0 ¢ sharp")


def vallotti(user):
    tuning = Tuning(Fraction(415)).with_temperament("vallotti")
    user.model.load(replace(user.model.state, tuning=tuning))


def test_beats_are_shown_beside_the_temperaments_with_their_swell(user, hear):
    vallotti(user)
    user["twoNotes"].trigger()
    hear(beating(247.6, (3, 2), -3.1)[1])
    assert [user.read(name) for name in ("beatsHeard", "beatsWants", "beatsWanted")] == [
        "3.1 a second, narrow",
        "Vallotti wants",
        "1.7 a second, narrow",
    ]
    x, _ = pixels(user["swell"], LIGHT.accent_wash)
    heights = np.bincount(x)
    troughs = np.count_nonzero(np.diff(heights < 0.6 * heights.max())) / 2
    assert troughs == pytest.approx(3.1 * 3 * x.max() / user["swell"].width(), abs=1)


def test_a_unison_beats_and_a_true_one_is_one_note(user, hear):
    user["twoNotes"].trigger()
    hear(both(415, 416.5, 2.5))
    assert (user.read("beatsHeard"), user.read("beatsWanted")) == ("1.5 a second", "no beats")
    assert user.read("verdictWords") == "▲ The upper G♯ is too high"
    hear(both(415, 415, 2.5))
    assert user.read("verdict") == "One note, or no beats"
    hear(mixed(*(tone(key_hertz(key), 2) for key in (60, 64, 67))))
    assert user.read("verdict") == "More than two notes"


def test_history_the_presentation_and_capture_take_both(user, hear):
    vallotti(user)
    user["twoNotes"].trigger()
    hear(both(247.6, 369.84), SILENCE)
    error = figure(user.read("verdict"))
    user["calculate"].trigger()
    user["present"].trigger()
    QTest.qWait(20)
    assert (user.read("stageResult"), user.read("stageBeats")) == (
        "+694.7 ¢",
        "Beats: 3.1 a second, narrow",
    )
    user.window.presenter.leave()
    user.click("Capture both")
    user["listen"].trigger()
    assert [figure(user.read(f"frequency{n}")) for n in "12"] == pytest.approx(
        [247.6, 369.84], abs=0.02
    )
    [row] = user["history"].model().history.rows
    user.model.load(row.step.state, row.step.tab)
    assert abs(user.model.deviation.cents) == pytest.approx(abs(error), abs=0.06)


def test_nothing_new_shows_while_the_microphone_is_off(user, hear):
    user["twoNotes"].trigger()
    hear(both(D4, F_SHARP))
    user["listen"].trigger()
    assert (user.read("frequency1"), user.read("frequenciesResult")) == ("A4", "+7.85 ¢")
    assert not user["beatsHeard"].isVisible() and user["frequenciesBeats"].isVisible()


@pytest.mark.parametrize(
    ("sound", "said"),
    [
        (lambda: both(D4, F_SHARP * 1.0175), "Two notes: D4 and F♯4"),
        (lambda: both(415, 416.5, 3), "Two notes, beating 1.5 a second"),
        (lambda: both(110, 222.5, 3), "Two notes, beating 2.5 a second"),
        (lambda: mixed(decaying(tone(330, 3), 0.5), tone(440, 3), decibels=12), "✓ In tune"),
        (lambda: sung(swing(40, seconds=3)), "✓ In tune"),
    ],
)
def test_the_tuner_tells_of_a_second_note(user, hear, sound, said):
    user.tab(3)
    hear(sound())
    assert user.read("verdict").startswith(said)
    if said.startswith("Two"):
        user.click("Measure both with Two notes")
        assert (user["tabs"].currentIndex(), user["twoNotes"].isChecked()) == (0, True)


@pytest.mark.parametrize(("key", "note"), [(28, "E1"), (23, "B0")])
def test_a_bass_note_is_not_taken_for_its_harmonics(user, hear, key, note):
    user.tab(3)
    hear(tone(key_hertz(key - 0.12), 2, stiffness=1e-4))
    assert (user.read("tunerNote"), user.read("verdictWords")) == (note, "▼ Too low")
    assert figure(user.read("verdict")) == pytest.approx(12, abs=0.3)


def test_the_drone_is_no_second_note(user, hear):
    user.tab(3)
    hear.analyser.leave_out([220.0])
    hear(tone(220, 5) + np.r_[np.zeros(2 * RATE), tone(277.2, 3)])
    assert user.read("verdict").startswith("✓ In tune")


def test_a_correction_is_kept_for_its_microphone_shown_and_stored_with_a_take(user, hear, home):
    user.tab(3)
    user["openDevices"].trigger()
    hear(tone(441, 1.5, [1]))
    user.type("knownPitch", "450")
    user.click("Calibrate")
    assert "the most is ±25 ¢" in user.read("calibrationHint")
    user.type("knownPitch", "440,0 Hz")
    user.click("Calibrate")
    user["devices"].close()
    hear(tone(220.5, 1))
    assert (user.read("correction"), user.read("verdict")) == (
        "Microphone −3.9 ¢ ▾",
        "✓ In tune, 0.0 ¢",
    )
    user["twoNotes"].trigger()
    hear(both(220.5, 330.75))
    assert figure(user.read("frequency1")) == pytest.approx(220, abs=0.02)
    user["record"].trigger()
    QTest.qWait(300)
    assert read_take(next(home.glob("takes/*"))).correction_cents == pytest.approx(-3.93, abs=0.02)
    hear(tone(220.5, 1), device="other")
    assert not user["correction"].isVisible()


def test_a_takes_correction_moves_its_notes_line_and_drift(user, opened):
    opened(sung(np.repeat([20, 220, 420, 520, 720], RATE)))
    session = user.review.session
    session.change(correction_cents=-20)
    assert [round(note.cents) for note in session.notes] == [0] * 5
    assert np.nanmedian(session.line) % 100 == pytest.approx(1200 * np.log2(440) % 100, abs=1)
    assert (abs(np.nanmedian(session.drift()[1])) < 1, "Microphone" in user.read("takeBasis")) == (
        True,
        True,
    )


def test_the_echo_of_a_pair_is_not_its_verdict_and_it_can_then_be_kept(user, hear):
    user["twoNotes"].trigger()
    hear(both(440, 664), decaying(both(440, 659, 1.5), 4), SILENCE)
    assert figure(user.read("verdict")) == pytest.approx(12.4, abs=1)
    user.click("Calculate")
    assert user["history"].model().rowCount() == 1


def test_the_echo_of_a_note_is_no_new_note_on_the_tuner(user, hear):
    user.tab(3)
    hear(tone(440, 1), noise(0.3, loudness=0.01), tone(443, 0.5, loudness=0.005), SILENCE)
    assert user.read("verdict").startswith("✓ In tune")


def test_a_second_calibration_builds_on_the_first_and_keeps_other_microphones(user, hear):
    user["openDevices"].trigger()
    user.type("knownPitch", "440")
    for device, hertz in (("other", 439), ("usb", 441), ("usb", 442)):
        hear(SILENCE[:RATE], tone(hertz, 1.2, [1]), device=device)
        user.click("Calibrate")
    assert user.read("correction") == "Microphone −7.9 ¢ ▾"
    hear(SILENCE[:RATE], device="other")
    assert user.read("correction") == "Microphone +3.9 ¢ ▾"


def test_the_pair_is_played_as_heard_and_its_target_as_it_should_be(user, hear):
    user["twoNotes"].trigger()
    hear(both(D4, F_SHARP * 2 ** (30 / 1200), 1))
    user.click("Hear the target")
    assert user.playback.phrase.sounded_hertz[::2] == pytest.approx((D4, F_SHARP), abs=0.1)
    user["playTogether"].trigger()
    assert user.playback._sent.held_hertz[1] == pytest.approx(F_SHARP * 2 ** (30 / 1200), abs=0.1)


def test_a_lessons_step_shows_its_own_pitches_and_not_the_last_pair(user, hear):
    user["twoNotes"].trigger()
    hear(both(D4, F_SHARP, 1))
    user.window.open_file(BUILT_IN / "1-cent.pitchcalc")
    assert (user.read("frequenciesResult"), user["twoNotes"].isChecked()) == ("+1200.00 ¢", False)


def test_a_bass_octave_is_not_a_fifth(user, hear):
    user.setting("a4", "415")
    user["twoNotes"].trigger()
    hear(both(51.875 * 2 ** (-12 / 1200), 103.75, 4))
    assert user.read("verdictWords") == "▼ The lower A is too low"
    assert figure(user.read("verdict")) == pytest.approx(12, abs=1)


def test_three_reeds_beat_and_get_no_verdict(user, hear):
    user["twoNotes"].trigger()
    hear(tone(436.3, 3) + tone(440, 3) + tone(444, 3))
    assert verdicts(user) == ("", "It beats")


def test_an_octave_that_beats_is_not_in_tune(user, hear):
    user["twoNotes"].trigger()
    hear(both(440, 880 * 2 ** (4 / 1200), 4))  # twice a second, though inside ±5 ¢
    assert user.read("verdict").startswith("▲")
