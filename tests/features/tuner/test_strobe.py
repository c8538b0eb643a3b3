"""The strobe's bands, read from the pixels. audio/test_ear.py measures the phases."""

import numpy as np
import pytest
from PySide6.QtGui import QImage

from pitchcalc_gui.features.tuner.ui import strobe
from tests.drawn import words
from tests.microphone import report

STRIPES = 5


@pytest.fixture
def band(user, monkeypatch):
    """The first band's stripes as one complex number: how dark they are, and where they lie."""
    clock = [0.0]
    monkeypatch.setattr(strobe, "monotonic", lambda: clock[0])
    user.tab(3)
    user["showStrobe"].trigger()
    view = user.window.findChild(strobe.Strobe)

    def look(hertz, turns=0.0, seconds_later=0.0):
        report(user, *[hertz] * 9, phases=[(turns, 1), (0, 0), (0, 0)])
        clock[0] += seconds_later
        image = view.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
        line = np.array(image.constScanLine(2 * view.text_pixels))[: image.width()]
        return np.fft.rfft(line / 255, norm="forward")[STRIPES]

    return look


def stripes_to_the_right(before, after):
    return np.angle(before / after) / (2 * np.pi)


def test_the_stripes_lie_where_the_phase_puts_them(band):
    assert stripes_to_the_right(band(440), band(440, 0.2)) == pytest.approx(0.2, abs=0.01)


@pytest.mark.parametrize("beat_hertz", [-2, 0, 3])
def test_between_measurements_they_move_right_when_sharp(band, beat_hertz):
    now, later = (band(440 + beat_hertz, seconds_later=each) for each in (0, 0.05))
    assert stripes_to_the_right(now, later) == pytest.approx(0.05 * beat_hertz, abs=0.01)


def test_they_fade_when_far_off_and_in_silence(band):
    near = abs(band(441))
    assert near > 0.1
    assert max(abs(band(452)), abs(band(None))) < near / 10


@pytest.mark.parametrize(
    ("hertz", "said"), [(437, "◀ drifting left: flat"), (443, "drifting right: sharp ▶")]
)
def test_the_words_say_which_way_the_stripes_go(user, band, hertz, said):
    band(hertz)
    assert words(user.window.findChild(strobe.Strobe))[-1].text == said
