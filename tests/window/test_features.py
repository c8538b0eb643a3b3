"""Any feature but the calculators can be taken out of the table."""

import shutil

import pytest

from pitchcalc_gui.core.state import State, Tab
from pitchcalc_gui.window import main_window
from pitchcalc_gui.window.features import FEATURES
from tests.released.test_1_2 import RELEASED
from tests.stress.monkey import Monkey

OPTIONAL = {install.__module__.split(".")[-2]: install for install in FEATURES[1:]}
COMMANDS = {
    "two_notes": "twoNotes",
    "tuner": "drone",
    "review": "record",
    "tunings": "openTuning",
    "history": "showHistory",
    "lessons": "newLesson",
    "ear_training": "trainTune",
}


@pytest.mark.parametrize("name", OPTIONAL)
def test_the_rest_works_without_it(name, home, start, tmp_path, monkeypatch):
    shutil.copytree(RELEASED, home, copy_function=shutil.copyfile, dirs_exist_ok=True)
    monkeypatch.setattr(main_window, "FEATURES", [f for f in FEATURES if f is not OPTIONAL[name]])
    user = start()
    missing = [each for each, command in COMMANDS.items() if command not in user.context.actions]
    assert missing == ([name] if name in COMMANDS else [])
    assert user["tabs"].count() == (4 if name in ("tuner", "review") else 5)
    user.fill(frequency1="440", frequency2="660")
    assert user.read("verdict") == "✓ Fifth in tune, +1.96 ¢"
    assert len(list(Monkey(user, tmp_path, len(name)).run(120))) == 120


def test_a_step_for_a_tab_that_is_missing_shows_on_the_first(start, monkeypatch):
    monkeypatch.setattr(main_window, "FEATURES", FEATURES[:1])
    user = start()
    user.tab(2)
    user.model.load(State(), Tab.TUNER)
    assert user["tabs"].currentIndex() == 0
