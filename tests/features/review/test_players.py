"""Each take has its player, and nothing of theirs is lost or leaks."""

import os
import sqlite3
import stat
from datetime import date
from unittest.mock import Mock, patch

import pytest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QLineEdit, QMessageBox

from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.audio.recording.sound_file import SoundFile
from pitchcalc_gui.core.instrument_choice import instrument_key, with_instrument
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.features.review.measured_take import MeasuredTake
from pitchcalc_gui.features.review.players import roster
from pitchcalc_gui.features.review.players.progress import Scored, piece_row, pieces
from pitchcalc_gui.features.review.result import read_result
from pitchcalc_gui.features.review.ui import trash
from pitchcalc_gui.scores.scales import parse_music
from pitchcalc_gui.storage.takes import read_take
from pitchcalc_gui.workbench.widgets.basic import select
from tests.drawn import needs_poppler, pdf_text
from tests.features.review.room.test_round_the_room import go_round, long_note, pupils
from tests.features.review.test_review import from_menu
from tests.user import choose_item

SCALE = [62, 64, 66, 67, 69, 71, 73, 74]
FLAT_THIRD = [62, 64, 65.6, 67, 69, 71, 73, 74]


def new_player(user, name, instrument="flute"):
    user.click("player")
    choose_item("New Player…")
    window = [
        each for each in user.window.findChildren(QDialog, "playerWindow") if each.isVisible()
    ][-1]
    window.findChild(QLineEdit, "playerName").setText(name)
    select(window.findChild(QComboBox, "playerInstrument"), instrument)
    user.click("Save", window)
    user.activate()


def from_player_menu(user, *texts):
    user.click("player")
    choose_item(*texts)


def full_disk():
    return patch.object(
        roster.sqlite3, "connect", side_effect=sqlite3.OperationalError("database or disk is full")
    )


def test_tries_are_compared_only_for_the_same_player_even_a_namesake(user, play):
    new_player(user, "Ann")
    play(FLAT_THIRD)
    new_player(user, "Ann")
    play(SCALE)
    assert (user.read("player"), user.read("takeProgress")) == ("Ann (Flute) (2) ▾", "")
    from_player_menu(user, "Give This Take To", "Ann (Flute)")
    assert user.read("takeProgress") == "1 more than in try 1"
    from_player_menu(user, "Edit This Player…")
    QApplication.activeModalWidget().findChild(QLineEdit, "playerName").setText("Anna")
    user.click("Save", QApplication.activeModalWidget())
    assert (user.read("player"), user.read("takeProgress")) == ("Anna ▾", "1 more than in try 1")


def test_a_player_brings_their_instrument_level_and_latest_take(user, play):
    new_player(user, "Bo", "clarinet")
    user.click("levelButton")
    choose_item("Beginner, ±30 ¢")
    play([key - 2.2 for key in SCALE], "bo.wav")
    new_player(user, "Cy", "flute")
    user.click("levelButton")
    choose_item("Student, ±15 ¢")
    play(FLAT_THIRD, "cy.wav")
    from_player_menu(user, "Bo")
    assert user.take_title == "bo"
    play([key - 2.2 for key in SCALE])
    assert (user.read("takeSummary"), user.read("notationButton")) == (
        "8 of 8 notes in tune",
        "B♭ clarinet ▾",
    )


def test_takes_are_listed_and_searched_without_listening_again(user, play, start):
    play(SCALE, "mine.wav")
    new_player(user, "Zoë")
    play(FLAT_THIRD)
    user.quit()
    (user := start()).tab(4)
    with patch.object(MeasuredTake, "__init__", side_effect=AssertionError):
        user["showTakes"].trigger()
        assert [(row[0], row[1], row[4]) for row in user.table("takes")] == [
            ("Me", "D major scale, going up", "8 of 8"),
            ("Zoë", "D major scale, going up", "7 of 8"),
        ]
        user.type("takeSearch", "major ZOE")
        assert [row[0] for row in user.table("takes")] == ["Zoë"]


def test_a_take_keeps_its_a4_until_the_user_changes_its_own(user, play, start):
    play(FLAT_THIRD)
    user.setting("a4", "430")
    assert user.read("takeSummary") == "7 of 8 notes in tune"
    assert "A4 = 440 Hz" in user.read("takeTuning") and "430" in user.read("a4Button")
    user.review.choose_written(4)
    assert user.review.practice.target_hertz == pytest.approx(430)
    user.click("Judge it by the current settings")
    assert (user.read("takeSummary"), user["takeTuning"].isVisible()) == (
        "1 of 8 notes in tune",
        False,
    )
    assert read_take(user.review.session.take.folder).tuning.a4_hertz == 430


@needs_poppler
def test_progress_and_the_page_that_goes_home(user, play, tmp_path, start):
    new_player(user, "Ben")
    play(SCALE)
    new_player(user, "Ann")
    for keys in ([62, 63.7, *FLAT_THIRD[2:]], FLAT_THIRD):
        play(keys, "with Ben.wav")
    from_player_menu(user, "Progress…")
    [row] = user.table("progressTable")
    assert [cell.split(" (")[0] for cell in row] == [
        "D major scale, going up · Flute · Student, ±15 ¢",
        "2",
        "6 of 8",
        "7 of 8",
    ]
    assert user.read("habits") == "Usually too low: F♯4."
    user["comment"].setPlainText("<b>Good</b> work")
    (path := tmp_path / "ann.pdf").write_bytes(user["progressWindow"].page_pdf())
    text = pdf_text(path)
    assert all(
        each in text for each in ("Ann", "<b>Good</b> work", "F♯ is too low", "6 of 8", "40")
    )
    assert "Ben" not in text and text.count("\f") == 1
    user.quit()
    (user := start())["showProgress"].trigger()
    assert user["comment"].toPlainText() == "<b>Good</b> work"


def test_a_typed_class_survives_turning_to_another(user):
    user["roundTheRoom"].trigger()
    for name, text in (("Wind", "Ann, oboe"), ("Brass", "Bo, trumpet")):
        user["className"].setEditText(name)
        user["players"].setPlainText(text)
        user.click("New class")
    user["players"].setPlainText("Cy, flute")
    found = {}
    for name in ("Wind", "Brass", "My class"):
        user.choose("className", user["className"].itemData(user["className"].findText(name)))
        found[user["className"].currentText()] = [name for name, _ in pupils(user)]
    assert found == {"Wind": ["Ann"], "Brass": ["Bo"], "My class": ["Cy"]}


def test_two_copies_keep_each_others_pupils(user, start, home):
    user["roundTheRoom"].trigger()
    user["players"].setPlainText("Ann, oboe")
    user.click("Add to the class")
    (other := start())["roundTheRoom"].trigger()
    user["players"].setPlainText("Ann, oboe\nBo, flute")
    user["playersWindow"].close()
    other["playersWindow"].close()
    other["roundTheRoom"].trigger()
    assert [name for name, _ in pupils(other)] == ["Ann", "Bo"]


def test_on_a_full_disk_the_typed_list_stays_until_it_can_be_kept(user, home):
    user["roundTheRoom"].trigger()
    user["players"].setPlainText("Ann, oboe")
    with full_disk():
        user.click("New class")
        user["playersWindow"].close()
        user["roundTheRoom"].trigger()
    assert user["players"].toPlainText() == "Ann, oboe" and "disk is full" in user.message
    user.click("Add to the class")
    assert ([each.name for each in roster.read_roster(home).players.values()], user.message) == (
        ["Ann"],
        "",
    )


def test_two_copies_keep_each_others_left_out_notes(user, play, start):
    play(SCALE)
    (other := start()).tab(4)
    for copy, note in ((user, 1), (other, 3)):
        copy.review.session.select_written(note)
        copy["leaveOut"].trigger()
    assert other.read("takeSummary") == "6 of 6 notes in tune"


def test_a_wrong_clock_neither_purges_nor_reorders_what_was_deleted(user, play, home):
    for name, now in (("first", 2e9), ("second", 1e9)):
        play(SCALE[:4], f"{name}.wav")
        with patch("time.time_ns", return_value=int(now * 1e9)):
            user["deleteTake"].trigger()
        user.review.session.set_music(parse_music("D major", Notation()), 0)
    with patch.object(trash, "date", Mock(today=lambda: date(2099, 1, 1))):
        trash.sweep(home / "takes")
    user["undeleteTake"].trigger()
    assert (user.take_title, user["undeleteTake"].isEnabled()) == ("second", True)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_names_and_recordings_are_private_even_those_from_before(home, start):
    (home / "takes").mkdir(0o755)
    (home / "classes.json").write_text('{"pitchcalc_classes": 1, "classes": {"A": "Ann, oboe"}}')
    home.chmod(0o755)
    start().tab(4)
    paths = (home, home / "takes", home / "classes.json", home / "players.sqlite3")
    assert [stat.S_IMODE(each.stat().st_mode) & 0o077 for each in paths] == [0] * 4


def test_a_take_is_deleted_for_good(user, play, home, agreeing):
    play(SCALE[:4])
    user["deleteTake"].trigger()
    user.click("Delete for good")
    assert not list(home.rglob("sound.wav"))


def test_a_player_is_deleted_with_their_takes_and_their_turns(user, play, home, agreeing):
    user["roundTheRoom"].trigger()
    user["players"].setPlainText("Annika, flute\nBo, flute")
    with patch.object(SoundProcess, "send"):
        go_round(user, long_note(70.4), "Next player", long_note(69.7), "Finish")
    round_ = user.review.session.take
    from_player_menu(user, "Annika")
    for _ in range(2):
        play(SCALE[:4])
    user["deleteTake"].trigger()
    from_player_menu(user, "Edit This Player…")
    user.click("Delete for good", QApplication.activeModalWidget())
    assert not [
        each for each in home.rglob("*") if each.is_file() and b"Annika" in each.read_bytes()
    ]
    assert [each.parent for each in home.rglob("sound.wav")] == [round_.folder]
    sound = SoundFile(round_.folder / "sound.wav")
    assert not sound.read(0, round_.turns[0] - 0.01)[1].any() and sound.read(0, 9)[1].any()
    user.open_take(round_.title)
    assert (user.table("playerGrid"), user.read("player")) == (
        [["Bo", "B♭", "▼ Too low, 30 ¢"]],
        "My class ▾",
    )


@pytest.mark.parametrize("name", ["players.sqlite3", "classes.json"])
def test_a_damaged_file_is_named_and_left_alone(home, start, name):
    (home / name).write_bytes(b"not what it should be" * 20)
    (user := start()).tab(4)
    assert name in user.message and (home / name).read_bytes().startswith(b"not what")


@pytest.mark.parametrize(("answer", "good"), [("No", 7), ("Yes", 8)])
def test_another_level_changes_an_earlier_take_only_if_asked(user, play, start, answer, good):
    play([62, 64, 65.75, 67, 69, 71, 73, 74])
    user.quit()
    later = start()
    later.tab(4)
    with patch.object(QMessageBox, "question", return_value=QMessageBox.StandardButton[answer]):
        from_menu(later, "levelButton", "Beginner, ±30 ¢")
    [take] = later.review.session.takes()
    assert later.review.session.shelf.result(take).good == good
    assert later.review.session.setup.level == "beginner"


def test_a_second_click_on_delete_takes_no_other_take(user, play):
    play(SCALE, "one.wav")
    play(SCALE, "two.wav")
    user["showTakes"].trigger()
    user.click("Delete", user["takesWindow"])
    assert not user["takes"].selectedIndexes()
    assert len(user.review.session.takes()) == 1


def test_one_bad_take_in_two_is_no_habit(user, play):
    play(SCALE, "one.wav")
    play(FLAT_THIRD, "two.wav")
    user["showProgress"].trigger()
    assert user.read("habits") == "No note is usually too high or too low."


def test_a_known_pupil_who_is_typed_into_a_class_keeps_their_history(user, play):
    new_player(user, "Sofía")
    user["roundTheRoom"].trigger()
    user["players"].setPlainText("sofia, flute\nSofía, oboe")
    with patch.object(SoundProcess, "send"):
        go_round(user, long_note(70), "Next player", long_note(70))
    assert [row[0] for row in user.table("playerGrid")] == ["Sofía (Flute)", "Sofía (Oboe)"]
    assert len(user.review.session.register.roster.players) == 2
    user["record"].trigger()
    assert user["playersWindow"].isVisible()
    assert not (user.review.session.recording or user["record"].isChecked())


def test_a_comment_from_another_copy_shows_on_coming_back(user, play, start):
    new_player(user, "Ann")
    user["showProgress"].trigger()
    with roster.editing(user.window.context.home) as edit:
        edit.change_player(user.review.session.player.id, comment="Good work")
    user.activate()
    user["progressWindow"].activateWindow()
    QApplication.processEvents()
    assert user["comment"].toPlainText() == "Good work"


def test_the_users_own_instrument_comes_back_after_a_pupils(user, play):
    user.model.load(with_instrument(user.model.state, "cello-pure"))
    new_player(user, "Ann", "clarinet")
    new_player(user, "Bo", "flute")
    from_player_menu(user, "Me")
    assert instrument_key(user.model.state) == "cello-pure"


def test_an_edited_player_goes_on_with_their_new_instrument_and_level(user, play):
    new_player(user, "Ann")
    play(FLAT_THIRD)
    from_player_menu(user, "Edit This Player…")
    window = next(w for w in user.window.findChildren(QDialog, "playerWindow") if w.isVisible())
    select(window.findChild(QComboBox, "playerInstrument"), "oboe")
    select(window.findChild(QComboBox, "playerLevel"), "beginner")
    user.click("Save", window)
    user.activate()
    play(FLAT_THIRD)
    takes = user.review.session.takes()
    assert [(t.instrument, t.level) for t in takes] == [
        ("oboe", "beginner"),
        ("flute", "student"),
    ]
    rows = [
        piece_row(user.model.state, own)[:2]
        for own in pieces(Scored(t, read_result(t.folder)) for t in takes)
    ]
    assert rows == [
        ["D major scale, going up · Oboe · Beginner, ±30 ¢", "1"],
        ["D major scale, going up · Flute · Student, ±15 ¢", "1"],
    ]
