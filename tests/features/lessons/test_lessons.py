import shutil
import subprocess

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from pitchcalc_gui.features.lessons.lesson_file import read_lesson
from pitchcalc_gui.features.lessons.ui.lesson_files import BUILT_IN
from pitchcalc_gui.workbench.theme import LIGHT
from tests.user import figure

Choice = QMessageBox.StandardButton
PURE = BUILT_IN / "3-pure-and-equal.pitchcalc"


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """The save dialog answers with this path, to which the app adds the extension."""
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "saved"), ""))
    return tmp_path / "saved"


@pytest.mark.parametrize(
    ("name", "cents"),
    [
        ("1-cent", [1200, 100, 50, 10, 1, 3.93, 31.19, -70]),
        ("2-beats", [15.67, 7.85, 3.93, 0, -7.89, 23.45, 707.19, 701.96]),
        ("3-pure-and-equal", [701.96, 700, 386.31, 400, 315.64, 300, 386.31, 1200]),
        ("4-twelve-fifths", [701.96, 203.91, 407.82, 8423.46, 8400, 23.46, 678.49, 700]),
    ],
)
def test_the_ready_made_lessons(user, name, cents):
    user.window.open_file(BUILT_IN / f"{name}.pitchcalc")
    shown = []
    for _ in cents:
        shown.append(figure(user.read("ratioResult")))
        user.press("PgDown")
    assert shown == cents


def test_build_reorder_save_and_reopen(user, saved):
    user.press("Return")
    user.type("ratio", "3:2")
    user.press("Ctrl+D")
    user.type("stepTitle", "<i>Fifth</i>")
    user.choose("stepHidden", "answer")
    user.click("History")
    user.click("To lesson")
    user.click("Lesson")
    user.click("Move step up")
    user.click("Save")
    user.click("Close lesson")
    steps = read_lesson(saved.with_suffix(".pitchcalc")).steps
    assert [(s.title, s.tab, s.hidden) for s in steps] == [
        ("", "frequencies", "nothing"),
        ("<i>Fifth</i>", "ratio", "answer"),
    ]
    user["recent"].aboutToShow.emit()
    user["recent"].actions()[0].trigger()
    assert user["steps"].item(1).text() == "2. <i>Fifth</i>"


def test_closing_brings_back_the_users_own_values(start):
    user = start()
    user.setting("a4", "415")
    user.type("bendCents", "33")
    for _ in range(2):
        user.window.open_file(PURE)
    assert user.read("a4Button").startswith("A4 = 440")
    user["closeLesson"].trigger()
    assert (user["tabs"].currentIndex(), user.read("bendBent")) == (2, "422.99")
    user["undo"].trigger()
    assert user.read("bendBent") == "442"
    user.window.open_file(PURE)
    user.quit()
    user = start()
    assert user.read("a4Button").startswith("A4 = 415")
    assert user["history"].model().rowCount() == 0


@pytest.mark.parametrize("leave", ["closeLesson", "newLesson", "open", "quit"])
def test_unsaved_work_is_never_lost_without_a_question(user, monkeypatch, leave):
    user["addStep"].trigger()
    ways = {"open": lambda: user.window.open_file(PURE), "quit": user.window.close}
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: ("", ""))
    for answer in (Choice.Cancel, Choice.Save):  # and then the save dialog is cancelled
        monkeypatch.setattr(QMessageBox, "question", lambda *_, answer=answer: answer)
        (ways.get(leave) or user[leave].trigger)()
        assert (user["steps"].count(), user["steps"].isVisible()) == (1, True)


def test_a_dropped_file_opens_and_a_damaged_one_changes_nothing(user, tmp_path):
    (tmp_path / "bad.pitchcalc").write_bytes(PURE.read_bytes()[:200])
    for path in (PURE, tmp_path / "bad.pitchcalc"):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        none = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
        user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *none))
    assert "bad.pitchcalc was not opened. Line 6" in user.message
    assert user.read("lessonTitle") == "Pure against equal intervals"


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")
@pytest.mark.parametrize("name", ["worksheet", "answers"])
def test_worksheets(user, saved, name):
    user.window.open_file(PURE)
    user[name].trigger()
    text = subprocess.check_output(["pdftotext", saved.with_suffix(".pdf"), "-"], encoding="utf-8")
    assert "8. And the piano" in text
    assert ["386.31" in text, "that was the pure third" in text] == [name == "answers"] * 2


def test_the_gauge_as_a_picture(user, saved):
    user["themeDark"].trigger()
    user["copyPicture"].trigger()
    user["savePicture"].trigger()
    image = QImage(str(saved.with_suffix(".png")))
    assert image == QApplication.clipboard().image()
    colours = {image.pixelColor(x, image.height() // 2).name() for x in range(image.width())}
    assert {LIGHT.card, LIGHT.off, LIGHT.good_wash} <= colours


def test_saving_under_a_name_without_its_extension_asks_before_replacing(user, saved, monkeypatch):
    path = saved.with_suffix(".pitchcalc")
    path.write_text("older work")
    user["addStep"].trigger()
    for answer in (Choice.No, Choice.Yes):
        monkeypatch.setattr(QMessageBox, "question", lambda *_, answer=answer: answer)
        user.click("Save")
        assert (path.read_text() == "older work") == (answer == Choice.No)
    assert not saved.exists()


def test_arrow_keys_step_in_the_main_window_too(user):
    user.window.open_file(PURE)
    user.press("Right", "Down", "Left")
    assert user.read("stepTitle") == "The piano’s fifth. Is it pure?"


def test_undo_stays_within_a_step_and_refused_text_makes_no_step(user):
    user.window.open_file(PURE)
    user.press("PgDown", "Ctrl+Z")
    assert user.read("frequenciesResult") == "+700.00 ¢"
    user.type("frequency2", "abc")
    user.press("Ctrl+D")
    user.click("Add")
    assert user["steps"].count() == 8


def test_a_step_sounds_as_it_says_even_after_a_flip(user):
    user["flip"].trigger()
    user.window.open_file(PURE)
    assert not user["flip"].isChecked()


def test_removing_and_updating_steps_can_be_undone(user):
    user.window.open_file(PURE)
    course, whole = user.lesson, read_lesson(PURE)
    course.go(2)
    user.click("Remove")
    user.type("frequency2", "500")
    user.click("Update")
    user.click("Update")
    assert len(course.lesson.steps) == len(whole.steps) - 1
    user.click("lessonRestore")
    assert (course.step, user.read("frequency2")) == (whole.steps[3], "500")
    user.click("lessonRestore")
    assert (course.lesson, course.unsaved, user.read("ratio")) == (whole, False, "5:4")
    assert not user["lessonRestore"].isVisible()


def test_undo_keeps_later_edits_and_stays_in_its_lesson(user, monkeypatch):
    monkeypatch.setattr(QMessageBox, "question", lambda *_: Choice.Discard)
    user.window.open_file(PURE)
    user.click("Remove")
    user.type("frequency2", "500")
    user.click("Update")
    user.type("stepTitle", "Mine")
    user.click("Move step down")
    user["steps"].setFocus()
    user.press("Ctrl+Z", "Ctrl+Z")  # the typing, then the removal
    steps, whole = user.lesson.lesson.steps, read_lesson(PURE).steps
    assert (steps[:2], steps[2].title, steps[3:]) == ((whole[0], whole[2]), "Mine", whole[3:])
    user.click("Remove")
    user.window.open_file(PURE)
    assert not user["lessonRestore"].isVisible()


def test_a_step_added_while_listening_is_the_result_shown(user):
    user.hear(445.0)
    user["addStep"].trigger()
    assert user.lesson.step.state.cents == pytest.approx(19.56, abs=0.01)
