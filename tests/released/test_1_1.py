"""What release 1.1 wrote. The files in released/1.1 were made by it, and never change."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from pitchcalc_gui.core.deviation import measure
from pitchcalc_gui.core.drone import Drone
from pitchcalc_gui.core.keyboard import KeyboardMap
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.state import Asks, Hidden, Step, Tab, Target
from pitchcalc_gui.core.strings import Strings, TunerSetup
from pitchcalc_gui.features.lessons.lesson_file import read_lesson
from pitchcalc_gui.storage import takes
from pitchcalc_gui.storage.codec import encode_step
from pitchcalc_gui.storage.takes import Musician
from tests.released.test_1_0 import EVERY_KEY

RELEASED = Path(__file__).with_name("1.1")
KEYS = KeyboardMap(293.3, 62, 60, (0, None, 1), 2, 10, 120, "white")
EVERY_NEW_KEY = Step(
    "Every key of 1.1",
    Tab.BEND,
    replace(
        EVERY_KEY.state,
        tuning=replace(EVERY_KEY.state.tuning, keyboard=KEYS),
        notation=Notation("solfege", "sharps", 14, "bass-clarinet"),
        targets=(Target.AUTO, Target.PURE, Target.AUTO),
        tuner=TunerSetup(
            "banjo",
            Note.spelled(3, 1, 2),
            True,
            Strings("Sweet ♭", (40, 59), offsets=(-2, 4.5)),
            2,
            Drone(Note.spelled(6, -1, 2), "seventh", False, True),
        ),
    ),
    Hidden.EVERYTHING,
    Asks.BEATS,
    "Together",
    "Count\nthem",
    "Play it twice",
)


def copy_into(home, name):
    """Wine lacks the call that the default way of copying makes."""
    shutil.copytree(RELEASED / name, home / name, copy_function=shutil.copyfile)


def test_a_lesson_opens_with_the_same_meaning_and_is_written_with_the_same_keys():
    path = RELEASED / "lesson.pitchcalc"
    steps = read_lesson(path).steps
    assert steps[0] == EVERY_NEW_KEY
    assert float(steps[0].state.first_hertz) == pytest.approx(232.790520228)
    assert [(step.asks, step.plays) for step in steps[1:]] == [
        ("cents", "First"),
        ("ratio", "Second"),
        ("direction", "In turn"),
        ("note", "Glide"),
    ]
    errors = [measure(step.state, step.tab).cents for step in steps]
    assert errors == pytest.approx([3.910002, 1.955001, -13.686286, 7.851415, 5.891897])
    assert list(map(encode_step, steps)) == json.loads(path.read_text("utf-8"))["steps"]


def test_a_made_tuning_keeps_its_degrees_and_its_root(home, start):
    copy_into(home, "scales")
    user = start()
    [path] = user.context.offers.kept_tunings()
    user.window.open_file(path)
    tuning = user.model.state.tuning
    assert (tuning.scale.name, tuning.scale.description) == ("Made in 1-1", "Três graus")
    assert tuning.scale.cents == pytest.approx([386.313714, 701.5, 950.25, 1901.955001])
    assert float(tuning.root_hertz) == pytest.approx(440 * 2 ** (-703.5 / 1200))


def test_a_take_keeps_its_notes_its_players_and_its_verdicts(home, start):
    copy_into(home, "takes")
    user = start()
    user.tab(4)
    session = user.review.session
    players = (Musician("Zoë", 0), Musician("=Bo", 2))
    assert session.take == takes.Take(
        session.take.folder,
        "Été, <b>try</b> 2",
        1796120100.5,
        {1},
        frozenset(),
        True,
        players,
        (1.75,),
        1,
        instrument=0,
        tuning=user.model.state.tuning,
    )
    assert [(n.nearest.name, round(n.cents), n.counted, n.player) for n in session.notes] == [
        ("D4", 0, True, 0),
        ("E4", 0, False, 0),
        ("F♯4", -25, True, 0),
        ("A4", 0, True, 1),
        ("B4", 0, True, 1),
    ]
    last = session.notes[-1].heard
    assert (last.start_seconds, last.end_seconds, last.hertz) == pytest.approx(
        (2.41, 2.97, 442.50494)
    )
    assert (round(last.vibrato.width_cents), round(last.vibrato.per_second)) == (30, 6)
    assert 2 ** (session.line[15] / 1200) == pytest.approx(295.37, abs=0.05)
    assert user.read("takeSummary") == "3 of 4 notes in tune · overall 10 ¢ sharp"
    session.change(title=session.take.title)
    written, frozen = (
        each / session.take.folder.name for each in (home / "takes", RELEASED / "takes")
    )
    for name in ("notes.f32", "readings.f32", "sound.wav"):
        assert (written / name).read_bytes() == (frozen / name).read_bytes()
    now, then = (json.loads((each / "take.json").read_bytes()) for each in (written, frozen))
    assert (now.pop("own_key"), now.pop("pitchcalc_take")) == (then.pop("own_pitch"), 2)
    assert [each.pop("player") for each in now["players"]] == ["", ""]
    assert now.items() >= {k: v for k, v in then.items() if k != "pitchcalc_take"}.items()
