import gc
import os
import tempfile
from pathlib import Path

from tests.pulse import PATIENCE_SECONDS, Pulse

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# No test may reach the real speakers; those that need sound start a server of their own.
os.environ["PULSE_SERVER"] = "unix:/nonexistent"
os.environ["PIPEWIRE_REMOTE"] = "nonexistent"
os.environ["LANGUAGE"] = "en"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the app; idle threads would spin
if os.name == "nt":  # the offscreen platform finds no fonts by itself there
    FONTS = Path(os.environ["SYSTEMROOT"], "Fonts")
    UNDER_WINE = "Z:/usr/share/fonts/truetype/dejavu"
    os.environ.setdefault("QT_QPA_FONTDIR", str(FONTS) if any(FONTS.iterdir()) else UNDER_WINE)

from unittest.mock import patch

import pytest
from hypothesis import settings

from pitchcalc_gui.audio.devices.process import SoundProcess
from tests.microphone import Microphone
from tests.signals import RATE, write_wav
from tests.user import User

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=200, database=None)
settings.load_profile("quick")


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk through all that Qt and the tests have loaded


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PITCHCALC_HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def start(qtbot, qapp, home):
    """Opens a window on the test's own folder; each call is one more running copy."""
    qapp.setStyle("Fusion")
    users = []

    def open_window():
        users.append(User(home))
        return users[-1]

    yield open_window
    for each in users:
        each.quit()


@pytest.fixture
def user(start):
    return start()


@pytest.fixture
def opened(user, qtbot, tmp_path):
    """Opens a sound in Review."""

    def open_sound(sound, name="scale.wav", rate=RATE):
        user.window.open_file(write_wav(tmp_path / name, sound, rate))
        qtbot.waitUntil(lambda: not user.review.importer.path, timeout=60_000)

    return open_sound


@pytest.fixture
def hear(user):
    """Turns the microphone on. Sounds then go in as its process would pass them."""
    with patch.object(SoundProcess, "send") as sent:
        user["listen"].trigger()
        yield Microphone(user, sent)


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
    return lambda condition: qtbot.waitUntil(
        lambda: bool(condition()), timeout=1000 * PATIENCE_SECONDS
    )
