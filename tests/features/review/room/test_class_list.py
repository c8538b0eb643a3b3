import pytest

from pitchcalc_gui.core.instruments import TABLE
from pitchcalc_gui.features.review.players.roster import Player, Roster
from pitchcalc_gui.features.review.room.class_list import read_class, returning
from pitchcalc_gui.language import in_every_language

NAMED = {
    -12: "Pikkoloflöte; descant recorder",
    -3: "clarinette en mi bémol; E♭ trumpet; Es-Klarinette; E-flat clarinet",
    -2: "D trumpet",
    0: "Trompete in C; trompette en ut; baritone horn (bass clef); treble voice;"
    " sousaphone; Querflöte; Violin 2; Bassposaune; euphonium B.C.; E-Bass; guitarra",
    2: "B♭ soprano clarinet; trumpet (treble clef); B-Klarinette; 1st Bb Cornet; trompeta en Si♭",
    3: "clarinet in A; Klarinette in A; clarinete en La; A-Klarinette",
    5: "flûte en sol; Altflöte",
    7: "mellophone; French horn; Waldhorn; cor anglais; Englischhorn",
    9: "horn in E♭; Es-Horn; Altsaxophon; A. Sax; saxo alto; tenor horn",
    12: "upright bass; contrebasse",
    14: "T. Sax; Tenorhorn; Bassklarinette; euphonium, treble clef; clarinette basse",
    21: "saxophone baryton; EE♭ tuba (treble clef); bari sax",
    26: "bass sax; BB♭ bass",
}


@pytest.mark.parametrize("semitones", NAMED)
def test_names_in_four_languages(semitones):
    names = NAMED[semitones].split("; ")
    found = {name: read_class(f"Ann, {name}")[0].musician for name in names}
    assert {n: (each.name, each.transposition) for n, each in found.items()} == dict.fromkeys(
        names, ("Ann", semitones)
    )


@pytest.mark.parametrize(
    "text", ["Thorne", "Singh", "7", "sax", "baritone", "bass", "clarinet in G"]
)
def test_what_is_unknown_or_open_waits_for_a_choice(text):
    assert [each.instrument for each in read_class(f"Ann, {text}")] == [None]


def test_a_register_as_a_school_keeps_it():
    text = "No.\tSurname\tFirst name\tInstrument\tYear\n"
    text += "1\tHorn\tAnn\tFlute\t7\n2\tSingh\tBo\tF horn\t8b"
    assert [(each.name, each.musician.transposition) for each in read_class(text)] == [
        ("Horn Ann", 0),
        ("Singh Bo", 7),
    ]


def test_every_title_reads_back_in_every_language():
    for key, each in TABLE.items():
        for title in in_every_language(each.title):
            assert read_class(f"Ann Lee, {title}")[0].instrument == key, title


@pytest.mark.parametrize(
    "text",
    [
        "Name\tInstrument\tGroup\nAnn Lee\tclarinet\tA",
        "Name,Instrument,Absences\nAnn Lee,clarinet,0",
        'Group;Main instrument;Pupil\n;clarinet;"Ann Lee"',
        "First name, Last name, Class name, Instrument\nAnn, Lee, Flute group, clarinet",
        "Ann Lee, clarinet, 0",
    ],
)
def test_other_columns_change_nothing(text):
    assert [(each.name, each.musician.transposition) for each in read_class(text)] == [
        ("Ann Lee", 2)
    ]


@pytest.mark.parametrize("mark", ["1. ", "12) ", "3.- ", "• ", "- ", "1º "])
def test_a_lists_numbers_and_bullets_are_no_part_of_a_name(mark):
    assert [(p.name, p.instrument) for p in read_class(f"{mark}Ann Lee, flute\n{mark}Bo")] == [
        ("Ann Lee", "flute"),
        ("Bo", None),
    ]


def test_an_initial_stays_with_the_name():
    assert [(p.name, p.instrument) for p in read_class("Marta G. flauta\nBo A. Sax")] == [
        ("Marta G.", "flute"),
        ("Bo", read_class("Bo, alto sax")[0].instrument),
    ]


def test_a_row_that_holds_only_a_quote_still_has_a_name():
    assert all(each.name for each in read_class('Name;Instrument\n"\n" "'))


def test_a_name_alone_brings_back_a_known_pupil_unless_there_are_two():
    known = [Player("Ann", "flute"), Player("Bo", "oboe"), Player("Bo", "violin")]
    ann, bo = returning(read_class("ann\nBo"), Roster({each.id: each for each in known}))
    assert ann == known[0]
    assert bo not in known
