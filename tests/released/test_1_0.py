"""What release 1.0 wrote. The files in released/ were made by it, and never change."""

import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from pitchcalc_gui.core.deviation import measure
from pitchcalc_gui.core.interval import Cents, Ratio
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import Note, Pitch
from pitchcalc_gui.core.scale import Scale
from pitchcalc_gui.core.state import Hidden, State, Step, Tab, Target
from pitchcalc_gui.core.strings import PRESETS, TunerSetup
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.features.history.database import History
from pitchcalc_gui.features.lessons.lesson_file import read_lesson
from pitchcalc_gui.storage.codec import encode_step
from pitchcalc_gui.storage.preferences import Choices

RELEASED = Path(__file__).parent
TONES = (Ratio(Fraction(5, 4), "5:4"), Cents(Fraction("701.5")), Ratio(Fraction(3), "3:1"))
EVERY_KEY = Step(
    "Every key ♯",
    Tab.RATIO,
    State(
        Pitch(Note.spelled(6, -1, 3), Fraction("-13.7")),
        Ratio(Fraction(9, 8), "(3/2)^2 / 2"),
        Tuning(
            Fraction("415.3"),
            "scala",
            Note.spelled(2, -1, 4),
            True,
            31,
            Scale('Três; "graus" \\', TONES, "pélog"),
            Pitch(Fraction(260), Fraction(5)),
        ),
        Notation("german", "flats", 2),
        Fraction(5, 2),
        (Target.PURE, Target.PURE, Target.NOTE),
        Fraction(150),
        Fraction(25, 2),
        9,
        TunerSetup("violin-pure", Note.spelled(1, 0, 4), True),
    ),
    Hidden.ANSWER,
)


def check_meanings(steps):
    assert steps[0] == EVERY_KEY
    meanings = json.loads((RELEASED / "meanings.json").read_text("utf-8"))
    for step, meaning in zip(steps, meanings, strict=True):
        found = (
            step.state.first_hertz,
            step.state.second_hertz,
            measure(step.state, step.tab).cents,
        )
        assert list(map(float, found)) == pytest.approx(meaning, abs=1e-9)


def test_a_lesson_opens_with_the_same_meaning_and_is_written_with_the_same_keys():
    path = RELEASED / "lesson.pitchcalc"
    lesson = read_lesson(path)
    check_meanings(lesson.steps)
    written = json.loads(path.read_text("utf-8"))
    assert lesson.title == written["title"] == "Made with 1.0"
    assert [encode_step(step) for step in lesson.steps] == written["steps"]


def test_history_opens_with_the_same_meaning(home):
    history = History(Path(shutil.copy(RELEASED / "history.sqlite3", home)), pytest.fail)
    history.load()
    check_meanings([row.step for row in reversed(history.rows)])
    assert history.rows[0].created == 1_790_000_000


def test_settings_open_with_the_same_meaning(home, start):
    shutil.copy(RELEASED / "settings.ini", home)
    user = start()
    recent = "/lessons/é.pitchcalc\n/b.pitchcalc"
    assert user.window.context.preferences.now == Choices(
        *("dark", 4, True, True, "", recent, "/lessons"),
        *(35, "sine", True, 55, "6d6963", 2, "6f7574"),
    )
    assert (user.model.state, user.model.tab, user.message) == (EVERY_KEY.state, Tab.RATIO, "")


@pytest.mark.parametrize(
    ("preset", "names"),
    [
        ("chromatic", ""),
        ("guitar", "E2 A2 D3 G3 B3 E4"),
        ("guitar-drop-d", "D2 A2 D3 G3 B3 E4"),
        ("bass", "E1 A1 D2 G2"),
        ("bass-5", "B0 E1 A1 D2 G2"),
        ("ukulele", "G4 C4 E4 A4"),
        *((f"violin-{fifths}", "G3 D4 A4 E5") for fifths in ("pure", "equal")),
        *((f"viola-{fifths}", "C3 G3 D4 A4") for fifths in ("pure", "equal")),
        *((f"cello-{fifths}", "C2 G2 D3 A3") for fifths in ("pure", "equal")),
    ],
)
def test_a_stored_preset_keeps_its_strings(preset, names):
    assert [note.name for note in PRESETS[preset].notes] == names.split()
