from PySide6.QtWidgets import QDialog

from tests.features.lists.test_reading import workbook


def cents(user):
    table = user["list"].model()
    return table.index(0, table.columnCount() - 2).data()


def test_the_columns_are_shown_and_one_click_changes_them(user):
    user.context.cells_pasted.emit("Measured\tTarget\n442\t440")
    assert (user["listReference"].currentText(), user["listMeasured"].currentText()) == (
        "2: Target",
        "1: Measured",
    )
    assert cents(user) == "+7.85 ¢"
    user.click("Swap", user["listWindow"])
    assert cents(user) == "−7.85 ¢"
    user.choose("listMeasuredUnit", "khz")
    assert cents(user) == "+11951.09 ¢"


def test_an_unclear_list_asks_and_gives_no_result_until_it_is_told(user):
    user.context.cells_pasted.emit("20.4\t21.2\tE5\n22\t23\tA4")
    assert user.read("listSummary").startswith("Which column")
    assert user["list"].model().columnCount() == 3
    user.choose("listMeasured", 2)
    assert cents(user) == "+700.00 ¢"


def test_another_sheet_of_a_workbook(user, tmp_path, qtbot):
    user.window.open_file(workbook(tmp_path / "a.xlsx", Low=[["Hz"], [220]], High=[["Hz"], [880]]))
    qtbot.waitUntil(lambda: bool(user.window.findChild(QDialog, "listWindow")), timeout=30_000)
    assert cents(user) == "−1200.00 ¢"
    user.choose("listSheet", "High")
    qtbot.waitUntil(lambda: cents(user) == "+1200.00 ¢", timeout=30_000)


def test_a_frets_frequency_is_a_pitch_and_a_midpoint_names_both_notes(user):
    user.context.cells_pasted.emit("String,Open Hz,12th fret Hz\nG,196,395.18\ne,329.63,683.29")
    table = user["list"].model()
    assert [table.index(row, 3).data() for row in range(2)] == ["G4", "F5, or E5 +62 ¢"]


def test_a_measured_pitch_is_judged_against_its_target_and_not_its_nearest_note(user):
    user.context.cells_pasted.emit(
        "Target,Measured\n164.81,174.6\n245.2,246.94\n194.5,194.5\n110,109.2"
    )
    assert user.read("listSummary") == "4 rows · 1 in tune with the reference or its octave"
