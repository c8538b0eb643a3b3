"""Review listens for the written notes in real sound, with others in the room."""

import json
import tempfile
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

from pitchcalc_gui.audio.recording.recorder import Recorder
from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.review.analysis import TakeAnalysis
from pitchcalc_gui.features.review.appraisal import appraise
from pitchcalc_gui.features.review.listening.search import Search
from pitchcalc_gui.features.review.measured_take import MeasuredTake
from pitchcalc_gui.storage.takes import Take
from tests.rooms import decaying, reverberant
from tests.signals import key_hertz, scaled, sung, surveyed, swing, tone, write_wav
from tests.singers import heard, measured, melody, typed
from tests.test_app import python
from tests.voices import played, smoothed, talk

TUNE = [67, 69, 71, 71, 74, 72, 71, 69, 67, 66, 67, 69, 74, 71, 69, 67]
FLAT = (4, 12)  # the two Ds
LOW_RATE = 22050


def violin(keys=TUNE, flat=FLAT, vibrato=12):
    """Smoothly joined, with half a second for each note."""
    cents = 100.0 * (np.array(keys) - 69)
    cents[list(flat)] -= 37
    line = smoothed(np.repeat(cents, LOW_RATE // 2), 0.02, LOW_RATE)
    return sung(line + np.resize(swing(vibrato, 6, rate=LOW_RATE), len(line)), rate=LOW_RATE)


def piano(chords, seconds=1.0):
    return scaled(
        np.concatenate(
            [
                sum(
                    decaying(
                        tone(key_hertz(key), seconds, range(1, 9), 2e-4, LOW_RATE), 2, LOW_RATE
                    )
                    for key in chord
                )
                for chord in chords
            ]
        )
    )


CHORDS = [(43, 55, 62), (43, 59, 62), (48, 57, 64), (50, 55, 62)] * 2


@pytest.fixture
def listen(tmp_path):
    def analyse(sound, music=TUNE, **take):
        folder = Path(tempfile.mkdtemp(dir=tmp_path))
        recorder = Recorder(folder, LOW_RATE)
        recorder.add_table(sound, sound, surveyed(sound, LOW_RATE))
        recorder.close()
        own = Take(folder, "", 0, level="student", **take)
        return TakeAnalysis(own, music and typed(music), MeasuredTake(folder), State())

    return analyse


def errors(analysis):
    return {n: note.cents for n, note in analysis.judged.performance.counted.items()}


@pytest.mark.parametrize("loudness", [0, 1])
def test_every_note_is_measured_alone_and_beside_a_piano(listen, loudness):
    found = errors(listen(violin() + loudness * piano(CHORDS)))
    assert len(found) >= 16 - loudness and found.keys() >= set(FLAT)  # the piano doubles a B
    assert found == pytest.approx({n: -37 * (n in FLAT) for n in found}, abs=8)


def test_a_piano_that_plays_the_tune_gets_no_tick_unless_it_may_be_the_player(listen):
    sound = piano([(key, 43 + 5 * (n // 4 % 2), 59) for n, key in enumerate(TUNE)], 0.5)
    analysis = listen(sound)
    assert (errors(analysis), analysis.summary.headline) == (
        {},
        "Your part was not heard, only other music",
    )
    assert len(errors(listen(sound, instrument="guitar"))) > 2 * len(TUNE) / 3


def test_an_accompaniment_alone_gets_no_tick(listen):
    assert errors(listen(piano(CHORDS))) == {}


def test_a_wrong_note_beside_a_piano_is_not_passed(listen):
    keys = [*TUNE[:5], 73, *TUNE[6:]]
    note = listen(violin(keys, ()) + piano(CHORDS)).judged.performance.at(5)
    assert (note.instead, note.counted) == ("C♯", True)


def test_a_teacher_in_unison_does_not_earn_the_pupil_a_tick(listen):
    analysis = listen(violin(vibrato=4) + violin(flat=(), vibrato=0))
    assert not set(FLAT) & set(errors(analysis))
    assert "Two players differ in bars 2 and 4" in analysis.summary.remarks


def test_with_no_music_an_accompaniment_is_said_and_a_hall_is_not(listen):
    analysis = listen(violin() + piano(CHORDS), None)
    assert analysis.summary.headline == "More than one instrument is heard"
    assert not any(note.counted for note in analysis.notes)
    assert listen(reverberant(violin(), 1.0, 0.7, rate=LOW_RATE), None).measured.one_voice


def test_what_was_found_is_kept_and_other_music_is_heard_afresh(listen):
    first = listen(violin())
    with patch.object(Search, "feed") as fed:
        again = TakeAnalysis(first.take, typed(TUNE), MeasuredTake(first.take.folder), State())
    assert not fed.called and errors(again) == pytest.approx(errors(first), abs=0.01)
    assert (
        len(
            errors(
                TakeAnalysis(first.take, typed(TUNE[:8]), MeasuredTake(first.take.folder), State())
            )
        )
        == 8
    )


def test_a_long_take_is_heard_in_slices_to_the_same_end():
    keys = melody(9, 170)
    take, own, music = Take(None, "", 0), measured(heard(keys)), typed(keys)
    assert appraise(take, music, own, State(), 20).performance.good < 45 and own.is_listening
    while own.listen_on(10):
        pass
    assert appraise(take, music, own, State(), 0).performance.good == 170


def test_the_command_says_what_counts_and_keeps_to_the_written_key(tmp_path):
    path = write_wav(tmp_path / "a.wav", np.r_[talk(), played(np.array(TUNE[4:12]) - 0.9)])
    against = " ".join(note.name for note in typed(TUNE[4:12]).notes)
    for more, cents in (((), -90), (("--own-key",), 0)):
        done = python(
            "-m",
            "pitchcalc_gui",
            "--analyse",
            path,
            "--against",
            against,
            "--format",
            "json",
            *more,
        )
        rows = json.loads(done.stdout)
        assert [row["cents"] for row in rows if row["counted"]] == pytest.approx([cents] * 8, abs=2)
        assert (rows[0]["counted"], done.stderr.startswith("Tune first")) == (False, not more)


@pytest.mark.parametrize("attack_seconds", [0.15, 0.3])
def test_a_first_note_that_swells_from_nothing_is_heard(listen, attack_seconds):
    sound = violin(flat=(), vibrato=0)
    decibels = np.interp(np.arange(len(sound)) / LOW_RATE, (0, attack_seconds), (-55, 0))
    analysis = listen(np.r_[np.zeros(LOW_RATE), sound * 10 ** (decibels / 20)])
    assert list(errors(analysis)) == list(range(len(TUNE)))


def test_blips_that_run_down_a_scale_are_no_notes_of_it(listen):
    up = [62, 64, 66, 67, 69, 71, 73, 74]
    cents = np.interp(np.arange(LOW_RATE // 2), (0, LOW_RATE // 2), (500, -700))
    fall = sung(cents, rate=LOW_RATE)
    sound = np.r_[violin(up, (), 0), fall, np.zeros(LOW_RATE)]
    assert list(errors(listen(sound, up + up[-2::-1]))) == list(range(8))


@pytest.mark.parametrize("semitones", [-5, -2, 4, 7])
def test_a_scale_in_another_key_is_found_after_talk(listen, semitones):
    up = [60, 62, 64, 65, 67, 69, 71, 72]
    keys = up + up[-2::-1]
    sound = np.r_[talk(rate=LOW_RATE), violin([key + semitones for key in keys], (), 0)]
    performance = listen(sound, keys, own_key=True).judged.performance
    assert (performance.shift_cents % 1200, performance.good) == (
        pytest.approx(100 * semitones % 1200, abs=10),
        15,
    )


def test_a_piano_that_plays_the_opening_again_does_not_mend_a_flat_note(listen):
    again = piano([(key,) for key in TUNE[:6]], 0.5)
    found = errors(listen(np.r_[violin(), np.zeros(LOW_RATE), again], instrument="violin-pure"))
    assert found[FLAT[0]] == pytest.approx(-37, abs=3)


def test_notes_that_only_a_piano_plays_get_no_tick(listen):
    sound, gap = violin(), slice(3 * LOW_RATE, 5 * LOW_RATE)
    sound[gap] = piano([(key,) for key in TUNE[6:10]], 0.5)
    assert set(errors(listen(sound))) == set(range(len(TUNE))) - set(range(6, 10))


@pytest.mark.parametrize("pause_seconds", [0.4, 0.5, 0.63])
def test_a_pianos_cue_does_not_use_up_the_first_notes(listen, pause_seconds):
    keys = [64, 66, 64, 64, 64, 64, 69, 68, 64, 68, 66, 68, 65, 61, 66, 66]
    chord = (57, 61, 64, 73)
    cue = np.r_[piano([chord], 1.5), piano([(64,)]), np.zeros(int(pause_seconds * LOW_RATE))]
    syllables = smoothed(
        np.tile(np.arange(LOW_RATE // 2) < 0.42 * LOW_RATE, len(keys)) * 1.0, 0.02, LOW_RATE
    )
    sound = np.r_[cue, violin(keys, (3,)) * syllables + 0.35 * piano([chord, (56, 59, 64, 71)] * 4)]
    found = errors(listen(sound, keys, instrument="voice"))
    assert [found[n] for n in range(4)] == pytest.approx([0, 0, 0, -37], abs=10)
