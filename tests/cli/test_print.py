"""The commands with no window."""

import csv
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pitchcalc_gui.app import main


def rows(capsys, *arguments, code=0):
    assert main([*map(str, arguments), "--format", "json"]) == code
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("arguments", "wanted"),
    [
        (["440", "660"], (440, 660, 701.955, 1.5, "E5", 1.955)),
        (["442"], (440, 442, 7.8514, 1.0045, "A4", 7.8514)),
        (["--ratio", "3:2"], (440, 660, 701.955, 1.5, "E5", 1.955)),
        (["415", "--a4", "415"], (415, 415, 0, 1, "A4", 0)),
        (["C4", "E4", "--tuning", "just"], (261.6256, 327.032, 386.3137, 1.25, "E4", 0)),
    ],
)
def test_pitches(capsys, arguments, wanted):
    [row] = rows(capsys, "--print", *arguments)
    assert list(row) == ["first_hertz", "second_hertz", "cents", "ratio", "note", "note_cents"]
    assert tuple(row.values()) == pytest.approx(wanted, abs=1e-4)


def test_a_bad_row_is_printed_with_the_rest(capsys, tmp_path):
    (tmp_path / "list.csv").write_text("Name;Hz\nAnn;0\nBo;880\n")
    bad, good = rows(capsys, "--print", tmp_path / "list.csv", code=1)
    assert (bad["line"], "above 0" in bad["error"]) == (2, True)
    assert (good["Name"], good["cents"]) == ("Bo", 1200)


@pytest.mark.parametrize(
    "arguments", [[], ["1", "2", "3"], ["no.csv"], ["440", "--tuning", "x"], ["440", "--a4", "5"]]
)
def test_a_bad_command_gives_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(["--print", *arguments])


def test_standard_input_is_read_without_qt_or_numpy():
    check = "sys.exit(main() or any(name in sys.modules for name in ('PySide6', 'numpy')))"
    script = f"import sys; from pitchcalc_gui.app import main; {check}"
    command = [sys.executable, "-c", script, "--print", "-", "--format", "csv"]
    text = subprocess.check_output(command, input=b"440\t466.16\n").decode()
    [row] = csv.DictReader(io.StringIO(text))
    assert (row["note"], float(row["cents"])) == ("B♭4", pytest.approx(99.986, abs=0.001))


@pytest.mark.skipif(sys.platform != "linux", reason="the others always have a screen")
def test_with_no_screen_the_window_names_print(home):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    variables = {name: value for name, value in os.environ.items() if name not in screens}
    command = [sys.executable, "-m", "pitchcalc_gui", "440", "442"]
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert (done.returncode, "--print" in done.stderr) == (2, True)


def test_a_column_never_takes_the_place_of_a_result(capsys, tmp_path):
    (tmp_path / "list.csv").write_text("note,Hz,,Who,Who\nflat?,880,x,Ann,Bo\n")
    [row] = rows(capsys, "--print", tmp_path / "list.csv")
    kept = {"note": "A5", "column_1": "flat?", "column_3": "x", "Who": "Ann", "column_5": "Bo"}
    assert kept.items() <= row.items()


def test_the_columns_are_named_refused_if_unclear_and_can_be_given(capsys, tmp_path):
    (path := tmp_path / "list.csv").write_text("t,x,y\n20.4,57,0.221\n")
    with pytest.raises(SystemExit, match="2"):
        main(["--print", str(path)])
    assert "1 “t”, 2 “x”, 3 “y”" in capsys.readouterr().err
    assert main(["--print", str(path), "--columns", "X:midi,3:khz"]) == 0
    printed = capsys.readouterr()
    assert printed.err == "Measured: column 3 “y” (kHz); reference: column 2 “x” (MIDI)\n"
    assert "220 Hz → 221 Hz" in printed.out


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_named():
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "pitchcalc_gui", "--print", "440"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n"), "No space" in done.stderr) == (2, 1, True)
