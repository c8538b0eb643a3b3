"""Real sound, through a private PulseAudio server.

Any machine may pause at any moment, so these wait for what they expect, and time nothing.
"""

import os
import signal
import time

import numpy as np
import pytest
from PySide6.QtCore import QProcess

from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.core.synth_phrase import in_turn
from tests.pulse import PATIENCE_SECONDS, RATE, block_until, needs_pulse, paused
from tests.signals import tone
from tests.user import figure

pytestmark = needs_pulse


def note(hertz):
    return np.tile(tone(hertz, 2, rate=RATE), PATIENCE_SECONDS // 2)


def analytic(sound):
    """The complex form of a sine, whose size is its loudness and whose angle is its phase."""
    spectrum = np.fft.fft(sound * np.minimum(np.hanning(len(sound)) * 20, 1))
    spectrum[len(sound) // 2 :] = 0
    return np.fft.ifft(spectrum)[len(sound) // 8 : -len(sound) // 8]


def hertz_of(sound):
    turns = np.unwrap(np.angle(analytic(sound))) / (2 * np.pi)
    return np.polyfit(np.arange(len(turns)) / RATE, turns, 1)[0]


def joined(heard):
    """Without the zeros that the server puts in while it waits. It drops no sample."""
    return heard[heard != 0]


def ends_at(heard, hertz):
    end = joined(heard)[-RATE // 3 :]
    return len(end) == RATE // 3 and hertz_of(end) == pytest.approx(hertz, abs=0.01)


@pytest.fixture
def heard(pulse, user):
    """A function that returns all that has been played so far, which is a sine."""
    user["toneSine"].trigger()
    with pulse.recording() as so_far:
        yield so_far


def test_the_pitch_is_exact_and_plays_on_while_the_window_is_stalled(user, heard, until):
    user.type("frequency1", "415.3")
    user.click("First")
    until(lambda: len(joined(heard())) > RATE // 2)
    end = len(joined(heard())) + RATE
    block_until(lambda: len(joined(heard())) > end, "the sound stalled with the window")
    sound = joined(heard())[RATE // 4 :]
    assert 1200 * np.log2(hertz_of(sound) / 415.3) == pytest.approx(0, abs=0.01)
    loudness = np.abs(analytic(sound))
    assert loudness.min() > 0.98 * loudness.max()


def test_the_server_holds_enough_sound_for_a_short_pause(pulse, user, until):
    user.click("First")
    until(lambda: pulse.buffered_ms() >= 40)


def test_a_long_pause_raises_no_alarm_and_spoils_no_reading(pulse, user, heard, until):
    warnings, readings = [], []
    user.window.context.warned.connect(warnings.append)
    pulse.play(note(83))
    user["listen"].trigger()
    user.click("First")
    microphone = user.listener.findChild(SoundProcess)
    microphone.received.connect(
        lambda message: readings.extend(each.hertz for each in message.readings)
    )
    until(lambda: len(joined(heard())) > 1.2 * RATE)
    until(lambda: readings[-20:] == pytest.approx([83] * 20, abs=0.02))
    readings.clear()
    with paused(pulse.server.pid):
        time.sleep(0.08)  # all that was on its way arrives
        with paused(*(each.processId() for each in user.window.findChildren(QProcess))):
            time.sleep(0.8)
        time.sleep(0.02)  # they wake before the server does
    until(lambda: warnings or len(readings) > 75)
    assert warnings == []
    assert readings == pytest.approx([83] * len(readings), abs=0.02)


def test_a_held_sound_follows_edits_but_not_half_typed_ones(user, heard, until, qtbot):
    user.click("Second")
    until(lambda: ends_at(heard(), 442))
    user.type("frequency2", "44")
    qtbot.wait(500)
    user.type("frequency2", "1", over=False)
    until(lambda: ends_at(heard(), 441))
    every_hertz = np.diff(np.unwrap(np.angle(analytic(joined(heard()))))) * RATE / (2 * np.pi)
    assert 440 < every_hertz.min() < every_hertz.max() < 443  # no 44, and no click


def test_the_flip_plays_the_target_and_escape_stops(user, heard, until):
    user.fill(frequency1="400", frequency2="504")
    user.click("Pure interval")
    user.click("Second")
    until(lambda: ends_at(heard(), 504))
    user["flip"].trigger()
    until(lambda: ends_at(heard(), 500))
    user.press("Esc")
    until(lambda: not user.playback.sounding)
    until(lambda: np.abs(heard()[-RATE // 4 :]).max() < 1e-4)


def test_in_turn_ends_by_itself(pulse, user, until):
    user.click("In turn")
    assert user["playInTurn"].isChecked()
    until(lambda: not user["playInTurn"].isChecked())
    assert user.message == ""


def test_the_tuner_reads_the_microphone_and_holds(pulse, user, until, qtbot):
    user.tab(3)
    pulse.play(note(83))
    user["listen"].trigger()
    until(lambda: user.read("tunerFigures") == "83.00 Hz")
    assert (user.read("tunerNote"), user.read("verdict")) == ("E2", "▲ 12.4 ¢ sharp")
    user.click("Hold")
    pulse.play(note(220))
    qtbot.wait(700)
    assert user.read("tunerNote") == "E2"
    user.click("Hold")
    until(lambda: user.read("tunerNote") == "A3")


def test_capturing_the_harmonic_then_the_fretted_note(pulse, user, until):
    user["listen"].trigger()
    recent = user.listener.recent.centres
    for hertz, which in ((165, "first"), (166, "second")):
        pulse.play(note(hertz))
        until(lambda hertz=hertz: user.read("frequenciesSummary").startswith(f"Heard {hertz} Hz"))
        until(lambda hertz=hertz: list(recent) == pytest.approx([hertz] * recent.maxlen, abs=0.005))
        user.click(f"Capture as {which}")
    user["listen"].trigger()
    assert figure(user.read("frequenciesResult")) == pytest.approx(10.46, abs=0.05)
    user["undo"].trigger()
    assert (user.read("frequency1"), user.read("frequency2")) == ("165", "442")


def test_readings_pause_for_a_changing_sound_unless_on_headphones(pulse, user, until):
    pulse.play(note(220))
    user["listen"].trigger()
    until(lambda: "Heard" in user.read("frequenciesSummary"))
    user.playback.play_phrase(in_turn(*[440] * 100))
    until(lambda: "Paused" in user.read("against") and not user["verdict"].isEnabled())
    user["openListening"].trigger()
    user.tick("I am wearing headphones")
    until(user["verdict"].isEnabled)


def test_a_player_is_heard_past_the_drone(pulse, user, until):
    assert pulse.control("set-default-sink", "feed")  # the microphone hears the speaker
    user.tab(3)
    user.type("droneNote", "D3")
    user.choose("droneChord", "fifth")
    user["listen"].trigger()
    user["drone"].trigger()
    listener = user.listener
    until(lambda: listener.decibels > -30 and len(listener.recent.readings) > 200)
    pulse.play(note(370) / 2)
    until(lambda: user.read("tunerFigures") == "370.00 Hz")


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


def test_playing_recovers_when_the_server_returns(pulse, user, heard, until):
    user.click("First")
    until(lambda: ends_at(heard(), 440))
    pulse.kill()
    until(lambda: "speaker" in user.message)
    user["listen"].trigger()
    until(lambda: "No microphone" in user.message)
    assert not user["listen"].isChecked()
    pulse.start()
    with pulse.recording() as heard_again:
        user.click("First")
        until(lambda: ends_at(heard_again(), 440))


@pytest.mark.parametrize(
    ("command", "device"), [("listen", "microphone"), ("playFirst", "speaker")]
)
def test_a_sound_process_that_crashes_names_its_device(pulse, user, until, command, device):
    user[command].trigger()
    os.kill(user.window.findChild(QProcess).processId(), signal.SIGKILL)
    until(lambda: f"The {device} stopped" in user.message)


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


def test_listening_records_nothing(pulse, user, until, home):
    user["listen"].trigger()
    user.tab(4)
    until(lambda: user.listener.recent.readings)
    assert not (home / "takes").exists()


def test_a_recording_outlives_a_crash_and_plays_back(pulse, start, heard, user, until):
    pulse.play(tone(330, 30, [1], rate=RATE))
    user["record"].trigger()
    until(lambda: user.review.session.seconds > 3 and user.review.session.notes)
    os.kill(user.listener.findChild(QProcess).processId(), signal.SIGKILL)
    other = start()
    other.tab(4)
    assert other.review.session.notes[-1].nearest.name == "E4"
    other["playTake"].trigger()
    until(lambda: ends_at(heard(), 330))


def plug_in_microphone(pulse):
    pulse.control("load-module", "module-null-sink", "sink_name=box", "norewinds=1")
    source = ("source_name=usb", "master=box.monitor")
    assert pulse.control("load-module", "module-remap-source", *source)
    assert pulse.control("set-default-source", "usb")


def test_listening_follows_a_new_default_microphone(pulse, user, until):
    user.tab(3)
    pulse.play(note(220))
    user["listen"].trigger()
    until(lambda: user.read("tunerNote") == "A3")
    plug_in_microphone(pulse)
    pulse.play(note(330), "box")
    until(lambda: user.read("tunerNote") == "E4")


def test_with_no_microphone_left_the_speaker_is_not_listened_to(pulse, user, until):
    user.tab(3)
    pulse.play(note(220))
    user["listen"].trigger()
    until(lambda: user.read("tunerNote") == "A3")
    assert pulse.control("unload-module", "module-remap-source")
    until(lambda: "microphone" in user.message)


def test_playing_follows_a_new_default_speaker(pulse, user, heard, until):
    pulse.control("load-module", "module-null-sink", "sink_name=phones", "norewinds=1")
    assert pulse.control("set-default-sink", "phones")
    user["drone"].trigger()
    until(pulse.buffered_ms)
    assert not heard().any()
    assert pulse.control("set-default-sink", "speaker")
    until(lambda: heard().any())


def test_two_notes_are_heard_at_once(pulse, user, until):
    pulse.play((note(293.66) + note(376.46)) / 2)
    user["listen"].trigger()
    user["twoNotes"].trigger()
    until(lambda: user.read("verdictWords") == "▲ The F♯ is too high")
