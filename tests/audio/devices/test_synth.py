import numpy as np
import pytest

from pitchcalc_gui.audio.devices import pcm
from pitchcalc_gui.audio.devices.synth import Synth
from pitchcalc_gui.core.interval_sound import IntervalSound, Mode
from tests.signals import RATE, track


def playing(mode, first, second, rate=RATE, **settings):
    synth = Synth(rate)
    vars(synth).update(settings)
    synth.play(IntervalSound(mode, first, second))
    return synth


@pytest.mark.parametrize("second", [220, 220.5, 330, 7000])
def test_full_volume_does_not_clip(second):
    assert 0.5 < np.abs(playing(Mode.TOGETHER, 220, second, volume=1).render(RATE)).max() < 1


@pytest.mark.parametrize("rate", [8000, 44100])
def test_nothing_aliases(rate):
    sound = playing(Mode.FIRST, 3001, 0.001, rate).render(2 * rate)[rate:]
    spectrum = np.abs(np.fft.rfft(sound))
    assert np.delete(spectrum, slice(None, None, 3001)).max() < 1e-5 * spectrum.max()


def test_starting_changing_and_stopping_make_no_click():
    synth = playing(Mode.FIRST, 220, 330, rich=False, volume=1)
    parts = [np.zeros(9), synth.render(4001)]
    for sound in (IntervalSound(Mode.FIRST, 300, 330), IntervalSound(Mode.SECOND, 300, 330), None):
        synth.play(sound)
        parts.append(synth.render(8001))
    assert np.abs(np.diff(np.concatenate(parts), 2)).max() < 1.1 * (2 * np.pi * 330 / RATE) ** 2
    assert synth.finished


@pytest.mark.parametrize(("mode", "between"), [(Mode.IN_TURN, False), (Mode.GLIDE, True)])
def test_sequences_go_from_first_to_second_and_end(mode, between):
    synth = playing(mode, 440, 494)
    times, shown = track(synth.render(3 * RATE))
    assert np.interp([0.5, 1.9], times, shown) == pytest.approx([440, 494], abs=0.01)
    assert (((shown > 450) & (shown < 484)).sum() > 5) == between
    assert synth.finished


@pytest.mark.parametrize("name", ["UInt8", "Int16", "Int32", "Float"])
def test_every_sample_format(name):
    mono = np.array([0, 0.5, -0.96], np.float32)
    frames = pcm.decode(pcm.encode(mono, name, 2), name, 2)
    assert frames == pytest.approx(np.c_[mono, mono], abs=0.005)
