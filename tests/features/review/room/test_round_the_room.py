"""A class plays one note in turn. test_sound.py sends real sound through it."""

import csv
from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.audio.recording.recorder import Recorder
from pitchcalc_gui.audio.recording.talk import sung_notes
from pitchcalc_gui.audio.tracker import PitchTracker
from pitchcalc_gui.workbench.widgets.basic import Button
from tests.drawn import needs_poppler, pdf_text
from tests.features.review.test_music import export  # noqa: F401
from tests.signals import RATE, readings
from tests.user import choose_item
from tests.voices import played, talk

BAND = "Ann, clarinet\nBo, alto sax\nCy, flute\nDi, trombone"


@pytest.fixture(autouse=True)
def no_sound_process():
    with patch.object(SoundProcess, "send"):
        yield


def go_round(user, *steps):
    """Each step is a sound, or a button."""
    user.click("Record now", user["playersWindow"])
    user.activate()
    session = user.review.session
    recorder, tracker = Recorder(session.take.folder, RATE), PitchTracker(RATE)
    for step in steps:
        if isinstance(step, str):
            user.click(step)
        else:
            recorder.add(step, step, tracker.read(step))
    recorder.close()
    user.listener.recorded.emit("")


def table(user):
    return user.table("playerGrid")


def pupils(user):
    rows = user["classRows"]
    return [
        (rows.item(n, 0).text(), rows.cellWidget(n, 1).currentText())
        for n in range(rows.rowCount())
    ]


def long_note(key):
    return np.r_[talk(1, int(key)), played([key, None], 1.2)]


@pytest.fixture
def band(user):
    user.tab(4)
    user.click("Round the room…")
    user["className"].setEditText("Year 7")
    user["players"].setPlainText(BAND)
    go_round(
        user,
        *(long_note(70.4), "Again", long_note(69.75), "Next player"),
        *("Next player", "Back", long_note(58.05), "Next player"),
        *(long_note(70), "Skip"),
        *(long_note(57), talk(), "Finish"),
    )


def test_a_double_click_passes_over_nobody(user):
    user.tab(4)
    user.click("Round the room…")
    user["players"].setPlainText(BAND)
    user.click("Record now", user["playersWindow"])
    [button] = (each for each in user.window.findChildren(Button) if each.text() == "Next player")
    middle = button.mapTo(user.window, button.rect().center())
    QTest.mouseDClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=middle)
    assert user.review.recording.player.name == "Bo"


def test_each_player_gets_one_result_on_their_own_note(user, band):
    assert table(user) == [
        ["Ann", "C", "▼ Too low, 25 ¢"],
        ["Bo", "G", "✓ In tune"],
        ["Cy", "B♭", "not heard"],
        ["Di", "B♭", "✕ A, not B♭"],
    ]
    assert user.read("currentPlayer") == "Concert B♭: 1 of 3 in tune · 1 with no result"


@needs_poppler
def test_next_time_the_class_is_there_and_each_is_compared(user, band, start, export):  # noqa: F811
    user["roundTheRoom"].trigger()
    assert (user["className"].currentText(), len(pupils(user))) == ("Year 7", 4)
    go_round(user, talk(), "Skip", "Skip", "Skip", "Skip")  # with no results, so it hides nothing
    user["roundTheRoom"].trigger()
    user["className"].setEditText("Year 8")
    user["classRows"].item(1, 0).setText("Bob")
    for row in (3, 2, 0):
        user.click(f"removePupil{row}")
    user["players"].setPlainText("=Ed, oboe")
    user.click("knownPlayers")
    choose_item("Ann")
    go_round(user, long_note(58.3), "Next player", "Skip", long_note(70), "Finish")
    assert table(user) == [
        ["Bob", "G", "▲ Too high, 30 ¢", "✓", "worse"],
        ["=Ed", "B♭", "skipped", "", ""],
        ["Ann", "C", "✓ In tune", "▼25", "better"],
    ]
    bo, ed, ann = list(csv.reader(export("csv").read_text("utf-8-sig").splitlines()))[1:]
    assert [round(float(cell)) for cell in (*bo[2:4], *ann[2:4])] == [30, 5, 0, -25]
    assert bo[4] == "▲ Too high, 30 ¢"
    assert (ed[0], "Too high, 30 ¢" in pdf_text(export("pdf"))) == ("'=Ed", True)


def test_a_class_is_checked_kept_and_deleted(user, start, monkeypatch):
    user["roundTheRoom"].trigger()
    user["players"].setPlainText("Ann, oboe\nBo, sax")
    assert user.read("playersHint") == "Choose an instrument for Bo."
    user["playersWindow"].close()
    other = start()
    other["roundTheRoom"].trigger()
    assert pupils(other) == [("Ann", "Oboe"), ("Bo", "")]
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Yes)
    other.click("Delete class", other["playersWindow"])
    assert (pupils(other), other["className"].count()) == ([], 0)


def test_talk_is_no_answer_in_the_match_exercises():
    notes = sung_notes(readings(np.r_[talk(), played([69], 1.2), np.zeros(RATE), talk(1, 1)]))
    assert [round(note.hertz) for note in notes] == [440]


def test_each_pupil_is_a_row_and_an_unclear_one_waits_for_a_choice(user):
    user["roundTheRoom"].trigger()
    user["players"].setPlainText("Name\nAnn clarinet in A\nBo, sax\nCy, Thorne\nDi")
    shown = [user[f"pupil{n}"].currentText() for n in range(4)]
    assert shown == ["A clarinet", "", "", ""]
    user.click("Record now", user["playersWindow"])
    assert not user.review.recording.running
    user.choose("pupil1", "baritone-sax")
    user.click("The rest read concert pitch")
    user.click("Record now", user["playersWindow"])
    players = user.review.session.take.players
    assert [(each.name, each.transposition) for each in players] == [
        ("Ann", 3),
        ("Bo", 21),
        ("Cy Thorne", 0),
        ("Di", 0),
    ]


def test_the_last_long_note_counts_and_a_wrong_one_is_named_as_written(user):
    user["roundTheRoom"].trigger()
    user["players"].setPlainText("Ann, flute\nBo, clarinet")
    go_round(user, played([70.4, None, 69.7, None], 1.2), "Next player", long_note(69), "Finish")
    assert table(user) == [["Ann", "B♭", "▼ Too low, 30 ¢ · last try"], ["Bo", "C", "✕ B, not C"]]


def test_a_long_note_that_wavers_in_loudness_is_one_result(user):
    user["roundTheRoom"].trigger()
    user["players"].setPlainText("Ann, horn")
    sound = played([57.43], 2)
    dips = 1 - 0.7 * np.exp(-(((np.arange(len(sound)) / RATE % 0.5 - 0.4) / 0.025) ** 2))
    go_round(user, np.r_[talk(), sound * dips], "Finish")
    assert table(user) == [["Ann", "F", "▼ Too low, 57 ¢"]]
