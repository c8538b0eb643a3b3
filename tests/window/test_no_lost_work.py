import os
import signal
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressDialog

from pitchcalc_gui.audio.devices import process as link
from pitchcalc_gui.core.state import State, Step, Tab
from pitchcalc_gui.features.history.database import History
from pitchcalc_gui.features.lessons.lesson_file import Lesson, lesson_bytes, read_lesson
from pitchcalc_gui.workbench import progress
from tests.user import User

KILLED = """
import os, pathlib, sys
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from tests.user import User
app = QApplication([])
user = User(pathlib.Path(sys.argv[1]))
user.type("ratio", "7:4")
user["addStep"].trigger()
user.type("lessonTitle", "Sevenths")
QTest.qWait(50)
os.kill(os.getpid(), int(sys.argv[2]))
"""


@pytest.mark.parametrize("ending", [signal.SIGTERM, getattr(signal, "SIGKILL", signal.SIGTERM)])
def test_a_lesson_is_offered_back_after_a_kill(home, start, ending):
    subprocess.run([sys.executable, "-c", KILLED, home, str(int(ending))], capture_output=True)
    start().quit()  # not answering loses nothing
    user = start()
    assert "“Sevenths”, with 1 step" in user.read("recovered")
    user.click("Restore")
    assert (user.read("ratio"), user.lesson.unsaved) == ("7:4", True)
    assert start().read("recovered") == ""  # it is in use
    user.quit()
    assert list(home.glob("drafts/*.pitchcalc")) == []


def test_two_copies_saving_one_lesson_keep_both(start, tmp_path):
    path = tmp_path / "shared.pitchcalc"
    path.write_bytes(lesson_bytes(Lesson("Old", ())))
    users = {"One": start(), "Other": start()}
    for title, user in users.items():
        user.window.open_file(path)
        user.type("lessonTitle", title)
    for user in (*users.values(), users["One"]):
        user["saveLesson"].trigger()
    assert (users["One"].message, "both are kept" in users["Other"].message) == ("", True)
    assert {read_lesson(each).title for each in tmp_path.glob("*.pitchcalc")} == set(users)


def test_two_copies_keep_each_others_settings(start):
    other, one = start(), start()
    one.setting("a4", "415")
    one.quit()
    other["decimals4"].trigger()
    other.type("frequency2", "830")
    other.quit()
    assert start().read("frequenciesResult") == "+1200.0000 ¢"


def test_no_two_shortcuts_clash(user):
    actions = user.window.findChildren(QAction)
    keys = Counter(each.toString() for action in actions for each in action.shortcuts())
    assert [key for key, count in keys.items() if count > 1] == []


def test_ctrl_d_adds_a_step_from_history_too(user):
    user.press("Return")
    user.click("History")
    user.press("Ctrl+D")
    assert (user["history"].model().rowCount(), user["steps"].count()) == (1, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_file_name_that_is_not_utf8(start, tmp_path):
    path = tmp_path / os.fsdecode(b"p\xe9log.scl")
    path.write_text("x\n1\n2/1\n")
    user = start()
    user.window.open_file(path)
    user["calculate"].trigger()
    user.quit()
    user = start()
    assert (user.message, user.read("temperamentButton")) == ("", "p\ufffdlog on C4 ▾")
    assert user["history"].model().index(0, 0).data() != "This row is damaged"


@pytest.mark.parametrize("encoding", ["mac_roman", "cp437", "utf-16"])
@pytest.mark.parametrize("name", ["old.scl", "old.txt", "old"])
def test_a_scale_opens_in_any_encoding_and_under_any_name(user, tmp_path, encoding, name):
    (tmp_path / name).write_bytes("Åçèü É\n2\n5/4\n2/1\n".encode(encoding))
    user.window.open_file(tmp_path / name)
    assert (user.message, user.read("temperamentButton")) == ("", "old on C4 ▾")


def test_a_file_of_no_known_kind_says_so(user, qtbot, tmp_path):
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff")
    user.window.open_file(tmp_path / "picture.png")
    qtbot.waitUntil(lambda: "no sound that can be read" in user.message, timeout=60_000)


def test_a_leftover_lock_does_not_hold_up_the_settings(start, home):
    (home / "settings.ini.lock").write_text(f"{os.getpid()}\npython\nelsewhere\n")
    user = start()
    user["decimals1"].trigger()
    user.quit()
    assert (home / "settings.ini.lock").exists()  # so nothing waited for it to go stale
    assert start().read("frequenciesResult") == "+7.9 ¢"


def test_a_row_from_the_future_does_not_date_later_ones(home):
    history, step = History(home / "history.sqlite3", pytest.fail), Step("", Tab.BEND, State())
    history.add(step)
    history.put([replace(history.rows[0], created=time.time() + 3e7)])
    history.add(step)
    assert history.rows[1].created == pytest.approx(time.time(), abs=3600)


def test_a_failure_to_save_goes_once_a_save_works(user, tmp_path, monkeypatch):
    user.press("Return")
    for folder, failed in ((tmp_path / "missing", True), (tmp_path, False)):
        chosen = (str(folder / "x.csv"), "")
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, chosen=chosen: chosen)
        user["export"].trigger()
        assert bool(user.message) is failed


def test_a_failure_to_keep_history_or_settings_goes_too(qapp, tmp_path):
    (tmp_path / "home").touch()
    user = User(tmp_path / "home")
    for failed in (2, 0):
        user.window.show()
        user["calculate"].trigger()
        user.window.close()
        assert user.message.count("cannot be saved") == failed
        if failed:
            (tmp_path / "home").unlink()
    user.quit()


@pytest.mark.parametrize("command", ["export", "worksheet"])
def test_long_work_can_be_cancelled(user, tmp_path, monkeypatch, command):
    user["calculate"].trigger()
    user["addStep"].trigger()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))
    monkeypatch.setattr(progress, "_QUIET_SECONDS", -1)
    QTimer.singleShot(0, lambda: user.window.findChild(QProgressDialog).cancel())
    user[command].trigger()
    assert (list(tmp_path.glob("out*")), user.read("news")) == ([], "Cancelled: nothing was saved")
    assert QApplication.activeModalWidget() is None


def test_a_sound_process_that_never_answers_is_reported(start, qtbot, monkeypatch):
    monkeypatch.setattr(link, "_PATIENCE_MS", 50)
    monkeypatch.setattr(link.SoundProcess, "_read", lambda _: None)
    user = start()
    user["listen"].trigger()
    qtbot.waitUntil(lambda: "does not answer" in user.message)
    user["listen"].trigger()
