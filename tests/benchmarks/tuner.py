"""What the Tuner's screen says of single notes, from A0 to C8, with no instrument chosen.

python -m tests.benchmarks.tuner [RECORDINGS]
"""

import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import mido
import numpy as np
from PySide6.QtWidgets import QApplication

from pitchcalc_gui.audio.devices.process import SoundProcess
from tests.benchmarks.instruments import RANGES, SOUNDFONTS, played, recordings, render
from tests.microphone import Microphone
from tests.signals import RATE, key_hertz
from tests.user import User

# The ends of the keyboard, which only these reach: pianos, harp, bass, tuba, piccolo.
ENDS = {0: (21, 108), 1: (21, 108), 46: (24, 103), 33: (23, 35), 58: (26, 35), 72: (93, 108)}
HELD_SECONDS = 1.8


def soundfont_notes(soundfont):
    spread = [(p, key) for p, ends in RANGES.items() for key in np.linspace(*ends, 3).round()]
    outer = [
        (program, key)
        for program, (lowest, highest) in ENDS.items()
        for key in range(lowest, highest + 1)
        if not 35 < key < 96
    ]
    events = []
    for index, (program, key) in enumerate(spread + outer):
        start = 2 * index
        events += [(start, mido.Message("program_change", program=program))]
        events += played(start, start + HELD_SECONDS, key)
        events += [(start + 1.9, mido.Message("control_change", control=120))]  # silence
    sound = render(events, soundfont)
    return [
        (sound[2 * n * RATE : round((2 * n + HELD_SECONDS) * RATE)], RATE, key_hertz(key))
        for n, (_, key) in enumerate(spread + outer)
    ]


def screen(user, sent, sound, rate):
    """The key that has a verdict when the note ends, and whether a second was ever claimed."""
    user.listener.stop()
    user.model.show_live(None)
    user.listener.start()
    microphone, claimed = Microphone(user, sent, rate), []
    microphone.after_each = lambda: claimed.append(user.read("tunerNote") == "?")
    microphone(np.zeros(rate // 10), 0.3 * sound / np.abs(sound).max())
    deviation = user.model.deviation
    judged = deviation and not deviation.doubtful and user.read("verdict")[0] in "✓▲▼"
    return deviation.nearest.note.midi if judged else None, any(claimed)


def main(user, sent):
    sets = {name: soundfont_notes(name) for name in SOUNDFONTS}
    sets |= {Path(folder).name: recordings(Path(folder)) for folder in sys.argv[1:]}
    total, right, seconds = Counter(), Counter(), 0
    for name, notes in sets.items():
        for index, (sound, rate, hertz) in enumerate(notes):
            key = round(69 + 12 * np.log2(hertz / 440))
            shown, second = screen(user, sent, sound, rate)
            total[key // 12 - 1] += 1
            right[key // 12 - 1] += shown == key
            seconds += second
            if shown != key or second:
                print(f"{name} {index}: key {key} shown as {shown}{', with a second' * second}")
    for octave, count in sorted(total.items()):
        share = right[octave] / count
        print(f"Octave {octave}: {right[octave]} of {count}, {share:.1%} (target 97 %)")
    print(f"A second note claimed for {seconds} of {total.total()} (target 0.5 %)")


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    with tempfile.TemporaryDirectory() as home, patch.object(SoundProcess, "send") as sending:
        player = User(Path(home))
        player.tab(3)
        main(player, sending)
