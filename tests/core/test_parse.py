from fractions import Fraction

import mpmath
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitchcalc_gui.core import entries, setting_entries
from pitchcalc_gui.core.errors import InputError, UnfinishedError
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.parse import (
    parse_bend_bytes,
    parse_cents,
    parse_pitch,
    parse_ratio,
    parse_whole,
)
from pitchcalc_gui.core.report import as_text
from pitchcalc_gui.core.state import State, Tab

mpmath.mp.dps = 60
ALL_ENTRIES = [
    each
    for each in (vars(entries) | vars(setting_entries)).values()
    if isinstance(each, entries.Entry)
]


def hertz(text):
    return State().hertz(parse_pitch(text, Notation()))


@pytest.mark.parametrize(
    ("texts", "value"),
    [
        (
            [
                "442.5",
                "442,5",
                " 442.5 ",
                "４４２．５",
                "442.5Hz",
                "+442.5 hertz",
                "\ufeff442.5\r\n",
            ],
            "442.5",
        ),
        (["1,046.5", "1.046,5", "1 046,5", "1\u202f046.5", "1'046.5", "1,0465 kHz"], "1046.5"),
        ([".5", ",5", "5e-1", "0,500"], "0.5"),
        (["4.4e2", "4.4E+2", "440.", "440\xa0HZ", "A4", "a", "A 4", "G##4", "Gx4", "B𝄫4"], "440"),
        (["1,000,000", "1.000.000", "1 000 000"], "1000000"),
        (["1.046", "0,001046 kHz", "0.001046k"], "1.046"),
        (["261,626"], "261.626"),
        (["A3+12st", "880 −1200¢", "A5 – 1200 cents"], "440"),
    ],
)
def test_forms_of_a_pitch_read_exactly(texts, value):
    assert [hertz(text) for text in texts] == [Fraction(value)] * len(texts)


@pytest.mark.parametrize(
    ("text", "midi"),
    [("bb3", 58), ("BB3", 58), ("B flat 3", 58), ("F#2", 42), ("E♭4", 63), ("C-1", 0), ("b", 71)],
)
def test_notes(text, midi):
    assert parse_pitch(text, Notation()).base.midi == midi


@pytest.mark.parametrize(
    ("text", "ratio"),
    [
        ("3:2 / 5:4", "6/5"),
        ("3/2/5/4", "3/40"),
        ("3:2^2", "9/4"),
        ("2^3^2", "512"),
        ("2^-1", "1/2"),
        ("1,5", "3/2"),
        ("1,046", "1.046"),
        ("1.5:1", "3/2"),
        ("３：２ × 4 ÷ 3", "2"),
        ("1200c", "2"),
    ],
)
def test_ratio_expressions_stay_exact(text, ratio):
    value = parse_ratio(text).ratio
    assert (value, type(value)) == (Fraction(ratio), Fraction)


@pytest.mark.parametrize(
    ("text", "cents"),
    [("50", 50), ("50c", 50), ("−50 ¢", -50), ("50 cents", 50), ("2 st", 200), ("2:1", 1200)],
)
def test_cents(text, cents):
    assert parse_cents(text).cents == cents


@pytest.mark.parametrize(
    ("entry", "text", "cause"),
    [
        (entries.FREQUENCY_2, "1,046", "1046 or 1.046"),
        (entries.FREQUENCY_2, "A44", "octave"),
        (entries.FREQUENCY_2, "2e9", "too high"),
        (entries.FREQUENCY_2, "0.0001", "too low"),
        (entries.FREQUENCY_2, "0x10", "not a frequency"),
        (entries.FREQUENCY_2, "4.4.0.1", "separator"),
        (entries.FREQUENCY_2, "4" * 201, "200 characters"),
        (entries.BEND_CENTS, "1,200", "1200 or 1.200"),
        (entries.BEND_CENTS, "1/2 st", "two ways"),
        (entries.BEND_CENTS, "1e20", "40 octaves"),
        (entries.RATIO, "1,046:440", "1046 or 1.046"),
        (entries.RATIO, "3:2 + 5:4", "multiplying"),
        (entries.RATIO, "4:5:6", "one number on each side"),
        (entries.RATIO, "(" * 99 + "1" + ")" * 99, "brackets"),
        (entries.RATIO, "2^999*2^999", "too large"),
        (entries.BEND_MIDI, "16384", "0 to 16383"),
        (entries.BEND_MIDI, "8.5", "whole number"),
        (entries.BEND_RANGE, "97", "96"),
        (entries.BEND_BYTES, "90 40 7F", "E0 to EF"),
        (entries.BEND_BYTES, "E0 80 00", "00 to 7F"),
        (entries.BEND_CENTS, "1/4 tone", "Try 3:2 or 5/4"),
        (entries.BEND_CENTS, "A4 -50c", "not a number of cents"),
        (entries.FREQUENCY_2, "A4 20c", "not a frequency or a note"),
        (setting_entries.A4_HERTZ, "440c", "not a number"),
        (setting_entries.A4_HERTZ, "901", "200 to 900"),
        (setting_entries.ZONE, "26", "0.5 to 25"),
    ],
)
def test_a_refusal_names_its_cause(entry, text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        entry.enter(State(), text)
    assert not isinstance(refusal.value, UnfinishedError)


@pytest.mark.parametrize(
    ("entry", "text"),
    [
        (entries.FREQUENCY_2, "A4+20.5 cents"),
        (entries.FREQUENCY_2, "440 -13.7¢"),
        (entries.FREQUENCY_2, "1.2 kHz"),
        (entries.FREQUENCY_2, "1 046,5 hertz"),
        (entries.FREQUENCY_2, "4.4e+2"),
        (entries.FREQUENCY_2, "C-1"),
        (entries.RATIO, "(3/2)^12 / 2^7"),
        (entries.RATIO, "3:2 * 7 st"),
        (entries.BEND_CENTS, "-.5 semitones"),
        (entries.BEND_BYTES, "0xE0 0x00 0x50"),
        (setting_entries.A4_HERTZ, "442"),
    ],
)
def test_no_error_is_shown_on_the_way_to_valid_text(entry, text):
    entry.enter(State(), text)
    for length in range(len(text)):
        try:
            entry.enter(State(), text[:length])
        except InputError as error:
            assert isinstance(error, UnfinishedError), text[:length]


@pytest.mark.parametrize(
    "text",
    ["E1 00 50", "e10050", "0xE1, 0x00, 0x50", "[225, 0, 80]", "E1h 0h 50h", r"\xe1\x00\x50"],
)
def test_bytes_as_monitors_print_them(text):
    assert parse_bend_bytes(text) == (2, 10240)


@pytest.mark.parametrize(
    ("text", "value"), [("8,192", 8192), ("8.192", 8192), ("10 240", 10240), ("10,240", 10240)]
)
def test_grouped_midi_values(text, value):
    assert parse_whole(text, 0, 16383) == value


@given(
    st.integers(1, 10**9 - 1),
    st.integers(0, 99),
    st.sampled_from([",.", ".,", " ,", "\xa0.", "'."]),
)
def test_any_grouping_gives_the_same_number(whole, hundredths, marks):
    text = f"{whole:,}".replace(",", marks[0]) + f"{marks[1]}{hundredths:02}"
    assert hertz(text) == whole + Fraction(hundredths, 100)


terms = st.integers(1, 999)
expressions = st.recursive(
    st.one_of(
        st.builds(lambda a, b: (f"{a}:{b}", mpmath.mpf(a) / b), terms, terms),
        st.builds(lambda a: (f"{a}c", 2 ** (mpmath.mpf(a) / 1200)), terms),
        st.builds(lambda a, b: (f"{a % 20}\\{b}", 2 ** (mpmath.mpf(a % 20) / b)), terms, terms),
    ),
    lambda inner: st.one_of(
        st.builds(lambda a, b: (f"{a[0]} * {b[0]}", a[1] * b[1]), inner, inner),
        st.builds(lambda a, b: (f"{a[0]}/({b[0]})", a[1] / b[1]), inner, inner),
        st.builds(
            lambda a, n: (f"({a[0]})^({n}/3)", a[1] ** (mpmath.mpf(n) / 3)),
            inner,
            st.integers(-6, 6),
        ),
    ),
    max_leaves=5,
)


@given(expressions)
def test_expressions_agree_with_a_high_precision_oracle(expression):
    text, value = expression
    assert parse_ratio(text).cents == pytest.approx(float(1200 * mpmath.log(value, 2)), abs=1e-8)


@given(st.sampled_from(ALL_ENTRIES), st.text("0123456789.,:/\\^*()+-e cstAb#Hzk") | st.text())
def test_any_text_is_refused_or_can_be_reported(entry, text):
    try:
        state = entry.enter(State(), text)
    except InputError as error:
        assert str(error).endswith(".")
    else:
        assert all("¢" in as_text(state, tab, 6) for tab in Tab)
