"""A home folder as release 1.2 wrote it. The files in released/1.2 never change."""

import shutil
from pathlib import Path

import pytest
import shiboken6

from tests.drawn import words
from tests.features.review.room.test_round_the_room import pupils, table

RELEASED = Path(__file__).with_name("1.2")
SCALE, PIECE, CLASS = (f"20261229-{n}" for n in ("060327-4e50ef", "060328-d018e5", "060328-6e9f12"))


@pytest.fixture
def user(home, start):
    """Wine lacks the call that the default way of copying makes."""
    shutil.copytree(RELEASED, home, copy_function=shutil.copyfile, dirs_exist_ok=True)
    user = start()
    yield user
    assert not shiboken6.isValid(user.window) or user.message == ""


def marks(user):
    texts = (" ".join(word.text.split()) for word in words(user["takeStaff"]))
    return [text for text in texts if not text[0].isdigit()]


def test_settings_and_history(user):
    now, state = user.window.context.preferences.now, user.model.state
    assert (now.chime, now.strobe, now.response) == (True, True, "steady")
    assert (state.tuner.preset, state.notation.transposition) == ("violin-pure", 0)
    assert (user["tabs"].currentIndex(), user.read("frequency2")) == (4, "445")
    user.press("Ctrl+Shift+H")
    assert user["history"].model().index(0, 1).data() == "+19.56 ¢"


def test_a_scale_keeps_its_level_and_the_note_that_was_left_out(user):
    user.open_take(SCALE)
    assert user.read("takeSummary") == "5 of 7 notes in tune"
    assert marks(user) == ["✓", "left out", "▼ 40", "✓", "✓", "✓", "C, not C♯", "✓"]
    assert user.read("levelButton").startswith("Beginner")


def test_a_piece_keeps_its_repeat_its_tie_and_its_instrument(user):
    user.open_take(PIECE)
    assert user.read("takeSummary") == "5 of 7 notes in tune"
    assert marks(user) == ["✓", "▼ 30", "✓", "✓", "✓", "▲ 30", "✓"]
    assert user.read("advice0") == "B is too low, in bar 1."
    assert user.read("playing").startswith("Petite étude")


def test_a_class_keeps_its_list_and_its_results(user):
    user.open_take(CLASS)
    assert [row[:3] for row in table(user)[:2]] == [
        ["Ann", "C", "▼ Too low, 25 ¢"],
        ["Bo", "G", "✓ In tune"],
    ]
    user["roundTheRoom"].trigger()
    assert user["className"].currentText() == "Year 7"
    assert pupils(user) == [("Ann", "B♭ clarinet"), ("Bo", "E♭ alto sax"), ("Zoë", "Flute")]
    user.click("Progress…", user["playersWindow"])
    assert [row[:2] for row in user.table("progressTable")[:2]] == [["Ann", "▼25"], ["Bo", "✓"]]


def test_older_takes_keep_the_tuning_of_the_first_start(user, start):
    user.tab(0)
    user.setting("a4", "430")
    user.quit()
    (later := start()).tab(4)
    later.open_take(SCALE)
    assert (later.read("takeSummary"), later.model.state.tuning.a4_hertz) == (
        "5 of 7 notes in tune",
        430,
    )


def test_older_takes_get_their_scores_in_the_list(user, qtbot):
    user["showTakes"].trigger()
    qtbot.waitUntil(
        lambda: [row[4] for row in user.table("takes")] == ["5 of 7", "5 of 7", "1 of 2"]
    )
