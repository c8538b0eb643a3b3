"""What a screen reader is told, the beeps, and the keyboard."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.features.lessons.ui.lesson_files import BUILT_IN
from pitchcalc_gui.window import announcer
from pitchcalc_gui.workbench.widgets.dial import Dial
from tests.signals import key_hertz

SETTLING_MS = 40


@pytest.fixture
def told(monkeypatch):
    said = []
    monkeypatch.setattr(announcer, "_SETTLING_MS", SETTLING_MS)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: said.append(e.message()))
    monkeypatch.setattr(SoundProcess, "send", lambda *_, **__: None)
    return said


@pytest.fixture
def violinist(told, user):
    user.tab(3)
    user.choose("tunerPreset", "violin-equal")
    assert told.pop() == "Violin, equal fifths"
    return user


def hold(user, *keys):
    """Each is heard for a moment, and the last until it has settled."""
    for key in keys:
        user.hear(key_hertz(key))
    QTest.qWait(3 * SETTLING_MS)


def test_only_a_settled_verdict_is_told_and_only_when_it_is_news(told, violinist):
    hold(violinist, 62.3, 62, 61.8)
    hold(violinist, 61.83)
    hold(violinist, 61.9)
    hold(violinist, 62.02)
    hold(violinist, 61.98)
    assert told == [
        "D4. Too low: tighten. 20.0 cents flat",
        "D4. Too low: tighten. 10.0 cents flat",
        "D4. In tune, +2.0 cents",
    ]


def test_a_typed_result_is_told_with_its_signs_as_words(told, user):
    user.fill(frequency1="C4", frequency2="G4+2c")
    hold(user)
    user.tab(3)
    hold(user, 66.1)
    assert told == [
        "+702.00 cents. Fifth in tune, +2.00 cents",
        "F sharp 4. Too high. 10.0 cents sharp",
    ]


def test_a_hidden_answer_is_not_told(told, user):
    user.window.open_file(BUILT_IN / "2-beats.pitchcalc")
    user.lesson.go(5)
    hold(user)
    assert told == []


@pytest.mark.parametrize(("key", "beeps"), [(61.8, [196]), (62.2, [2637]), (62, [784, 1047])])
def test_the_beep_goes_the_way_of_the_error(violinist, key, beeps):
    hold(violinist, 69.3)
    assert not violinist.playback.playing
    violinist["openListening"].trigger()
    violinist.choose("beep", "For low, high and in tune")
    hold(violinist, key)
    assert [voice.hertz for voice in violinist.playback.phrase.notes] == beeps


def test_a_doubt_gets_its_question_and_no_beep(told, violinist):
    violinist["openListening"].trigger()
    violinist.choose("beep", "For low, high and in tune")
    hold(violinist, 65.4)
    assert ("string?" in told[0], "cents" in told[0]) == (True, False)
    assert not violinist.playback.playing


def test_the_dial_holds_its_reading(violinist):
    hold(violinist, 61.8)
    assert "20.0 ¢ flat" in violinist.window.findChild(Dial).accessibleDescription()


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space])
def test_enter_and_space_both_work_a_button_and_a_tick_box(violinist, key):
    violinist["openListening"].trigger()
    for name in ("hearNote", "headphones"):
        QTest.keyClick(violinist[name], key)
    assert violinist.playback.playing
    assert violinist.window.context.preferences.now.headphones


def test_listen_says_what_it_did(told, user):
    user.press("Ctrl+L", "Ctrl+L")
    assert told == ["Listening", "The microphone is off"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Orca needs it")
def test_orca_hears_the_verdict_as_the_description_of_the_focus(told, user, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    field = user["frequency1"]
    own, heard = field.accessibleDescription(), []
    for _ in range(2):
        user.press("F4")
        heard.append(field.accessibleDescription())
    user.press("Tab")
    assert [each.strip() for each in heard] == ["+7.85 cents. 7.85 cents sharp"] * 2
    assert (heard[0] != heard[1], field.accessibleDescription()) == (True, own)


def test_a_pop_up_tells_its_focus_after_the_window_is_active(user, monkeypatch, qtbot):
    events = []
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda e: events.append((e.type(), e.object()))
    )
    user.press("Ctrl+Shift+A")
    field = QApplication.activePopupWidget().focusWidget()
    qtbot.waitUntil(lambda: (QAccessible.Event.Focus, field) in events)
