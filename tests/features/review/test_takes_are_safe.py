import os
import shutil
from unittest.mock import Mock, patch

import numpy as np
import pytest
from PySide6.QtWidgets import QFileDialog, QInputDialog

from pitchcalc_gui import launch
from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.features.review.ui.trash import lock_of
from pitchcalc_gui.storage.takes import read_take
from tests.features.review.test_review import scale
from tests.window.test_language import system  # noqa: F401


@pytest.fixture
def recording(user):
    with patch.object(SoundProcess, "send"):
        user["record"].trigger()
        yield user.review.session.take.folder


def test_a_deleted_take_comes_back_even_after_a_restart(user, opened, start):
    opened(scale())
    user["deleteTake"].trigger()
    user.click("Undo", user["takeDeleted"].parent())
    assert user.read("advice0") == "F♯4 is 25 ¢ flat, both times."
    user["deleteTake"].trigger()
    user.quit()
    user = start()
    user["undeleteTake"].trigger()
    assert (user.take_title, user["undeleteTake"].isEnabled()) == ("scale", False)


def test_another_copy_cannot_delete_or_rename_a_recording(user, recording, start, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("Mine", True))
    other = start()
    other.tab(4)
    for command in ("deleteTake", "renameTake"):
        other[command].trigger()
    assert "Another copy" in other.message and read_take(recording).title != "Mine"
    np.ones((50, 6), "<f4").tofile(recording / "readings.f32")
    user.review.session.change(level="beginner")
    user["record"].trigger()
    other["renameTake"].trigger()
    assert (read_take(recording).title, read_take(recording).level) == ("Mine", "beginner")


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps a folder that is in use")
def test_a_folder_that_vanishes_under_a_recording_is_told_of(user, recording, qtbot):
    shutil.rmtree(recording)
    qtbot.waitUntil(lambda: "removed the take's folder" in user.message)


def test_the_opened_file_is_never_replaced_by_its_takes_sound(user, opened, tmp_path, monkeypatch):
    opened(np.c_[scale(), scale()])
    original = (path := tmp_path / "scale.wav").read_bytes()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    user["exportSound"].trigger()
    assert path.read_bytes() == original and "never replaced" in user.message


@pytest.mark.parametrize("size", [0, 40, 53])
def test_notes_that_were_cut_off_are_found_again(user, opened, size):
    opened(scale())
    session = user.review.session
    os.truncate(session.take.folder / "notes.f32", size)
    session.open(session.take)
    assert user.read("takeSummary").startswith("7 of 9")


def test_what_a_kill_leaves_while_opening_is_swept_up(home, start):
    (left := home / "takes" / "20260101-120000-abcdef").mkdir(parents=True)
    (left / "sound.wav").write_bytes(b"RIFF")
    os.utime(left, (0, 0))
    (old := home / "deleted" / "1~20250101-120000-abcdef").mkdir(parents=True)
    (old / "days.txt").write_text(" ".join(f"2025-01-0{day}" for day in range(1, 8)))
    start()
    assert (left.exists(), old.exists()) == (False, False)


def test_another_language_waits_for_a_recording_and_keeps_the_list_and_undo(
    system,  # noqa: F811
    user,
    recording,
    qtbot,
):
    user.fill(frequency2="445")
    user.context.cells_pasted.emit("440\n441\n442")
    user["addStep"].setEnabled(True)
    user["addStep"].trigger()
    user.tab(4)
    launch._adopt(app := Mock(), user.window, user.home)
    user["languageDe"].trigger()
    qtbot.wait(50)
    assert (app.window, user.review.recording.running) == (user.window, True)
    user["record"].trigger()
    qtbot.waitUntil(lambda: app.window is not user.window)
    user.window = app.window
    assert user["tabs"].currentIndex() == 4
    user.lesson.close()
    user["undo"].trigger()
    assert (user["listWindow"].isVisible(), user.read("frequency2")) == (True, "442")


def test_the_undo_key_brings_back_a_deleted_take(user, opened):
    opened(scale())
    user["deleteTake"].trigger()
    user.press("Ctrl+Z")
    assert user.take_title == "scale"


def test_a_take_that_another_copy_is_still_opening_is_not_swept_up(home, start):
    (busy := home / "takes" / "20260101-120000-abcdef").mkdir(parents=True)
    lock = lock_of(busy)
    assert lock.tryLock(0)
    start()
    assert busy.exists()


def test_turning_the_microphone_off_in_a_recording_leaves_it_off(user):
    with patch.object(SoundProcess, "send") as sent:
        user["listen"].trigger()
        user["record"].trigger()
        sent.reset_mock()
        user["listen"].trigger()
    assert (sent.called, user.review.recording.running) == (False, False)


def test_undo_brings_back_the_take_that_was_deleted_last(user, opened):
    for name in ("first", "second", "third"):
        opened(scale()[:40000], f"{name}.wav")
    for name in ("second", "first", "third"):
        user.open_take(name)
        user["deleteTake"].trigger()
    back = []
    for _ in range(3):
        user["undeleteTake"].trigger()
        back.append(user.take_title)
    assert back == ["third", "first", "second"]
