"""The whole app's CPU and memory while it listens, beside Lingot if that is installed.

python -m tests.benchmarks.listening. Needs a display with a window manager, and xdotool.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from tests.benchmarks.process import family, resident_mb, share_of_core
from tests.pulse import RATE, Pulse, paused
from tests.signals import key_hertz, tone


def press(*keys):
    subprocess.run(["xdotool", "key", "--delay", "200", *keys], check=True)


@contextmanager
def running(pulse, *command):
    home = {"HOME": str(pulse.folder), "PITCHCALC_HOME": str(pulse.folder)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | pulse.variables | home, **quiet) as process:
        time.sleep(3)
        try:
            yield process.pid
        finally:
            process.kill()


def measure(name, pulse, pid, seconds=10):
    """While someone plays a new note with vibrato every two seconds."""
    swing = 2 ** (20 * np.sin(2 * np.pi * 5.5 * np.arange(2 * RATE) / RATE) / 1200)
    notes = [tone(key_hertz(key) * swing, 2, rate=RATE) for key in (45, 57, 62, 69, 76)]
    pulse.play(np.tile(np.concatenate(notes), seconds // 10 + 1))
    time.sleep(2)
    share = share_of_core(pid, seconds)
    print(f"{name:24} {share:.1%} of a core, {resident_mb(pid):.1f} MB")
    return share


def against_lingot(pulse, rounds=5):
    """In turns, so that a busy spell of the machine falls on both."""
    ratios = []
    for _ in range(rounds):
        with running(pulse, sys.executable, "-m", "pitchcalc_gui") as pid:
            press("ctrl+4", "ctrl+l")
            ours = measure("PitchCalc, Tuner", pulse, pid)
        with running(pulse, "lingot") as pid:
            ratios.append(ours / measure("Lingot", pulse, pid))
    print(f"The Tuner takes {np.median(ratios):.2f} times Lingot's CPU, as a median (target 1)")


def follow_delay(pulse):
    """From a key press to the new pitch at the speaker, by the recording's own clock."""
    delays = []
    for digit in "3535353":
        with pulse.recording() as so_far:
            press("ctrl+a", "4", "4")
            start = len(so_far())
            subprocess.run(["xdotool", "key", "--delay", "0", digit], check=True)
            time.sleep(0.8)
            heard = so_far()[start:]
        rising = np.flatnonzero((heard[:-1] < 0) & (heard[1:] >= 0))
        crossings = rising + heard[rising] / (heard[rising] - heard[rising + 1])
        arrived = np.abs(RATE / np.diff(crossings) - int("44" + digit)) < 0.2
        delays.append(crossings[arrived.argmax()] / RATE if arrived.any() else np.inf)
    print(f"A held sound follows a typed edit in {1000 * max(delays):.0f} ms at worst (target 250)")


def pauses_survived(pulse, name, pid, lengths_ms):
    """The longest pause of a process that leaves no gap in a held sound, five times running."""
    longest = 0
    for length_ms in lengths_ms:
        with pulse.recording() as so_far:
            for _ in range(5):
                with paused(pid):
                    time.sleep(length_ms / 1000)
                time.sleep(0.3)
            if not so_far().all():
                break
        longest = length_ms
    print(f"No dropout when {name} pauses for {longest} ms")


def main(pulse):
    if shutil.which("lingot"):
        against_lingot(pulse)
    with running(pulse, sys.executable, "-m", "pitchcalc_gui") as pid:
        press("ctrl+1", "alt+1")
        time.sleep(2)
        follow_delay(pulse)
        pauses_survived(pulse, "the window", pid, (150, 1000))
        pauses_survived(pulse, "the sound process", family(pid)[-1], range(10, 150, 10))
    with running(pulse, sys.executable, "-m", "pitchcalc_gui") as pid:
        press("ctrl+l")
        measure("PitchCalc, a calculator", pulse, pid)
        press("ctrl+4", "ctrl+shift+b", "ctrl+shift+d")
        measure("Tuner, strobe and drone", pulse, pid)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = Pulse(Path(folder))
        server.start()
        try:
            main(server)
        finally:
            server.kill()
