"""Exports, each read back by something other than the code that wrote it."""

import configparser
import math
import shutil
import subprocess
from dataclasses import replace
from functools import reduce
from operator import xor
from pathlib import Path

import mido
import numpy as np
import pytest
import scale_library
import tuning_library

from pitchcalc_gui.app import main
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.note import A4, Note
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.features.tunings.anamark import with_tuning_file
from pitchcalc_gui.storage.kbm import parse_kbm
from pitchcalc_gui.storage.scala import parse_scl, read_scl, scl_text
from tests.signals import RATE, cents_off, readings

WHITE_KEYS = "! white\r\n12\r\n0\r\n127\r\n60\r\n69\r\n432.0 Hz\r\n7\r\n\r\n"
WHITE_KEYS += "0\nx\n1\nX\n2\n3\nx\n4 ! G\nx\n5\nx\n6\n"
SEVEN = "Seven\n7\n9/8\n386.3\n4/3\n3/2\n5/3\n15/8\n2/1\n"
SOUNDFONT = Path("/usr/share/sounds/sf2/TimGM6mb.sf2")


@pytest.fixture(params=["equal", "rameau", "31edo", "mapped"])
def export(request, tmp_path):
    options = ["--a4", "415", "--tuning", request.param]
    if request.param == "mapped":
        (tmp_path / "in.scl").write_text(SEVEN)
        (tmp_path / "in.kbm").write_text(WHITE_KEYS, newline="")
        options = ["--tuning", str(tmp_path / "in.scl"), "--map", str(tmp_path / "in.kbm")]

    def write(suffix):
        assert main(["--export", str(tmp_path / f"out{suffix}"), *options]) == 0
        return tmp_path / f"out{suffix}"

    return write


def keys_hertz(export):
    scale, keys = (
        tuning_library.read_scl_file(export(".scl")),
        tuning_library.read_kbm_file(export(".kbm")),
    )
    tuning = tuning_library.Tuning(scale, keys)
    return {
        k: tuning.frequency_for_midi_note(k) for k in range(128) if tuning.is_midi_note_mapped(k)
    }


def test_the_anamark_file_agrees_with_surge_on_the_scala_files(export):
    sections = configparser.ConfigParser()
    sections.read(export(".tun"))
    exact = sections["Exact Tuning"]
    for key, hertz in keys_hertz(export).items():
        cents = 1200 * math.log2(hertz / float(exact["BaseFreq"]))
        assert float(exact[f"note {key}"]) == pytest.approx(cents, abs=0.001)
        assert int(sections["Tuning"][f"note {key}"]) == pytest.approx(cents, abs=0.501)


def test_the_bulk_dump(export, capsys):
    [message] = mido.read_syx_file(export(".syx"))
    data, remark, wanted = message.data, capsys.readouterr().err, keys_hertz(export)
    assert (data[:5], len(data), reduce(xor, data)) == ((0x7E, 0x7F, 8, 1, 0), 406, 0)
    for key in range(128):
        semitone, high, low = data[21 + 3 * key : 24 + 3 * key]
        if 8.176 < wanted.get(key, 0) < 13289:
            hertz = 440 * 2 ** ((semitone - 69 + (128 * high + low) / 16384) / 12)
            assert cents_off(hertz, wanted[key]) < 0.004
        else:
            assert (semitone, high, low, "not retuned" in remark) == (key, 0, 0, True)


@pytest.mark.skipif(
    not (shutil.which("fluidsynth") and SOUNDFONT.exists()), reason="needs FluidSynth"
)
def test_fluidsynth_plays_the_midi_file_in_tune(export, tmp_path):
    """Against the same file without its tuning, since a soundfont's samples are not exact."""
    song = mido.MidiFile(export(".mid"))
    keys = [each.note for each in song if each.type == "note_on"]

    def heard():
        song.save(tmp_path / "song.mid")
        options = (
            "-ni",
            "-q",
            "-R0",
            "-C0",
            f"-r{RATE}",
            "-Traw",
            "-Ofloat",
            "-F",
            tmp_path / "raw",
        )
        subprocess.run(["fluidsynth", *options, SOUNDFONT, tmp_path / "song.mid"], check=True)
        hertz = [r.hertz or np.nan for r in readings(np.fromfile(tmp_path / "raw", "<f4")[::2])]
        return np.array([np.median(hertz[50 * n + 25 : 50 * n + 48]) for n in range(len(keys))])

    tuned, wanted = heard(), keys_hertz(export)
    song.tracks[0][:] = [
        each for each in song.tracks[0] if each.type not in ("sysex", "control_change")
    ]
    equal = 440 * 2 ** ((np.array(keys) - 69) / 12)
    assert cents_off(tuned * equal / heard(), [wanted[key] for key in keys]).max() < 0.5


def test_every_scale_of_the_library_survives_a_round_trip():
    paths = list(Path(scale_library.scale_dir()).rglob("*.scl"))
    assert len(paths) > 4000
    for scale in map(read_scl, paths):
        again = parse_scl(scl_text(scale))
        assert again.cents == pytest.approx(scale.cents, abs=1e-8)
        assert list(map(type, again.tones)) == list(map(type, scale.tones))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("432.0", "fast", "Line 7"),
        ("69", "61", "Line 6.*unmapped"),
        ("4 ! G", "4.5", "Line 17"),
        (WHITE_KEYS[20:], "", "ends"),
    ],
)
def test_a_bad_map_names_its_line(old, new, cause):
    with pytest.raises(InputError, match=cause):
        parse_kbm(WHITE_KEYS.replace(old, new))


@pytest.mark.parametrize(
    ("name", "cents"),
    [  # In cents above C.
        (
            "kellner",
            "90.225 194.526 294.135 389.052 498.045 588.27 697.263 792.18 891.789 996.09 1091.007",
        ),
        (
            "neidhardt",
            "96.09 196.09 298.045 394.135 498.045 596.09 698.045 796.09 894.135 998.045 1096.09",
        ),
        (
            "rameau",
            "86.802 193.157 297.8 386.314 503.422 584.847 696.578 788.757 "
            "889.735 1006.843 1082.892",
        ),
        (
            "lehman",
            "98.045 196.09 298.045 392.18 501.955 596.09 698.045 798.045 894.135 998.045 1094.135",
        ),
    ],
)
def test_temperaments_agree_with_their_published_tables(name, cents):
    wanted = [*map(float, cents.split()), 1200]
    assert Tuning().with_temperament(name).scale.cents == pytest.approx(wanted, abs=0.001)


@pytest.mark.parametrize("key", ["equal", "vallotti", "just", "quarter-comma"])
@pytest.mark.parametrize("root", [62, 67, 70])
def test_each_of_twelve_notes_stays_on_its_own_key(key, root):
    tuning = replace(Tuning(415).with_temperament(key), root=Note.from_midi(root))
    for each in (tuning, tuning.with_scale(tuning.scale)):
        assert each.key_hertz(69) == pytest.approx(float(tuning.hertz(A4)))


def test_a_scale_is_written_with_its_whole_map_but_not_over_someone_elses(tmp_path):
    assert main(["--export", str(tmp_path / "a.scl"), "--a4", "415", "--tuning", "13ed3"]) == 0
    keys = parse_kbm((tmp_path / "a.kbm").read_text())
    assert (keys.degrees, keys.reference_hertz) == (
        tuple(range(13)),
        pytest.approx(246.76, abs=0.01),
    )
    assert read_scl(tmp_path / "a.scl").cents[0] == pytest.approx(146.304, abs=0.001)
    (tmp_path / "b.kbm").write_text(WHITE_KEYS)
    with pytest.raises(SystemExit, match="2"):
        main(["--export", str(tmp_path / "b.scl")])


def test_our_own_tun_opens(export):
    tuning = with_tuning_file(Tuning(), export(".tun"))
    for key, hertz in keys_hertz(export).items():
        assert cents_off(tuning.key_hertz(key), hertz) < 0.001
