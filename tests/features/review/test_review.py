import csv
import json
import subprocess
import wave
from fractions import Fraction

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QInputDialog,
    QMenu,
)

from pitchcalc_gui.features.review.judged_note import performed
from pitchcalc_gui.features.review.room.class_list import read_class
from pitchcalc_gui.features.review.take_text import drift_sentence
from pitchcalc_gui.storage.takes import Musician
from tests.drawn import needs_poppler
from tests.signals import RATE, key_hertz, sung, swing, write_wav
from tests.test_app import python
from tests.user import figure
from tests.voices import choir, played, talk

SCALE = (62, 64, 65.75, 67, 69, 67, 65.75, 64, 62)  # F♯ is 25 ¢ flat


def scale(shift_cents=0, rate=RATE):
    cents = np.repeat(100 * (np.array(SCALE) - 69), rate * 6 // 10) + shift_cents
    return sung(cents + np.resize(swing(15, 5, rate=rate), len(cents)), rate=rate)


def from_menu(user, button, text):
    user.click(button)
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    items = [each for own in (menu, *menu.findChildren(QMenu)) for each in own.actions()]
    [chosen] = [each for each in items if each.text() == text]
    menu.close()
    chosen.trigger()
    user.activate()


def test_the_flat_note_is_named_selected_and_left_out(user, opened):
    opened(scale())
    assert user["tabs"].currentIndex() == 4
    assert user.read("advice0") == "F♯4 is 25 ¢ flat, both times."
    assert user.read("takeSummary").startswith("7 of 9 notes in tune")
    user["takeNotes"].setFocus()
    user.press("Right", "Right", "Right")
    assert (user.read("verdict"), "F♯4" in user.read("against")) == ("▼ 25 ¢ flat of F♯", True)
    user.press("Delete")
    assert user.read("takeSummary").startswith("7 of 8")
    user.press("Shift+Right")
    from_menu(user, "More", "Send to Two Frequencies")
    assert figure(user.read("frequenciesResult")) == pytest.approx(125, abs=1)


def test_errors_follow_the_settings_or_the_takes_own_pitch(user, opened):
    opened(scale(-31.77))
    assert user.read("takeSummary").startswith("0 of 9")
    user.setting("a4", "432")
    user.click("Judge it by the current settings")
    assert user.read("takeSummary").startswith("7 of 9")
    user.setting("a4", "440")
    user.click("Judge it by the current settings")
    user.tick("Judge in my own key")
    assert user.read("takeSummary") == "7 of 9 notes in tune · overall 32 ¢ flat"
    assert user.read("advice0") == "F♯4 is 25 ¢ flat, both times."


def test_takes_survive_compare_and_are_deleted_with_their_sound(user, opened, start, home):
    opened(scale(10), "before.wav")
    opened(scale(), "after.wav")
    user.quit()
    user = start()
    user.tab(4)
    assert (user.take_title, user.read("advice0")) == (
        "after",
        "F♯4 is 25 ¢ flat, both times.",
    )
    from_menu(user, "More", "before")
    assert [round(m.cents) for m in user.review.session.comparison.earlier.means] == [
        10,
        10,
        -15,
        10,
        10,
    ]
    from_menu(user, "More", "Delete")
    assert (user.take_title, len(list(home.glob("takes/*/sound.wav")))) == ("before", 1)


@needs_poppler
def test_exports(user, opened, tmp_path, monkeypatch):
    opened(scale())
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))
    for text in ("Export CSV…", "Print Report to PDF…", "Export Sound…"):
        from_menu(user, "More", text)
    assert ",F♯4,-2" in (tmp_path / "out.csv").read_text("utf-8-sig")
    text = subprocess.check_output(["pdftotext", tmp_path / "out.pdf", "-"], encoding="utf-8")
    assert ("25 ¢ flat, both times" in text, text.count("\f")) == (True, 1)
    with wave.open(str(tmp_path / "out.wav")) as sound:
        assert sound.getnframes() == len(scale())


def test_a_choir_is_shown_its_drift_only_when_that_is_asked_for(user, opened):
    opened(choir(lambda at: np.interp(at, [10, 20], [0, -130]), 40), "choir.wav", 16000)
    assert user.read("takeSummary") == "More than one instrument is heard"
    assert not user["driftSentence"].isVisible()
    from_menu(user, "More", "Show the Drift")
    assert "everything that is heard" in user.read("driftHint")
    assert figure(user.read("driftSentence")) == pytest.approx(130, abs=5)
    assert user.read("driftSentence").startswith("Sank") and "from 0:1" in user.read(
        "driftSentence"
    )


def test_a_damaged_file_and_cancel_leave_no_take(user, qtbot, tmp_path, home):
    (tmp_path / "bad.m4a").write_bytes(b"nothing" * 99)
    user.window.open_file(tmp_path / "bad.m4a")
    qtbot.waitUntil(lambda: "no sound that can be read" in user.message, timeout=60_000)
    user.window.open_file(write_wav(tmp_path / "good.wav", scale()))
    user.review.importer.cancel()
    assert list(home.glob("takes/*")) == []


@pytest.mark.parametrize(
    ("rate", "gains"), [(8000, [1]), (192_000, [1, -1]), (44100, [0] * 5 + [1]), (48000, [1] * 10)]
)
def test_analyse_at_any_rate_and_on_any_channel(tmp_path, rate, gains):
    path = write_wav(tmp_path / "scale.wav", scale(rate=rate)[:, None] * gains, rate)
    rows = json.loads(python("-m", "pitchcalc_gui", "--analyse", path, "--format", "json").stdout)
    assert [row["hertz"] for row in rows] == pytest.approx(key_hertz(np.array(SCALE)), rel=0.001)
    assert [row["start"] for row in rows] == pytest.approx(0.6 * np.arange(9), abs=0.08)


def test_silence_has_no_notes_and_no_drift(tmp_path):
    path = write_wav(tmp_path / "silence.wav", np.zeros(3 * RATE))
    notes, drift = (
        json.loads(python("-m", "pitchcalc_gui", flag, path, "--format", "json").stdout)
        for flag in ("--analyse", "--drift")
    )
    assert (notes, {row["cents"] for row in drift}) == ([], {None})


def test_over_three_hours_is_refused(tmp_path):
    path = write_wav(tmp_path / "long.wav", np.zeros(11_000 * 10), 10)
    done = python("-m", "pitchcalc_gui", "--analyse", path)
    assert (done.returncode, "over three hours" in done.stderr) == (2, True)


def test_players_and_their_instruments():
    text = "Name\tInstrument\nAnn\tB♭ Clarinet\n\nBo - alto sax\n"
    text += "Cy; Bass clarinet\nDi, flute\nEd\nFi, -3"
    assert [each.musician.transposition for each in read_class(text)] == [2, 9, 14, 0, 0, -3]
    assert read_class("Ann, oboe\nBo, sax")[1].unclear == "sax"


@pytest.mark.parametrize(
    ("cents_at", "sentence"),
    [
        ({0: 0, 70: 0, 100: -70, 180: -70}, "Sank 70 ¢, mostly from 1:1"),
        ({0: 5, 20: 5, 30: 45, 180: 45}, "Rose 40 ¢, mostly from 0:2"),
        ({0: 0, 2: 0, 178: -50, 180: -50}, "Sank 50 ¢, little by little."),
        ({0: 0, 2: 0, 178: 120, 180: 120}, "Rose 120 ¢, little by little."),
        ({0: 0, 80: 0, 90: -18, 100: 0}, "Ended where it began, and kept within 18 ¢ of that."),
        ({0: 0, 40: 0, 41: np.nan}, "The overall pitch cannot be told"),
    ],
)
def test_drift_in_words(cents_at, sentence):
    seconds = np.arange(0, 180, 0.25)
    cents = np.interp(seconds, list(cents_at), list(cents_at.values()))
    assert drift_sentence(seconds, cents).startswith(sentence)


def test_the_mouse_selects_zooms_and_drags(user, opened):
    opened(scale())
    view, left = user["takeNotes"], Qt.MouseButton.LeftButton
    middle = view.rect().center()
    view.look_at(1, 1)  # around the third note
    QTest.qWait(10)
    QTest.mouseClick(view, left, pos=middle)
    assert (user.read("verdict"), user.playback.sounding) == ("▼ 25 ¢ flat of F♯", True)
    QTest.mousePress(view, left, pos=middle)
    QTest.mouseMove(view, middle - QPoint(view.width() // 4, 0))
    QTest.mouseRelease(view, left, pos=middle - QPoint(view.width() // 4, 0))
    assert view.start_seconds == pytest.approx(1.27, abs=0.03)
    user.press("-")
    assert (view.span_seconds, user.read("verdict")) == (pytest.approx(1.5), "▼ 25 ¢ flat of F♯")
    user.press("End")
    assert view.start_seconds > 3.5 and "D4" in user.read("against")


def test_a_take_is_renamed_for_good(user, opened, start, monkeypatch):
    opened(scale())
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: (" <b>Ann</b> ", True))
    from_menu(user, "More", "Rename…")
    user.quit()
    user = start()
    user.tab(4)
    assert user.take_title == "<b>Ann</b>"


@needs_poppler
def test_exports_of_the_players_and_of_drift(user, opened, tmp_path, monkeypatch):
    def exported(view):
        out = tmp_path / view
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(out), ""))
        from_menu(user, "More", f"Show the {view}")
        for text in ("Export CSV…", "Print Report to PDF…"):
            from_menu(user, "More", text)
        printed = subprocess.check_output(["pdftotext", f"{out}.pdf", "-"], encoding="utf-8")
        lines = out.with_suffix(".csv").read_text("utf-8-sig").splitlines()
        return list(csv.reader(lines)), printed

    opened(scale(20))
    rows, printed = exported("Drift")
    assert float(rows[len(rows) // 2][1]) == pytest.approx(16, abs=5)
    assert "Ended where it began" in printed
    players = (Musician("=Ann", 0), Musician("Bo", 2))
    user.review.session.change(players=players, turns=(1.75,))
    (names, ann, bo), printed = exported("Players")
    errors = [{n: float(c) for n, c in zip(names[1:], r[1:], strict=True) if c} for r in (ann, bo)]
    assert errors == [
        pytest.approx({"D4": 20, "E4": 20, "F♯4": -5}, abs=1),
        pytest.approx({"E4": 20, "F♯4": 20, "G♯4": -5, "A4": 20, "B4": 20}, abs=1),
    ]
    assert (ann[0], "=Ann" in printed, printed.count("▲20")) == ("'=Ann", True, 6)


@pytest.mark.parametrize("zone", ["0.8", "1.1", "2.5", "5"])
def test_the_zone_includes_its_edge(zone):
    assert [performed(n - float(zone), Fraction(zone)).in_tune for n in (0, -0.6)] == [True, False]


def test_the_window_and_the_command_tell_the_same_drift(user, opened, tmp_path):
    keys = np.array([60, 62, 64, 65, 67, 69, 71, 72] * 2) - np.linspace(0, 0.4, 16)
    opened(np.r_[talk(10), np.zeros(RATE), played(keys)])
    from_menu(user, "More", "Show the Drift")
    printed = python("-m", "pitchcalc_gui", "--drift", str(tmp_path / "scale.wav")).stdout
    assert "Sank" in user.read("driftSentence") == printed.splitlines()[-1]


def test_notes_that_are_left_out_do_not_pull_the_drift(user, opened):
    opened(played(np.array([60, 62, 64, 65, 67, 69] * 3) - np.repeat([0, 0.35], [13, 5])))
    from_menu(user, "More", "Show the Drift")
    assert "Ended where" not in user.read("driftSentence")
    user.review.session.change(left_out=frozenset(range(13, 18)))
    assert "Ended where it began" in user.read("driftSentence")
