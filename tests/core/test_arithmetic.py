from fractions import Fraction

import mpmath
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitchcalc_gui.core import display, midi
from pitchcalc_gui.core.beats import Beats, find_beats
from pitchcalc_gui.core.deviation import measure
from pitchcalc_gui.core.interval import Cents, invert, reduce_to_octave, simple_fractions
from pitchcalc_gui.core.interval_names import interval_name, nearest_common
from pitchcalc_gui.core.note import Note, Pitch
from pitchcalc_gui.core.parse import parse_bend_bytes, parse_ratio
from pitchcalc_gui.core.state import State, Tab, Target

mpmath.mp.dps = 60
frequencies = st.decimals("0.001", "1e9", places=3)


@given(frequencies, frequencies)
def test_cents_agree_with_a_high_precision_oracle(first, second):
    state = State(Pitch(Fraction(first)), Pitch(Fraction(second)))
    right = 1200 * mpmath.log(mpmath.mpf(str(second)) / mpmath.mpf(str(first)), 2)
    assert state.cents == pytest.approx(float(right), abs=1e-9)
    assert state.swapped().cents == pytest.approx(-state.cents, abs=2e-9)


@given(st.integers(0, 127), st.integers(200, 900), st.integers(-499, 500))
def test_notes_agree_with_the_oracle_and_are_their_own_nearest(key, a4, tenths):
    state = State(Pitch(Note.from_midi(key), Fraction(tenths, 10))).with_a4(Fraction(a4))
    right = a4 * 2 ** ((key - 69 + mpmath.mpf(tenths) / 1000) / 12)
    assert float(state.first_hertz) == pytest.approx(float(right), rel=1e-13)
    nearest = state.nearest(Pitch(state.first_hertz))
    assert (nearest.note.midi, nearest.cents) == (key, tenths / 10)


@given(st.integers(0, 16383), st.integers(1, 9600), st.integers(1, 16))
def test_midi_values_survive_cents_and_bytes(value, range_cents, channel):
    semitones = Fraction(range_cents, 100)
    assert midi.cents_to_value(midi.value_to_cents(value, semitones), semitones) == value
    assert parse_bend_bytes(midi.bend_bytes(value, channel)) == (channel, value)


def test_every_whole_step_fits_two_semitones():
    states = [
        State(Pitch(Note.from_midi(key)), Pitch(Note.from_midi(key + 2))) for key in range(126)
    ]
    assert {midi.cents_to_value(state.cents, Fraction(2)) for state in states} == {16383}


@pytest.mark.parametrize(
    ("tab", "target", "cents", "words"),
    [
        (Tab.RATIO, Target.EQUAL, "50", "50.00 ¢ higher"),  # ties go to the lower target
        (Tab.RATIO, Target.EQUAL, "150", "50.00 ¢ wider than equal"),
        (Tab.RATIO, Target.EQUAL, "-50", "50.00 ¢ narrower than equal"),
        (Tab.FREQUENCIES, Target.NOTE, "150", "50.00 ¢ sharp of B♭"),
        (Tab.FREQUENCIES, Target.FIRST, "5.004", "In tune, +5.00 ¢"),
        (Tab.FREQUENCIES, Target.FIRST, "5.005", "5.01 ¢ sharp"),
        (Tab.FREQUENCIES, Target.FIRST, "-0.001", "In tune, 0.00 ¢"),
        (Tab.FREQUENCIES, Target.FIRST, "-2410", "10.00 ¢ flat, 2 octaves below"),
        (Tab.FREQUENCIES, Target.FIRST, "1301", "1301.00 ¢ sharp"),
        (Tab.FREQUENCIES, Target.PURE, "-1600", "Pure octave and a major third down 13.69 ¢ flat"),
        (Tab.FREQUENCIES, Target.AUTO, "-150", "150.00 ¢ flat"),
        (Tab.FREQUENCIES, Target.AUTO, "151", "49.00 ¢ narrower than equal"),
        (Tab.BEND, Target.AUTO, "703", "Fifth in tune, +3.00 ¢"),
    ],
)
def test_verdicts(tab, target, cents, words):
    state = State(second=Cents(Fraction(cents))).with_target(tab, target)
    assert measure(state, tab).words == words


@pytest.mark.parametrize(
    ("text", "inverted", "reduced"),
    [("3:1", "1/3", "3/2"), ("2:3", "3/2", "4/3"), ("4", "1/4", "2"), ("1", "1", "1")],
)
def test_invert_and_reduce(text, inverted, reduced):
    assert invert(parse_ratio(text)).ratio == Fraction(inverted)
    assert reduce_to_octave(parse_ratio(text)).ratio == Fraction(reduced)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("4", "2 octaves"),
        ("1:3", "Octave and a perfect fifth down"),
        ("400c", "Equal major third"),
        ("-1900c", "Equal octave and a fifth down"),
        ("690c", "≈ Perfect fifth"),
        ("1190c", "≈ Octave"),
        ("8c", "Less than a semitone"),
    ],
)
def test_names(text, name):
    assert interval_name(parse_ratio(text).ratio) == name


def test_the_nearest_row_ignores_octaves_and_direction():
    rows = [nearest_common(cents).name for cents in (0, 1200, -1902, 21.506, 2400)]
    assert rows == ["Unison", "Octave", "Perfect fifth", "Syntonic comma", "Octave"]


def test_simple_fractions_begin_with_the_simplest():
    assert simple_fractions(2 ** (4 / 12))[0] == Fraction(5, 4)
    assert simple_fractions(2 ** (-7 / 12))[0] == Fraction(2, 3)


def test_beats():
    assert find_beats(440, 661) == Beats(3, 2, 2)
    assert find_beats(30, 33) == Beats(1, 1, 3)
    assert find_beats(440, 466.16) is None


def test_small_values_keep_their_digits():
    assert display.hertz(0.0012345, 0) == "0.00123 Hz"
    assert display.ratio_figure(1e-12, 2) == "0.000000000001"


@given(st.floats(1e-308, 1e308))
def test_any_pitch_can_be_written(hertz):
    assert len(display.hertz(hertz, 6)) < 40
    assert float(display.fixed(hertz, 6)) == pytest.approx(hertz, abs=1e-6, rel=1e-12)
