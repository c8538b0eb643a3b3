"""A private PulseAudio server, with a virtual microphone and a virtual speaker."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pytest

RATE = 48000
PATIENCE_SECONDS = 30
_RAW = ("--raw", "--format=float32le", f"--rate={RATE}")


def block_until(condition, complaint):
    """Unlike qtbot's waiting, this gives the window no turn."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, complaint
        time.sleep(0.02)


@contextmanager
def paused(*pids):
    """As a busy machine does to a process."""
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


class Pulse:
    def __init__(self, folder):
        self.folder = folder
        self.variables = {
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{folder}/pulse.sock",
            "PULSE_COOKIE": f"{folder}/cookie",
        }
        self._environment = os.environ | self.variables | {"HOME": str(folder), "LC_ALL": "C"}
        self.server = None
        self._player = None

    def _spawn(self, *command, **streams):
        return subprocess.Popen(
            command, env=self._environment, stderr=subprocess.DEVNULL, **streams
        )

    def control(self, *arguments):
        return (
            self._spawn("pactl", *arguments, stdout=subprocess.DEVNULL).wait(PATIENCE_SECONDS) == 0
        )

    def last_module(self):
        return self._list("short", "modules").splitlines()[-1].split()[0]

    def buffered_ms(self):
        """How much of what is being played the server holds."""
        found = re.search(r"Buffer Latency: (\d+) usec", self._list("sink-inputs"))
        return int(found[1]) / 1000 if found else 0

    def _list(self, *what):
        with self._spawn("pactl", "list", *what, stdout=subprocess.PIPE) as listing:
            return listing.stdout.read().decode()

    def start(self):
        self.server = self._spawn(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            "--disable-shm=yes",
            *("-L", f"module-null-sink sink_name=speaker rate={RATE} norewinds=1 format=float32le"),
            *("-L", f"module-null-sink sink_name=feed rate={RATE} channels=1 norewinds=1"),
            *("-L", "module-remap-source source_name=mic master=feed.monitor"),  # Qt hides monitors
            *(
                "-L",
                f"module-native-protocol-unix socket={self.folder}/pulse.sock auth-anonymous=1",
            ),
        )
        block_until(lambda: self.control("set-default-sink", "speaker"), "PulseAudio did not start")
        self.control("set-default-source", "mic")

    def kill(self):
        self.hush()
        if self.server:
            self.server.kill()
            self.server.wait()

    def play(self, sound, sink="feed"):
        """Into the microphone, in the background and well ahead. Two columns are stereo."""
        self.hush()
        path = self.folder / "sound.raw"
        sound.astype("<f4").tofile(path)
        self._player = self._spawn(
            "paplay", *_RAW, f"--channels={sound.ndim}", "--latency-msec=4000", "-d", sink, path
        )

    @property
    def is_playing(self):
        return self._player.poll() is None

    def hush(self):
        if self._player:
            self._player.kill()
            self._player.wait()

    @contextmanager
    def recording(self):
        """Gives a function that returns all that the speaker has played so far."""
        path = self.folder / "heard.raw"
        options = (*_RAW, "--channels=1", "--latency-msec=10", "-d", "speaker.monitor")
        with path.open("wb") as file, self._spawn("parec", *options, stdout=file) as recorder:
            try:
                block_until(lambda: path.stat().st_size, "the recording did not start")
                yield lambda: np.fromfile(path, "<f4")
            finally:
                recorder.kill()


needs_pulse = pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("pulseaudio") or os.environ.get("CI")),
    reason="PulseAudio is not to be had here",
)
