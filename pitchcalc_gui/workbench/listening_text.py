"""Why the microphone gives no reading."""

import sys
from collections.abc import Reversible
from itertools import islice

from pitchcalc_gui.core import display
from pitchcalc_gui.core.readings import Dropped, Reading
from pitchcalc_gui.language import tr, tr_later

_DROPPED = {
    Dropped.HUM: tr_later(
        "That steady, quiet sound is taken for mains hum. If it is a note, play louder."
    ),
    Dropped.OWN_SOUND: tr_later(
        "The speaker distorts, so its sound cannot be left out. Turn it down, or use headphones."
    ),
    Dropped.TOO_HIGH: tr_later("Too high: the tuner reaches up to C9."),
    Dropped.TOO_LOW: tr_later("Too low: the tuner reaches down to A0."),
}
_DROPPED_READINGS = 15  # a reason stays in view for this long, so that it does not flicker


def enhancements_advice() -> str:
    """Qt does not ask Windows for the raw signal."""
    if sys.platform != "win32":
        return ""
    return tr(
        "Windows can also fade a held note: in Settings → System → Sound, "
        "choose the microphone and turn off Audio enhancements."
    )


def no_signal_words() -> str:
    words = tr(
        "No signal at all. The microphone may be muted, or not allowed in the privacy settings."
    )
    return f"{words} {enhancements_advice()}".strip()


def dropped_words(readings: Reversible[Reading]) -> str:
    """Why a tone is not being shown, if there is one."""
    for reading in islice(reversed(readings), _DROPPED_READINGS):
        if reading.hertz or reading.dropped:
            return tr(_DROPPED[reading.dropped]) if reading.dropped else ""
    return ""


def correction_words(cents: float) -> str:
    return tr("Microphone {cents}", cents=display.cents(cents, 1))
