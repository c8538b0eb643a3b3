"""Stands in for the microphone's process. audio/devices/test_sound.py uses the real one."""

import numpy as np

from pitchcalc_gui.audio.devices.messages import Listen, Measured, from_line, to_line
from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.audio.live.analyser import LiveAnalyser
from pitchcalc_gui.core.readings import Reading, SoundingNotes
from tests.signals import RATE, readings


def report(user, *readings, sounding=None, phases=(), clipped=False, device="usb"):
    """Each reading is a Reading, or only its hertz."""
    readings = [each if isinstance(each, Reading) else Reading(0, each) for each in readings]
    message = Measured(
        readings, sounding or SoundingNotes(), phases, -20, clipped, False, device, "x"
    )
    user.listener.findChild(SoundProcess).received.emit(from_line(to_line(message)))


def play(user, sound):
    """Through the real tracker, three readings at a time."""
    heard = readings(sound)
    for start in range(0, len(heard), 3):
        report(user, *heard[start : start + 3])


class Microphone:
    """Passes sounds through the real analyser, as the window last asked for."""

    def __init__(self, user, sent, rate=RATE):
        self.analyser, self._user, self._sent = LiveAnalyser(rate), user, sent
        self.after_each = lambda: None

    def __call__(self, *sounds, device="usb"):
        sound, step = np.concatenate(sounds).astype("f4"), 3 * self.analyser.hop
        for end in range(step, len(sound), step):
            asked = (call.args[0] for call in reversed(self._sent.call_args_list))
            request = next(each for each in asked if isinstance(each, Listen))
            self.analyser.listen_for_pairs(request.several_notes)
            self.analyser.expect(request.expected)
            _, some = self.analyser.hear(sound[end - step : end])
            report(self._user, *some, sounding=self.analyser.together, device=device)
            self.after_each()
