"""The features, in the order of their tabs and panels. Any but the first can be left out."""

from pitchcalc_gui.features.calculators import install as calculators
from pitchcalc_gui.features.ear_training import install as ear_training
from pitchcalc_gui.features.history import install as history
from pitchcalc_gui.features.lessons import install as lessons
from pitchcalc_gui.features.lists import install as lists
from pitchcalc_gui.features.review import install as review
from pitchcalc_gui.features.tuner import install as tuner
from pitchcalc_gui.features.tunings import install as tunings
from pitchcalc_gui.features.two_notes import install as two_notes

FEATURES = (
    calculators.install,
    two_notes.install,
    tuner.install,
    review.install,
    tunings.install,
    history.install,
    lessons.install,
    ear_training.install,
    lists.install,
)
