"""Review's pictures, read against their own axes."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from pitchcalc_gui.features.review.ui.drift_view import DriftView
from pitchcalc_gui.storage import takes
from pitchcalc_gui.workbench.theme import LIGHT
from pitchcalc_gui.workbench.widgets.error_bars import ErrorBars
from tests.drawn import pixels, places, words
from tests.signals import RATE, sung
from tests.user import figure
from tests.voices import choir

KEYS = np.array([62, 63.7, 67.2, 69])  # D, a flat E, a sharp G, and A


@pytest.fixture
def view(user, opened):
    opened(sung(np.repeat(100 * (KEYS - 69), RATE)))
    return user["takeNotes"]


def test_the_line_runs_through_the_notes_that_were_sung(view):
    x, y = pixels(view, LIGHT.accent, 110)
    at = {word.text: word for word in words(view)}
    lane, second = (at["D4"].y - at["A4"].y) / 7, at["0:01"].x - at["0:00"].x
    heights = [np.median(y[abs(x - at["0:00"].x - (n + 0.5) * second) < 9]) for n in range(4)]
    assert 62 + (at["D4"].y - np.array(heights)) / lane == pytest.approx(KEYS, abs=0.06)


def test_each_note_is_marked_the_way_it_is_off(view):
    marks = sorted((word for word in words(view) if word.text[0] in "✓▲▼"), key=lambda w: w.x)
    assert [(each.text, each.tone) for each in marks] == [
        ("✓", "good"),
        ("▼30", "off"),
        ("▲20", "off"),
        ("✓", "good"),
    ]


def test_the_bars_are_red_only_for_notes_that_are_off_and_point_their_way(user, view):
    bars = user.window.findChild(ErrorBars)
    x, y = pixels(bars, LIGHT.off)
    at = {word.text: word for word in words(bars)}
    red = {name: y[abs(x - at[name].x) < 5] for name in ("D4", "E4", "G4", "A4")}
    assert (len(red["D4"]), len(red["A4"])) == (0, 0)
    assert red["E4"].mean() > at["0"].y > red["G4"].mean()
    assert len(red["E4"]) / len(red["G4"]) == pytest.approx(1.5, abs=0.15)


def test_a_choir_that_sinks_is_drawn_sinking(user, opened):
    opened(choir(lambda at: 20 - 2.0 * at, 30), "choir.wav", 16000)
    user.review.session.show_view("drift")
    view = user.window.findChild(DriftView)
    x, y = pixels(view, LIGHT.accent, 30)
    at = {word.text: word for word in words(view)}
    axis = sorted((word.y, figure(text)) for text, word in at.items() if ":" not in text)
    drawn = [y[abs(x - at[time].x) < 3].mean() for time in ("0:10", "0:20")]
    assert np.interp(drawn, *zip(*axis, strict=True)) == pytest.approx([0, -20], abs=5)


def test_a_fine_zone_gives_the_bar_and_the_words_one_verdict(user, opened):
    user.setting("zone", "0.8")
    opened(sung(np.full(RATE, 0.6)))
    bars = user.window.findChild(ErrorBars)
    assert user.read("takeSummary").startswith("1 of 1")
    assert (len(places(bars, LIGHT.off)[0]), len(places(bars, LIGHT.good)[0]) > 0) == (0, True)


@pytest.mark.parametrize(("scatter", "overall"), [(6, 30), (100, None)])
def test_notes_and_drift_agree_on_the_overall_pitch_or_both_say_none(
    user, opened, scatter, overall
):
    random = np.random.default_rng(3)
    line = np.resize([0, 400, 700, 200], 28) + 30 + random.uniform(-0.5, 0.5, 28) * scatter
    opened(sung(np.repeat(line, RATE // 3)))
    said = user.read("takeSummary").partition("overall")[2]
    drawn = user.review.session.drift()[1]
    if overall:
        assert (figure(said), *drawn) == pytest.approx([overall] * (1 + len(drawn)), abs=3)
    else:
        assert (said, np.isfinite(drawn).any()) == ("", False)


def test_errors_that_cancel_out_get_no_green_bar(user, opened):
    opened(sung(np.repeat([25, 520, -24], RATE // 2)))
    assert len(places(user.window.findChild(ErrorBars), LIGHT.good)[0]) == 0


def test_while_listen_is_lit_the_needle_is_live_beside_a_take(user, view):
    user.hear(221.0)
    assert user.read("verdict") == "✓ In tune with A, +7.9 ¢"


def test_a_click_on_the_drift_plays_from_there(user, opened, monkeypatch):
    opened(choir(lambda at: -at, 12), "choir.wav", 16000)
    user.review.session.show_view("drift")
    view, played = user.window.findChild(DriftView), []
    monkeypatch.setattr(user.review, "_play", lambda start, end: played.append(start))
    QTest.qWait(20)
    [x] = [word.x for word in words(view) if word.text == "0:10"]
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPoint(round(x), 50))
    assert played == pytest.approx([10], abs=0.2)


def test_an_older_releases_drift_is_measured_again(user, opened, start):
    opened(choir(lambda at: -3 * at, 12), "choir.wav", 16000)
    session = user.review.session
    take, right = session.take, session.drift()[1]
    user.quit()
    takes.write_table(
        take.folder, takes.DRIFT, np.ones_like(takes.read_table(take.folder, takes.DRIFT))
    )
    takes.save_take(replace(take, drift_method=1))
    session = start().review.session
    session.open(takes.read_take(take.folder))
    assert session.drift()[1] == pytest.approx(right, abs=1, nan_ok=True)
