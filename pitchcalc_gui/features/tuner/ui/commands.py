"""The Tuner's commands."""

from PySide6.QtWidgets import QWidget

from ....language import tr
from ....workbench.context import Context
from ....workbench.listener import Listener
from ....workbench.playback import Playback


def add_tuner_commands(
    context: Context, listener: Listener, playback: Playback, tab: QWidget
) -> None:
    def set_saddles() -> None:
        from .saddle import SaddleWindow  # late, to keep the start quick

        (tab.findChild(SaddleWindow) or SaddleWindow(context, listener, tab)).show_over_page()

    add, preferences = context.actions.add, context.preferences
    add("setSaddles", tr("Set the Sa&ddles…"), set_saddles)
    strobe = add(
        "showStrobe",
        tr("Stro&be"),
        lambda: preferences.set(strobe=not preferences.now.strobe),
        "Ctrl+Shift+B",
        checkable=True,
        stage_keys="S",
    )
    strobe.setChecked(preferences.now.strobe)
    preferences.changed.connect(lambda: strobe.setChecked(preferences.now.strobe))
    drone = add(
        "drone",
        tr("D&rone"),
        playback.toggle_drone,
        "Ctrl+Shift+D",
        checkable=True,
        stage_keys="D",
    )
    playback.changed.connect(lambda: drone.setChecked(playback.droning))
