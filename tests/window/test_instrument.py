"""One choice of instrument, wherever it is made."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pitchcalc_gui.core.instrument_choice import expected_sound
from pitchcalc_gui.storage.takes import read_take
from tests.signals import key_hertz


@pytest.mark.parametrize(
    ("instrument", "key", "note"),
    [("clarinet", 58, "C4"), ("flute", 72, "C5"), ("guitar", 40, "E2")],
)
def test_it_sets_the_transposition_and_is_kept(user, start, instrument, key, note):
    user.tab(3)
    user.choose("tunerPreset", "violin-pure")
    user.choose("tunerPreset", instrument)
    user.quit()
    user = start()
    user.hear(key_hertz(key))
    assert (user["tunerPreset"].currentData(), user.read("tunerNote")) == (instrument, note)
    assert user["strings"].isVisible() == (instrument == "guitar")


def test_it_tells_the_listening_its_range(user):
    user.tab(3)
    user.choose("tunerPreset", "flute")
    assert key_hertz(48) < expected_sound(user.model.state).lowest_hertz < key_hertz(60)


def test_the_status_strip_and_a_new_take_have_the_same_choice(user, hear, home):
    user.tab(3)
    user.choose("tunerPreset", "violin-pure")
    user.click("notationButton")
    assert user["instrument"].currentData() == "violin-pure"
    user.choose("instrument", "flute")
    QApplication.activePopupWidget().close()
    user["record"].trigger()
    QTest.qWait(300)
    assert user["tunerPreset"].currentData() == read_take(next(home.glob("takes/*"))).instrument
    assert user["tunerPreset"].currentData() == "flute"
