import math
import random
import statistics
import subprocess

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit

from pitchcalc_gui.features.ear_training.rules import Staircase
from pitchcalc_gui.features.lessons.ui.lesson_files import BUILT_IN
from tests.drawn import needs_poppler
from tests.user import figure

BEATS = BUILT_IN / "2-beats.pitchcalc"


def visible_text(parent):
    widgets = parent.findChildren(QLabel) + parent.findChildren(QLineEdit)
    return " ".join(each.text() for each in widgets if each.isVisible())


@pytest.fixture
def printed(tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out.pdf"), ""))
    return lambda: subprocess.check_output(
        ["pdftotext", tmp_path / "out.pdf", "-"], encoding="utf-8"
    )


def test_a_whiteboard_needs_no_keyboard(user):
    user.window.open_file(BEATS)
    user["present"].trigger()
    stage = user["stage"]
    assert not user["stageControls"].isVisible()
    QTest.mouseClick(stage, Qt.MouseButton.LeftButton)
    user.click("stage_nextStep")
    assert user.read("stageResult") == "?"
    user.click("stage_hideAnswer")
    assert (user.read("stageResult"), user.read("stageWorking")) == ("2 per second", "442 − 440")
    user.click("stage_present")
    assert not stage.isVisible()


@pytest.mark.parametrize(
    ("text", "action"), [("е", "flip"), ("é", "playSecond"), ("+", "playFirst")]
)
def test_keys_work_on_russian_french_and_czech_layouts(user, text, action):
    user["present"].trigger()
    event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), Qt.KeyboardModifier.NoModifier, text)
    QApplication.sendEvent(user["stage"], event)
    assert user[action].isChecked()


def test_a_hidden_answer_stays_hidden_in_the_main_window(user):
    user.window.open_file(BEATS)
    user.lesson.go(5)
    for tab in (0, 1, 2, 0):
        user.tab(tab)
        text = visible_text(user.window)
        assert "How many beats do you hear?" in text
        assert not any(figure in text for figure in ("223", "23.45", "3 per second"))
    assert not user["gauge"].needle.isVisible()
    user.click("Reveal")
    assert "3 per second" in visible_text(user.window)


@needs_poppler
def test_the_worksheet_and_its_key_follow_the_question(user, printed):
    user.fill(frequency1="220", frequency2="223")
    user["addStep"].trigger()
    user.type("stepTitle", "Count them")
    user.choose("stepHidden", "everything")
    user.click("Question…")
    user.choose("stepAsks", "beats")
    user["stepNotes"].setPlainText("<Play it twice>")
    for name, words in (
        ("worksheet", [True, True, False, False]),
        ("answers", [True, False, True, True]),
    ):
        user[name].trigger()
        wanted = ("Count them", "How many beats", "3 per second", "Play it twice")
        assert [each in printed() for each in wanted] == words
    user["present"].trigger()
    assert user.read("stageTitle") == "Count them"
    user["reveal"].trigger()
    assert "twice" not in visible_text(user["stage"])


@pytest.mark.parametrize("threshold", [3, 8, 40])
def test_a_simulated_listeners_threshold_is_recovered(threshold):
    chance, found = random.Random(1), []
    spread = threshold / statistics.NormalDist().inv_cdf(math.sqrt(0.5))
    for _ in range(200):
        staircase = Staircase()
        while not staircase.finished:
            staircase.answer(chance.gauss(staircase.cents, spread) > 0)
        found.append(staircase.threshold_cents)
        assert not staircase.guessed
    assert statistics.median(found) == pytest.approx(threshold, rel=0.2)


@needs_poppler
def test_higher_or_lower_ends_with_a_result_to_hand_in(user, printed):
    user["trainHigher"].trigger()
    exercise = user["higherOrLower"]
    while not exercise.staircase.finished:
        first, second = (voice.hertz for voice in user.playback.phrase.notes)
        heard = abs(1200 * math.log2(second / first)) > 9
        QTest.keyClick(exercise, Qt.Key.Key_Up if (second > first) == heard else Qt.Key.Key_Down)
    assert 8 <= figure(user.read("higherOrLowerPrompt")) <= 11
    assert user.read("higherOrLowerRemark").startswith("That is good")
    assert len(exercise.lines) <= 24
    user.click("Save the result…")
    assert ("You hear differences of about" in printed(), printed().count("\f")) == (True, 1)


def test_tune_it_shows_the_needle_only_afterwards(user):
    user["trainTune"].trigger()
    exercise = user["tuneIt"]
    while abs(exercise.pair.cents) > 0.5:
        QTest.keyClick(exercise, Qt.Key.Key_Down if exercise.pair.cents > 0 else Qt.Key.Key_Up)
    assert "In tune" not in visible_text(exercise)
    assert user.playback.phrase.held_hertz[1] == pytest.approx(exercise.pair.low_hertz, rel=3e-4)
    user.click("Done")
    assert user.read("tuneItRemark").startswith("✓ In tune")


def test_guessing_is_seldom_given_a_threshold():
    chance, believed = random.Random(1), 0
    for _ in range(200):
        staircase = Staircase()
        while not staircase.finished:
            staircase.answer(chance.random() < 0.5)
        believed += not staircase.guessed
    assert believed < 30


def test_a_step_that_becomes_a_question_hides_its_answer(user):
    user.fill(frequency1="440", frequency2="443")
    user["addStep"].trigger()
    user.click("Question…")
    user.choose("stepAsks", "beats")
    user["present"].trigger()
    place = user["stage"].dial.geometry()
    assert user.read("stageResult") == "?"
    user["reveal"].trigger()
    assert (user.read("stageResult"), user["stage"].dial.geometry()) == ("3 per second", place)


@pytest.mark.parametrize(
    ("box", "choice"), [("stepAsks", "beats"), ("stepPlays", ""), ("stepHidden", "answer")]
)
def test_a_choice_made_after_the_last_step_has_gone_does_nothing(user, box, choice):
    user["addStep"].trigger()
    user.click("Question…")
    user.click("Remove")
    user.choose(box, choice)
    assert (user.lesson.lesson.steps, user["stepDetails"].isVisible()) == ((), False)


@needs_poppler
@pytest.mark.parametrize(
    ("asks", "typed", "secret", "shown"),
    [
        ("note", {"frequency1": "C4", "frequency2": "Ab4"}, "A♭4", "415.3"),
        ("ratio", {"ratio": "5:4"}, "5:4", "550"),
        ("cents", {"bendCents": "137"}, "137", "476.23"),
        ("cents", {"frequency2": "A4+23c"}, "23", "445.88"),
    ],
)
def test_a_question_does_not_show_its_answer(user, printed, asks, typed, secret, shown):
    user.fill(**typed)
    user["addStep"].trigger()
    user.click("Question…")
    user.choose("stepAsks", asks)
    user.lesson.go(0)
    user["worksheet"].trigger()
    texts = [printed(), user.read("questionGiven"), user["steps"].item(0).text()]
    user["present"].trigger()
    for text in (*texts, visible_text(user["stage"])):
        assert shown in text and secret not in text.replace(shown, "")
    user["reveal"].trigger()
    assert secret in " ".join(each.text() for each in user["stage"].inputs.fields)
