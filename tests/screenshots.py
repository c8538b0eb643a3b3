"""Makes the pictures in docs/ from the real window: `make screenshots`."""

import tempfile
from pathlib import Path

import numpy as np
from PySide6.QtTest import QTest

from pitchcalc_gui.audio.link import Link
from pitchcalc_gui.ui.application import Application
from pitchcalc_gui.ui.classroom.lesson_files import BUILT_IN
from tests.signals import RATE, key_hertz, tone, track
from tests.user import User

DOCS = Path(__file__).parents[1] / "docs"


def shoot(widget, name):
    QTest.qWait(400)
    assert widget.grab().save(str(DOCS / f"{name}.png"))


def play_into(listener):
    """A tone that slides up to G3 and gains vibrato, through the real tracker."""
    time = np.arange(6 * RATE) / RATE
    cents = -40 * np.exp(-time) + 3 + 14 * np.clip(time - 2.5, 0, 1) * np.sin(2 * np.pi * 5 * time)
    readings = track(tone(key_hertz(55) * 2 ** (cents / 1200), 6), block=882)[1]
    listener.on = True
    listener.changed.emit()
    heard = {"decibels": -20, "clipped": False, "zero": False, "name": "the microphone"}
    listener.findChild(Link).received.emit(heard | {"hertz": readings[readings > 0][:-3].tolist()})


def main(user):
    user["frequency2"].setFocus()
    shoot(user.window, "window")
    user["themeDark"].trigger()
    user.tab(3)
    user.choose("tunerPreset", "violin-pure")
    play_into(user.window.listener)
    shoot(user.window, "tuner")
    user.window.listener.stop()
    user.window.open_file(BUILT_IN / "3-pure-and-equal.pitchcalc")
    user.window.course.go(3)
    user["present"].trigger()
    shoot(user["stage"], "presentation")
    user.quit()


if __name__ == "__main__":
    app = Application()
    with tempfile.TemporaryDirectory() as folder:
        main(User(Path(folder)))
