"""What leaves the window, read back column by column and pixel by pixel."""

import csv

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.audio.devices.synth import Synth
from tests.drawn import needs_poppler, pdf_image, printed_needle_cents
from tests.features.calculators.test_front_door import paste
from tests.features.review.test_review import from_menu
from tests.signals import RATE, sung


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))
    return tmp_path / "out"


def sheet(out):
    return list(csv.DictReader(out.with_suffix(".csv").read_text("utf-8-sig").splitlines()))


def test_the_notes_csv_has_each_figure_under_its_heading(user, opened, out):
    opened(sung(np.repeat([-700, -480], [RATE // 2, RATE])))
    from_menu(user, "More", "Export CSV…")
    last = sheet(out)[-1]
    assert last.pop("Note") == "E4"
    assert {key: float(value) for key, value in last.items() if value} == pytest.approx(
        {"Start (s)": 0.5, "End (s)": 1.5, "Hertz": 333.46, "Error (cents)": 20}, abs=0.11
    )


def test_a_list_has_each_figure_under_its_heading(user, out):
    paste(user, "Low\tHigh\n220\t333\n440\t430\n")
    user.click("Export…", user["listWindow"])
    first = sheet(out)[0]
    assert first.pop("Note") == "E4"
    assert {key: float(value) for key, value in first.items() if value} == pytest.approx(
        {
            "Low": 220,
            "High": 333,
            "Cents from the note": 17.622,
            "Cents from the reference": 717.622,
            "Ratio": 1.5136,
        },
        abs=0.001,
    )


def test_a_note_that_was_left_out_stays_out(user, opened, start):
    opened(sung(np.repeat([0, 230, 400], RATE // 2)))
    user.press("Right", "Right")
    user.press("Delete")
    user.quit()
    user = start()
    user.tab(4)
    assert [note.counted for note in user.review.session.notes] == [True, False, True]
    assert user.read("takeSummary").startswith("2 of 2")


@pytest.mark.parametrize("cents", [-35, 20])
def test_the_needle_of_a_picture_leans_as_on_the_screen(user, out, cents):
    user.type("frequency2", f"A4{cents:+}c")
    user["savePicture"].trigger()
    assert printed_needle_cents(QImage(f"{out}.png")) == pytest.approx(cents, abs=4)


@needs_poppler
@pytest.mark.parametrize("cents", [-35, 20])
def test_the_needle_of_a_worksheet_leans_as_on_the_screen(user, out, cents):
    user.type("frequency2", f"A4{cents:+}c")
    user["addStep"].trigger()
    user["answers"].trigger()
    assert printed_needle_cents(pdf_image(f"{out}.pdf")) == pytest.approx(cents, abs=4)


def test_the_speaker_is_given_every_note_of_the_drones_chord(user, monkeypatch):
    sent = []
    monkeypatch.setattr(SoundProcess, "send", lambda _, request: sent.append(request))
    user.type("droneNote", "A3")
    user.choose("droneChord", "seventh")
    user["drone"].trigger()
    synth = Synth(RATE)
    synth.play(sent[-1].phrase)
    level = np.abs(np.fft.rfft(synth.render(2 * RATE)[RATE:]))[:400]
    assert np.flatnonzero(level > level.max() / 10).tolist() == [220, 275, 330, 385]
