import json

import pytest

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.state import Hidden, State, Step, Tab
from pitchcalc_gui.features.lessons.lesson_file import Lesson, lesson_bytes, read_lesson

LESSON = Lesson("Lesson", (Step("Hear C4→E4", Tab.RATIO, State(), Hidden.ANSWER),))
STEP = {"first": {"note": "A4"}, "second": {"cents": 5}}


def document(**changes):
    return json.dumps({"pitchcalc_lesson": 1, "steps": [STEP]} | changes).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_lesson_opens_however_an_editor_saved_it(tmp_path, encoding):
    path = tmp_path / "a.pitchcalc"
    path.write_text(lesson_bytes(LESSON).decode(), encoding, newline="\r\n")
    assert read_lesson(path) == LESSON


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "Line 1 is not valid JSON"),
        ('{"title": "Déjà"}'.encode("cp1252"), "as UTF-8"),
        (b"[]", "not a PitchCalc lesson"),
        (b"[" * 200_000, "nest of brackets"),
        (document(pitchcalc_lesson=2), "newer"),
        (document(steps=[STEP, STEP | {"a4": "44"}]), "Step 2: A4 must be"),
        (document(steps=[STEP | {"tab": "x"}]), "“tab” must be one of"),
        (document(steps=[{}] * 10_001), "over 10,000 steps"),
        (b" " * 5_000_001, "over 5 MB"),
    ],
    ids=range(9),
)
def test_a_bad_lesson_says_what_is_wrong(tmp_path, data, cause):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_lesson(tmp_path / "a")


def test_a_lesson_too_large_to_open_is_not_saved():
    with pytest.raises(InputError, match="over 5 MB"):
        lesson_bytes(Lesson("x" * 5_000_000, ()))


def test_a_lesson_with_too_many_steps_to_open_is_not_saved():
    with pytest.raises(InputError, match="10,000 steps"):
        lesson_bytes(Lesson("", (Step("", Tab.RATIO, State()),) * 10_001))
