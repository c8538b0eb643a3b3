"""Makes the pictures in docs/ from the real window: `make screenshots`."""

import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PySide6.QtTest import QTest

from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.features.lessons.ui.lesson_files import BUILT_IN
from pitchcalc_gui.scores.piece import ScaleChoice
from pitchcalc_gui.window.application import Application
from tests.microphone import play
from tests.signals import RATE, sung, swing, write_wav
from tests.user import User
from tests.voices import smoothed

DOCS = Path(__file__).parents[1] / "docs"


def shoot(widget, name):
    QTest.qWait(400)
    assert widget.grab().save(str(DOCS / f"{name}.png"))


def play_into(user):
    """Notes with vibrato on a violin's strings, through the real tracker."""
    cents = np.repeat([-1420, -701, -14, -1402], int(1.5 * RATE))
    user.listener.on = True
    user.listener.changed.emit()
    growing = np.tile(np.linspace(0, 1, len(cents) // 4), 4)
    with patch.object(SoundProcess, "send"):
        play(user, sung(cents + growing * swing(12, seconds=6)))
    user["news"].clear()


def review(user, folder):
    """A scale with a flat F sharp, and C for C sharp."""
    user.tab(4)
    user.review.session.set_music(ScaleChoice("major", Note.from_midi(62)), 0)
    keys = (62, 64, 65.42, 67, 69, 71, 72, 74, 73.22, 71, 69, 67, 65.6, 64, 62)
    cents = np.repeat(100 * (np.array(keys) - 69), RATE * 8 // 10)
    line = smoothed(cents, 0.08) + swing(14, 5, seconds=len(keys) * 0.8)
    user.window.open_file(write_wav(folder / "D major.wav", sung(line)))
    while user.review.importer.path:
        QTest.qWait(100)
    user.review.session.select_written(2)


def main(user):
    user["frequency2"].setFocus()
    shoot(user.window, "window")
    review(user, user.home)
    shoot(user.window, "review")
    user["themeDark"].trigger()
    user.tab(3)
    user.choose("tunerPreset", "violin-pure")
    play_into(user)
    shoot(user.window, "tuner")
    user.listener.stop()
    user.window.open_file(BUILT_IN / "3-pure-and-equal.pitchcalc")
    user.lesson.go(3)
    user["present"].trigger()
    shoot(user["stage"], "presentation")
    user.quit()


if __name__ == "__main__":
    app = Application()
    with tempfile.TemporaryDirectory() as folder:
        main(User(Path(folder)))
