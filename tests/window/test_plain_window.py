"""The Tuner as a child meets it, the drawn keys, and the manual."""

import re
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtTest import QTest

from pitchcalc_gui import MANUAL
from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.features.tuner.ui.strobe import Strobe
from pitchcalc_gui.features.tuner.ui.trace import Trace
from pitchcalc_gui.workbench.theme import LIGHT
from tests.drawn import pixels
from tests.signals import key_hertz


@pytest.fixture(autouse=True)
def _silent(monkeypatch):
    monkeypatch.setattr(SoundProcess, "send", lambda *_, **__: None)


def test_the_idle_tuner_invites_a_start(user):
    user.tab(3)
    assert not user.window.findChild(Trace).isVisible()
    user.click("startListening")
    assert user["listen"].isChecked()
    assert (user["startListening"].isVisible(), user.window.findChild(Trace).isVisible()) == (
        False,
        True,
    )


def steps_above_the_lowest_line(staff):
    x, y = pixels(staff, LIGHT.text, 120)
    rows = np.bincount(y)
    lines = np.flatnonzero(rows > 0.8 * rows.max())
    step = np.ptp(lines) / 8
    middle = (x > x.min() + 0.42 * np.ptp(x)) & (x < x.min() + 0.85 * np.ptp(x))
    head = y[middle & (np.abs(y[:, None] - lines).min(axis=1) > 1)]
    return round((lines.max() - (head.min() + head.max()) / 2) / step)


@pytest.mark.parametrize(
    ("preset", "transposition", "key", "steps"),
    [
        ("violin-equal", 0, 61.3, -1),  # the D that is aimed at, not the C♯ that is heard
        ("viola-equal", 0, 62, 5),
        ("cello-equal", 0, 57, 8),
        ("guitar", 0, 55, 2),  # written an octave up
        (0, 0, 48, 3),
        (0, 9, 60, 3),  # an alto sax reads A
    ],
)
def test_the_staff_shows_the_note_as_its_player_reads_it(user, preset, transposition, key, steps):
    user.tab(3)
    user.choose("tunerPreset", preset)
    state = user.model.state
    user.model.load(replace(state, notation=state.notation.for_instrument(transposition)))
    user.hear(key_hertz(key))
    QTest.qWait(20)
    assert steps_above_the_lowest_line(user["tunerStaff"]) == steps


def test_hear_plays_the_note_that_is_aimed_at(user):
    user.tab(3)
    user.choose("tunerPreset", "violin-pure")
    user.hear(key_hertz(61.3))
    user.click("Hear the D")
    assert [v.hertz for v in user.playback.phrase.notes] == pytest.approx([440 / 1.5])


def test_the_strobe_can_take_the_whole_card(user):
    user.tab(3)
    user.click("startListening")
    user["openListening"].trigger()
    user.choose("strobe", "In place of the line")
    QTest.qWait(20)
    assert user.window.findChild(Strobe).height() > 0.6 * user["tabs"].height()
    assert not user["tunerStaff"].isVisible()


@pytest.mark.parametrize("tab", [1, 3, 4])
def test_it_reopens_on_the_tab_where_it_was_left(user, start, tab):
    user.tab(4)
    user.tab(tab)
    user.quit()
    assert start()["tabs"].currentIndex() == tab


@pytest.mark.parametrize(("whites", "down", "key"), [(0.5, 0.9, 60), (1, 0.3, 61), (5.1, 0.9, 69)])
def test_a_drawn_key_sounds_and_lights_while_it_is_held(user, whites, down, key):
    user["openTuning"].trigger()
    user["tuningTabs"].setCurrentIndex(4)
    QTest.qWait(20)
    keys = user["drawnKeys"]
    place = QPoint(round(whites * keys.width() / 15), round(down * keys.height()))
    QTest.mousePress(keys, Qt.MouseButton.LeftButton, pos=place)
    assert user.playback.phrase.held_hertz == pytest.approx([key_hertz(key)])
    x, _ = pixels(keys, LIGHT.accent)
    assert x.min() <= place.x() <= x.max()
    QTest.mouseRelease(keys, Qt.MouseButton.LeftButton, pos=place)
    assert not user.playback.playing


def test_every_link_of_the_manual_leads_to_its_topic(user):
    user["openManual"].trigger()
    manual, followed = user["help"], 0
    for page in ("guide.md", "tuner.md", "review.md", "tunings.md", "classroom.md", "formats.md"):
        for name, anchor in re.findall(
            r"\]\((\w*\.md)#([\w-]+)\)", (MANUAL / page).read_text("utf-8")
        ):
            manual.follow_link(QUrl(f"{name}#{anchor}"))
            assert manual.topics.currentItem().text().lower().split() == anchor.split("-")
            followed += 1
    assert followed >= 3
