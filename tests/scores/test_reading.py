"""Scores as notation programs save them."""

import json
import zipfile

import pytest

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.scores.music_file import read_music, save_music
from pitchcalc_gui.scores.opening import open_line
from pitchcalc_gui.scores.reading import read_line
from tests.signals import write_wav
from tests.singers import judged
from tests.test_app import python
from tests.voices import played


def note(name, more="", before="", kind="quarter"):
    step, alter, octave = name[0], name.count("#") - name[1:].count("b"), name[-1]
    pitch = f"<pitch><step>{step}</step><alter>{alter}</alter><octave>{octave}</octave></pitch>"
    length = "" if "grace" in before else "<duration>1</duration>"
    return f"<note>{before}{pitch}{length}<type>{kind}</type>{more}</note>"


def tied(name, end):
    return note(name, f'<notations><tied type="{end}"/></notations>')


def part(key, fifths, clef, bars, more=""):
    first = (
        f"<attributes><divisions>1</divisions><key><fifths>{fifths}</fifths></key>"
        f"<clef><sign>{clef[0]}</sign><line>{clef[1]}</line></clef>{more}</attributes>"
    )
    measures = (
        f'<measure number="{n + 1}">{first * (not n)}{bar}</measure>' for n, bar in enumerate(bars)
    )
    return f'<part id="{key}">{"".join(measures)}</part>'


REST = "<note><rest/><duration>1</duration><type>quarter</type></note>"
CLARINET = [
    note("D4")
    + REST
    + note("E4", before="<grace/>", kind="eighth")
    + note("F#4")
    + tied("A4", "start"),
    tied("A4", "stop")
    + note("G4")
    + note("B4", before="<chord/>")
    + note("C5")
    + note("C#5")
    + '<barline location="right"><repeat direction="backward"/></barline>',
    note("D5") + note("Bb4") + note("A4") + note("D4"),
]
DUET = (
    '<?xml version="1.0" encoding="{}"?><score-partwise>'
    "<work><work-title>Duet für zwei</work-title></work>"
    '<part-list><score-part id="a"><part-name>Clarinet</part-name></score-part>'
    '<score-part id="b"><part-name>Cello</part-name></score-part></part-list>'
    + part(
        "a",
        2,
        "G2",
        CLARINET,
        "<transpose><diatonic>-1</diatonic><chromatic>-2</chromatic></transpose>",
    )
    + part("b", 0, "F4", [note("C3") * 4] * 3)
    + "</score-partwise>"
)
WRITTEN = "D4 E4 F#4 A4 B4 C5 C#5 D5 Bb4 A4 D4"


def spelled(piece):
    return " ".join(each.note.name for each in piece.notes)


@pytest.fixture
def duet(tmp_path):
    (tmp_path / "duet.musicxml").write_text(DUET.format("UTF-8"), "utf-8")
    return tmp_path / "duet.musicxml"


def test_ties_rests_graces_chords_and_parts(duet):
    choices, piece = open_line(duet)
    names = [each.name for each in choices]
    assert (names, piece.title) == (["Clarinet", "Cello"], "Duet für zwei, Clarinet")
    assert (spelled(piece), piece.transposition, piece.jumps) == (WRITTEN, 2, {(6, 0): 1})
    assert [n for n, each in enumerate(piece.notes) if each.optional] == [1]
    cello = open_line(duet, 2)[1]
    assert (piece.bars[0].fifths, len(cello.others), cello.transposition) == (2, 12, None)


@pytest.mark.parametrize("encoding", ["UTF-16", "ISO-8859-1"])
def test_packed_and_in_any_encoding(tmp_path, duet, encoding):
    with zipfile.ZipFile(tmp_path / "duet.mxl", "w") as packed:
        listing = '<container><rootfiles><rootfile full-path="x/a.xml"/></rootfiles></container>'
        packed.writestr("META-INF/container.xml", listing)
        packed.writestr("x/a.xml", DUET.format(encoding).encode(encoding))
    assert read_line(tmp_path / "duet.mxl", 1) == read_line(duet, 1)


@pytest.mark.parametrize("times", [1, 2])
def test_a_repeat_may_be_taken_or_not_and_a_grace_left_out(duet, times):
    keys = [60, 64, 67, 69, 70, 71] * times + [72, 68, 67, 60]
    done = judged(read_line(duet, 1)[1], keys).performance
    assert (done.good, done.total, done.key_semitones) == (10, 10, 0)


@pytest.mark.parametrize(
    ("music", "written"),
    [
        ("K:D\nF =F F | F c2-c|]", "F#4 F4 F4 F#4 C#5"),
        ("K:Ador\n[Ace] z {g}f B,\n", "E5 G5 F#5 B3"),
        ("K:F\n|: B |1 c :|2 d |]\nK:G\nB f|]", "Bb4 C5 D5 B4 F#5"),
    ],
)
def test_abc(tmp_path, music, written):
    (tmp_path / "a.abc").write_text(f"%abc\r\nX:1\nT:Air\nM:none\nL:1/4\n{music}")
    assert spelled(read_line(tmp_path / "a.abc", 1)[1]) == written


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.mid", b"MThd\0\0\0\6", "Export → MusicXML"),
        ("a.mscz", b"PK\3\4", "Export → MusicXML"),
        ("a.xml", DUET.format("UTF-8").encode()[:700], "damaged"),
        ("a.mxl", b"PK\3\4 cut", "damaged"),
        ("a.xml", b"<html></html>", "not MusicXML or ABC"),
        ("a.abc", b"", "not MusicXML or ABC"),
        ("a.xml", b" " * 31 * 2**20, "over 30 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=cause):
        read_line(tmp_path / name, 1)


def test_a_piece_is_stored_whole(duet, tmp_path):
    save_music(tmp_path, piece := read_line(duet, 1)[1])
    assert read_music(tmp_path) == piece


def analyse(*words):
    return python("-m", "pitchcalc_gui", "--analyse", *words, "--format", "json")


def test_the_command_gives_each_sound_its_written_note(tmp_path):
    sound = write_wav(tmp_path / "a.wav", played([50, 52, 53.4, 55, 59, 60, 62, None, 80]))
    rows = json.loads(analyse(sound, "--against", "D4 E4 F#4 G4 A4 B4 C#5 D5").stdout)
    assert [row["written"] for row in rows] == [1, 2, 3, 4, 5, 6, 7, 8, None]
    assert [(row["note"], round(row["cents"])) for row in (rows[2], rows[6])] == [
        ("F♯3", -60),
        ("C♯4", -100),
    ]
    assert (rows[4]["start"], rows[4]["note"]) == (None, "A3")


def test_the_command_takes_a_part_and_lists_them(tmp_path, duet):
    sound = write_wav(tmp_path / "a.wav", played([48.2] * 3))
    rows = json.loads(analyse(sound, "--against", duet, "--part", "2").stdout)
    assert (len(rows), rows[0]["note"], round(rows[0]["cents"])) == (12, "C3", 20)
    refused = analyse(sound, "--against", duet, "--part", "3")
    assert (refused.returncode, "1 Clarinet, 2 Cello" in refused.stderr) == (2, True)


def test_an_upbeat_is_not_bar_one(tmp_path):
    (tmp_path / "a.abc").write_text("X:1\nM:3/4\nL:1/4\nK:G\nD|G2 B|d3|]")
    assert [bar.number for bar in read_line(tmp_path / "a.abc", 1)[1].bars] == ["0", "1", "2"]
