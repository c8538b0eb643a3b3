"""A Review that waits for a D major scale, and a user who answers Yes."""

import pytest
from PySide6.QtWidgets import QMessageBox

from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.scores.scales import parse_music
from tests.voices import played


@pytest.fixture
def agreeing(monkeypatch):
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Yes)


@pytest.fixture
def play(user, opened):
    user.tab(4)
    user.review.session.set_music(parse_music("D major", Notation()), 0)
    return lambda keys, name="scale.wav": opened(played(keys, 0.4), name)
