"""Real sound, through a private PulseAudio server."""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pytest

from tests.pulse import RATE, Pulse
from tests.signals import tone
from tests.user import figure

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("pulseaudio") or os.environ.get("CI")),
    reason="PulseAudio is not to be had here",
)


@pytest.fixture
def pulse(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # short enough for a socket's path
        server = Pulse(Path(folder))
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        server.start()
        yield server
        server.kill()


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)


def note(hertz, seconds=30):
    return np.tile(tone(hertz, 2, rate=RATE), seconds // 2)


def analytic(sound):
    """The complex form of a sine, whose size is its loudness and whose angle is its phase."""
    spectrum = np.fft.fft(sound * np.minimum(np.hanning(len(sound)) * 20, 1))
    spectrum[len(sound) // 2 :] = 0
    return np.fft.ifft(spectrum)[len(sound) // 8 : -len(sound) // 8]


def hertz_of(sound):
    turns = np.unwrap(np.angle(analytic(sound))) / (2 * np.pi)
    return np.polyfit(np.arange(len(turns)) / RATE, turns, 1)[0]


@pytest.fixture
def record(pulse, until, user):
    """Records the speaker from when it sounds, with an action after the first half second."""
    user["toneSine"].trigger()

    def recording(seconds, action=lambda: None):
        def probe(so_far):
            until(lambda: so_far() > 0.1)

        until(lambda: np.abs(pulse.record(probe)[-500:]).max() > 0.01)

        def during(so_far):
            until(lambda: so_far() > 0.5)
            action()
            end = so_far() + seconds
            until(lambda: so_far() > end)

        return pulse.record(during)

    return recording


def test_the_pitch_is_exact_and_survives_a_stalled_window(user, record):
    user.type("frequency1", "415.3")
    user.click("First")
    heard = record(1, lambda: time.sleep(0.15))
    assert 1200 * np.log2(hertz_of(heard) / 415.3) == pytest.approx(0, abs=0.01)
    loudness = np.abs(analytic(heard))
    assert loudness.min() > 0.98 * loudness.max()


def test_a_held_sound_follows_edits_but_not_half_typed_ones(user, record, qtbot):
    def type_slowly():
        user.type("frequency2", "44")
        qtbot.wait(500)
        user.type("frequency2", "1", over=False)

    user.click("Second")
    heard = record(1, type_slowly)
    every_hertz = np.diff(np.unwrap(np.angle(analytic(heard)))) * RATE / (2 * np.pi)
    assert 440 < every_hertz.min() < every_hertz.max() < 443  # no 44, and no click
    assert hertz_of(heard[-RATE // 3 :]) == pytest.approx(441, abs=0.01)


def test_the_flip_plays_the_target_and_escape_stops(user, record, until):
    user.fill(frequency1="400", frequency2="504")
    user.click("Pure interval")
    user.click("Second")
    assert hertz_of(record(1, user["flip"].trigger)[-RATE // 3 :]) == pytest.approx(500, abs=0.01)
    assert np.abs(record(1, lambda: user.press("Esc"))[-RATE // 4 :]).max() < 1e-4
    until(lambda: not user.window.player.sounding)


def test_in_turn_ends_by_itself(pulse, user, until):
    user.click("In turn")
    assert user["playInTurn"].isChecked()
    until(lambda: not user["playInTurn"].isChecked())
    assert user.message == ""


def test_the_tuner_reads_the_microphone_and_holds(pulse, user, until, qtbot):
    user.tab(3)
    pulse.play(note(83))
    user["listen"].trigger()
    until(lambda: user.read("tunerFigures") == "83.00 Hz   +12.4 ¢")
    assert (user.read("tunerNote"), user.read("verdict")) == ("E2", "▲ 12.4 ¢ sharp")
    user.click("Hold")
    pulse.play(note(220))
    qtbot.wait(700)
    assert user.read("tunerNote") == "E2"
    user.click("Hold")
    until(lambda: user.read("tunerNote") == "A3")


def test_capturing_the_harmonic_then_the_fretted_note(pulse, user, until, qtbot):
    user["listen"].trigger()
    for hertz, which in ((165, "first"), (166, "second")):
        pulse.play(note(hertz))
        until(lambda hertz=hertz: user.read("frequenciesSummary").startswith(f"Heard {hertz} Hz"))
        qtbot.wait(1000)
        user.click(f"Capture as {which}")
    user["listen"].trigger()
    assert figure(user.read("frequenciesResult")) == pytest.approx(10.46, abs=0.05)
    user["undo"].trigger()
    assert (user.read("frequency1"), user.read("frequency2")) == ("165", "442")


def test_readings_pause_while_playing_unless_on_headphones(pulse, user, until):
    user.tab(3)
    pulse.play(note(220))
    user["listen"].trigger()
    until(user["tunerNote"].isEnabled)
    user.click("First")
    until(lambda: "Paused" in user.read("against") and not user["tunerNote"].isEnabled())
    user["headphones"].trigger()
    until(user["tunerNote"].isEnabled)


def test_silence_and_clipping_are_explained(pulse, user, until):
    user["listen"].trigger()
    until(lambda: "No signal" in user.read("against"))
    pulse.play(np.clip(note(220) * 20, -1, 1))
    until(lambda: "clipping" in user.read("against"))


def test_listening_recovers_when_the_server_returns(pulse, user, until):
    user.tab(3)
    pulse.play(note(220))
    user["listen"].trigger()
    until(lambda: user.read("tunerNote") == "A3")
    pulse.kill()
    until(lambda: "microphone" in user.message)
    pulse.start()
    pulse.play(note(330))
    until(lambda: user.read("tunerNote") == "E4")
    assert user.message == ""


def test_playing_recovers_when_the_server_returns(pulse, user, until, record):
    user.click("First")
    record(0)
    pulse.kill()
    until(lambda: "speaker" in user.message)
    user["listen"].trigger()
    until(lambda: "No microphone" in user.message)
    assert not user["listen"].isChecked()
    pulse.start()
    user.click("First")
    assert hertz_of(record(0)) == pytest.approx(440, abs=0.01)


def test_another_device_and_channel_and_unplugging_it(pulse, user, until):
    def plug_in():
        source = (
            "source_name=usb",
            "master=box.monitor",
            "source_properties=device.description=USB",
        )
        assert pulse.control("load-module", "module-remap-source", *source)

    pulse.control(
        "load-module",
        "module-null-sink",
        "sink_name=box",
        "rate=96000",
        "format=s32le",
        "norewinds=1",
    )
    plug_in()
    user.tab(3)
    user["openDevices"].trigger()
    until(lambda: user["inputDevice"].findText("USB") > 0)
    user.choose("inputDevice", b"usb".hex())
    user.choose("inputChannel", 2)
    user["devices"].close()
    pulse.play(np.c_[note(220), note(330)], "box")
    user["listen"].trigger()
    until(lambda: user.read("tunerNote") == "E4")
    pulse.control("unload-module", pulse.last_module())
    until(lambda: "unplugged" in user.message)
    plug_in()
    until(lambda: user.message == "")


def test_without_sound_libraries_the_calculators_work(user, until, tmp_path, monkeypatch):
    (tmp_path / "libpulse.so.0").write_text("broken")
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    user.click("Together")
    until(lambda: "library that is missing" in user.message)
    user.type("frequency2", "880")
    assert user.read("frequenciesResult") == "+1200.00 ¢"
