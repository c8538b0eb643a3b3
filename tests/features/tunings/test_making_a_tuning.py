import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from pitchcalc_gui.core.note import A4, Note
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.tunings.scale_forms import measured_scale
from pitchcalc_gui.features.tunings.ui.keys import key_letters
from pitchcalc_gui.storage.kbm import read_kbm
from tests.features.tunings.test_synth_files import WHITE_KEYS
from tests.signals import RATE, sung


@pytest.fixture
def editor(user):
    user["openTuning"].trigger()
    user["tuningTabs"].setCurrentIndex(1)
    return user["scaleText"]


@pytest.mark.parametrize(
    ("form", "text", "cents"),
    [
        (
            "degrees",
            "1/1\n5:4\t701.955\n10\\12 ! a remark\n3/1",
            [386.314, 701.955, 1000, 1901.955],
        ),
        ("offsets", "5, -10, 0", [385, 795, 1200]),
    ],
)
def test_an_edit_takes_effect_and_can_be_undone(user, editor, form, text, cents):
    before = user.model.state
    user.choose("scaleForm", form)
    editor.setPlainText(text)
    assert user.model.state.tuning.scale.cents == pytest.approx(cents, abs=0.001)
    editor.setPlainText("\nwrong")
    assert user.read("scaleTextHint").startswith("Line 2")
    QTest.keyClick(editor, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (user.model.state, len(editor.toPlainText().splitlines())) == (before, 12)


def test_fifths_show_their_remainder_keep_a4_and_join_the_list(user, editor, start):
    user.choose("scaleForm", "fifths")
    assert editor.toPlainText().startswith("C–G = -1/12 P")
    editor.setPlainText("-1/4 S\n" * 4 + "0\n" * 7)
    assert "F–C: -1.953721c" in user.read("scaleTextHint")
    assert user.model.state.tuning.scale.cents[3] == pytest.approx(386.3137, abs=1e-4)
    user["scaleName"].setText("Mine")
    user.click("Add to the list")
    user.click("Reset")
    user.window.open_file(user.context.offers.kept_tunings()[0])
    assert user.read("temperamentButton").startswith("Mine on C4 +10.26")
    assert user.model.state.tuning.hertz(A4) == pytest.approx(440)


def test_any_period_divides_equally_and_is_named(user, editor):
    user["scaleSteps"].setText("13")
    user["scalePeriod"].setText("3:1")
    user.click("Divide equally")
    user["tuningTabs"].setCurrentIndex(0)
    assert user["degrees"].model().index(4, 3).data() == "585.22"
    assert "3:1 (1901.96 ¢)" in user.read("table_period")


def test_a_scale_from_played_notes():
    root, tones = measured_scale([200, 249.9, 250.1, 300, 402, 502.5])
    assert (root, [t.cents for t in tones]) == (
        pytest.approx(200),
        pytest.approx([386.31, 701.96, 1208.63]),
    )


def test_the_beat_chart(user):
    user["openTuning"].trigger()
    table = user["beatChart"].model()
    cells = [table.index(3, column).data() for column in range(3)]
    assert cells == ["A3–E4  0.74 narrow", "A3–D4  0.99 wide", "A3–C♯4  8.73 wide"]
    user["beatChart"].clicked.emit(table.index(3, 0))
    assert user.playback.phrase.held_hertz == pytest.approx((220, 329.628), abs=0.001)


def test_a_map_is_opened_stored_and_played(user, tmp_path, start):
    (tmp_path / "white.kbm").write_text(WHITE_KEYS, newline="")
    user.window.open_file(tmp_path / "white.kbm")
    user.quit()
    user = start()
    user["openTuning"].trigger()
    table = user["keys"].model()
    assert (table.index(69, 2).data(), table.index(61, 1).data()) == ("432.000", "unmapped")
    QTest.keyPress(user["keys"], Qt.Key.Key_N)
    assert user.playback.phrase.held_hertz == pytest.approx((432,))
    QTest.keyRelease(user["keys"], Qt.Key.Key_N)
    assert user.playback.phrase is None


def test_the_synths_key_is_explained_at_another_a4(user):
    user.setting("a4", "415")
    user["openTuning"].trigger()
    assert "C4, which is MIDI 60 at your A4, is nearest to its key 59" in user.read("degreesRemark")


def test_a_scale_is_measured_from_the_take(user, editor, opened):
    user.click("From the take")
    assert user.model.state.tuning == State().tuning and user.read("scaleTextHint")
    opened(sung(np.repeat([0.0, 386, 702, 1200], RATE // 2), 200))
    user.click("From the take")
    tuning = user.model.state.tuning
    assert tuning.scale.cents == pytest.approx([386, 702, 1200], abs=0.5)
    assert tuning.key_hertz(60) == pytest.approx(200, abs=0.1)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")
def test_the_printed_chart_has_the_beats_and_the_circle(user, editor, tmp_path, monkeypatch):
    user.choose("scaleForm", "fifths")
    editor.setPlainText("-1/4 S\n" * 11)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))
    user["tuningTabs"].setCurrentIndex(2)
    user.click("Print to PDF")
    text = subprocess.check_output(["pdftotext", tmp_path / "out.pdf", "-"], encoding="utf-8")
    assert "A3–E4 2.05 narrow" in " ".join(text.split())
    assert (text.count("−5.4"), text.count("+35.7"), text.count("+41")) == (11, 1, 4)


def test_an_export_names_the_keys_that_it_cannot_reach(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.syx"), ""))
    user.setting("a4", "415")
    user["openTuning"].trigger()
    user.click("Export for a synth…")
    assert (tmp_path / "a.syx").read_bytes()[:5] == bytes([0xF0, 0x7E, 0x7F, 0x08, 0x01])
    assert "0–1" in user.message


def test_twelve_notes_near_the_semitones_keep_their_keys(user, editor):
    user.choose("scaleForm", "offsets")
    editor.setPlainText("0, 0, 0, 45, 55, 0, 0, 0, 0, 0, 0, 0")  # the E♭ is nearer to an equal E
    user.activate()
    user.fill(frequency1="C4", frequency2="E4")
    assert user.read("frequenciesResult") == "+455.00 ¢"


@pytest.mark.parametrize(("key", "named"), [(65, "∞ Hz"), (55, "0 Hz")])
def test_a_key_beyond_all_hearing_is_refused(user, editor, key, named):
    editor.setPlainText("47999c")
    user["keys"].clicked.emit(user["keys"].model().index(key, 0))
    assert user.message.startswith(f"{named} cannot be played")


def test_titles_keep_their_signs_and_none_is_overwritten(user, editor):
    for title, third in (
        ("Just C#", "5:4"),
        ("Just C", "6:5"),
        ("Just C", "7:6"),
        ("1/4 राग", "9:7"),
    ):
        editor.setPlainText(f"{third}\n2:1")
        user["scaleName"].setText(title)
        user.click("Add to the list")
    names = {path.stem for path in user.context.offers.kept_tunings()}
    assert names == {"Just C#", "Just C", "Just C (2)", "1\N{FRACTION SLASH}4 राग"}


def test_a_line_that_is_typed_again_leaves_the_root(user, editor):
    tuning = replace(user.model.state.tuning.with_temperament("just"), root=Note.from_midi(67))
    user.model.load(replace(user.model.state, tuning=tuning))
    text = editor.toPlainText()
    editor.setPlainText(text.partition("\n")[2])
    editor.setPlainText(text)
    assert float(user.model.state.tuning.root_hertz) == pytest.approx(391.995, abs=0.001)


def test_an_edit_joins_the_list_when_a_file_takes_its_place(user, editor, tmp_path):
    editor.setPlainText("7:6\n2:1")
    (tmp_path / "other.scl").write_text("other\n1\n2/1\n")
    user.window.open_file(tmp_path / "other.scl")
    [kept] = [path for path in user.context.offers.kept_tunings() if path.stem.startswith("Edited")]
    assert "7/6" in kept.read_text()


def test_a_huge_line_is_refused_with_the_limit(user, editor):
    editor.setPlainText("1" * 1_000_000)
    assert user.read("scaleTextHint") == "Line 1: A line may have up to 2,000 characters."


def test_after_a_map_is_opened_the_letters_play(user, editor, tmp_path):
    user["tuningTabs"].setCurrentIndex(4)
    user.activate()
    (tmp_path / "a.kbm").write_text("0\n0\n127\n60\n69\n432\n0\n")
    user.window.open_file(tmp_path / "a.kbm")
    QTest.qWait(20)
    assert QApplication.focusWidget() is user["keys"]
    assert user.read("a4Button").startswith("A4 = 432")


def test_a_slip_in_one_line_saves_nothing_and_loses_nothing(user, editor, start):
    lines = [f"{100 * n}.5" for n in range(1, 12)] + ["2:1"]
    editor.setPlainText("\n".join(lines[:5]))
    editor.setPlainText(typed := "\n".join([*lines[:5], "590.2x", *lines[6:]]))
    for button in ("Add to the list", "Export for a synth…"):
        user.click(button)
        assert user.read("tuningMessage").startswith("Nothing was saved. Line 6")
    assert user.read("temperamentButton").startswith("Equal")
    user.setting("a4", "415")
    assert (editor.toPlainText(), user.context.offers.kept_tunings()) == (typed, [])
    user.type("scaleName", "Mine")
    state = user.model.state
    user.model.load(replace(state, tuning=state.tuning.with_temperament("just")))
    user.quit()
    user = start()
    user["openTuning"].trigger()
    user["tuningTabs"].setCurrentIndex(1)
    assert (user["scaleText"].toPlainText(), user.read("scaleName")) == (typed, "Mine")
    user.click("Undo", user["tuningWindow"])
    assert user["scaleText"].toPlainText().startswith("16")


def test_a_degree_out_of_order_is_asked_about(user, editor):
    editor.setPlainText("390.2c\n69.609c\n2:1")
    assert user.read("scaleTextHint").startswith("Degree 2 is below")


def test_twelve_notes_typed_from_nothing_keep_a4(user, editor):
    user.setting("a4", "415")
    state = user.model.state
    user.model.load(replace(state, tuning=state.tuning.with_temperament("vallotti")))
    user.activate(editor.window())
    user.type("scaleText", "")
    for line in ("256/243", *(f"{100 * n - 7}.2" for n in range(2, 12)), "2/1"):
        user.type("scaleText", line, over=False)
        QTest.keyClick(editor, Qt.Key.Key_Return)
    assert len(user.model.state.tuning.scale.tones) == 12
    assert user.model.state.tuning.hertz(A4) == pytest.approx(415)


def test_a_scale_is_exported_with_the_map_that_holds_its_pitch(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.scl"), ""))
    user.setting("a4", "415")
    user["exportTuning"].trigger()
    keys = read_kbm(tmp_path / "a.kbm")
    assert keys.reference_hertz * 2 ** ((69 - keys.reference_key) / 12) == pytest.approx(415)


def test_the_letters_lie_as_a_pianos_keys_do():
    assert "".join(key_letters(60)[key] for key in range(60, 77)) == "ZSXDCVGBHNJMQ2W3E"
    assert "".join(key_letters(66)[key] for key in range(65, 73)) == "ZSXDCFVB"
