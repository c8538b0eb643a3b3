import csv
import io

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.user import User


def cells(user, column):
    table = user["history"].model()
    return [table.index(row, column).data() for row in range(table.rowCount())]


def give_title(user, title):
    user.click("Title")
    QTest.keyClicks(QApplication.focusWidget(), title)
    user.press("Return")
    QApplication.processEvents()


def test_add_title_recall_delete_and_restart(start):
    user = start()
    user.type("ratio", "3:2")
    user.press("Return")
    user.type("bendCents", "200")
    user.click("Calculate")
    user.click("History")
    give_title(user, "<b>Full</b> step")
    user.quit()

    user = start()
    assert cells(user, 1) == ["493.88 Hz", "701.96 ¢"]
    assert cells(user, 2) == ["<b>Full</b> step", ""]
    user["history"].selectRow(1)
    user.click("Recall")
    assert (user["tabs"].currentIndex(), user.read("ratio")) == (1, "3:2")
    user["history"].setFocus()
    user.press("Del")
    assert cells(user, 1) == ["493.88 Hz"]
    user.press("Ctrl+Z")
    assert (len(cells(user, 1)), user.read("ratio")) == (2, "3:2")
    user["history"].selectRow(0)
    user.click("Delete")
    user.click("Undo")
    assert cells(user, 1) == ["493.88 Hz", "701.96 ¢"]


def test_copy_and_export_keep_words_as_text(user, tmp_path, monkeypatch):
    user.type("frequency2", "432")
    user.press("Return")
    user.click("History")
    give_title(user, '=SUM(1,"2")')
    user["historyCopy"].trigger()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))
    user["export"].trigger()
    [copied] = csv.DictReader(io.StringIO(QApplication.clipboard().text()), delimiter="\t")
    [exported] = csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text("utf-8-sig")))
    assert copied == exported
    assert (exported["Title"], exported["Cents"]) == ('\'=SUM(1,"2")', "-31.766654")


def test_a_failed_export_says_why(user, tmp_path, monkeypatch):
    user.press("Return")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "no/x.csv"), ""))
    user["export"].trigger()
    assert "x.csv could not be saved" in user.message


def test_two_copies_keep_each_others_rows(start):
    one, other = start(), start()
    other.click("Calculate")
    one.activate()
    one.type("frequency2", "880")
    one.press("Return")
    assert cells(one, 1) == ["+1200.00 ¢", "+7.85 ¢"]


def test_a_folder_that_cannot_be_written_does_not_stop_the_app(qapp, tmp_path):
    (tmp_path / "file").touch()
    user = User(tmp_path / "file" / "home")
    user.press("Return")
    assert "History cannot be saved" in user.message
    assert cells(user, 1) == ["+7.85 ¢"]
    user.window.close()
    assert "Settings cannot be saved" in user.message
    user.quit()


def test_a_title_still_being_typed_survives_a_click_elsewhere(user):
    user.press("Return")
    user.click("History")
    for button in ("Title", "Calculate"):
        user.click("Title")
        QTest.keyClicks(QApplication.focusWidget(), button)
        user.click(button)
        assert button in cells(user, 2)


def test_enter_recalls_a_row_that_is_current_but_not_selected(user):
    user.press("Return")
    user.type("frequency2", "880")
    user.click("History")
    user["history"].clearSelection()
    user.press("Return")
    assert user.read("frequency2") == "442"
