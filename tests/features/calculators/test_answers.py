"""Whatever was asked for is the large result, and what was entered exactly is no fault."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QPushButton

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.parse import parse_ratio


@pytest.mark.parametrize(
    ("second", "result"),
    [
        ("+30c", "447.69 Hz"),
        ("440+30c", "447.69 Hz"),
        ("A4 +30 cents", "447.69 Hz"),
        ("-25 cents", "433.69 Hz"),
        ("+2 st", "493.88 Hz"),
        ("+2 Hz", "+7.85 ¢"),
        ("A3-70c", "−1270.00 ¢"),
        ("-2 Hz", "−7.89 ¢"),
        ("30 cents above 440", "447.69 Hz"),
        ("30 cents flat of A4", "432.44 Hz"),
        ("2 semitones lower", "392 Hz"),
        ("A442", "+7.85 ¢"),
        ("A4 = 432 Hz", "−31.77 ¢"),
        ("major third", "554.37 Hz"),
        ("pure fifth", "660 Hz"),
        ("5:4+30c", "559.61 Hz"),
    ],
)
def test_the_second_pitch_may_be_a_distance(user, second, result):
    user.fill(frequency1="440", frequency2=second)
    assert user.read("frequenciesResult") == result


def test_a_distance_stays_when_the_first_pitch_changes_and_after_a_restart(user, start):
    user.fill(frequency2="+30c", frequency1="220")
    assert (user.read("frequenciesResult"), user.read("ratioResult")) == ("223.85 Hz", "30.00 ¢")
    user.quit()
    assert start().read("frequenciesResult") == "223.85 Hz"


def test_a_signed_number_is_asked_about(user):
    user.type("frequency2", "+30")
    user.press("Return")
    assert user.read("frequency2Hint") == "Do you mean +30c or 30 Hz? Type one of those."
    assert user["frequency2"].property("invalid")


@pytest.mark.parametrize(
    ("names", "cents"),
    [
        (
            "Major Third; a major 3rd; große Terz; tercera mayor; tierce majeure",
            400,
        ),
        ("pure fifth; just 5th; reine Quinte; quinta pura; quinte pure; Quinte (rein)", 701.955),
        ("perfect fifth; quinta justa; quinte juste; fifth up", 700),
        ("semitone; half step; demi-ton; Halbton", 100),
        ("pure fourth down; reine Quarte abwärts", -498.045),
        (
            "5:4+30c; 5/4 + 30 cents; pure major third+30c; pure major third * 30c; 5:4+40c-10c",
            416.314,
        ),
        ("just minor seventh", 1017.596),
        ("syntonic comma; syntonisches Komma", 21.506),
        ("3:2 * -2c; 3:2 x -2c; 3:2-2c", 699.955),
    ],
)
def test_intervals_by_name_and_with_an_offset(names, cents):
    found = {name: parse_ratio(name).cents for name in names.split("; ")}
    assert found == pytest.approx(dict.fromkeys(found, cents), abs=0.001)


@pytest.mark.parametrize("text", ["major", "major fifth", "fifth + third", "fifth 3", "third+"])
def test_half_a_name_is_refused(text):
    with pytest.raises(InputError):
        parse_ratio(text)


def test_typed_cents_give_the_ratio_or_the_pitch(user):
    user.type("ratioCents", "700")
    assert user.read("ratioResult") == "1.498307 ≈ 3:2"
    user.type("bendCents", "200")
    assert user.read("bendResult") == "493.88 Hz"
    user["midiDetails"].click()
    user.type("bendMidi", "10240")
    assert user.read("bendResult") == "+50.00 ¢"


@pytest.mark.parametrize(
    ("field", "text", "verdict", "tone"),
    [
        ("ratio", "5:4", "13.69 ¢ narrower than equal", "accent"),
        ("frequency2", "550", "13.69 ¢ narrower than equal", "accent"),
        ("frequency2", "551", "▼ Major third 10.54 ¢ flat", "off"),
        ("bendCents", "150", "50.00 ¢ wider than a half step", "accent"),
        ("bendCents", "20", "20.00 ¢ higher", "accent"),
        ("bendBent", "442", "▲ 7.85 ¢ sharp", "off"),
        ("bendBent", "490", "▼ 13.67 ¢ flat of a full step", "off"),
    ],
)
def test_only_a_measured_pitch_is_called_a_fault(user, field, text, verdict, tone):
    user.type(field, text)
    assert (user.read("verdict"), user["verdict"].property("tone")) == (verdict, tone)


def test_a_chosen_goal_still_judges(user):
    user.tab(2)
    user.click("Full step")
    user.type("bendCents", "150")
    assert user["verdict"].property("tone") == "off"


def test_no_odd_fractions_or_beats(user):
    user.type("frequency2", "470")
    assert user.read("frequenciesRatio") == "1.068182 ≈ 16:15"  # and not = 47:44
    user.type("frequency2", "C#5+15c")
    assert user.read("frequenciesBeats") == "none"


def test_the_table_opens_on_the_common_intervals(user, qtbot):
    user.tab(1)
    assert user["intervals"].item(user["intervals"].currentRow(), 0).text().strip() == "Unison"


def test_the_menus_are_short(user):
    menus = [each.menu() for each in user.window.menuBar().actions()]
    assert sum(not item.isSeparator() for menu in menus for item in menu.actions()) <= 45


def test_history_does_not_move_listen(user):
    user.window.resize(900, 600)
    [listen] = [
        each
        for each in user.window.findChildren(QPushButton)
        if each.accessibleName() == "Listen" and each.isVisible()
    ]
    QApplication.processEvents()
    before = listen.mapToGlobal(QPoint())
    user.click("History")
    QApplication.processEvents()
    assert listen.mapToGlobal(QPoint()) == before


def test_a_warning_about_a_limit_goes_with_the_next_change(user):
    user.fill(frequency1="1e9", frequency2="1e9")
    user.tab(1)
    user["intervals"].clicked.emit(user["intervals"].model().index(7, 0))
    assert "too high" in user.message
    user.type("ratioBase", "440")
    assert user.message == ""


@pytest.mark.parametrize(
    ("second", "hertz"), [("30 cents above 220", 223.846), ("2 semitones below C4", 233.082)]
)
def test_a_distance_is_measured_from_the_pitch_that_it_names(user, second, hertz):
    user.fill(frequency1="440", frequency2=second)
    assert user.model.state.second_hertz == pytest.approx(hertz, abs=0.001)
