import openpyxl
import pytest

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.lists.reading import list_from_bytes, read_list


def rows(text, encoding="utf-8"):
    found = list_from_bytes(text.encode(encoding), Notation()).rows(State())
    return [r.error or (round(r.pair.first_hertz, 2), round(r.pair.second_hertz, 2)) for r in found]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "220,330.5\n440,442\n",
        "220;330,5\r\n440;442\r\n",
        "220\t330,5\r440\t442",
        "220 330.5\n440 442",
        '"220","330,5"\n"440","442"',
        "f1,f2\n220,330.5\n440,442\n",
        "sep=;\nÉtude 3;;\n;;\nNr;Soll;Ist\n1;220;330,5\n;;\n2;440;442\n",
        "Measured on 3 May, room 2\n\nName,First,Second,Age\nZoë,A3,330.5,40\nBo,A4,442 Hz,31\n",
        "String,First,Second\nA,220,330.5\nE,440,442\n",
    ],
)
def test_pairs_as_spreadsheets_save_them(text, encoding):
    assert rows(text, encoding) == [(220, 330.5), (440, 442)]


@pytest.mark.parametrize(
    "text", ["82.41\n110\n", "Hz\n82,41\n110\n", "82,41\n110,00", "Ann,82.41\n\nBo,110", "E2\nA2"]
)
def test_one_column_is_measured_against_a4(text):
    assert rows(text) == [(440, 82.41), (440, 110)]


def test_a_comma_that_reads_two_ways_says_so_unless_a_heading_tells():
    assert all("one number or two" in each for each in rows("440,442\n220,221\n"))
    assert rows("First,Second\n440,442\n") == [(440, 442)]


def test_bad_rows_have_their_cause_and_the_rest_are_calculated():
    first, bad, missing, last = rows("440;442\n440;-3\n440\n440;880")
    assert (first, last) == ((440, 442), (440, 880))
    assert ("negative" in bad, "Nothing is entered" in missing) == (True, True)


def test_over_a_million_rows_are_refused():
    with pytest.raises(InputError, match="over 1,000,000 rows"):
        rows("440\n" * 1_000_001)


def test_nothing_is_dropped_or_misread_without_a_word():
    assert "“n/a”" in rows("Hz\nn/a\n110")[0]
    assert "1050 or 1.0500" in rows("1.046,5;1.050")[0]


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("String,Fret,Measured Hz\nE,0,82.5\nE,17,220.4", [(440, 82.5), (440, 220.4)]),
        ("time,frequency\n20.1,440.84", [(440, 440.84)]),
        ("time,f0\n20.1,440.84", [(440, 440.84)]),
        ("Key,Hz\n40,261.63", [(440, 261.63)]),
        ("Date,Temperature,Hz\n2026-03-01,18.5,440.2", [(440, 440.2)]),
        ("Student,Class,Hz\nx,B2,441", [(440, 441)]),
        ("Name,Frequency (kHz)\nbell,1.25\ngong,1.125", [(440, 1250), (440, 1125)]),
        ("Measured,Target\n442,440", [(440, 442)]),
        ("Hz;Note\n442;A4", [(440, 442)]),
        ("Frequenz;Note\n442;2", [(440, 442)]),
        (
            "start_time_s,end_time_s,pitch_midi,velocity\n0.5,1.0,69,80\n1,2,57.5,80",
            [(440, 440), (440, 226.45)],
        ),
        (
            "Time_s   F0_Hz\n0.01   --undefined--\n0.02   --undefined--\n0.03   220.5",
            [(440, 220.5)],
        ),
    ],
)
def test_headings_outrank_values(text, pairs):
    assert (rows(text), list_from_bytes(text.encode(), Notation()).unclear) == (pairs, False)


@pytest.mark.parametrize(
    "text", ["20.4\t21.2\tE5", "20.1,440.84", "String,Fret\nE,17", "Hz 1,Hz 2,Hz 3\n440,441,442"]
)
def test_what_reads_several_ways_is_unclear(text):
    assert list_from_bytes(text.encode(), Notation()).unclear


@pytest.mark.parametrize(
    "top", ["Name,Hz\nx,n/a\n", "Name,Hz\nx,\n", "Name,Hz\nx,broken\n", "x,n/a\n"]
)
def test_a_bad_first_row_is_marked(top):
    bad, *good = rows(f"{top}y,441\nz,442")
    assert (isinstance(bad, str), good) == (True, [(440, 441), (440, 442)])


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, table in sheets.items():
        sheet = book.create_sheet(name)
        for row in table:
            sheet.append(row)
    book.save(path)
    return path


def test_a_workbook_gives_its_first_sheet_of_pitches(tmp_path):
    table = [["Set-up"], [], ["String", "Fret", "Measured Hz"], ["E", 0, 82.5], ["E", 17, "220,4"]]
    path = workbook(tmp_path / "a.xlsx", About=[["Read me"]], Frets=table, Later=[[110]])
    found = read_list(path, Notation())
    assert [(r.line, r.pair.second_hertz) for r in found.rows(State())] == [(4, 82.5), (5, 220.4)]
    assert (found.sheet, found.sheets, found.titles) == (
        "Frets",
        ["About", "Frets", "Later"],
        ["Set-up"],
    )
    with pytest.raises(InputError, match="no workbook"):
        list_from_bytes(path.read_bytes()[:900], Notation())
