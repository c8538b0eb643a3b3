"""A private PulseAudio server, with a virtual microphone and a virtual speaker."""

import os
import subprocess
import time

import numpy as np

RATE = 48000
_RAW = ("--raw", "--format=float32le", f"--rate={RATE}")


class Pulse:
    def __init__(self, folder):
        self.folder = folder
        self.variables = {
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{folder}/pulse.sock",
            "PULSE_COOKIE": f"{folder}/cookie",
        }
        self._environment = os.environ | self.variables | {"HOME": str(folder)}
        self._server = None
        self._player = None

    def _spawn(self, *command, **streams):
        return subprocess.Popen(
            command, env=self._environment, stderr=subprocess.DEVNULL, **streams
        )

    def control(self, *arguments):
        return self._spawn("pactl", *arguments, stdout=subprocess.DEVNULL).wait(10) == 0

    def last_module(self):
        with self._spawn("pactl", "list", "short", "modules", stdout=subprocess.PIPE) as listing:
            return listing.stdout.readlines()[-1].split()[0].decode()

    def start(self):
        self._server = self._spawn(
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
        deadline = time.monotonic() + 20
        while not self.control("set-default-sink", "speaker"):
            assert time.monotonic() < deadline, "PulseAudio did not start"
            time.sleep(0.05)
        self.control("set-default-source", "mic")

    def kill(self):
        self.hush()
        if self._server:
            self._server.kill()
            self._server.wait()

    def play(self, sound, sink="feed"):
        """Into the microphone, in the background. Two columns are stereo."""
        self.hush()
        path = self.folder / "sound.raw"
        sound.astype("<f4").tofile(path)
        self._player = self._spawn(
            "paplay", *_RAW, f"--channels={sound.ndim}", "--latency-msec=100", "-d", sink, path
        )

    def hush(self):
        if self._player:
            self._player.kill()
            self._player.wait()

    def record(self, during):
        """What the speaker plays while `during` runs. It is given the seconds recorded so far."""
        path = self.folder / "heard.raw"
        with path.open("wb") as file:
            recorder = self._spawn(
                "parec",
                *_RAW,
                "--channels=1",
                "--latency-msec=10",
                "-d",
                "speaker.monitor",
                stdout=file,
            )
            try:
                during(lambda: path.stat().st_size / 4 / RATE)
            finally:
                recorder.terminate()
                recorder.wait()
        return np.fromfile(path, "<f4")
