"""A newcomer's right answer looks right."""

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from pitchcalc_gui.window.main_window import MainWindow
from tests.features.tunings.test_tuning import choose


@pytest.mark.parametrize(
    ("first", "second", "verdict", "against"),
    [
        ("440", "880", "✓ In tune, an octave above (0.00 ¢)", "Frequency 1"),
        ("C4", "C3-70c", "▼ 70.00 ¢ flat, an octave below", "Frequency 1"),
        ("440", "442", "▲ 7.85 ¢ sharp", "Frequency 1"),
        ("440", "660", "✓ Fifth in tune, +1.96 ¢", "the equal fifth"),
        ("440", "415", "▼ 101.27 ¢ flat, about a semitone", "Frequency 1"),
        ("440", "420", "▼ 80.54 ¢ flat", "Frequency 1"),
        ("440", "466.16", "▲ 99.99 ¢ sharp, about a semitone", "off the scale"),
        ("A4", "G♯5", "✓ Major seventh in tune, 0.00 ¢", "the equal major seventh"),
        (
            "440",
            "550",
            "13.69 ¢ narrower than equal",
            "major third (400 ¢): this one is the pure major third",
        ),
    ],
)
def test_the_automatic_target(user, first, second, verdict, against):
    user.fill(frequency1=first, frequency2=second)
    assert user.read("verdict") == verdict
    assert against in user.read("against")


@pytest.mark.parametrize(
    ("bent", "verdict", "goal"),
    [
        ("493.88", "✓ Full step in tune, −0.01 ¢", "200"),
        ("490", "▼ 13.67 ¢ flat of a full step", "200"),
        ("452.9", "✓ Quarter tone in tune, +0.03 ¢", "50"),
        ("442", "▲ 7.85 ¢ sharp", "0"),
        ("660", "✓ Fifth in tune, +1.96 ¢", "700"),
    ],
)
def test_the_automatic_bend_and_a_button_that_keeps_the_typed_pitch(user, bent, verdict, goal):
    user.fill(bendOriginal="440", bendBent=bent)
    assert (user.read("verdict"), user.read("bendGoal")) == (verdict, goal)
    user.click("Full step")
    assert (user.read("bendBent"), user.read("bendGoal")) == (bent, "200")


def test_a_bend_button_bends_a_pitch_that_nobody_typed(user):
    user.tab(2)
    user.click("Half step")
    assert user.read("bendBent") == "466.16"


@pytest.mark.parametrize(("typed", "bent"), [("", "493.88"), ("442", "442")])
def test_a_bend_button_does_the_same_after_a_restart(start, typed, bent):
    for first_time in (True, False):
        user = start()
        user.tab(2)
        if typed and first_time:
            user.type("bendBent", typed)
        user.click("Full step")
        assert user.read("bendBent") == bent
        user["undo"].trigger()
        user.quit()


def test_the_goal_in_use_can_be_nudged(user):
    user.type("bendBent", "660")
    user["bendGoal"].setFocus()
    user.press("Up", "Up")
    assert (user.read("bendGoal"), user.read("verdict")) == (
        "702",
        "✓ In tune with the goal, −0.04 ¢",
    )


def test_automatic_and_chosen_targets_survive_a_restart(start):
    user = start()
    user.click("Frequency 1")
    user.quit()
    assert start().model.state.targets == ("first", "equal", "auto")


@pytest.mark.parametrize(
    ("ratio", "name"),
    [
        ("9/7", "septimal major third (9:7)"),
        ("7/6", "septimal minor third (7:6)"),
        ("10/9", "minor whole tone (10:9)"),
        ("11/8", "eleventh harmonic (11:8)"),
        ("17/16", "interval (17:16)"),
    ],
)
def test_exact_ratios_are_pure(user, ratio, name):
    user.type("ratio", ratio)
    user.click("Pure interval")
    assert user.read("verdict") == f"✓ Pure {name.split(' (')[0]} in tune, 0.00 ¢"
    assert name in user.read("against")


@pytest.mark.parametrize(
    ("first", "second", "ending"),
    [("F#3", "A#3", "= 81:64"), ("F3", "A3", "≈ 5:4"), ("440", "493.88", "≈ 9:8")],
)
def test_only_telling_fractions_are_shown(user, first, second, ending):
    choose(user, "temperament", temperament="vallotti")
    user.fill(frequency1=first, frequency2=second)
    assert user.read("frequenciesRatio").endswith(ending)
    assert user.read("frequenciesAudibility") == ""


@pytest.mark.parametrize(
    ("name", "text", "hint"),
    [
        ("ratioCents", "7\\12edo", "+7 semitones"),
        ("ratioCents", "4\\13edt", "+5.8522 semitones"),
        ("ratioCents", "4\\13ed3", "+5.8522 semitones"),
        ("ratioCents", "1\\9ed3/2", "+0.78 semitones"),
        ("frequency2", "a'", "440 Hz"),
        ("frequency2", "c''", "523.25 Hz"),
        ("frequency2", "C,", "32.7 Hz"),
        ("frequency2", "B-4", "Bb4"),
        ("frequency2", "C-1", "8.18 Hz"),
        ("frequency2", "440 442", "two pitches"),
        ("frequency2", "XyZ", "“XyZ”"),
        ("ratio", "701.955", "701.955c"),
        ("ratio", "1 1/2", "= 3:2"),
    ],
)
def test_typed_forms(user, name, text, hint):
    user.type(name, text)
    assert hint in user.read(f"{name}Hint")


def test_after_enter_the_next_value_replaces_the_last(user):
    user.type("frequency2", "441.5")
    user.press("Return")
    user.type("frequency2", "443", over=False)
    assert user.read("frequency2") == "443"


def test_the_second_field_says_when_the_live_pitch_replaces_it(user):
    user.hear(445.0)
    assert "445 Hz is used instead" in user.read("frequency2Hint")
    user.model.forget_live()
    assert user.read("frequency2Hint").startswith("442 Hz")


def test_folds_stay_as_they_were_left(start):
    user = start()
    assert not user["frequenciesWorking"].isVisible()
    user.click("Working")
    user.quit()
    assert start()["frequenciesWorking"].isVisible()


def test_a_restored_window_fits_its_screen(start):
    user = start()
    user.window.resize(3000, 2000)
    user.quit()
    window = MainWindow(user.home)
    assert window.height() < window.screen().availableGeometry().height()
    window.deleteLater()


def paste(user, text):
    QApplication.clipboard().setText(text)
    user["frequency2"].setFocus()
    user.press("Ctrl+V")


@pytest.mark.parametrize("text", ["220\t331", "220\r\n331\r\n"])
def test_two_pasted_cells_fill_both_pitches(user, text):
    paste(user, text)
    assert (user.read("frequency1"), user.read("frequency2")) == ("220", "331")


def test_a_pasted_list_is_calculated_loaded_and_copied_back(user, request):
    request.addfinalizer(lambda: QLocale.setDefault(QLocale.system()))
    paste(user, "Name\tHz\n=Ann\t442,5\nBo\toops\nCy\tC4\n")
    table = user["list"].model()
    assert [table.index(0, n).data() for n in range(4)] == ["=Ann", "442,5", "A4", "+9.81 ¢"]
    assert "“oops” is not" in table.index(1, 6).data()
    assert user.read("listSummary") == "3 rows · 1 in tune with the nearest note · 1 not read"
    user["list"].clicked.emit(table.index(2, 0))
    assert user.read("frequenciesResult") == "−900.00 ¢"
    QLocale.setDefault(QLocale("de_DE"))
    user["copyList"].trigger()
    assert QApplication.clipboard().text().splitlines()[1].startswith("'=Ann\t442,5\tA4\t9,8")
