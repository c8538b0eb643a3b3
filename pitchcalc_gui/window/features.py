"""The features, in the order of their tabs and panels. Any but the first can be left out."""

from ..features.calculators import install as calculators
from ..features.ear_training import install as ear_training
from ..features.history import install as history
from ..features.lessons import install as lessons
from ..features.lists import install as lists
from ..features.review import install as review
from ..features.tuner import install as tuner
from ..features.tunings import install as tunings
from ..features.two_notes import install as two_notes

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
