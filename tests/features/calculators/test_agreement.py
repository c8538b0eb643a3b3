"""After any run of edits, tab changes and undos, all tabs and the gauge agree."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtWidgets import QApplication

from pitchcalc_gui.core.deviation import measure
from pitchcalc_gui.core.state import Tab
from tests.user import User, figure

PITCHES = st.sampled_from(["440", "C4", "bb3", "415,3", "E2+3c", "1.2kHz", "abc", "", "0"])
INTERVALS = st.sampled_from(["3:2", "5/4", "7\\12", "-50c", "2 st", "3:", "81:80", "1,046"])
PITCH_FIELDS = ["frequency1", "frequency2", "ratioBase", "bendOriginal", "bendBent"]
INTERVAL_FIELDS = ["ratio", "ratioCents", "bendCents"]


class ReviewSession(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = tempfile.TemporaryDirectory()
        self.user = User(Path(self.home.name))
        self.initial = self.user.model.state

    @rule(name=st.sampled_from(PITCH_FIELDS), text=PITCHES)
    def type_pitch(self, name, text):
        self.user.type(name, text)

    @rule(name=st.sampled_from(INTERVAL_FIELDS), text=INTERVALS)
    def type_interval(self, name, text):
        self.user.type(name, text)

    @rule(value=st.integers(0, 16383), semitones=st.sampled_from(["2", "48", "0.5"]))
    def type_midi(self, value, semitones):
        self.user.fill(bendRange=semitones, bendMidi=str(value))

    @rule(keys=st.sampled_from(["Ctrl+Z", "Ctrl+Y", "Up", "Shift+Down", "Ctrl+E", "Ctrl+G"]))
    def press(self, keys):
        self.user.press(keys)

    @rule()
    def visiting_everything_changes_nothing(self):
        QApplication.focusWidget().clearFocus()
        before = self.user.model.state
        for name in PITCH_FIELDS + INTERVAL_FIELDS:
            self.user.reveal(self.user[name])
            self.user[name].setFocus()
        assert self.user.model.state is before

    @invariant()
    def everything_agrees(self):
        user, state = self.user, self.user.model.state
        for tab in (Tab.FREQUENCIES, Tab.RATIO, Tab.BEND):
            answer = state.cents
            if state.has_given_cents(tab):
                answer = float(state.interval.ratio if tab is Tab.RATIO else state.second_hertz)
            assert figure(user.read(f"{tab}Result")) == pytest.approx(answer, abs=0.0051, rel=1e-6)
        for name in PITCH_FIELDS:
            if not user[name].refusal:
                hertz = (
                    state.second_hertz if name in ("frequency2", "bendBent") else state.first_hertz
                )
                assert figure(user.read(f"{name}Hint")) == pytest.approx(float(hertz), abs=0.0051)
        assert user.read("verdict") == measure(state, user.model.tab).headline

    def teardown(self):
        while self.user["undo"].isEnabled():
            self.user["undo"].trigger()
        final = self.user.model.state
        self.user.quit()
        self.home.cleanup()
        assert final == self.initial


def test_tabs_and_gauge_agree_and_nothing_drifts(qapp):
    run_state_machine_as_test(
        ReviewSession, settings=settings(max_examples=20, stateful_step_count=30)
    )
