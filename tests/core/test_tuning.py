from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitchcalc_gui.core.degrees import degree_rows
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.notation import INSTRUMENTS, NAMES, SPELLINGS, Notation
from pitchcalc_gui.core.note import A4, C4, ROOTS, Note, Pitch
from pitchcalc_gui.core.parse import parse_pitch
from pitchcalc_gui.core.state import State
from pitchcalc_gui.core.temperaments import DIVISION, SCALA, TEMPERAMENTS
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.storage.scala import parse_scl

TABLE = """
pythagorean   113.69 203.91 294.13 407.82 498.04 611.73 701.96 815.64 905.87 996.09 1109.78 260.741
quarter-comma 76.05 193.16 310.26 386.31 503.42 579.47 696.58 772.63 889.74 1006.84 1082.89 263.181
werckmeister  90.22 192.18 294.13 390.22 498.04 588.27 696.09 792.18 888.27 996.09 1092.18 263.404
kirnberger    90.22 193.16 294.13 386.31 498.04 590.22 696.58 792.18 889.74 996.09 1088.27 263.181
vallotti      94.13 196.09 298.04 392.18 501.96 592.18 698.04 796.09 894.13 1000.00 1090.22 262.513
young         90.22 196.09 294.13 392.18 498.04 588.27 698.04 792.18 894.13 996.09 1090.22 262.513
just          111.73 203.91 315.64 386.31 498.04 590.22 701.96 813.69 884.36 1017.60 1088.27 264
"""


def note(text, **notation):
    return parse_pitch(text, Notation(**notation))


def cents_above_c(tuning, name):
    return State(Pitch(C4), note(name), tuning).cents


def scala(*lines, root="C4"):
    scale = parse_scl("\n".join(("test", str(len(lines)), *lines)))
    return Tuning(temperament=SCALA, scala=scale, scala_root=note(root))


@pytest.mark.parametrize("line", TABLE.strip().splitlines())
def test_the_published_values(line):
    key, *figures = line.split()
    *cents, c4_hertz = map(float, figures)
    tuning = Tuning(temperament=key)
    names = ["C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B"]
    assert [cents_above_c(tuning, name) for name in names] == pytest.approx(cents, abs=0.0101)
    assert tuning.scale.cents[:-1] == pytest.approx(cents, abs=0.0101)
    assert (tuning.hertz(A4), tuning.hertz(C4)) == (440, pytest.approx(c4_hertz, abs=0.001))
    assert replace(tuning, keeps_root=True).hertz(C4) == pytest.approx(261.626, abs=0.001)


@pytest.mark.parametrize(
    ("tuning", "name", "cents"),
    [
        (Tuning(temperament="quarter-comma"), "Ab", 813.69),
        (Tuning(temperament="pythagorean"), "Ab", 792.18),
        (Tuning(temperament="sixth-comma"), "E", 393.48),
        (Tuning(temperament="vallotti"), "Ab", 796.09),
        (Tuning(temperament=DIVISION, divisions=19), "C#", 63.16),
        (Tuning(temperament=DIVISION, divisions=19), "Db", 126.32),
        (Tuning(temperament=DIVISION, divisions=1200), "E", 400),
        (Tuning(temperament=DIVISION, divisions=5), "G", 720),
        (scala("5/4", "3/2", "2/1"), "F5", 1586.31),
    ],
)
def test_typed_notes(tuning, name, cents):
    assert cents_above_c(tuning, name) == pytest.approx(cents, abs=0.01)


tunings = st.builds(
    Tuning,
    st.integers(200, 900).map(Fraction),
    st.sampled_from(list(TEMPERAMENTS)),
    st.sampled_from(ROOTS),
    st.booleans(),
    st.integers(1, 72),
) | st.sampled_from([scala("3/1"), scala("1300.", "-5.", "3/2", "2/1", root="432"), scala("88.")])


@given(tunings, st.floats(30, 4000))
def test_the_nearest_degree_is_nearest_and_its_name_leads_back_to_it(tuning, hertz):
    state = State(tuning=tuning)
    found = state.nearest(Pitch(hertz))
    every = [
        tuning.degree(n, periods).hertz
        for n in range(len(tuning.scale.tones))
        for periods in ([*range(-6, 7)] if tuning.scale.cents[-1] > 999 else range(-60, 60))
    ]
    assert max(found.hertz / hertz, hertz / found.hertz) == pytest.approx(
        min(max(h / hertz, hertz / h) for h in every)
    )
    assert state.hertz(state.as_pitch(found)) == pytest.approx(found.hertz)
    if found.named:
        assert state.hertz(parse_pitch(found.name, state.notation)) == pytest.approx(found.hertz)


def test_the_root_moves_the_temperament():
    state = State(note("D4"), note("F#4"), Tuning(temperament="just", root=note("D").base))
    assert state.cents == pytest.approx(386.31, abs=0.01)


def test_a_degree_without_a_name_shows_its_number_and_nearest_note():
    state = State(tuning=scala("350.", "3/2", "2/1"))
    assert [row.place.name for row in degree_rows(state, 5)] == ["C5", "Degree 1 ≈ E♭5", "G5"]


def test_another_a4():
    found = State().with_a4(Fraction(392)).nearest(Pitch(Fraction(392)))
    assert (found.name, found.cents) == ("A4", 0)


@pytest.mark.parametrize(
    ("hertz", "notation", "name"),
    [
        (466.16, {"transposition": 2}, "C5 (sounds B♭4)"),
        (311.13, {"transposition": 9}, "C5 (sounds E♭4)"),
        (82.41, {"transposition": 12}, "E3 (sounds E2)"),
        (493.88, {"names": "german"}, "H4"),
        (466.16, {"names": "german"}, "B4"),
        (415.3, {"names": "german", "spelling": "flats"}, "As4"),
        (466.16, {"names": "solfege", "spelling": "sharps"}, "La♯4"),
    ],
)
def test_names(hertz, notation, name):
    assert State(notation=Notation(**notation)).nearest(Pitch(hertz)).full_name == name


@pytest.mark.parametrize(
    ("names", "typed", "english"),
    [
        (
            "german",
            "h3 B bb Hb es5 Eis Ases asas Heses fis2+3c",
            "B3 Bb Bb Bb Eb5 E# Abb Abb Bbb F#2+3c",
        ),
        ("solfege", "do Sib3 ré5 FA#2 sol-1 ti F", "C Bb3 D5 F#2 G-1 B F"),
    ],
)
def test_typing_other_names(names, typed, english):
    assert [note(text, names=names) for text in typed.split()] == list(map(note, english.split()))


@pytest.mark.parametrize("text", ["H4", "Fis", "Do4"])
def test_a_name_from_another_language_says_where_to_choose_it(text):
    with pytest.raises(InputError, match="foot of the window"):
        note(text)


@given(
    st.builds(
        Notation, *map(st.sampled_from, (list(NAMES), list(SPELLINGS), [*INSTRUMENTS, -5, 6]))
    ),
    st.builds(Note.spelled, st.integers(0, 6), st.integers(-2, 2), st.integers(-1, 9)),
)
def test_every_name_reads_back_as_its_note(notation, sounding):
    assert parse_pitch(notation.name(sounding), notation) == Pitch(sounding)


def test_a_take_can_be_judged_in_its_own_tuning_whatever_is_typed():
    state = State(first=Pitch(Note.from_midi(69 + 12 * 21)))
    higher = state.in_tuning(Tuning(Fraction(490)))
    assert higher.first_hertz == state.first_hertz
    assert higher.tuning.a4_hertz == 490
