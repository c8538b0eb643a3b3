import json
from dataclasses import replace

import pytest

from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.features.review.shelf import Shelf
from pitchcalc_gui.storage.takes import new_take, read_take, save_take

WHOLE = {"pitchcalc_take": 1, "title": "Scale", "created": 1.7e9}


def shelve(shelf, name, **changes):
    (shelf / name).mkdir()
    (shelf / name / "take.json").write_text(json.dumps(WHOLE | changes))


@pytest.mark.parametrize(
    ("flaw", "cause"),
    [
        ({"created": None}, "“created” must be a number"),
        ({"created": "yesterday"}, "“created” must be a number"),
        ({"created": 1e99}, "It is damaged."),
        ({"title": 7}, "“title” must be text."),
        ({"left_out": ["x"]}, "It is damaged."),
        ({"players": [{"name": "Ann", "transposition": 999}]}, "within 48 semitones"),
        ({"turns": [None]}, "It is damaged."),
    ],
)
def test_a_damaged_take_is_named_and_left_alone_while_the_others_open(tmp_path, flaw, cause):
    shelve(tmp_path, "good", created=17)
    shelve(tmp_path, "bad", **flaw)
    takes, [problem] = Shelf(tmp_path, Tuning(), 0).takes()
    assert [(take.title, take.created) for take in takes] == [("Scale", 17)]
    assert "bad" in problem and cause in problem
    assert (tmp_path / "bad" / "take.json").exists()


def test_a_newer_take_says_so(tmp_path):
    shelve(tmp_path, "next", pitchcalc_take=3, title=["another form"])
    assert (
        Shelf(tmp_path, Tuning(), 0)
        .takes()[1][0]
        .endswith("newer PitchCalc: format 3, where this one reads 2.")
    )


def test_a_takes_choices_are_read_back(tmp_path):
    choices = {"level": "beginner", "instrument": 2, "own_key": False, "with_talk": True}
    choices |= {"player": "a1", "tuning": Tuning(415, "vallotti")}
    save_take(take := replace(new_take(tmp_path, "Scale"), **choices))
    assert read_take(take.folder) == take
