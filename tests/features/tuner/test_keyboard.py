"""Tuning a whole keyboard as a job."""

import json
from unittest.mock import patch

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from pitchcalc_gui import language
from pitchcalc_gui.core.state import State
from pitchcalc_gui.core.temperaments import TEMPERAMENTS
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.features.tuner.keyboard.bearings import bearing_sequence
from pitchcalc_gui.features.tuner.keyboard.job import key_notes
from pitchcalc_gui.features.tuner.keyboard.job_file import list_jobs
from tests.features.review.test_review import from_menu
from tests.features.two_notes.test_two_notes import SILENCE, both, vallotti
from tests.microphone import report
from tests.pairs import beating
from tests.signals import key_hertz, tone


def hold(user, key, readings=70):
    for _ in range(readings):
        report(user, key_hertz(key))
    for _ in range(20):
        report(user, None)


def job_menu(user, text):
    user.click("job")
    menu = QApplication.activePopupWidget()
    [item] = [each for each in menu.actions() if each.text().startswith(text)]
    menu.close()
    with patch.object(QMessageBox, "question", return_value=QMessageBox.StandardButton.Yes):
        item.trigger()


def new_job(user, name, lowest, highest):
    job_menu(user, "New job")
    user.fill(jobName=name, jobLowest=lowest, jobHighest=highest)
    user.click("Save")
    QApplication.sendPostedEvents(None, 52)  # the closed window is deleted
    user.activate()


def ticked(user):
    return sorted(user.model.page.jobs.job.ticked)


@pytest.fixture
def tuner(user, hear):
    user.tab(3)
    user.choose("tunerPreset", "harpsichord")
    new_job(user, "Back 8′ & <b>", "Bb3", "D4")
    return user


def test_keys_come_outward_from_the_middle_by_themselves_and_the_end_says_so(tuner):
    for name, key in (("C4", 60), ("C♯4", 61), ("D4", 62), ("B3", 59), ("B♭3", 58)):
        assert tuner.read("verdict") == f"Play {name}"
        hold(tuner, key)
    assert (tuner.read("verdict"), ticked(tuner)) == ("Every key is in tune", [58, 59, 60, 61, 62])


def test_the_zone_is_two_cents_and_can_be_changed(tuner):
    hold(tuner, 60.03)
    assert (tuner.read("verdictWords"), ticked(tuner)) == ("▲ Too high: loosen", [])
    from_menu(tuner, "jobZone", "In tune ±5 ¢")
    hold(tuner, 60.03)
    assert ticked(tuner) == [60]
    from_menu(tuner, "jobZone", "In tune ±1 ¢")
    assert ticked(tuner) == []


def test_a_key_that_only_passes_through_the_zone_gets_no_tick(tuner):
    hold(tuner, 60, readings=25)
    assert ticked(tuner) == []


def test_a_key_that_has_moved_loses_its_tick(tuner):
    for key in (60, 61, 59.9):
        hold(tuner, key)
    assert (ticked(tuner), tuner.read("tunerNote")) == ([61], "C4")


def test_a_job_is_resumed_with_its_own_tuning_and_a_second_choir_is_another(tuner, start, home):
    hold(tuner, 60)
    vallotti(tuner)
    hold(tuner, 61)  # still at 440, in equal temperament
    new_job(tuner, "Front", "F1", "F6")
    assert (ticked(tuner), tuner.model.page.jobs.job.tuning.a4_hertz) == ([], 415)
    tuner.quit()
    again = start()
    again.tab(3)
    assert again.model.page.jobs.job.name == "Front"
    job_menu(again, "Back 8′")
    assert (ticked(again), again.model.state.tuning) == ([60, 61], Tuning())
    job_menu(again, "Begin again")
    assert [job.ticks for job in list_jobs(home / "jobs")[0]] == [{}, {}]
    job_menu(again, "Delete")
    assert [job.name for job in list_jobs(home / "jobs")[0]] == ["Front"]


def test_a_newer_job_is_named_and_left_alone(tuner, home):
    (path := home / "jobs" / "new.json").write_text(text := json.dumps({"pitchcalc_job": 2}))
    jobs, [problem] = list_jobs(home / "jobs")
    assert (len(jobs), "newer" in problem, path.read_text()) == (1, True, text)


def test_a_compass_that_falls_is_refused(tuner):
    job_menu(tuner, "New job")
    tuner.fill(jobLowest="C5", jobHighest="C4")
    assert "must rise" in tuner.read("jobHint")


def test_pianos_are_not_offered(tuner):
    box = tuner["tunerPreset"]
    assert not any("piano" in box.itemText(n).lower() for n in range(box.count()))


@pytest.mark.parametrize("key", sorted(TEMPERAMENTS.keys() - {"division", "scala"}))
def test_a_sequence_tunes_every_key_once_from_one_that_is_already_set(key):
    notes = key_notes(Tuning().with_temperament(key), State().notation, language.current())
    steps, done = bearing_sequence(notes, range(29, 90)), [69]
    for step in steps[1:]:
        assert step.given.note.midi in done
        assert (step.tuned.note.midi in done) == step.is_check
        done += [step.tuned.note.midi] * (not step.is_check)
        assert step.is_check or abs(step.bearing.cents) < 22  # never through a wolf
    assert (sorted(done), sum(s.is_check for s in steps) >= 3) == ([*range(29, 90)], True)


def test_a_temperament_is_set_by_its_beats_and_outlasts_quitting(user, hear, start):
    vallotti(user)
    user["openTuning"].trigger()
    user["tuningTabs"].setCurrentIndex(2)
    user.click("Set it by its beats…")
    steps = user["bearingSteps"]
    assert steps.currentText().endswith("Tune A4 to 415 Hz")
    hear(tone(415, 2.5), SILENCE, tone(207.5, 2.5), SILENCE)
    assert steps.currentText().endswith("Tune D4 from A3")
    hear(SILENCE, beating(207.5, (4, 3), 0.5)[1], SILENCE)
    assert (user.read("verdictWords"), steps.currentIndex()) == ("▼ The D is too low", 2)
    hear(beating(207.5, (4, 3), 1.9)[1], SILENCE)
    assert [steps.itemText(n)[0] for n in range(4)] == ["✓", "✓", "✓", "4"]
    bearing, sharp = user.model.page.task.step.bearing, 2 ** (10 / 1200)
    hear(both(sharp * float(bearing.low.hertz), sharp * float(bearing.high.hertz), 3), SILENCE)
    assert (ticked(user), steps.currentIndex()) == ([57, 69], 2)  # the D has moved
    user.quit()
    again = start()
    again.tab(3)
    assert (ticked(again), again.model.page.task.index) == ([57, 69], 2)


def test_a_compass_too_small_for_beats_says_so(tuner):
    tuner.click("By its beats")
    assert ("F3 to A4" in tuner.message, tuner.model.page.jobs.job.by_beats) == (True, False)


def test_the_next_key_is_known_by_its_attack_with_no_silence_before_it(tuner, hear):
    hear(tone(key_hertz(60), 1.3) / 10, tone(key_hertz(61), 1.3))
    assert ticked(tuner) == [60, 61]


def test_an_answer_in_ear_training_leaves_the_ticks_alone(user, hear):
    user.tab(3)
    user.choose("tunerPreset", "harpsichord")
    hold(user, 69)
    assert ticked(user) == [69]
    user["trainMatch"].trigger()
    user.playback.close()
    hold(user, 69.3)
    user["matchIt"].window().close()
    assert ticked(user) == [69]
    hold(user, 69.3)
    assert ticked(user) == []
