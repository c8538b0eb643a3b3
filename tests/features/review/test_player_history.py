"""Namesakes stay apart, habits are today's, and deleting does what it says."""

import json
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PySide6.QtWidgets import QApplication

from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.core.readings import HOP_SECONDS
from pitchcalc_gui.features.review.players.progress import Scored, pieces, usual_errors
from pitchcalc_gui.features.review.players.roster import read_roster
from pitchcalc_gui.features.review.players.ui.home_page import Progress, home_page_pdf
from pitchcalc_gui.features.review.players.ui.progress_window import show_progress
from pitchcalc_gui.features.review.result import Result, Turn
from pitchcalc_gui.features.review.ui import trash
from pitchcalc_gui.storage import takes
from pitchcalc_gui.storage.takes import Take
from tests.drawn import needs_poppler, pdf_text
from tests.features.review.room.test_round_the_room import go_round, long_note, pupils
from tests.features.review.test_players import from_player_menu


def test_a_deleted_players_pitch_line_goes_from_the_round(user, agreeing):
    user["roundTheRoom"].trigger()
    user["players"].setPlainText("Ann, flute\nBo, flute")
    with patch.object(SoundProcess, "send"):
        go_round(user, long_note(70.4), "Next player", long_note(69.7), "Finish")
    round_ = user.review.session.take

    def turns_with_a_pitch():
        pitches = takes.read_table(round_.folder, takes.READINGS)[:, 0]
        turns = np.split(pitches, [round(round_.turns[0] / HOP_SECONDS)])
        return [np.isfinite(each).any() for each in turns]

    assert turns_with_a_pitch() == [True, True]
    from_player_menu(user, "Ann")
    from_player_menu(user, "Edit This Player…")
    user.click("Delete for good", QApplication.activeModalWidget())
    assert turns_with_a_pitch() == [False, True]
    drift = takes.read_table(round_.folder, takes.DRIFT)
    assert [drift[:8].any(), drift.any()] == [False, True]


def test_namesakes_in_an_older_class_stay_two_pupils(home, start):
    older = {"pitchcalc_classes": 1, "classes": {"Wind": "Sam, flute\nSam, oboe"}}
    (home / "classes.json").write_text(json.dumps(older))
    (user := start())["roundTheRoom"].trigger()
    assert [instrument for _, instrument in pupils(user)] == ["Flute", "Oboe"]


def test_a_namesake_typed_into_another_class_is_another_pupil(user, home):
    user["roundTheRoom"].trigger()
    for name in ("Year 7", "Year 8"):
        user["className"].setEditText(name)
        user["players"].setPlainText("Sam, flute")
        user.click("New class")
    [first], [second] = (each.members for each in read_roster(home).classes.values())
    assert first != second


def test_a_habit_that_was_put_right_is_no_longer_named():
    scored = [
        Scored(takes.Take(Path(), "", created, instrument="flute"), Result(errors={"A4": cents}))
        for created, cents in enumerate([-40] * 12 + [2] * 10)
    ]
    assert list(usual_errors(reversed(scored), "flute").values()) == [2]


def test_a_wrong_note_is_no_habit_of_tuning(user, play):
    for name in ("one.wav", "two.wav"):
        play([62, 64, 65, 67, 69, 71, 73, 74], name)
    assert user.read("takeSummary") == "7 of 8 notes in tune"
    user["showProgress"].trigger()
    assert user.read("habits") == "No note is usually too high or too low."


def test_undo_finds_the_last_of_a_dozen_deleted_takes(home):
    for number in range(12):
        takes.save_take(take := takes.new_take(home / "takes", f"take {number}"))
        trash.discard(take.folder)
    assert takes.read_take(trash.last_discarded(home / "takes")).title == "take 11"


@needs_poppler
def test_a_page_with_only_rounds_says_them_in_words(user, tmp_path):
    user["roundTheRoom"].trigger()
    user["players"].setPlainText("Ann, flute\nBo, flute")
    with patch.object(SoundProcess, "send"):
        go_round(user, long_note(70.4), "Next player", long_note(69.7), "Finish")
    show_progress(user.review, user.review.session.take.players[0].player)
    (path := tmp_path / "ann.pdf").write_bytes(user["progressWindow"].page_pdf())
    text = pdf_text(path)
    assert "Too high, 40 ¢" in text and "the figures are cents" in text and "low, 30" not in text
    assert not user["scoreChart"].isVisible()


def test_progress_keeps_a_pieces_levels_apart():
    own = [
        Scored(Take(Path(), "", n, music="scale", level=level), Result("Scale", 4, 8))
        for n, level in enumerate(["beginner", "student"])
    ]
    assert len(pieces(own)) == 2


@needs_poppler
def test_a_long_list_of_rounds_keeps_the_latest(qapp, tmp_path):
    rounds = [(Take(Path(), "", 1e9 + n * 86400), Turn(20 + n, 5)) for n in range(17)]
    page = home_page_pdf(Progress("Ann", "", [], None, {}, rounds, ""))
    (path := tmp_path / "ann.pdf").write_bytes(page)
    assert "Too high, 36" in pdf_text(path)
