"""What the notes of a score are, whichever way a program wrote them."""

import json
import re

import pytest

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.scores.engraver import engrave
from pitchcalc_gui.scores.lines import break_lines
from pitchcalc_gui.scores.music_file import encode_music, parse_music_file
from pitchcalc_gui.scores.reading import read_line
from tests.scores.test_reading import REST, note, part, spelled
from tests.singers import judged

BACK = "<backup><duration>{}</duration></backup>"


def voiced(names, voice, before=""):
    return "".join(note(each, f"<voice>{voice}</voice>", before) for each in names.split())


def chord(low, high, more=""):
    return note(low) + note(high, more, "<chord/>")


def words(text, sound=""):
    return f"<direction><direction-type><words>{text}</words></direction-type>{sound}</direction>"


def lyric(text):
    return f"<lyric><syllabic>single</syllabic><text>{text}</text></lyric>"


def transpose(semitones):
    return f"<attributes><transpose><chromatic>{semitones}</chromatic></transpose></attributes>"


def score(**parts):
    names = "".join(f'<score-part id="{n}"><part-name>{n}</part-name></score-part>' for n in parts)
    music = "".join(part(name, 0, "G2", bars) for name, bars in parts.items())
    return f"<score-partwise><part-list>{names}</part-list>{music}</score-partwise>"


@pytest.fixture
def read(tmp_path):
    def read_text(text, number=1, encoding="utf-8"):
        (tmp_path / "a.xml").write_text(text, encoding)
        choices, piece = read_line(tmp_path / "a.xml", number)
        read_text.names = [each.name for each in choices]
        return piece

    return read_text


def engraved(piece, room=40):
    return [engrave(each.document, each.page, 20000) for each in break_lines(piece, room)]


HYMN = score(
    Women=[
        note("G4", lyric("All"))
        + note("A4", lyric("&lt;b&gt;"))
        + BACK.format(2)
        + voiced("D4 E4", 2),
        chord("F#4", "B4") + note("G4"),
    ],
    Men=[chord("G3", "B3") + chord("C3", "C4"), chord("D3", "D4") + chord("G2", "B3")],
)


@pytest.mark.parametrize(
    ("number", "written"),
    [(1, "G4 A4 B4 G4"), (2, "B3 C4 D4 B3"), (3, "D4 E4 F#4 G4"), (4, "G3 C3 D3 G2")],
)
def test_each_singer_has_a_line_with_the_words_and_the_others_are_kept(read, number, written):
    piece = read(HYMN, number)
    assert (read.names, spelled(piece)) == (["Soprano", "Tenor", "Alto", "Bass"], written)
    assert [text.words for text in engraved(piece)[0].texts] == ["All", "<b>"]
    assert len(piece.others) == 11


@pytest.mark.parametrize(
    ("bars", "written"),
    [
        ([voiced("G5 A5", 1, "<cue/>") + BACK.format(2) + voiced("C4 D4", 2)], "C4 D4"),
        (
            [
                voiced("E5", 1)
                + BACK.format(1)
                + voiced("G4 A4", 2)
                + BACK.format(1)
                + voiced("D5", 1)
            ],
            "E5 D5",
        ),
        ([REST + BACK.format(1) + voiced("G4", 2), voiced("C5", 1)], "C5"),
        ([note("C5") + note("D5") + BACK.format(2) + note("E4") + note("F4")], "C5 D5"),
        ([chord("A4", "D5", "<notehead>diamond</notehead>")], "A6"),
        ([chord("G3", "D4", "<notehead>diamond</notehead>")], "D5"),
        (
            [
                note("C4") + note("D4"),
                '<attributes><measure-style><measure-repeat type="start">1</measure-repeat>'
                "</measure-style></attributes>",
            ],
            "C4 D4 C4 D4",
        ),
    ],
    ids=["cues", "resumed", "rests", "no voices", "fourth", "fifth", "bar repeat"],
)
def test_the_players_own_notes(read, bars, written):
    piece = read(score(Violin=bars))
    assert spelled(piece) == written
    assert sorted(h.note_index for h in engraved(piece)[0].heads) == list(range(len(piece.notes)))


def test_a_change_of_instrument_and_a_quarter_tone_are_judged_as_they_sound(read):
    half_flat = note("E5").replace("<alter>0", "<alter>-0.5")
    piece = read(
        score(
            Clarinet=[transpose(-2) + voiced("C5 D5 G5", 1), transpose(-3) + note("C5") + half_flat]
        )
    )
    done = judged(piece, [70, 72, 77, 69, 72.5]).performance
    assert (done.good, done.total) == (5, 5)


def test_times_and_lengths(read):
    tie = '<tie type="{}"/>'
    bars = [
        words("Slow", '<sound tempo="50"/>') + REST + note("C4", tie.format("start")),
        note("C4", tie.format("stop")) + note("D4"),
    ]
    piece = read(score(Flute=bars))
    assert [(n.bar, n.start, n.length) for n in piece.notes] == [(0, 1, 2), (1, 1, 1)]
    assert [(bar.length, bar.tempo) for bar in piece.bars] == [(2, 50)] * 2


def test_what_is_not_understood_is_named_with_its_bar(read):
    touched = note("D5", '<notehead filled="no">diamond</notehead>')
    piece = read(score(Violin=[note("C4"), touched + note("D4"), note("X4")]))
    assert spelled(piece) == "C4 D4"
    assert [re.search(r"bar \d", each)[0] for each in piece.doubt_words] == ["bar 2", "bar 3"]


OPENS = '<barline location="left"><repeat direction="forward"/></barline>'
CLOSES = '<barline><repeat direction="backward"{}/></barline>'
ENDING = '<barline location="left"><ending number="{}" type="start"/></barline>'
ENDED = '<barline><ending number="2" type="discontinue"/></barline>'
SIGN = "<direction><direction-type><{}/></direction-type></direction>"


@pytest.mark.parametrize(
    ("signs", "order"),
    [
        (["", OPENS + CLOSES.format(' times="3"'), ""], "01112"),
        ([CLOSES.format(""), CLOSES.format("")], "0011"),
        (["", ENDING.format("1, 2") + CLOSES.format(""), ENDING.format(3) + ENDED, ""], "0101023"),
        ([words("Fine") + CLOSES.format(""), words("D.C. al Fine")], "0010"),
        (
            ["", ENDING.format(1) + CLOSES.format(""), ENDING.format(2) + ENDED, words("Da capo")],
            "01023023",
        ),
        (
            [
                "",
                SIGN.format("segno"),
                words("To Coda"),
                words("D.S. al Coda"),
                SIGN.format("coda"),
            ],
            "0123124",
        ),
        ([SIGN.format("coda"), words("x", '<sound dacapo="yes"/>'), SIGN.format("coda")], "0102"),
    ],
)
def test_the_order_of_playing_reaches_every_part(read, signs, order):
    bars = [each + note("C4") for each in signs]
    lower = [re.sub("<direction>.*</direction>", "", each) for each in bars]
    text = score(Flute=bars, Oboe=lower)
    assert ["".join(map(str, read(text, n).order)) for n in (1, 2)] == [order] * 2


def test_after_a_da_capo_the_worse_time_counts(read):
    piece = read(
        score(
            Flute=[voiced("C4 E4 G4 D4", 1) + words("Fine"), voiced("A4 B4 F4", 1) + words("D.C.")]
        )
    )
    done = judged(piece, [60, 64, 66.6, 62, 69, 71, 65, 60, 64, 67, 62]).performance
    assert (done.good, done.total) == (6, 7)


def test_the_other_layout_and_a_declared_encoding(read):
    text = (
        '<?xml version="1.0" encoding="Shift_JIS"?><score-timewise><part-list><score-part id="a">'
        f'<part-name>フルート</part-name></score-part></part-list><measure><part id="a">'
        f'{note("C5")}</part></measure><measure><part id="a">{note("D5")}</part></measure>'
        "</score-timewise>"
    )
    assert (spelled(read(text, encoding="shift_jis")), read.names) == ("C5 D5", ["フルート"])


def test_each_line_of_the_staff_keeps_its_signs_and_its_bar_number(read):
    shift = SIGN.format('octave-shift type="{}" size="8"')
    loud = "<direction><direction-type><dynamics><f/></dynamics></direction-type></direction>"
    slur = '<notations><slur type="{}"/><articulations><staccato/></articulations></notations>'
    bars = [
        shift.format("down") + note("C6"),
        *[voiced("C6 D6", 1)] * 6,
        loud + note("E6", slur.format("start")),
    ]
    bars += [
        note("F6", slur.format("stop")),
        *[voiced("C6 D6", 1)] * 6,
        note("C6") + shift.format("stop"),
    ]
    lines = engraved(read(score(Flute=bars)), 1)
    for kind in ("octave", "dynam", "slur", "artic"):
        assert f'class="{kind}' in lines[7].svg
    assert [text.words for text in lines[7].texts] == ["8"]
    assert sum(len(each.heads) for each in lines) == 28


def test_silent_bars_stand_as_one_and_a_long_bar_is_broken(read):
    piece = read(score(Oboe=[REST] * 7 + [voiced("C5 D5 " * 30, 1)]))
    assert (piece.sheet[0].rests, len(break_lines(piece, 16)) > 3) == (7, True)


@pytest.mark.parametrize(
    ("key", "rows"), [("written", [["C4", 9, 0, 1]]), ("bars", [["1", "x", 0, 0]]), ("order", [7])]
)
def test_a_damaged_piece_is_refused(read, key, rows):
    data = {"pitchcalc_music": 2, **encode_music(read(score(Oboe=[note("C4")]))), key: rows}
    with pytest.raises(InputError, match="damaged"):
        parse_music_file(json.dumps(data))


def test_a_piece_in_format_1_keeps_its_notes_repeats_and_signs():
    triplet = [{"note": each, "value": "8", "beam": 1, "tuplet": 2} for each in ("C5", "D5", "E5")]
    bars = [
        {"number": "1", "fifths": 1, "metre": "2/4", "signs": [], "rests": 3},
        {
            "number": "4",
            "opens_repeat": True,
            "signs": [{"note": "B4", "grace": True}, *triplet, {"note": "F#4"}],
        },
        {
            "number": "5",
            "ending": 1,
            "closes_repeat": True,
            "signs": [{"note": "F#4", "tied": True}, {"note": "G4"}],
        },
        {"number": "6", "ending": 2, "clef": "F4", "signs": [{}, {"note": "A3", "dots": 1}]},
    ]
    piece = parse_music_file(
        json.dumps({"pitchcalc_music": 1, "title": "t", "transposition": 2, "bars": bars})
    )
    assert (spelled(piece), piece.transposition) == ("B4 C5 D5 E5 F#4 G4 A3", 2)
    assert [n for n, each in enumerate(piece.notes) if each.optional] == [0, 5]
    assert (piece.played[6:], piece.bars[piece.notes[-1].bar].number) == ((0, 1, 2, 3, 4, 6), "6")
    assert all(
        f'class="{kind}' in engraved(piece)[0].svg
        for kind in ("multiRest", "tuplet", "beam", "tie")
    )


def test_a_transposing_accompaniment_is_kept_as_it_sounds(read):
    piece = read(score(Flute=[note("C5")], Horn=[transpose(-7) + note("G4")]))
    assert [each.key for each in piece.others] == [60]


def test_a_dotted_metronome_mark(read):
    mark = "<beat-unit>quarter</beat-unit><beat-unit-dot/><per-minute>60</per-minute>"
    sign = f"<direction><direction-type><metronome>{mark}</metronome></direction-type></direction>"
    assert read(score(Flute=[sign + note("C5")])).bars[0].tempo == 90


def test_an_accidental_is_drawn_again_in_the_next_bar(read):
    piece = read(score(Flute=[voiced("F#4 F#4", 1), note("F#4")]))
    assert [each.music.count("<accidental") for each in piece.sheet] == [1, 1]


def test_an_opening_repeat_sign_and_every_verse_are_drawn(read):
    verses = lyric("one") + lyric("two").replace("<lyric>", '<lyric number="2">')
    plain, repeated = (
        engraved(read(score(Alto=[note("C4", verses), sign + note("D4")])))[0]
        for sign in ("", OPENS)
    )
    assert [text.words for text in plain.texts] == ["one", "two"]
    assert repeated.svg.count("<use ") > plain.svg.count("<use ")


def test_a_dynamic_after_a_bars_last_note_is_for_the_next(read):
    soft = "<direction><direction-type><dynamics><p/></dynamics></direction-type></direction>"
    piece = read(score(Flute=[note("C4") + soft, note("D4")]))
    assert ["<dynamics" in each.music for each in piece.sheet] == [False, True]


def test_the_lines_are_listed_from_the_top_and_enter_takes_one(user, qtbot, tmp_path):
    (tmp_path / "hymn.musicxml").write_text(HYMN)
    user.window.open_file(tmp_path / "hymn.musicxml")
    lines = user["piecePart"]
    qtbot.waitUntil(lines.isVisible, timeout=30_000)
    assert [lines.item(n).text() for n in range(4)] == ["Soprano", "Alto", "Tenor", "Bass"]
    user.activate(lines.window())
    user.press("Down", "Return")
    qtbot.waitUntil(lambda: bool(user.review.session.music), timeout=30_000)
    assert spelled(user.review.session.music) == "D4 E4 F#4 G4"
