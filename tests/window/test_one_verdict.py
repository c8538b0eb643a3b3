"""Whatever is set and whatever is heard, every mark on the screen agrees with the verdict."""

import math
import re
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QVariantAnimation
from PySide6.QtWidgets import QApplication, QPushButton

from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import Note, Pitch
from pitchcalc_gui.core.state import NEW_USER, TAB_TARGETS, Tab
from pitchcalc_gui.core.strings import PRESETS, TunerSetup
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.features.calculators.ui.bend_picture import BendPicture
from pitchcalc_gui.features.tuner.ui.strobe import Strobe
from pitchcalc_gui.features.tuner.ui.trace import Trace
from pitchcalc_gui.workbench.theme import LIGHT
from pitchcalc_gui.workbench.widgets.error_bars import ErrorBars
from tests.drawn import TONES, places, words
from tests.microphone import report
from tests.signals import RATE, key_hertz, sung
from tests.user import figure

examples = settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
ZONES = st.sampled_from(["0.5", "0.8", "2.5", "5", "15", "25"]).map(Fraction)
TUNINGS = st.sampled_from([Tuning(), Tuning(Fraction(415), "vallotti"), Tuning(temperament="just")])
# In cents: on the edges of zones, and anywhere.
ERRORS = st.sampled_from([0, 0.6, -0.84, 2.54, -5.04, 5.06, -15.4]) | st.floats(-260, 260)


class Verdict:
    """As the user reads it. It must agree with itself, and with the zone."""

    def __init__(self, user, zone):
        self.text = user.read("verdict")
        self.shape, self.tone = self.text[0], user["verdict"].property("tone")
        self.figure = re.search(r"([+−]?[\d.]+) ¢", self.text)[1]
        self.cents = figure(self.figure) * (-1 if " flat" in self.text else 1)
        self.good = abs(Fraction(self.figure.replace("−", "-"))) <= zone
        self.side = "sharp" if self.cents > 0 else "flat"
        assert self.shape == ("✓" if self.good else "▲" if self.cents > 0 else "▼")
        assert ("in tune" if self.good else self.side) in self.text.lower()
        assert (self.tone == "good") == self.good
        self.mark = self.shape + ("" if self.good else self.figure)


def check_needle(user, verdict):
    dial = user["gauge"]
    for glide in dial.findChildren(QVariantAnimation):
        if glide.state() is QVariantAnimation.State.Running:
            glide.setCurrentTime(glide.duration())
    assert dial.needle_cents == pytest.approx(np.clip(verdict.cents, -50, 50), abs=0.51)
    assert TONES[dial.needle.brush().color().name()] == verdict.tone


def hear(user, hertz, messages=5):
    for _ in range(messages):
        report(user, *[hertz] * 3, phases=[(0, 1)] * 3)


@examples
@given(
    preset=st.sampled_from(sorted(PRESETS)),
    capo=st.sampled_from([0, 0, 2]),
    lock=st.none() | st.integers(0, 11),
    written=st.sampled_from([0, 0, 2, 12]),
    zone=ZONES,
    tuning=TUNINGS,
    notes=st.lists(st.tuples(st.integers(0, 11), ERRORS), min_size=1, max_size=3),
)
def test_on_the_tuner(user, preset, capo, lock, written, zone, tuning, notes):
    tuner = TunerSetup(preset, capo=capo)
    keys = tuner.strings.keys or (57, 62, 70)
    tuner = replace(tuner, lock=None if lock is None else Note.from_midi(keys[lock % len(keys)]))
    state = replace(NEW_USER, tuner=tuner, zone_cents=zone, tuning=tuning)
    user.listener.stop()
    user.window.context.preferences.set(strobe=True)
    user.model.load(replace(state, notation=Notation(transposition=written)), Tab.TUNER)
    for string, cents in notes:
        note = Note.from_midi(keys[string % len(keys)])
        hertz = float(tuner.strings.hertz(note, tuning)) * 2 ** (cents / 1200)
        hear(user, hertz, 16)
    QApplication.processEvents()
    verdict, large, lead = Verdict(user, zone), user.read("tunerNote"), user.read("verdictWords")
    check_needle(user, verdict)

    if doubted := lead.endswith("?"):
        assert (large in lead, verdict.tone, abs(verdict.cents) >= 40) == (True, "muted", True)
    else:
        way = "high" if verdict.cents > 0 else "low"
        assert lead.partition(":")[0] == ("" if verdict.good else f"{verdict.shape} Too {way}")
        assert lead.partition(": ")[2] in ("", {"high": "loosen", "low": "tighten"}[way])
        assert abs(verdict.cents) <= 400 or ":" not in lead or lock is not None
        name, target = re.search(r", (\S+) \(.*?([\d.]+) Hz\)", user.read("against")).groups()
        assert name == large
        assert 1200 * math.log2(hertz / float(target)) == pytest.approx(verdict.cents, abs=0.5)
    assert (user["tunerNote"].property("tone") == "good") == verdict.good

    row = user["strings"]
    for button in filter(QPushButton.isVisible, row.findChildren(QPushButton)):
        if button.accessibleName() == large:
            assert button.property("tone") in (("good", "accent") if verdict.good else ("accent",))
        elif not button.isChecked():  # a chosen string may be tuned by its harmonic
            assert button.property("tone") != "accent"

    trace = user.window.findChild(Trace)
    drawn = words(trace)
    newest = next(word for word in drawn if word.text[0].isalpha())
    assert (newest.text, newest.tone) == (
        f"{large} ?" if doubted else f"{large} {verdict.mark[0]}",
        verdict.tone,
    )
    axis = sorted((word.y, figure(word.text)) for word in drawn if not word.text[0].isalpha())
    x, y = places(trace, getattr(LIGHT, verdict.tone))
    bar = y[(x > trace.width() - 12) & (y > axis[0][0] - 3)]
    reach = axis[0][1]
    assert np.interp(bar.mean() + 0.5, *zip(*axis, strict=True)) == pytest.approx(
        np.clip(verdict.cents, -reach, reach), abs=0.04 * reach
    )

    drifting = words(user.window.findChild(Strobe))[-1].text
    assert re.findall("sharp|flat", drifting) == ([] if verdict.good else [verdict.side])


@examples
@given(
    choice=st.sampled_from([(tab, each) for tab, all in TAB_TARGETS.items() for each in all]),
    zone=ZONES,
    tuning=TUNINGS,
    goal=st.sampled_from([0, 50, 137, 200, 700]),
    semitones=st.integers(-13, 25),
    cents=ERRORS,
    live=st.booleans(),
)
def test_on_a_calculator(user, choice, zone, tuning, goal, semitones, cents, live):
    tab, target = choice
    hertz = float(tuning.a4_hertz) * 2 ** (semitones / 12 + cents / 1200)
    state = replace(NEW_USER, zone_cents=zone, tuning=tuning, goal_cents=Fraction(goal))
    state = replace(state, bend_range_semitones=Fraction(48)).with_target(tab, target)
    user.model.forget_live()
    user.model.load(state if live else replace(state, second=Pitch(hertz)), tab)
    if live:
        user.hear(hertz)
    verdict, result = Verdict(user, zone), figure(user.read(f"{tab}Result"))
    check_needle(user, verdict)

    aimed = result - verdict.cents
    if re.match(r". (In tune,|[\d.]+ ¢ (sharp|flat)($|,))", verdict.text):  # it names no target
        assert math.remainder(aimed, 1200) == pytest.approx(0, abs=0.06)
    if tab is Tab.BEND:
        assert figure(user.read("bendGoal")) == pytest.approx(aimed, abs=0.07)
        assert figure(user.read("bendMidiHint")) == pytest.approx(result, abs=0.31)
        drawn = words(user.window.findChild(BendPicture))
        axis = [(word.y, figure(word.text)) for word in drawn[:-1]]
        if len(axis) > 1:
            line = np.polyfit(*zip(*axis, strict=True), 1)
            assert np.polyval(line, drawn[-1].y) == pytest.approx(aimed, abs=0.1)


def test_in_review(user, opened):
    errors = [0.6, -0.9, 2.4, -5.3, 5.7, -14.8, 30]
    opened(sung(np.repeat(200 * np.arange(len(errors)) + errors, RATE), key_hertz(60)))
    view, bars = user["takeNotes"], user.window.findChild(ErrorBars)
    user.review.session.change(level="zone")

    @settings(max_examples=40)
    @given(zone=ZONES, a4=st.sampled_from([440, 441, 443]), index=st.integers(0, len(errors) - 1))
    def check(zone, a4, index):
        user.model.load(replace(NEW_USER, zone_cents=zone).with_a4(Fraction(a4)))
        user.review.session.select(index)
        verdict = Verdict(user, zone)
        check_needle(user, verdict)
        marks = [word for word in words(view) if word.text[0] in "✓▲▼"]
        assert (marks[index].text, marks[index].tone) == (verdict.mark, verdict.tone)
        assert figure(user.read("takeSummary")) == sum(word.text == "✓" for word in marks)
        name = [word for word in words(bars) if word.text[0].isalpha()][index]
        x, _ = places(bars, LIGHT.off)
        assert (abs(x - name.x) < 3).any() != verdict.good

    check()
