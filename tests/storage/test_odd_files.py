"""Ordinary files that are hard to read."""

import io
import json
import os
import shutil
import subprocess

import openpyxl
import pytest

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import Note
from pitchcalc_gui.core.state import State
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.features.lists.reading import list_from_bytes
from pitchcalc_gui.features.tunings.anamark import with_tuning_file
from pitchcalc_gui.storage.files import write_whole
from tests.test_app import python

EQUAL = "[Tuning]\n" + "".join(f"note {key}={100 * key}\n" for key in range(128))
OCTAVE = "".join(f"note {key}={386.314 if key == 4 else 100 * key}\n" for key in range(13))
needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="It makes the files")


@pytest.mark.parametrize(
    ("text", "key", "hertz"),
    [
        (f"{EQUAL}[Exact Tuning]\nBaseFreq=8.0271480262684e+00\n{OCTAVE}", 69, 432),
        (f"[Exact Tuning]\n{OCTAVE}", 64, 327.032),
        ("[Tuning]\nnote 64=6386 ; a third", 64, 326.973),
        (f"{EQUAL}[Functional Tuning]\nInitEqual=(69, 432)", 64, 323.634),
        (
            f"{EQUAL}[Functional Tuning]\nInitEqual=(69, 440)\n[Mapping]\nKeyboard 69=70",
            69,
            466.164,
        ),
        (
            '[Functional Tuning]\nnote 4="#=0 *5 /4"\nnote 12="#>-12 %1200 ~999"\nnote 69="!432"',
            64,
            321.086,
        ),
    ],
)
def test_tun_files_keep_their_pitch(tmp_path, text, key, hertz):
    (path := tmp_path / "a.tun").write_text(text)
    tuning = with_tuning_file(Tuning(), path)
    found = (tuning.key_hertz(key), float(tuning.hertz(Note.from_midi(key))))
    assert found == pytest.approx((hertz, hertz), abs=0.001)


@pytest.mark.parametrize("line", ['note 1="#=200"', 'note 1="/0"', 'note 1="?"', 'note 1="*-1"'])
def test_a_bad_formula_is_refused(tmp_path, line):
    (path := tmp_path / "a.tun").write_text(f"[Functional Tuning]\n{line}")
    with pytest.raises(InputError, match="no tuning"):
        with_tuning_file(Tuning(), path)


def test_a_workbook_with_a_stray_a_merge_an_error_and_three_decimals():
    sheet = (book := openpyxl.Workbook()).active
    for row in (
        ("Target Hz", "Measured Hz"),
        (440, 442),
        (None, 438),
        (8.176, 8.2),
        (440, "#DIV/0!"),
    ):
        sheet.append(row)
    sheet.merge_cells("A2:A3")
    sheet["XFD50000"] = book.create_sheet()["XFD50000"] = "x"
    book.save(data := io.BytesIO())
    rows = list_from_bytes(data.getvalue(), Notation()).rows(State())
    found = [row.pair and float(row.pair.first_hertz) for row in rows]
    assert found == [440, 440, 8.176, None]


def test_a_very_wide_row_is_refused():
    with pytest.raises(InputError, match="over 1,000 cells"):
        list_from_bytes(b"440," * 200_000, Notation())


def heard(path):
    done = python("-m", "pitchcalc_gui", "--analyse", path, "--format", "json")
    return [round(row["hertz"]) for row in json.loads(done.stdout)]


def ffmpeg(*arguments):
    subprocess.run(["ffmpeg", "-v", "error", *arguments], check=True)


@needs_ffmpeg
@pytest.mark.parametrize(
    ("suffix", "rate"), [("mp3", 44100), ("mp3", 11025), ("aac", 32000), ("ogg", 44100)]
)
def test_joined_recordings_are_read_whole_and_in_tune(tmp_path, suffix, rate):
    parts = [tmp_path / f"{n}.{suffix}" for n in range(2)]
    for part, source in zip(parts, ("220:r=48000", f"330:r={rate}"), strict=True):
        ffmpeg("-f", "lavfi", "-i", f"sine={source}:d=1", part)
    (path := tmp_path / f"both.{suffix}").write_bytes(b"".join(each.read_bytes() for each in parts))
    assert heard(path) == [220, 330]


@needs_ffmpeg
def test_the_sound_may_be_on_the_second_track(tmp_path):
    sources = ("-f", "lavfi", "-i", "anullsrc=d=1", "-f", "lavfi", "-i", "sine=330:d=1")
    ffmpeg(*sources, "-map", "0", "-map", "1", tmp_path / "two.mp4")
    assert heard(tmp_path / "two.mp4") == [330]


def test_a_save_removes_what_a_killed_one_left(tmp_path):
    old, new = (tmp_path / f".pitchcalc-{digit * 12}" for digit in "ab")
    for each in (old, new):
        each.touch()
    os.utime(old, (0, 0))
    write_whole(tmp_path / "a.csv", b"")
    assert (old.exists(), new.exists()) == (False, True)


def test_a_save_keeps_the_users_own_files_with_a_similar_name(tmp_path):
    own = [tmp_path / name for name in (".pitchcalc-backup", ".pitchcalc-0123456789ab.csv")]
    for each in own:
        each.touch()
        os.utime(each, (0, 0))
    write_whole(tmp_path / "a.csv", b"")
    assert [each for each in own if each.exists()] == own


def test_a_tun_file_of_several_scales_gives_its_first(tmp_path):
    scale = "[Scale Begin]\n[Functional Tuning]\nInitEqual=(69, {})\n[Scale End]\n"
    (path := tmp_path / "a.tun").write_text(scale.format(432) + scale.format(415))
    assert with_tuning_file(Tuning(), path).key_hertz(69) == pytest.approx(432)
