"""Whole files that are odd, the sound that a take plays, and takes that are measured again."""

import json
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from pitchcalc_gui.audio.devices.clip import Clip
from pitchcalc_gui.audio.recording.hindsight import Hindsight
from pitchcalc_gui.audio.recording.notes import notes_in
from pitchcalc_gui.storage import takes
from tests.signals import RATE, tone, write_wav
from tests.test_app import python
from tests.voices import choir, reed

needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs ffmpeg")
SILENCE = ("-f", "lavfi", "-t", "1", "-i", "anullsrc")
PICTURE = ("-f", "lavfi", "-t", "9", "-i", "color=s=16x16:r=2")


@needs_ffmpeg
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("starts-silent.aac", ("-af", "adelay=20000")),
        ("long-picture.mp4", (*PICTURE, "-c:v", "mpeg4")),
        ("two-tracks.mp4", (*SILENCE, "-map", "0", "-map", "1")),
    ],
)
def test_an_odd_file_gives_its_note_and_no_warning(tmp_path, name, options):
    plain, path = write_wav(tmp_path / "a.wav", tone(220, 2)), tmp_path / name
    subprocess.run(["ffmpeg", "-v", "error", "-i", plain, *options, path], check=True)
    done = python("-m", "pitchcalc_gui", "--analyse", path, "--format", "json")
    assert {row["note"] for row in json.loads(done.stdout)} == {"A3"}
    assert done.stderr == ""


@pytest.mark.parametrize("peak", [0.1, 0.71])
def test_a_take_plays_at_full_scale_and_no_further(tmp_path, peak):
    sound = peak * np.sin(np.arange(RATE) / 9)
    clip = Clip(str(write_wav(tmp_path / "a.wav", sound)), 0, 1, RATE)
    clip.volume = 1
    assert 0.95 < np.abs(clip.render(RATE)).max() <= 1


def test_a_recording_is_surveyed_as_it_grows(tmp_path):
    keys = [62, 64, 66, 67, 69, 67, 66, 64, 62] * 3
    sound = reed(keys, [0.5, *[0.12] * 7, 0.5] * 3, dips=2)[0]
    writer, hindsight = takes.TakeWriter(tmp_path, RATE), Hindsight(tmp_path)
    for block in np.array_split(sound, 9):
        writer.add(block, np.zeros(0), np.zeros(0))
        hindsight.catch_up()
    writer.close()
    assert [round(69 + 12 * np.log2(n.hertz / 440)) for n in notes_in(hindsight.finish())] == keys


def test_an_older_take_gets_its_drift_from_its_sound_and_keeps_its_notes(user, opened):
    opened(choir(lambda at: -2.0 * at, 25), "choir.wav", 16000)
    session = user.review.session
    take, notes = replace(session.take, drift_method=1), [n.heard for n in session.notes]
    takes.write_table(take.folder, takes.DRIFT, np.ones((100, 3)))
    session.open(take)
    user.review.session.show_view("drift")
    assert user.read("driftSentence").startswith("Sank 4")
    assert takes.read_take(take.folder).drift_method == takes.DRIFT_METHOD
    assert takes.read_notes(take.folder) == notes
