"""Review against the music that was meant."""

import csv
import re
from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.scores.engraver import engrave
from pitchcalc_gui.workbench.theme import LIGHT
from tests.drawn import dial_cents, needs_poppler, pdf_image, pdf_text, pixels, places, words
from tests.features.review.test_review import from_menu
from tests.scores.test_reading import duet  # noqa: F401
from tests.singers import melody, typed
from tests.voices import played, talk

CHILD = [62, 64, 65.4, 67, 69, 71, 72, 74, 73.22, 71, 69, 67, 65.6, 62]


def say_d_major(user, button="Use it"):
    user.tab(4)
    user["chooseMusic"].trigger()
    user.choose("scaleKey", 2)
    user.click(button, user["musicWindow"])
    user.activate()


@pytest.fixture
def child(user, opened):
    say_d_major(user)
    opened(np.r_[talk(), played(CHILD)])
    return user["takeStaff"]


def marks(staff):
    found = (word for word in words(staff) if not word.text[0].isdigit())
    return [word._replace(text=" ".join(word.text.split())) for word in found]


def advice(user):
    return [user.read(f"advice{n}") for n in range(3)]


def test_the_child_is_told_what_to_mend(user, child):
    assert user.read("takeSummary") == "10 of 15 notes in tune"
    assert set(advice(user)[:2]) == {
        "F♯ is too low, in bars 1 and 4.",
        "You played C for C♯, in bar 2.",
    }
    shown = {n: (m.text, m.tone) for n, m in enumerate(marks(child), 1) if m.text != "✓"}
    assert shown == {
        3: ("▼ 60", "off"),
        7: ("C, not C♯", "off"),
        9: ("▲ 22", "off"),
        13: ("▼ 40", "off"),
        14: ("not heard", "muted"),
    }


def test_each_head_stands_over_its_mark_in_its_colour_and_at_its_height(child):
    heights = []
    for mark in marks(child)[:8]:
        x, y = pixels(child, getattr(LIGHT, mark.tone))
        own = (abs(x - mark.x) < 3) & (y < mark.y - 20) & (y > mark.y - 150)
        heights.append(np.median(y[own]) - mark.y)
    steps = np.diff(heights)
    assert steps == pytest.approx([steps.mean()] * 7, abs=1.5) and steps.mean() < -4


def test_a_click_puts_the_note_on_the_gauge_and_plays_it(user, child):
    third = marks(child)[2]
    QTest.mouseClick(child, Qt.MouseButton.LeftButton, pos=QPoint(int(third.x), int(third.y) - 40))
    assert (user.read("verdictWords"), user.read("verdict")) == ("▼ Too low", "▼ 60 ¢ flat of F♯")
    assert user.playback.clip
    assert user.review.target_hertz == pytest.approx(369.99, abs=0.01)
    child.setFocus()
    user.press(*["Right"] * 4)
    assert user.read("verdictWords") == "✕ C, not C♯"


def test_the_gauge_draws_the_takes_level_and_the_calculators_keep_theirs(user, child):
    user.review.session.select_written(8)
    from_menu(user, "levelButton", "Beginner, ±30 ¢")
    assert user.read("takeSummary") == "11 of 15 notes in tune"
    assert user.read("takeBasis") == "Beginner, ±30 ¢"
    assert dial_cents(user.window.gauge.dial, LIGHT.good_wash).max() == pytest.approx(30, abs=2)
    user.tab(0)
    assert dial_cents(user.window.gauge.dial, LIGHT.good_wash).max() == pytest.approx(5, abs=2)


def test_a_second_try_says_what_improved(user, opened, child):
    opened(played([62, 64, 66, 67, 69, 71, 72, 74, 73, 71, 69, 67, 66, 64, 62]), "again.wav")
    assert user.read("takeProgress") == "4 more than in try 1"
    assert user.read("takeGains") == "In tune now: F♯."


def test_music_and_instrument_stay_with_the_take(user, opened, start):
    opened(played(CHILD))
    assert "guess" in user.read("reviewNotice")
    say_d_major(user, "Use for this take")
    before = advice(user)
    user.tab(0)  # on Review, the choice is the take's own
    user["editInstrument"].trigger()
    user.choose("instrument", "clarinet")
    user.quit()
    user = start()
    user.tab(4)
    assert advice(user) == before and "You played C for C♯, in bar 2." in before


def test_a_dropped_score_offers_its_parts(user, qtbot, opened, duet):  # noqa: F811
    user.window.open_file(duet)
    qtbot.waitUntil(lambda: user["piecePart"].count() == 2, timeout=30_000)
    assert "B♭" in user.read("musicHint")
    user["piecePart"].setCurrentRow(1)
    qtbot.waitUntil(lambda: user.read("pieceTitle").endswith("Cello"), timeout=30_000)
    user.click("Use it", user["musicWindow"])
    opened(played([48] * 11 + [48.3]))
    assert user.read("advice0") == "C is too high, in bar 3."


def test_the_presentation_shows_the_same_marks(user, child):
    user["present"].trigger()
    QTest.qWait(50)
    [staff] = user["stage"].findChildren(type(child))
    assert [m.text for m in marks(staff)[:8]] == [m.text for m in marks(child)[:8]]
    assert user.read("stageSummary") == "10 of 15 notes in tune"


@pytest.fixture
def export(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))

    def export(suffix):
        user[{"pdf": "printTake", "csv": "exportTake"}[suffix]].trigger()
        return tmp_path / f"out.{suffix}"

    return export


@needs_poppler
def test_the_report_and_the_table(child, export):
    text = pdf_text(path := export("pdf"))
    for said in ("Student, ±15 ¢", "You played C for C♯, in bar 2.", "▼ 60", "heard"):
        assert said in text
    assert len(places(pdf_image(path), LIGHT.good, 8)[0]) > 1000  # ten green heads
    rows = list(csv.reader(export("csv").read_text("utf-8-sig").splitlines()))
    assert (len(rows), rows[3][3], round(float(rows[3][4])), rows[-1][-1]) == (15, "F♯4", -60, "15")


@needs_poppler
def test_of_a_long_piece_all_that_was_played_is_printed(user, opened, export):
    keys = melody(4, 300)
    user.tab(4)
    user.review.session.set_music(typed(keys), 0)
    opened(played(keys[60:260], 0.2))
    pages = pdf_text(export("pdf")).split("\f")[:-1]
    assert (len(pages), "".join(pages).count("✓")) == (2, 201)  # with the key


def test_a_click_on_advice_selects_its_note(user, child):
    line = next(user[f"advice{n}"] for n in range(3) if "played C" in user.read(f"advice{n}"))
    QTest.mouseClick(line, Qt.MouseButton.LeftButton)
    assert user.read("verdictWords") == "✕ C, not C♯"


def test_a_guess_leaves_talk_out_and_that_can_be_undone(user, opened):
    opened(np.r_[talk(3), played([62, 64, 65.75, 67, 69])])
    assert (user.read("takeSummary"), advice(user)[0]) == (
        "4 of 5 notes in tune",
        "F♯4 is 25 ¢ flat, once.",
    )
    user.tick("It was not talk")
    assert "Talk" not in user.read("reviewNotice") and " of 5 " not in user.read("takeSummary")


def test_another_take_stops_the_playback(user, opened, child):
    user["playTake"].trigger()
    user.review.session.open(None)
    assert not user.playback.clip


def open_tune(user, qtbot, tmp_path, notes):
    (tmp_path / "tune.abc").write_text(f"X:1\nT:Tune\nM:4/4\nL:1/4\nK:C\n{notes}\n")
    user.window.open_file(tmp_path / "tune.abc")
    qtbot.waitUntil(lambda: user.review.session.music is not None, timeout=60_000)
    assert not user["musicWindow"].isVisible()  # one line needs no question
    user.activate()


def test_a_repeat_counts_its_worse_time_whichever_that_was(user, opened, qtbot, tmp_path):
    open_tune(user, qtbot, tmp_path, "|:C E G c:|")
    opened(played([60, 63.7, 67, 72, 60, 64, 67.4, 72]))
    assert [mark.text for mark in marks(user["takeStaff"])] == ["✓", "▼ 30", "▲ 40", "✓"]


def test_marks_keep_their_notes_after_a_tie(user, opened, qtbot, tmp_path):
    open_tune(user, qtbot, tmp_path, "C E G c-|c A F D|]")
    opened(played([60, 64, 67, 72, 68.7, 65, 62.4]))
    staff = user["takeStaff"]
    shown = marks(staff)
    assert [mark.text for mark in shown] == ["✓"] * 4 + ["▼ 30", "✓", "▲ 40"]
    assert shown[4].x - shown[3].x > 1.6 * (shown[6].x - shown[5].x)  # the tied head lies between
    x, y = pixels(staff, LIGHT.off)
    assert np.count_nonzero((abs(x - shown[4].x) < 4) & (y < shown[4].y - 20)) > 20


def test_a_natural_is_drawn_after_a_sharp_in_the_same_bar(user, opened, qtbot, tmp_path):
    open_tune(user, qtbot, tmp_path, "^F =F F G|^F A A A|F4|]")
    drawn = "".join(engrave(line.document, line.page, 9000).svg for line in user["takeStaff"].lines)
    sharp, natural = "E262", "E261"  # the signs' codes in SMuFL
    assert re.findall(r'href="#(E26.)', drawn) == [sharp, natural, sharp]


def test_a_clarinettist_reads_a_wrong_note_as_it_is_written(user, opened):
    user["chooseMusic"].trigger()
    user.choose("takeInstrument", "clarinet")
    say_d_major(user)
    opened(played([60, 62, 64, 65, 67, 69, 70, 72]))
    assert advice(user)[0] == "You played C for C♯, in bar 2."
    assert marks(user["takeStaff"])[6].text == "C, not C♯"


def test_recording_before_review_was_shown_keeps_the_last_music(user, child, start, home):
    user.tab(0)
    user.quit()
    user = start()
    with patch.object(SoundProcess, "send"):
        user.press("Ctrl+R")
    assert len(list(home.glob("takes/*/music.json"))) == 2
    assert (user.read("playing").startswith("D major"), user.message) == (True, "")


@pytest.mark.parametrize(
    ("instrument", "tonic"), [("violin-pure", "G3"), ("flute", "G4"), (9, "G4"), ("clarinet", "G3")]
)
def test_a_scale_begins_within_the_instruments_range(user, instrument, tonic):
    user.tab(4)
    user["chooseMusic"].trigger()
    user.choose("takeInstrument", instrument)
    user.choose("scaleKey", 1)
    user.click("Use it", user["musicWindow"])
    assert Notation().sounding_name(user.review.session.music.tonic) == tonic
