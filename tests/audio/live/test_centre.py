"""A note is judged by its centre, live and afterwards."""

import numpy as np
import pytest

from pitchcalc_gui.audio.live.centre import Centre
from pitchcalc_gui.audio.recording.notes import find_notes
from tests.signals import RATE, cents_off, readings, sung, swing, tone


def centres(sound):
    centre, heard = Centre(), readings(sound)
    hertz = np.array([centre.add(each) or np.nan for each in heard])
    return np.array([each.seconds for each in heard]), hertz, centre


@pytest.mark.parametrize("hertz", [110, 440, 880])
@pytest.mark.parametrize(
    ("width", "per_second", "turn"),
    [(8, 5, 0), (20, 7.5, 0.3), (60, 5.5, 0), (60, 4, 0.6), (100, 6.5, 0.25), (150, 5.5, 0.5)],
)
def test_a_vibrato_rests_on_its_centre(hertz, width, per_second, turn):
    sound = sung(swing(width, per_second, 2, turn), hertz)
    times, shown, centre = centres(sound)
    assert cents_off(shown[times >= 0.7], hertz).max() < 2
    assert centre.vibrato.width_cents == pytest.approx(width, rel=0.12)
    assert centre.vibrato.per_second == pytest.approx(per_second, abs=0.1)
    [note] = find_notes(readings(sound))
    assert cents_off(note.hertz, hertz) < 2


@pytest.mark.parametrize("glide_cents", [0, 300, -40])
def test_a_steady_or_gliding_tone_is_not_delayed(glide_cents):
    sound = sung(np.linspace(0, glide_cents, RATE))
    moments = [each.hertz or np.nan for each in readings(sound)]
    assert centres(sound)[1] == pytest.approx(moments, nan_ok=True)


@pytest.mark.parametrize("width", [0, 25, 60])
@pytest.mark.parametrize("step_cents", [100, 200, -500])
def test_slurred_notes_each_have_their_own_centre(width, step_cents):
    steps = np.repeat([0, step_cents, 0], RATE)
    sound = sung(steps + swing(width, seconds=3), 329.63)
    wanted = 329.63 * 2 ** (steps[::RATE] / 1200)
    times, shown, _ = centres(sound)
    for second, hertz in enumerate(wanted):
        assert cents_off(shown[(times > second + 0.7) & (times < second + 1)], hertz).max() < 2
    notes = find_notes(readings(sound))
    assert cents_off(np.array([note.hertz for note in notes]), wanted).max() < 2
    assert [note.start_seconds for note in notes] == pytest.approx([0, 1, 2], abs=0.1)


def test_a_plain_note_after_a_vibrato_is_shown_quickly():
    times, shown, centre = centres(sung(np.r_[swing(40), np.full(RATE, 100)]))
    assert cents_off(shown[times > 2.22], 466.164).max() < 1
    assert centre.vibrato is None


def test_repeated_notes_are_told_apart():
    pluck = tone(220, 0.5) * np.exp(-4 * np.arange(RATE // 2) / RATE)
    notes = find_notes(readings(np.tile(pluck, 3)))
    assert [note.start_seconds for note in notes] == pytest.approx([0, 0.5, 1], abs=0.06)
