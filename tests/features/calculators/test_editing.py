import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def test_the_first_launch(user):
    assert (user.read("frequency1"), user.read("frequency2")) == ("A4", "442")
    assert not user["undo"].isEnabled()


def test_typed_text_is_never_rewritten(user):
    user.type("frequency2", "432,50 hz")
    user.type("frequency1", "a3")
    assert user.read("frequency2") == "432,50 hz"
    assert user.read("bendBent") == "432.5"


def test_half_typed_text_is_quiet_until_the_field_is_left(user):
    user.type("ratio", "3:")
    assert user["ratio"].property("invalid") is False
    assert not user["ratioResult"].isEnabled()
    user.press("Tab")
    assert user["ratio"].property("invalid") is True
    user.type("ratioCents", "700")
    assert (user.read("ratio"), user["ratio"].property("invalid")) == ("1.498307", False)
    assert user["ratioResult"].isEnabled()


def test_each_tab_keeps_its_own_thing_when_the_first_pitch_changes(user):
    user.fill(ratio="3:2", ratioBase="200")
    assert user.read("frequency2") == "300"
    user.type("frequency1", "150")
    assert (user.read("frequency2"), user.read("ratio")) == ("300", "2:1")
    user.fill(bendCents="1200", bendOriginal="100")
    assert user.read("bendBent") == "200"
    user.fill(bendBent="400", bendOriginal="200")
    assert user.read("bendCents") == "1200"


def test_a_note_follows_a4_and_a_frequency_stays(user):
    user.setting("a4", "442")
    assert user.read("frequenciesResult") == "0.00 ¢"
    assert user.read("a4Button").startswith("A4 = 442 Hz")


def test_the_green_zone_can_be_widened(user):
    user.setting("zone", "±8 ¢")
    assert user.read("verdict") == "✓ In tune, +7.85 ¢"


def test_nudging_there_and_back_is_exact(user):
    user.type("ratio", "3:2")
    user.press("Up", "Up", "Shift+Down")
    assert (user.read("ratio"), user.read("ratioResult")) == ("3:2 * 1.9c", "703.86 ¢")
    user.press("Down", "Down", "Shift+Up")
    assert user.read("ratio") == "3:2"
    user.type("frequency2", "A4")
    user.press("Down")
    assert (user.read("frequency2"), user.read("frequenciesResult")) == ("A4 -1 ¢", "−1.00 ¢")


def test_one_undo_step_for_each_edit_of_a_field(user):
    user.fill(frequency1="220", frequency2="880")
    user.press("Ctrl+Z")
    assert (user.read("frequency1"), user.read("frequency2")) == ("220", "442")
    user.press("Ctrl+Z")
    assert (user.read("frequency1"), user["undo"].isEnabled()) == ("A4", False)
    user.press("Ctrl+Shift+Z", "Ctrl+Y")
    assert user.read("frequenciesResult") == "+2400.00 ¢"


def test_undo_first_drops_refused_text(user):
    user.fill(frequency1="220", frequency2="?")
    user.press("Ctrl+Z")
    assert (user.read("frequency1"), user.read("frequency2")) == ("220", "442")
    assert user["frequenciesResult"].isEnabled()


def test_the_table_loads_and_follows(user, qtbot):
    user.type("ratioCents", "880")
    table = user["intervals"]
    row = table.currentRow()
    cells = [table.item(row, place).text().strip() for place in range(5)]
    assert cells == ["Major sixth", "5:3", "884.36", "−15.64 ¢", "C to A"]
    assert "≈\xa05:3\xa0(+4.36\xa0¢)" in user.read("ratioFractions")
    qtbot.waitUntil(
        lambda: table.viewport().rect().contains(table.visualItemRect(table.item(row, 0)))
    )
    place = table.visualItemRect(table.item(row, 0)).center()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert user.read("ratio") == "5:3"
    user.click("Invert")
    assert user.read("ratio") == "3:5"
    user.click("Into one octave")
    assert user.read("ratio") == "6:5"


def test_a_button_that_would_pass_a_limit_says_so(user):
    user.fill(bendCents="0", bendOriginal="1e9")
    user.click("Blues")
    assert "too high" in user.message
    assert user.read("ratioResult") == "0.00 ¢"


def test_the_slider_bends(user):
    user.tab(2)
    user.click("MIDI details")
    user["bendSlider"].setFocus()
    user.press("Home")
    assert user.read("bendResult") == "−200.00 ¢"


def test_each_tab_remembers_its_target(user):
    user.click("Nearest note")
    user.tab(1)
    assert "equal unison" in user.read("against")
    user.tab(0)
    assert "nearest note, A4" in user.read("against")


def test_copy(user):
    user.click("Copy")
    text = QApplication.clipboard().text()
    assert text.startswith("A4 → 442 Hz = +7.85 ¢")
    assert "1200 × log₂(1.004545)" in text


@pytest.mark.parametrize(
    ("cents", "words"), [("3", "barely"), ("12", "clearly"), ("0", "no error")]
)
def test_audibility(user, cents, words):
    user.type("bendCents", cents)
    assert words in user.read("bendAudibility")


def test_typing_replaces_a_setting_each_time_it_is_opened(user):
    for _ in range(2):
        user.click("zoneButton")
        QTest.keyClicks(user["zone"], "1\r")
    assert user.read("zoneButton") == "In tune ±1 ¢ ▾"


def test_escape_drops_refused_text(user):
    user.type("frequency2", "abc")
    user.press("Esc")
    assert (user.read("frequency2"), user["verdict"].isEnabled()) == ("442", True)


def test_the_working_checks_out_on_a_pocket_calculator(user):
    user.fill(frequency1="C4", frequency2="E4")
    assert user.read("frequenciesWorking") == "Ratio = 329.627557 ÷ 261.625565 = 1.259921"
