"""What is a note. A recording and a file are both surveyed, so one set of tests serves."""

import numpy as np
import pytest

from pitchcalc_gui.audio.recording.notes import notes_in
from pitchcalc_gui.audio.recording.steps import middle
from tests.signals import RATE, sung, surveyed, tone
from tests.voices import reed, section, sight_singer

SHAPES = {
    "straight": lambda left: left,
    "quick at first": lambda left: left**2,
    "rounded": lambda left: np.sin(np.pi * left / 2) ** 2,
}


def notes(sound):
    """A row for each note: its start, its end and its key."""
    found = notes_in(surveyed(sound))
    rows = [(n.start_seconds, n.end_seconds, 69 + 12 * np.log2(n.hertz / 440)) for n in found]
    return np.array(rows).reshape(-1, 3)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("cents", "seconds"), [(100, 0.3), (200, 0.15), (200, 0.3), (350, 0.3), (-150, 0.2)]
)
def test_a_scoop_and_a_fall_belong_to_their_note(shape, cents, seconds):
    time = np.arange(round(1.2 * RATE)) / RATE
    scoop = SHAPES[shape](np.interp(time, [0, seconds], [1, 0]))
    fall = SHAPES[shape](np.interp(time, [1, 1.2], [0, 1]))
    rest = np.zeros(RATE // 4)
    found = notes(np.r_[rest, sung(-cents * scoop - abs(cents) * fall, 220), rest])
    assert found == pytest.approx(np.array([[0.25, 1.45, 57]]), abs=0.08)


def test_clean_notes_of_sixty_milliseconds_are_found():
    keys = [62, 64, 66, 67, 69, 71, 69, 67, 66, 64, 67, 71, 74]
    sound, right = reed(keys, [0.3, *[0.06] * 11, 0.3], dips=1)
    found = notes(sound)
    assert found[:, 2].round().tolist() == keys
    assert found[:, 0] == pytest.approx(right[:, 0], abs=0.07)


def test_softly_tongued_repeats_are_found():
    sound, right = reed([65] * 6, 0.3, dips=3.5)
    assert notes(sound)[:, 0] == pytest.approx(right[:, 0], abs=0.07)


def test_a_trill_is_notes_and_not_a_vibrato():
    keys = [69, 71] * 5
    assert notes(reed(keys, 0.14, dips=0)[0])[:, 2].round().tolist() == keys


@pytest.mark.parametrize(("key", "seed"), [(53, 0), (60, 1), (72, 2), (72, 3)])
def test_a_section_in_unison_keeps_its_octave(key, seed):
    assert np.abs(notes(section(key, seed=seed))[:, 2] - key).max() < 1


def test_a_moment_without_its_odd_partials_leaves_a_note_in_its_octave():
    odd, even = (tone(220, 1.5, range(first, 13, 2)) for first in (1, 2))
    fading = np.interp(np.arange(len(odd)) / RATE, [0.4, 0.65, 0.7, 0.95], [1, 0, 0, 1])
    assert set(notes(0.4 * fading * odd + even)[:, 2].round()) == {57}


def test_a_notes_pitch_never_lies_between_two_that_were_sung():
    assert middle(np.repeat([0.0, 1200.0], [11, 9])) == 0


def test_a_sight_singers_notes_are_counted():
    assert sum(len(notes(sight_singer(seed)[0])) for seed in (20, 21, 22)) == pytest.approx(
        90, abs=9
    )


def test_an_offset_in_silence_is_no_note():
    sound = np.r_[tone(220, 1) - 0.01, np.full(3 * RATE, 0.0002)]
    assert [round(note.hertz) for note in notes_in(surveyed(sound))] == [220]
