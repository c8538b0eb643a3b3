import json
from dataclasses import replace

import pytest

from pitchcalc_gui.storage.takes import list_takes, new_take, read_take, save_take

WHOLE = {"pitchcalc_take": 1, "title": "Scale", "created": 1.7e9}


def shelve(shelf, name, **changes):
    (shelf / name).mkdir()
    (shelf / name / "take.json").write_text(json.dumps(WHOLE | changes))


@pytest.mark.parametrize(
    "flaw",
    [
        {"created": None},
        {"created": "yesterday"},
        {"created": 1e99},
        {"title": 7},
        {"left_out": ["x"]},
        {"players": [{"name": "Ann", "transposition": 999}]},
        {"turns": [None]},
    ],
)
def test_a_damaged_take_is_named_and_left_alone_while_the_others_open(tmp_path, flaw):
    shelve(tmp_path, "good", created=17)
    shelve(tmp_path, "bad", **flaw)
    takes, [problem] = list_takes(tmp_path)
    assert [(take.title, take.created) for take in takes] == [("Scale", 17)]
    assert "bad" in problem and problem.endswith("It is damaged.")
    assert (tmp_path / "bad" / "take.json").exists()


def test_a_newer_take_says_so(tmp_path):
    shelve(tmp_path, "next", pitchcalc_take=2, title=["another form"])
    assert list_takes(tmp_path)[1][0].endswith("It is from a newer PitchCalc.")


def test_a_takes_choices_are_read_back(tmp_path):
    choices = {"level": "beginner", "instrument": 2, "as_written": True, "with_talk": True}
    save_take(take := replace(new_take(tmp_path, "Scale"), **choices))
    assert read_take(take.folder) == take
