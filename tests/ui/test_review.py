import json
import shutil
import subprocess
import wave

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QMessageBox

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instruments import parse_players
from tests.signals import RATE, key_hertz, sung, swing, write_wav
from tests.test_app import python
from tests.user import figure
from tests.voices import choir

SCALE = (62, 64, 65.75, 67, 69, 67, 65.75, 64, 62)  # F♯ is 25 ¢ flat


def scale(shift_cents=0, rate=RATE):
    cents = np.repeat(100 * (np.array(SCALE) - 69), rate * 6 // 10) + shift_cents
    return sung(cents + np.resize(swing(15, 5, rate=rate), len(cents)), rate=rate)


@pytest.fixture
def opened(user, qtbot, tmp_path):
    def open_sound(sound, name="scale.wav", rate=RATE):
        user.window.open_file(write_wav(tmp_path / name, sound, rate))
        qtbot.waitUntil(lambda: not user.window.review.importer.path, timeout=60_000)

    return open_sound


def from_menu(user, button, text):
    user.click(button)
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    [chosen] = [each for each in menu.actions() if each.text() == text]
    menu.close()
    chosen.trigger()
    user.activate()


def test_the_flat_note_is_named_selected_and_left_out(user, opened):
    opened(scale())
    assert user["tabs"].currentIndex() == 4
    assert user.read("advice0") == "F♯4 is 25 ¢ flat"
    assert user.read("takeSummary").startswith("7 of 9 notes in tune")
    user["takeNotes"].setFocus()
    user.press("Right", "Right", "Right")
    assert (user.read("verdict"), "F♯4" in user.read("against")) == ("▼ 25 ¢ flat", True)
    user.click("Leave out")
    assert user.read("takeSummary").startswith("7 of 8")
    user.press("Shift+Right")
    user.click("To Two frequencies")
    assert figure(user.read("frequenciesResult")) == pytest.approx(125, abs=1)


def test_errors_follow_the_settings_or_the_takes_own_pitch(user, opened):
    opened(scale(-31.77))
    assert user.read("takeSummary").startswith("0 of 9")
    user.setting("a4", "432")
    assert user.read("takeSummary").startswith("7 of 9")
    user.setting("a4", "440")
    from_menu(user, "More", "Judge Against the Take's Own Pitch")
    assert user.read("takeSummary").startswith("7 of 9")


def test_takes_survive_compare_and_are_deleted_with_their_sound(
    user, opened, start, home, monkeypatch
):
    opened(scale(10), "before.wav")
    opened(scale(), "after.wav")
    user.quit()
    user = start()
    user.tab(4)
    assert (user["takes"].currentText(), user.read("advice0")) == ("after", "F♯4 is 25 ¢ flat")
    from_menu(user, "compareTakes", "before")
    assert [round(m.cents) for m in user.window.review.session.compared_means] == [
        10,
        10,
        -15,
        10,
        10,
    ]
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Yes)
    from_menu(user, "More", "Delete…")
    assert (user["takes"].currentText(), len(list(home.glob("takes/*/sound.wav")))) == ("before", 1)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")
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


def test_a_choir_is_sent_to_drift(user, opened):
    opened(choir(lambda at: np.interp(at, [10, 20], [0, -130]), 40), "choir.wav", 16000)
    assert "not one voice" in user.read("reviewNotice")
    assert user.read("verdict") == "Select a note"
    user.click("Drift")
    assert user.read("verdict") == "No note selected"
    assert figure(user.read("driftSentence")) == pytest.approx(130, abs=5)
    assert user.read("driftSentence").startswith("Sank") and "from 0:1" in user.read(
        "driftSentence"
    )


def test_a_damaged_file_and_cancel_leave_no_take(user, qtbot, tmp_path, home):
    (tmp_path / "bad.m4a").write_bytes(b"nothing" * 99)
    user.window.open_file(tmp_path / "bad.m4a")
    qtbot.waitUntil(lambda: "no sound that can be read" in user.message, timeout=60_000)
    user.window.open_file(write_wav(tmp_path / "good.wav", scale()))
    user.window.review.importer.cancel()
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
    assert [p.transposition for p in parse_players(text)] == [2, 9, 14, 0, 0, -3]
    with pytest.raises(InputError, match="Line 2: “kazoo”"):
        parse_players("Ann, oboe\nBo, kazoo")
