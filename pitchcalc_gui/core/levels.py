"""How close a player must be, for a note to count as in tune."""

from pitchcalc_gui.language import tr, tr_later

from . import display
from .state import State

LEVELS = {"beginner": 30, "student": 15, "zone": None}  # in ± cents; the last is the green zone
NEW_LEVEL = "student"
_TITLES = {
    "beginner": tr_later("Beginner, ±{cents} ¢"),
    "student": tr_later("Student, ±{cents} ¢"),
    "zone": tr_later("As on the Tuner, ±{cents} ¢"),
}


def level_words(level: str, state: State) -> str:
    cents = display.entered(LEVELS[level] or state.zone_cents)
    return tr(_TITLES[level], cents=cents)
