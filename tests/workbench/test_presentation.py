import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from pitchcalc_gui.features.lessons.ui.lesson_files import BUILT_IN
from pitchcalc_gui.features.tuner.ui.trace import Trace


@pytest.fixture
def stage(user):
    user.press("F5")
    user.activate(user["stage"])
    return user["stage"]


def visible_text(stage):
    widgets = stage.findChildren(QLabel) + stage.findChildren(QLineEdit)
    return [each for each in widgets if each.isVisible() and each.text()]


@pytest.mark.parametrize("size", [(1024, 768), (1280, 800), (1920, 1080), (3840, 2160)])
def test_every_step_can_be_read_from_the_back_row(user, stage, size):
    stage.showNormal()
    stage.resize(*size)
    for path in sorted(BUILT_IN.iterdir()):
        user.window.open_file(path)
        for index in range(8):
            user.lesson.go(index)
            while user.read("stageResult") == "?":
                user["hideAnswer"].trigger()
            assert user["stageResult"].fontMetrics().tightBoundingRect("1").height() >= size[1] / 10
            for each in visible_text(stage):
                assert each.font().pixelSize() >= 0.03 * size[1], each.text()
                if each in (user["stageAgainst"], user["stageExplanation"]):
                    assert each.heightForWidth(each.width()) <= each.height(), each.text()
                else:
                    assert each.fontMetrics().horizontalAdvance(each.text()) <= each.width(), (
                        each.text()
                    )


def test_hiding_the_answer_then_the_question(user, stage):
    user.window.open_file(BUILT_IN / "2-beats.pitchcalc")
    user.activate(stage)
    seen = []
    for shift in (False, True, False, False):
        text = " ".join(each.text() for each in visible_text(stage))
        parts = [
            word in text
            for word in ("4 per second", "444 − 440", "as many beats", "444 Hz", "swells")
        ]
        seen.append([stage.dial.needle.isVisible(), *parts])
        user.press("Shift+H" if shift else "H")
    assert seen == [[True] * 6, [False] * 5 + [True], [False] * 5 + [True], [True] * 6]


def test_single_keys_work_only_outside_a_field_and_escape_goes_by_stages(user, stage):
    user.press("Space", "Tab")
    assert user["playTogether"].isChecked()
    QTest.keyClicks(QApplication.focusWidget(), "221 hz")
    assert user.read("stageResult") == "+1200.00 ¢"
    user.press("Esc")
    assert (QApplication.focusWidget(), user.read("frequency1")) == (stage, "221")
    user.press("Up")
    assert user.read("stageResult") == "+1201.00 ¢"
    user.press("Esc")
    assert (stage.isVisible(), user["playTogether"].isChecked()) == (True, False)
    user.press("Esc")
    assert (stage.isVisible(), user["present"].isChecked()) == (False, False)


def test_arrows_and_a_clicker_step_and_each_step_starts_as_saved(user, stage):
    user.window.open_file(BUILT_IN / "1-cent.pitchcalc")
    user.activate(stage)
    user.press("Right")
    assert (user.read("stageMarks"), user.read("stageResult")) == ("2 / 8", "?")
    user.press("Tab", "PgDown")
    assert user.read("stageResult") == "+50.00 ¢"
    user.press("PgUp", "Left", "Left")
    assert user.read("stageMarks") == "1 / 8"


def test_the_tuner_can_be_presented(user, stage):
    user.press("Ctrl+4")
    user.hear(221.0)
    assert (user.read("stageResult"), user.read("stageVerdict")) == ("A3", "▲ 7.9 ¢ sharp")
    assert stage.findChild(Trace).isVisible()


def test_losing_the_screen_ends_the_presentation(user, stage, qapp):
    qapp.screenRemoved.emit(stage.screen())
    assert not stage.isVisible()
    assert "unplugged" in user.message


def test_a_step_set_to_start_hidden_does_so_at_once(user, stage):
    user["addStep"].trigger()
    user.choose("stepHidden", "answer")
    assert user.read("stageResult") == "?"
    user["hideAnswer"].trigger()
    for _ in range(2):
        user["present"].trigger()
    assert user.read("stageResult") == "?"
