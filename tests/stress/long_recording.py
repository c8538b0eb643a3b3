"""Records against a piece, watches memory, and kills the app. Then counts what was kept.

python -m tests.stress.long_recording [MINUTES]. Needs a display with a window manager, and xdotool.
"""

import sys
import tempfile
import time
import wave
from pathlib import Path

import numpy as np

from pitchcalc_gui.core.state import State
from pitchcalc_gui.features.review.analysis import analyse_stored
from pitchcalc_gui.storage import takes
from tests.benchmarks.listening import press, running
from tests.benchmarks.process import resident_mb, share_of_core
from tests.pulse import RATE, Pulse
from tests.signals import key_hertz, tone
from tests.singers import MAJOR, melody

NOTES_A_MINUTE = 60


def abc(keys):
    marks = {4: ",", 5: "", 6: "'"}
    names = ["CDEFGAB"[list(MAJOR).index(key % 12)] + marks[key // 12] for key in keys]
    bars = (" ".join(names[at : at + 4]) + "|\n" for at in range(0, len(names), 4))
    return "X:1\nT:Long\nM:4/4\nL:1/4\nK:C\n" + "".join(bars)


def sound_of(keys):
    rest = np.zeros(RATE // 10)
    notes = {
        key: np.r_[tone(key_hertz(key), 0.9, rate=RATE), rest].astype("f4") for key in set(keys)
    }
    return np.concatenate([notes[key] for key in keys])


def record(pulse, minutes):
    keys = melody(0, NOTES_A_MINUTE * minutes)
    (piece := pulse.folder / "long.abc").write_text(abc(keys))
    with running(pulse, sys.executable, "-m", "pitchcalc_gui", piece) as pid:
        time.sleep(15)
        press("Return")
        time.sleep(5)
        press("ctrl+r")
        time.sleep(3)
        pulse.play(sound_of(keys))
        for minute in range(1, minutes + 1):
            share = share_of_core(pid, 60)
            print(f"Minute {minute}: {share:.0%} of a core, {resident_mb(pid):.0f} MB", flush=True)
        [folder] = pulse.folder.glob("takes/*/")
        killed = time.time()
    time.sleep(2)
    sound = folder / takes.SOUND
    with wave.open(str(sound)) as file:
        kept = file.getnframes() / file.getframerate()
    print(f"{kept:.1f} s kept, the last {sound.stat().st_mtime - killed:+.2f} s from the kill")
    performance = analyse_stored(takes.read_take(folder), State()).judged.performance
    print(f"{performance.good} of {len(keys)} written notes are in tune")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        server = Pulse(Path(home))
        server.start()
        try:
            record(server, int(sys.argv[1]) if sys.argv[1:] else 60)
        finally:
            server.kill()
