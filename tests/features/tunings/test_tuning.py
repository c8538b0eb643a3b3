from PySide6.QtWidgets import QApplication

from pitchcalc_gui.core.temperaments import DIVISION


def choose(user, popup, **values):
    user.click(f"{popup}Button")
    for name, value in values.items():
        user.choose(name, value)
    QApplication.activePopupWidget().hide()
    user.activate()


def test_a_pure_third_is_in_tune_for_a_choir(user):
    user.fill(frequency1="C4", frequency2="327.03")
    user.click("Nearest note")
    assert user.read("verdict") == "▼ 13.70 ¢ flat of E"
    choose(user, "temperament", temperament="just")
    assert user.read("verdict") == "✓ In tune with E, −0.01 ¢"
    assert user["temperamentButton"].property("tone") == "accent"
    choose(user, "temperament", anchor=False)
    assert (user.read("frequency1Hint")[:6], user.read("frequency2")) == ("264 Hz", "327.03")


def test_bowed_strings_keep_their_pure_fifths(user):
    choose(user, "temperament", temperament="quarter-comma")
    user.tab(3)
    user.hear(660.0)
    assert user.read("verdict") == "▲ 5.4 ¢ sharp"
    user.choose("tunerPreset", "violin-pure")
    assert user.read("verdict") == "✓ In tune, 0.0 ¢"


def test_changing_instrument_or_names_keeps_the_sound(user):
    choose(user, "notation", instrument="clarinet")
    choose(user, "names", noteNames="german")
    assert (user.read("frequency1"), user.read("frequenciesResult")) == ("H4", "+7.85 ¢")
    assert "written" in user["frequency1"].caption.text()
    user.type("frequency2", "C5")
    assert user.read("frequency2Hint") == "466.16 Hz · C5 (sounds B4) · MIDI 70"
    user.click("Reset")
    assert (user.read("frequency2"), user.read("notationButton")) == ("B4", "Any instrument ▾")


def test_the_tuning_window(user):
    user["openTuning"].trigger()
    window = user["tuningWindow"]
    user.choose("table_temperament", "just")
    user.choose("octave", 3)
    user["copyDegrees"].trigger()
    lines = QApplication.clipboard().text().splitlines()
    assert lines[5] == "4\tE3\t'5:4\t386.313714\t-13.686286\t163.515978\t52\t7631"
    user["degrees"].selectRow(4)
    user.click("To the calculator", window)
    assert (user.read("frequency2"), user.read("frequenciesResult")) == ("E3", "+386.31 ¢")
    user.click("Hear", window)
    assert round(user.playback.fixed.first_hertz, 2) == 163.52


def test_a_scale_outlives_its_file_and_travels_with_history(start, tmp_path):
    user, path = start(), tmp_path / "R&B.SCL"
    path.write_text("<b>Slendro</b>\n2\n460.\n3/1\n")
    user.window.open_file(path)
    path.write_text("broken\n2\n3/0\n")
    user.window.open_file(path)
    assert "Line 3" in user.message
    path.unlink()
    user.click("temperamentButton")
    assert user.read("temperamentDescription") == "<b>Slendro</b>"
    user.type("scalaRoot", "400")
    QApplication.activePopupWidget().hide()
    user.type("frequency2", "1200")
    user["calculate"].trigger()
    user.click("Reset")
    user.quit()

    user = start()
    user["history"].selectRow(0)
    user["historyRecall"].trigger()
    assert user.read("temperamentButton") == "R&&B, starting from 400 Hz ▾"
    assert "Degree 0 ≈ D6" in user.read("frequency2Hint")
    user.click("Reset")
    choose(user, "temperament", temperament=str(user.context.offers.kept_tunings()[0]))
    assert user.read("temperamentButton") == "R&&B on C4 ▾"


def test_the_table_marks_a_degree_that_is_only_near_a_note(user, tmp_path):
    path = tmp_path / "neutral.scl"
    path.write_text("Neutral\n2\n340.0\n2/1\n")
    user.window.open_file(path)
    user["openTuning"].trigger()
    table = user["degrees"].model()
    assert [table.index(row, 1).data() for row in range(2)] == ["C4", "≈ E♭4"]


def test_the_tuning_window_shows_why_a_file_was_not_opened(user, tmp_path):
    path = tmp_path / "bad.scl"
    path.write_text("Bad\n1\n701,955\n")
    user["openTuning"].trigger()
    user.window.open_file(path)
    assert "Line 3" in user.read("tuningMessage")
    assert user["tuningMessage"].isVisible()


def test_an_offset_from_an_unnamed_degree_says_what_it_is_from(user):
    choose(user, "temperament", temperament=DIVISION)
    user.click("temperamentButton")
    user.type("divisions", "24")
    QApplication.activePopupWidget().hide()
    user.type("frequency2", "452.89")
    assert "−0.01 ¢ from Degree 19 ≈ A4" in user.read("frequency2Hint")
