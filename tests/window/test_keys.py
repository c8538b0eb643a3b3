"""Every key that the manual lists is pressed, in the window and in the presentation."""

import re
from unittest.mock import patch

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QFileDialog

from pitchcalc_gui import MANUAL
from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.features.lessons.ui.lesson_files import BUILT_IN
from tests.features.review.test_music import say_d_major
from tests.features.two_notes.test_two_notes import both

PLAYS = ("playFirst", "playSecond", "playInTurn", "playTogether", "playGlide")


@pytest.fixture(autouse=True)
def no_sound_process():
    with patch.object(SoundProcess, "send"):
        yield


@pytest.fixture(params=["window", "presentation"])
def anywhere(user, request):
    if request.param == "presentation":
        present(user)
    return user


def present(user):
    user.press("F5")
    user.activate(user["stage"])


def turns_on_and_off(user, key, name):
    states = []
    for _ in range(2):
        user.press(key)
        states.append(user[name].isChecked())
    return states == [True, False]


def test_no_key_of_the_manual_is_left_out_here():
    listed = ""
    for page, heading in (("guide.md", "Shortcuts"), ("classroom.md", "Presenting")):
        section = (MANUAL / page).read_text("utf-8").split(f"## {heading}")[1].split("\n## ")[0]
        listed += " ".join(re.findall(r"^\| ([^|]+) \|", section, re.MULTILINE)[1:]) + " "
    wanted = set()
    for keys in re.findall(r"(?:\w+\+)+\w+(?:, [A-Z]\b)*|\bF\d\b", listed):
        first, *others = keys.split(", ")  # Ctrl+N, S is Ctrl+N and Ctrl+S
        wanted |= {first, *(f"{first.rpartition('+')[0]}+{key}" for key in others)}
    with open(__file__, encoding="utf-8") as source:  # noqa: PTH123
        pressed = set(re.findall(r'"([\w+]+)"', source.read()))
    assert len(wanted) > 30 and wanted - pressed == set()


def test_tabs(anywhere):
    shown = []
    for key in ("Ctrl+5", "Ctrl+4", "Ctrl+3", "Ctrl+2", "Ctrl+1"):
        anywhere.press(key)
        shown.append(anywhere["tabs"].currentIndex())
    assert shown == [4, 3, 2, 1, 0]


def test_swap_undo_redo_and_the_next_target(anywhere):
    results = []
    for key in ("Ctrl+E", "Ctrl+Z", "Ctrl+Shift+Z"):
        anywhere.press(key)
        results.append(anywhere.read("frequenciesResult"))
    assert results == ["−7.85 ¢", "+7.85 ¢", "−7.85 ¢"]
    anywhere.press("Ctrl+G")
    assert anywhere["targetFirst"].isChecked()


def test_playing(anywhere):
    anywhere.press("Ctrl+3")
    for key, name in zip(("Alt+1", "Alt+2", "Alt+3", "Alt+4", "Alt+5"), PLAYS, strict=True):
        anywhere.press(key)
        assert [each for each in PLAYS if anywhere[each].isChecked()] == [name]
    anywhere.press("Esc")
    assert not anywhere["playGlide"].isChecked()


@pytest.mark.parametrize(
    ("key", "name"),
    [
        ("Ctrl+T", "flip"),
        ("Ctrl+L", "listen"),
        ("Ctrl+Shift+D", "drone"),
        ("Ctrl+Shift+B", "showStrobe"),
        ("Ctrl+R", "record"),
    ],
)
def test_switches(anywhere, key, name):
    assert turns_on_and_off(anywhere, key, name)


def test_holding_two_notes_and_capturing(anywhere, hear):
    assert turns_on_and_off(anywhere, "Ctrl+Shift+L", "hold")
    for key, hertz in (("F7", 330), ("F8", 220)):
        hear(both(hertz, hertz, 0.6))
        anywhere.press(key)
    state = anywhere.model.state
    assert (state.first_hertz, state.second_hertz) == pytest.approx((330, 220), abs=0.1)
    anywhere.press("Ctrl+Shift+N")
    hear(both(294, 370, 1))
    anywhere.press("F9")
    state = anywhere.model.state
    assert (state.first_hertz, state.second_hertz) == pytest.approx((294, 370), abs=0.1)


def test_nudging_adding_and_copying(user):
    user.type("frequency2", "440")
    user.press("Up", "Up", "Down", "Shift+Up", "Return", "Ctrl+Shift+C", "Ctrl+Shift+H")
    assert "+1.10 ¢" in QApplication.clipboard().text()
    assert (user["history"].isVisible(), user["history"].model().rowCount()) == (True, 1)
    user.type("frequency2", "no")
    user.press("Esc")
    assert not user["frequency2"].property("invalid")


def test_history(user):
    user.type("frequency2", "445")
    user.press("Return")
    user.type("frequency2", "450")
    user.press("Ctrl+Shift+H", "Ctrl+C", "Return")
    assert ("445" in QApplication.clipboard().text(), user.read("frequency2")) == (True, "445")
    user["history"].setFocus()
    user.press("F2", "X", "Return")
    QApplication.processEvents()
    assert user["history"].model().index(0, 2).data() == "x"
    user.press("Delete")
    assert user["history"].model().rowCount() == 0


@pytest.mark.parametrize(
    ("key", "shown"),
    [
        ("Ctrl+Shift+A", "a4"),
        ("Ctrl+Shift+G", "zone"),
        ("Ctrl+Shift+E", "temperament"),
        ("Ctrl+Shift+I", "instrument"),
        ("Ctrl+Shift+T", "tuningWindow"),
        ("F1", "help"),
        ("Shift+F1", "help"),
    ],
)
def test_settings_and_windows(user, key, shown):
    user.press(key)
    assert user[shown].isVisible()
    user[shown].window().close()


def test_a_lesson_from_new_to_closed_and_opened(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "mine"), ""))
    saved = tmp_path / "mine.pitchcalc"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(saved), ""))
    user.press("Ctrl+N", "Ctrl+D", "Ctrl+D", "Ctrl+S", "Ctrl+P", "Ctrl+W")
    assert (tmp_path / "mine.pdf").exists() and not user["steps"].isVisible()
    user.press("Ctrl+O", "PgDown")
    assert (user["steps"].count(), user["steps"].currentRow()) == (2, 1)
    user.press("PgUp")
    assert user["steps"].currentRow() == 0


@pytest.mark.parametrize(("hide", "more"), [("F6", "Shift+F6"), ("H", "Shift+H")])
def test_hiding(user, hide, more):
    present(user)
    seen = []
    for key in (hide, more, hide):
        user.press(key)
        seen.append((user.read("stageResult"), user["stage_frequency1"].isVisible()))
    assert seen == [("?", True), ("?", False), ("+7.85 ¢", True)]
    user.press("F5")
    assert not user["stage"].isVisible()


def test_single_keys_of_the_presentation(user):
    present(user)
    user.press("Ctrl+3")
    for key, name in (*zip("12345", PLAYS, strict=True), ("Space", "playGlide"), ("T", "flip")):
        assert turns_on_and_off(user, key, name), key
    user.press("Ctrl+4")
    for key, name in (("Space", "drone"), ("D", "drone"), ("S", "showStrobe"), ("L", "listen")):
        assert turns_on_and_off(user, key, name), key
    user.press("L")
    for key, name in (("W", "twoNotes"), ("R", "record")):
        assert turns_on_and_off(user, key, name), key


def test_arrows_step_through_a_lesson(anywhere):
    active = QApplication.activeWindow()
    anywhere.window.open_file(BUILT_IN / "1-cent.pitchcalc")
    anywhere.activate(active)
    anywhere.press("PgDown", "Right", "Right", "Left")
    assert anywhere["steps"].currentRow() == 2


@pytest.mark.parametrize("presented", [False, True])
def test_round_the_room(user, presented):
    user["roundTheRoom"].trigger()
    user["players"].setPlainText("Ann, flute\nBo, flute\nCy, flute\nDi, flute")
    user.click("Record now", user["playersWindow"])
    user.activate()
    if presented:
        present(user)
    turns = []
    for key in "NKBA":
        user.press(key)
        turns.append(user.read("currentPlayer").partition(":")[0])
    assert turns == ["Bo", "Cy", "Bo", "Bo"]
    assert user.review.session.take.room.order == (0, -1, 2, -1, 1)


def test_a_letter_typed_in_a_field_is_no_command_for_the_class(user):
    user["roundTheRoom"].trigger()
    user["players"].setPlainText("Ann, flute\nBo, flute")
    user.click("Record now", user["playersWindow"])
    user.activate()
    user.press("Ctrl+1", "A")
    assert (user.read("frequency1"), user.review.session.take.room.order) == ("a", (0,))


def test_practising(user):
    user.press("Ctrl+5")
    say_d_major(user)
    user.press("Ctrl+Shift+P")
    assert user.review.tune_player.playing
    user.press("Ctrl+Shift+R", "Ctrl+K")
    with patch.object(QAccessible, "updateAccessibility") as told:
        user.press("F4")
    assert told.call_args.args[0].message().startswith("Play E")
