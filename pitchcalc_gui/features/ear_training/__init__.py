"""Ear training: higher or lower, tune it, and match it."""

from pitchcalc_gui.language import tr_later

# By the id of the command that opens each.
EXERCISES = {
    "trainHigher": tr_later("Higher or lower"),
    "trainTune": tr_later("Tune it"),
    "trainMatch": tr_later("Match the note"),
    "trainInterval": tr_later("Match the interval"),
}
