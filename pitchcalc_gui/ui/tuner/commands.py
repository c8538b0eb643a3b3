"""The Tuner's commands."""

from ...language import tr
from ..context import Context
from ..player import Player


def add_tuner_commands(context: Context, player: Player | None) -> None:
    add, preferences = context.actions.add, context.preferences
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
    if player:
        drone = add(
            "drone",
            tr("D&rone"),
            player.toggle_drone,
            "Ctrl+Shift+D",
            checkable=True,
            stage_keys="D",
        )
        player.changed.connect(lambda: drone.setChecked(player.droning))
