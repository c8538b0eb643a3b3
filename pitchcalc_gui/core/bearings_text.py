"""The intervals of a beat chart in words."""

from pitchcalc_gui.language import tr

from . import display
from .bearings import Bearing


def beat_words(bearing: Bearing) -> str:
    if abs(bearing.cents) < 0.005:
        return tr("pure")
    rate = display.fixed(bearing.per_second, 2 if bearing.per_second < 10 else 1)
    return tr("{rate} wide", rate=rate) if bearing.cents > 0 else tr("{rate} narrow", rate=rate)


def bearing_words(bearing: Bearing) -> str:
    return f"{bearing.low.note_name}–{bearing.high.note_name}  {beat_words(bearing)}"
