"""ABC as people write it."""

import pytest

from pitchcalc_gui.scores.reading import read_line
from tests.scores.test_reading import spelled


@pytest.fixture
def read(tmp_path):
    def read_text(text, number=1):
        (tmp_path / "a.abc").write_text(f"X:1\nT:Air\nM:4/4\nL:1/4\n{text}\n", "utf-8")
        choices, piece = read_line(tmp_path / "a.abc", number)
        read_text.names = [each.name for each in choices]
        return piece

    return read_text


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("K:C\nCD|\n% second line\nEF|", [60, 62, 64, 65]),
        ("K:C\nCD|\n\nA note about the tune", [60, 62]),
        ("K:C\n|:^F::F:|", [66, 65]),
        ("K:C clef=treble-8\nc|", [60]),
        ("K:D transpose=-2\nD|", [60]),
        ("K:G\nF[K:F]FB|", [66, 65, 70]),
        ("K:Dphr ^f\nEF|", [63, 66]),
        ("K:B♭\nBE|", [70, 63]),
        ("K:F♯m\nFG|", [66, 68]),
        ("K:g\nFB|", [66, 71]),
        ("K:HP\nFc|", [66, 73]),
        ("K:bass\nFB|", [65, 71]),
        ("K:C\n(3GAB c>d|", [67, 69, 71, 72, 74]),
        ('K:C\n"^a_/b"_/E E ^/F =F|E|', [63.5, 63.5, 65.5, 65, 64]),
    ],
)
def test_sounding_pitches(read, text, keys):
    notes = read(text).notes
    assert [n.note.midi + n.cents / 100 - (n.transposition or 0) for n in notes] == keys


def test_bars_of_rest_are_counted_and_a_stray_accidental_is_named(read):
    piece = read("K:C\nCDEF|Z4|G^ ABc|")
    assert (spelled(piece), piece.doubts) == ("C4 D4 E4 F4 G4 B4 C5", (("unreadable", "6"),))


def test_every_voice_of_every_tune_keeps_its_number_and_further_lines_follow(read):
    book = (
        'K:C\n%%score (1 2)\nV:1 name="Descant"\ncdef & GABc|\nV:2\n%%MIDI program 42\nCDEF|\n\n'
        "X:2\nT:Reel\nK:D\nFG|"
    )
    firsts = [read(book, number).notes[0].note.name for number in (1, 2, 3, 4)]
    assert firsts == ["C5", "C4", "F#4", "G4"]
    assert read.names[1:] == ["Air, Part 2", "Reel", "Air, Descant, lower notes"]


def test_a_tune_cannot_have_another_file_read(read, tmp_path):
    (tmp_path / "private").write_text("GGGG|")
    assert spelled(read(f"K:C\n%%abc-include {tmp_path / 'private'}\nC|")) == "C4"
