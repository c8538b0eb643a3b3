"""The volume, beside whatever plays."""

from PySide6.QtWidgets import QSlider

from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context

from .basic import slider


def volume_slider(context: Context, name: str) -> QSlider:
    preferences = context.preferences
    made = slider(tr("Volume"), 0, 100, preferences.now.volume, lambda v: preferences.set(volume=v))
    made.setObjectName(name)
    made.setFixedWidth(76)
    preferences.changed.connect(lambda: made.setValue(preferences.now.volume))
    return made
