import pytest
import scale_library
import tuning_library

from pitchcalc_gui.storage.scala import parse_scl, read_scl, read_tuning

CLEAN = "! a.scl\n!\nGamme tempérée\n 3\n!\n 5/4\n 700.0\n 2/1\n"


def test_a_public_collection_agrees_with_an_independent_reader():
    paths = list(scale_library.scale_dir().rglob("*.scl"))
    assert len(paths) >= 4550
    for path in paths:
        right = [tone.cents for tone in tuning_library.read_scl_file(path).tones]
        assert read_scl(path).cents == pytest.approx(right, abs=1e-6), path


@pytest.mark.parametrize(
    ("line", "cents"),
    [
        ("408.", 408),
        ("-5.0", -5),
        ("100.0 C#", 100),
        ("2", 1200),
        ("10/20", -1200),
        ("9 / 8", 203.91),
        ("5/4   E\\", 386.31),
        ("3/2 fifth.", 701.96),
        ("3/2! 1.5", 701.96),
        (f"{3**700}/{2**1109}", 568.50),
    ],
    ids=range(10),
)
def test_values(line, cents):
    assert parse_scl(f"\n1\n{line}").cents == pytest.approx([cents], abs=0.01)


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        *(CLEAN.replace("\n", end).encode() for end in ("\r\n", "\r", "\n\n", "\t\n\t")),
        ("\n\n" + CLEAN + "\nmore words\x1a").encode(),
        CLEAN.replace("3\n", "3 ! notes\n").replace("5/4", "5/4\t! third").encode(),
    ],
    ids=range(9),
)
def test_files_as_people_save_them(tmp_path, data):
    (tmp_path / "a.scl").write_bytes(data)
    assert read_scl(tmp_path / "a.scl") == parse_scl(CLEAN, "a")


@pytest.mark.parametrize(
    ("text", "description"),
    [
        ("\n1\n2/1", ""),
        ("\n\n1 note\n2/1", ""),
        ("\n12 tones of Bali\n1\n2/1", "12 tones of Bali"),
        ("12\n1\n2", "12"),
    ],
)
def test_descriptions_that_look_like_a_count(text, description):
    scale = parse_scl(text)
    assert (scale.description, scale.cents) == (description, [1200])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a\n1\n-3/2", "Line 3.*above zero"),
        ("a\n1\n!\n3/0", "Line 4.*zero"),
        ("a\n1\n697//441", "Line 3.*neither"),
        ("a\n1\n3/2.5", "Line 3.*neither"),
        ("a\n1\n3:2", "Line 3.*neither"),
        ("a\n1\n701,955", "Line 3.*comma"),
        ("a\n3\n3/2", "Line 2.*3 degrees, but only 1"),
        ("a\nmany", "Line 2.*not a number"),
        ("", "Line 1.*ends"),
        ("a\n10001", "Line 2.*10,000"),
        ("a\n1\n2" + " " * 10**6, "over 1 MB"),
    ],
    ids=range(11),
)
def test_a_bad_file_names_its_line_and_cause(tmp_path, text, cause):
    (tmp_path / "a.scl").write_text(text)
    with pytest.raises(ValueError, match=cause):
        read_scl(tmp_path / "a.scl")


@pytest.mark.parametrize(
    ("text", "cause"), [("a\n0", "Line 2.*degrees"), ("a\n1\n1/1", "Line 3.*period")]
)
def test_a_valid_scale_that_is_no_tuning(tmp_path, text, cause):
    (tmp_path / "a.scl").write_text(text)
    assert read_scl(tmp_path / "a.scl").description == "a"
    with pytest.raises(ValueError, match=cause):
        read_tuning(tmp_path / "a.scl")
