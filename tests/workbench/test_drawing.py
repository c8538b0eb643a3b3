"""Where things are drawn, read from the pixels."""

import numpy as np
import pytest

from pitchcalc_gui.features.calculators.ui.bend_picture import BendPicture
from pitchcalc_gui.features.tuner.ui.trace import Trace
from pitchcalc_gui.features.tunings.ui.chart import OffsetChart
from pitchcalc_gui.workbench.theme import LIGHT
from pitchcalc_gui.workbench.widgets import dial_art
from tests.drawn import dial_cents, pixels, words
from tests.microphone import report


@pytest.mark.parametrize("cents", [-30, 12, 45])
def test_the_needle_leans_right_when_sharp(user, qtbot, cents):
    user.type("frequency2", f"A4{cents:+}c")
    qtbot.waitUntil(lambda: user["gauge"].needle_cents == pytest.approx(cents))
    assert dial_cents(user["gauge"], LIGHT.off).mean() == pytest.approx(cents, abs=1)


def test_the_scale_runs_from_flat_on_the_left_to_sharp_on_the_right(user, monkeypatch):
    places, outline = {}, dial_art._outline

    def watched(text, centre, size):
        places[text] = centre.x()
        return outline(text, centre, size)

    monkeypatch.setattr(dial_art, "_outline", watched)
    user.setting("zone", "6")
    user["gauge"].grab()
    assert places["−50"] < places["−10"] < places["0"] < places["+10"] < places["+50"]
    assert places["♭ flat"] < 0 < places["sharp ♯"]


@pytest.mark.parametrize("zone", [5, 12])
def test_the_green_zone_is_as_wide_as_it_is_set(user, zone):
    user.setting("zone", str(zone))
    band = dial_cents(user["gauge"], LIGHT.band)
    assert (band.min(), band.max()) == pytest.approx((-zone, zone), abs=0.6)


@pytest.mark.parametrize("cents", [-30, 30])
def test_a_sharp_note_is_drawn_above_the_band(user, cents):
    user.tab(3)
    line = cents + np.linspace(-4, 2, 200)
    report(user, *(440 * 2 ** (line / 1200)))
    trace = user.window.findChild(Trace)
    band = pixels(trace, LIGHT.good_wash)[1]
    per_cent = (np.ptp(band) + 1) / 10
    for colour, reach in ((LIGHT.accent, 50), (LIGHT.off, 0)):
        y = pixels(trace, colour, reach)[1]
        height = band.mean() - np.median(y[y > 2 * trace.text_pixels])  # below the names
        assert height / per_cent == pytest.approx(cents, rel=0.25)


def test_an_upward_bend_climbs(user):
    user.type("bendCents", "150")
    x, y = pixels(user.window.findChild(BendPicture), LIGHT.accent)
    assert y[x.argmax()] < y[x.argmin()] - 20


def test_the_tuning_chart_and_table_show_flat_degrees_as_flat(user):
    user["openTuning"].trigger()
    user["tuningWindow"].resize(460, 900)
    user.choose("table_temperament", "just")
    table, chart = user["degrees"].model(), user.window.findChild(OffsetChart)
    row = ["4", "E4", "5:4", "386.31", "−13.69 ¢", "327.032", "64", "7631"]
    assert [table.index(4, column).data() for column in range(8)] == row
    x, y = pixels(chart, LIGHT.accent)
    at = {word.text: word for word in reversed(words(chart))}
    for name, side in (("E4", 1), ("E♭4", -1)):
        assert side * (y[np.abs(x - at[name].x) < 3].mean() - at["0"].y) > 10
