"""A verdict in plain words, for any note."""

from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.language import tr


def plain_words(deviation: Deviation) -> str:
    """Nothing if it is in tune."""
    if deviation.in_tune:
        return ""
    return f"{deviation.shape} " + (tr("Too low") if deviation.cents < 0 else tr("Too high"))
