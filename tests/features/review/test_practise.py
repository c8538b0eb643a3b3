"""Choosing bars, hearing them, and taking them note by note."""

import re
from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.audio.devices.synth import Synth
from pitchcalc_gui.core.instrument_choice import with_instrument
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.synth_phrase import SynthNote, SynthPhrase, in_turn
from pitchcalc_gui.features.review.ui.summary_text import better_words
from pitchcalc_gui.scores.moving import moved_music
from pitchcalc_gui.scores.scales import parse_music
from tests.features.review.test_music import marks, open_tune, say_d_major
from tests.features.review.test_review import from_menu
from tests.rooms import decaying
from tests.signals import RATE, sung
from tests.singers import typed
from tests.voices import played, talk

SCALE = [62, 64, 65.36, 67, 69, 71, 72, 74, 73, 71, 69, 67, 65.36, 64, 62]


@pytest.fixture
def scale(user, opened):
    say_d_major(user)
    opened(played(SCALE))


def note(key, seconds=0.8):
    return played([key], seconds)


def test_the_needle_judges_against_the_written_note_however_far_off(user, scale, hear, home):
    user.click("adviceButton1")
    assert (user.read("advice1"), user.read("practiceNote")) == (
        "F♯ is too low, in bars 1 and 4.",
        "E4",
    )
    hear(note(64))
    assert (user.read("practiceNote"), user.read("noteDetails")) == (
        "F♯4",
        "In your last take it was 64 ¢ flat",
    )
    hear(note(65.2))
    assert (user.read("verdictWords"), user.read("verdict")) == ("▼ Too low", "▼ 80 ¢ flat")
    hear(note(78), note(66, 0.3), talk())
    assert user.read("practiceNote") == "F♯4"
    hear(note(66.12, 1))
    assert user.read("practiceNote") == "G4"
    user.click("Skip")
    hear(note(66))
    assert (user.read("verdict"), user.read("against")) == (
        "Press Record",
        "3 of 4 held in tune. Now record it.",
    )
    assert user.read("takeSummary") == "Your last take: 12 of 15 notes in tune"
    assert (user["practise"].isChecked(), len(list(home.glob("takes/*")))) == (False, 1)


def test_a_repeated_note_must_be_played_again_and_a_voice_may_use_any_octave(user, hear):
    user.tab(4)
    user.model.load(with_instrument(user.model.state, "voice"))
    user.review.session.set_music(typed([67, 67, 69]), "voice")
    user.press("Ctrl+Shift+R")
    hear(note(55, 2.5))
    assert user.review.practice.queue == [1, 2]
    hear(note(55))
    assert user.read("practiceNote") == "A"


@pytest.fixture
def sung_lower(user, opened):
    user.model.load(with_instrument(user.model.state, "voice"))
    say_d_major(user)
    opened(played([key - 3 for key in SCALE]))


def test_a_wrong_note_is_named_in_the_singers_own_key(user, sung_lower, hear):
    user["practise"].trigger()
    hear(note(64 - 3))
    assert (user.read("practiceNote")[0], user.read("takeBasis")) == ("D", "You played E4")


def test_talk_leaves_no_verdict(user, scale, hear):
    user["practise"].trigger()
    hear(sung(np.zeros(RATE // 4), 190), talk())
    assert (user.read("verdictWords"), user.read("takeBasis")) == (
        "",
        "Hold it in the green to go on",
    )


def test_the_verdict_follows_a_new_note_quickly(user, scale, hear):
    user["practise"].trigger()
    hear(note(61.5, 0.25)[: RATE // 4])
    assert user.read("verdictWords") == "▼ Too low"


def test_our_own_note_and_its_echo_tick_nothing(user, scale, hear):
    user["practise"].trigger()
    user.click("Hear the D")
    hear(note(62))
    user.playback.close()
    hear(decaying(note(62, 1.5), 6))
    assert (user.read("practiceNote"), user.review.practice.ticked) == ("D4", set())


def test_with_listen_lit_the_selected_note_is_judged_live(user, scale, hear):
    user.review.session.select_written(2)
    assert user.read("verdictWords") == "▼ Too low"
    hear(note(66))
    assert user.read("verdict").startswith("✓ In tune")


def test_bars_are_chosen_by_keys_and_by_dragging(user, scale):
    staff = user["takeStaff"]
    user.review.session.select_written(4)
    staff.setFocus()
    user.press("Shift+Right", "Shift+Right")
    assert user.read("passage") == "Bars 2–3 ✕"
    user.press("Shift+Left")
    assert user.read("passage") == "Bar 2 ✕"
    first, last = (QPoint(int(each.x), int(each.y) - 30) for each in marks(staff)[1:6:4])
    QTest.mousePress(staff, Qt.MouseButton.LeftButton, pos=first)
    QTest.mouseMove(staff, last)
    QTest.mouseRelease(staff, Qt.MouseButton.LeftButton, pos=last)
    assert (user.read("passage"), staff.shaded) == ("Bars 1–2 ✕", range(8))
    user.click("passage")
    assert not user["passage"].isVisible()


def test_a_second_take_keeps_to_the_bars_and_says_what_got_better(user, opened, scale):
    user.review.session.choose_passage(12, 14)
    opened(played([65.73, 64, 62]), "again.wav")
    assert (user.review.session.performance.reached, user.read("takeSummary")) == (
        range(12, 15),
        "2 of 3 notes in tune",
    )
    assert user.read("takeGains") == "F♯ is much closer: 27 ¢ flat, from 64 ¢ flat."


def test_it_is_heard_in_its_rhythm_and_temperament_slower_and_round(user, qtbot, tmp_path):
    open_tune(user, qtbot, tmp_path, "Q:1/4=120\n|:C2 z E-|E/ G/ A3:|")
    user.model.load(user.model.state.with_a4(415))
    with patch.object(SoundProcess, "send"):
        user.click("Hear it")
        notes = user.playback.phrase.notes
        assert [each.start_seconds for each in notes[:5]] == pytest.approx([0, 1.5, 2.25, 2.5, 4])
        assert (len(notes), notes[3].hertz) == (8, pytest.approx(415))
        user.playback.played.emit(2.3)
        assert user["takeStaff"].selected == (2,)
        from_menu(user, "hearingMenu", "50 % of the tempo")
        from_menu(user, "hearingMenu", "Round and round")
        assert (user.playback.phrase.notes[1].start_seconds, user.playback.phrase.loop_seconds) == (
            3,
            18,
        )


@pytest.mark.parametrize(
    ("semitones", "written", "signs"),
    [
        (-2, "Bb3 D4 E4", "bb="),
        (2, "D4 F#4 G#4", "###"),
        (-12, "C3 E3 F#3", "#"),
        (1, "Db4 F4 G4", "bbbbb="),
    ],
)
def test_the_music_is_moved_and_the_staff_follows(user, qtbot, tmp_path, semitones, written, signs):
    open_tune(user, qtbot, tmp_path, "C E ^F2|]")
    user.review.session.move_music(semitones)
    piece, staff = user.review.session.performance.piece, user["takeStaff"]
    drawn = re.findall(r'href="#E26(.)', staff._engraved(staff.lines[0]).svg)
    assert (" ".join(n.note.name for n in piece.notes), "".join("b=#"[int(n)] for n in drawn)) == (
        written,
        signs,
    )


def test_a_long_phrase_needs_no_more_voices_than_a_short():
    synth = Synth(8000)
    synth.play(SynthPhrase(in_turn(*[440, 660] * 500, seconds=0.2).notes[:1000], 0), restart=True)
    assert len(synth._voices) == 2
    synth.play(SynthPhrase((SynthNote(440, 0, 0.2),), loop_seconds=0.5), restart=True)
    loud = np.abs(synth.render(8000)).reshape(10, -1).max(axis=1) > 0.05
    assert loud[[1, 4, 6, 9]].tolist() == [True, False, True, False]


def test_a_note_after_a_tie_comes_on_time(user, qtbot, tmp_path):
    open_tune(user, qtbot, tmp_path, "Q:1/4=60\nC3 E-|E G3|]")
    with patch.object(SoundProcess, "send"):
        user.click("Hear it")
        assert [each.start_seconds for each in user.playback.phrase.notes] == [0, 3, 5]


def test_only_the_chosen_bars_are_heard(user, scale):
    user.review.session.choose_passage(4, 7)
    with patch.object(SoundProcess, "send"):
        user.click("Hear it")
        assert len(user.playback.phrase.notes) == 4


def test_what_is_being_heard_follows_the_music(user, scale):
    with patch.object(SoundProcess, "send"):
        user.click("Hear it")
        before = user.playback.phrase.notes[0].hertz
        user.model.load(user.model.state.with_a4(415))
        assert user.playback.phrase.notes[0].hertz == pytest.approx(before * 415 / 440)


def test_the_hold_begins_again_after_a_miss(user, scale, hear):
    user["practise"].trigger()
    hear(*[note(key, 0.35) for key in (62, 61.3) * 3])
    assert user.read("practiceNote") == "D4"


def test_a_minor_scale_is_moved_to_the_easier_key():
    assert moved_music(parse_music("A minor", Notation()), -1).tonic.name[:2] == "G#"
    assert moved_music(parse_music("A minor", Notation()), 4).tonic.name[:2] == "C#"


def test_the_whole_scale_may_be_played_where_only_some_bars_were_chosen(user, scale, opened):
    user.review.session.choose_passage(4, 11)
    opened(played([62, 64, 66, 67, 69, 71, 73, 74, 73, 71, 69, 67.3, 66, 64, 62]), "whole.wav")
    assert user.read("advice0") == "G is too high, in bar 3."
    assert (user.review.session.performance.good, user.review.session.performance.total) == (7, 8)


def test_a_note_is_not_praised_where_its_fault_was_left_out(user, opened):
    say_d_major(user)
    opened(played([62, 64, 66, 67, 69, 71, 73, 74, 73, 71, 69, 67, 65.6, 64, 62]), "one.wav")
    opened(played([62, 64, 66, 67, 69, 71, 73, 74, 73, 71]), "two.wav")
    assert better_words(user.review.session) == ""


def test_a_singer_who_leaves_her_line_is_not_told_well_done(user, opened):
    user.tab(4)
    line = [64, 66, 64, 66, 68, 64, 63, 59, 61, 63, 64, 66, 63, 59]
    user.review.session.set_music(typed(line), 0)
    opened(played([*line[:9], 70, 77, 72, 79, 70, 77]))
    remarks = user.review.session.analysis.summary.remarks
    assert "not from your line" in remarks
    assert "in tune" not in remarks
