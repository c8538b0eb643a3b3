"""Inputs with known right values, typed into the real window."""

import pytest
from PySide6.QtCore import QLocale

from tests.user import figure


@pytest.mark.parametrize(
    ("first", "second", "result", "verdict"),
    [
        ("440", "880", "+1200.00 ¢", "✓ In tune, an octave above (0.00 ¢)"),
        ("82.41", "165.2", "+1203.99 ¢", "✓ In tune, an octave above (+3.99 ¢)"),
        ("C4", "C3-70c", "−1270.00 ¢", "▼ 70.00 ¢ flat, an octave below"),
        ("880", "440", "−1200.00 ¢", "✓ In tune, an octave below (0.00 ¢)"),
        ("440", "442", "+7.85 ¢", "▲ 7.85 ¢ sharp"),
        ("440", "441.27", "+4.99 ¢", "✓ In tune, +4.99 ¢"),
        ("440", "441.28", "+5.03 ¢", "▲ 5.03 ¢ sharp"),
        ("A4", "A4+5c", "441.27 Hz", "✓ In tune, +5.00 ¢"),
        ("A4", "A4-5c", "438.73 Hz", "✓ In tune, −5.00 ¢"),
        ("440", "466.16", "+99.99 ¢", "▲ 99.99 ¢ sharp"),
        ("440", "1,046.5", "+1500.00 ¢", "▲ 1500.00 ¢ sharp"),
        ("440", "1.046,5", "+1500.00 ¢", "▲ 1500.00 ¢ sharp"),
        ("C-1", "G9", "+12700.00 ¢", "▲ 12700.00 ¢ sharp"),
    ],
)
def test_two_frequencies(user, first, second, result, verdict):
    user.click("Frequency 1")
    user.fill(frequency1=first, frequency2=second)
    assert (user.read("frequenciesResult"), user.read("verdict")) == (result, verdict)


def test_the_breakdown(user):
    facts = [f"frequencies{name}" for name in ("Semitones", "Ratio", "Change", "Difference")]
    user.fill(frequency1="440", frequency2="880")
    assert [user.read(name) for name in facts] == ["+12", "2 = 2:1", "+100 %", "+440 Hz"]
    user.click("Swap")
    assert [user.read(name) for name in facts] == ["−12", "0.5 = 1:2", "−50 %", "−440 Hz"]
    user.fill(frequency1="440", frequency2="442")
    user["decimals4"].trigger()
    assert user.read("frequenciesResult") == "+7.8514 ¢"
    assert user.read("frequenciesBeats") == "2 per second"
    assert user.read("frequenciesWorking") == "Ratio = 442 ÷ 440 = 1.00454545"


@pytest.mark.parametrize(
    ("note", "hint"),
    [
        ("Cb4", "246.9417 Hz · C♭4 · MIDI 59"),
        ("B#4", "523.2511 Hz · B♯4 · MIDI 72"),
        ("C-1", "8.1758 Hz · C-1 · MIDI 0 · below human hearing"),
        ("G9", "12543.854 Hz · G9 · MIDI 127"),
        ("442", "442 Hz · A4 +7.8514 ¢ · MIDI 69"),
    ],
)
def test_the_hint_says_how_a_pitch_was_read(user, note, hint):
    user["decimals4"].trigger()
    user.type("frequency2", note)
    assert user.read("frequency2Hint") == hint


def test_other_targets(user):
    user.fill(frequency1="440", frequency2="466.16")
    user.click("Frequency 1")
    assert "off the scale" in user.read("against")
    user.click("Nearest note")
    assert user.read("verdict") == "✓ In tune with B♭, −0.01 ¢"
    user.fill(frequency1="C4", frequency2="E4")
    user.click("Pure interval")
    assert user.read("verdict") == "▲ Pure major third 13.69 ¢ sharp"
    assert "pure major third (5:4)" in user.read("against")
    assert user.read("frequenciesBeats") == "10.38 per second"
    assert "Partials 5 and 4" in user.read("beatsCaption")


@pytest.mark.parametrize("locale", ["de_DE", "en_GB"])
@pytest.mark.parametrize("text", ["415,3", "415.3"])
def test_the_locale_changes_nothing(start, request, locale, text):
    request.addfinalizer(lambda: QLocale.setDefault(QLocale.system()))
    QLocale.setDefault(QLocale(locale))
    user = start()
    user.fill(frequency1="440", frequency2=text)
    assert user.read("frequenciesResult") == "−100.02 ¢"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("frequency2", "0", "above 0"),
        ("frequency2", "-440", "negative"),
        ("frequency2", "nan", "not a number"),
        ("frequency2", "inf", "finite"),
        ("frequency2", "1e9999999", "too large"),
        ("frequency2", "2²", "“²”"),
        ("frequency2", "abc", "not a frequency or a note"),
        ("frequency2", "", "Nothing is entered"),
        ("frequency2", "1,046", "1046 or 1.046"),
        ("ratio", "3:0", "divide by zero"),
        ("ratio", "0:1", "cannot be zero"),
        ("ratio", "-3/2", "negative"),
        ("ratio", "9^9^9", "too large"),
    ],
)
def test_refusals_name_the_cause_and_lose_nothing(user, name, text, cause):
    user.type(name, text)
    user.press("Return")
    assert user[name].property("invalid") is True
    assert cause in user.read(f"{name}Hint")
    assert user.read(name) == text
    assert user.read("bendResult") == "+7.85 ¢"
    assert not user["verdict"].isEnabled()
    assert user["history"].model().rowCount() == 0


@pytest.mark.parametrize(
    ("text", "cents", "name", "fraction"),
    [
        ("1:1", 0, "Unison", "= 1:1"),
        ("16:15", 111.73129, "Minor second", "= 16:15"),
        ("9:8", 203.91000, "Major second", "= 9:8"),
        ("6:5", 315.64129, "Minor third", "= 6:5"),
        ("5:4", 386.31371, "Major third", "= 5:4"),
        ("4:3", 498.04500, "Perfect fourth", "= 4:3"),
        *((text, 701.955, "Perfect fifth", "= 3:2") for text in ("3:2", "3/2", "1.5", "6:4")),
        ("7:4", 968.82591, "Harmonic seventh", "= 7:4"),
        ("2:1", 1200, "Octave", "= 2:1"),
        ("2:3", -701.955, "Perfect fifth down", "= 2:3"),
        ("3:1", 1901.955, "Octave and a perfect fifth", "= 3:1"),
        ("81:80", 21.50629, "Syntonic comma", "= 81:80"),
        ("(3/2)^12 / 2^7", 23.46001, "Pythagorean comma", "= 531441:524288"),
        ("3:2 / 5:4", 315.64129, "Minor third", "= 6:5"),
        *((text, 700, "Equal fifth", "≈ 3:2") for text in ("7\\12", "2^(7/12)", "700c")),
    ],
)
def test_ratio(user, text, cents, name, fraction):
    user["decimals5"].trigger()
    user.type("ratio", text)
    assert figure(user.read("ratioResult")) == figure(user.read("ratioCents")) == cents
    assert user.read("ratioSummary") == name
    assert user.read("ratioRatio").endswith(fraction)
    user["decimals0"].trigger()
    assert figure(user.read("ratioResult")) == round(cents)


def test_a_long_fraction_is_shown_as_a_decimal(user):
    user.type("ratio", "(1001/1000)^2000")
    assert user.read("ratioResult") == "3460.74 ¢"
    assert user.read("ratioRatio").startswith("7.381676")


def test_bends(user):
    user.fill(bendOriginal="440", bendCents="200")
    assert (user.read("bendBent"), user.read("bendChange")) == ("493.88", "+12.246 %")
    assert user.read("verdict") == "✓ Full step in tune, 0.00 ¢"
    user.click("Blues")
    assert (user.read("bendBent"), user.read("bendGoal")) == ("523.25", "300")
    assert user.read("verdict") == "✓ Step and a half in tune, 0.00 ¢"
    assert user.read("bendMidi") == ""
    assert user.read("bendMidiHint") == "Out of range at ±2: ±3 reaches it."


@pytest.mark.parametrize(
    ("cents", "bend_range", "value", "signed", "data", "sounds"),
    [
        ("0", "2", "8192", "0", "E0 00 40", "0.00"),
        ("50", "2", "10240", "+2048", "E0 00 50", "+50.00"),
        ("50", "48", "8277", "+85", "E0 55 40", "+49.80"),
        ("-13.686", "2", "7631", "-561", "E0 4F 3B", "−13.70"),
        ("-200", "2", "0", "-8192", "E0 00 00", "−200.00"),
        ("200", "2", "16383", "+8191", "E0 7F 7F", "+199.98"),
        ("100", "2.5", "11469", "+3277", "E0 4D 59", "+100.01"),
    ],
)
def test_midi_both_ways(user, cents, bend_range, value, signed, data, sounds):
    user.fill(bendCents=cents, bendRange=bend_range)
    user.click("MIDI details")
    forms = {"bendMidi": value, "bendSigned": signed, "bendBytes": data}
    assert {name: user.read(name) for name in forms} == forms
    assert user.read("bendMidiHint").startswith(f"Sounds {sounds} ¢")
    left = figure(user.read("bendMidiHint").partition("(")[2])
    assert left == pytest.approx(figure(sounds) - float(cents), abs=0.011)
    assert user["bendSlider"].value() == int(value)
    for name, text in forms.items():
        user.fill(bendCents="1", **{name: text})
        assert user.read("bendResult") == f"{sounds} ¢"


def test_a_pure_third_from_either_key(user):
    user.fill(bendOriginal="C4", bendCents="5:4", bendRange="48")
    user.click("MIDI details")
    user.type("bendChannel", "3")
    assert (
        user.read("bendKeys")
        == "note 60 bent to 8851 (E2 13 45), or note 64 bent to 8169 (E2 69 3F)"
    )
    assert (
        user.read("bendRangeBytes") == "B2 65 00, B2 64 00, B2 06 30, B2 26 00, B2 65 7F, B2 64 7F"
    )
