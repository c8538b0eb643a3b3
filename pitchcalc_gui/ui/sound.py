"""The commands and buttons for playing and listening."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from ..core.playback import Mode
from ..core.state import Tab
from .context import Context
from .listener import Listener
from .player import Player
from .widgets.basic import action, action_button, column, frame, label, row, slider

_KEYS = {
    Mode.FIRST: "Alt+1",
    Mode.SECOND: "Alt+2",
    Mode.IN_TURN: "Alt+3",
    Mode.TOGETHER: "Alt+4",
    Mode.GLIDE: "Alt+5",
}


class SoundPanel(QWidget):
    def __init__(self, context: Context, player: Player, listener: Listener) -> None:
        super().__init__()
        self._context, self._player, self._listener = context, player, listener
        preferences = context.preferences
        toggle = partial(action, self, checkable=True)
        self.plays = {
            mode: toggle(
                f"Play {mode.title()}",
                partial(player.toggle, mode),
                keys,
                name=f"play{mode.title().replace(' ', '')}",
            )
            for mode, keys in _KEYS.items()
        }
        self.flip = toggle("Play the Gauge's &Target", player.flip, "Ctrl+T", name="flip")
        self.stop = action(self, "&Stop", player.stop, "Esc", name="stop")
        self.listen = toggle("&Listen", listener.toggle, "Ctrl+L", name="listen")
        self.hold = toggle("&Hold the Reading", listener.toggle_hold, "Ctrl+Shift+L", name="hold")
        self.captures = [
            action(
                self,
                f"Capture as {which}",
                partial(listener.capture, first=which == "First"),
                keys,
                name=f"capture{which}",
            )
            for which, keys in (("First", "F7"), ("Second", "F8"))
        ]
        self.headphones = toggle(
            "I Am Wearing Head&phones",
            lambda: preferences.set(headphones=not preferences.now.headphones),
            name="headphones",
        )
        self.headphones.setChecked(preferences.now.headphones)

        self._buttons = {mode: action_button(mode, each) for mode, each in self.plays.items()}
        self._flip_box = QCheckBox("Play the target")
        self._flip_box.setAccessibleName("Play the gauge's target instead of the second pitch")
        self._flip_box.setToolTip(self._flip_box.accessibleName())
        self._flip_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._flip_box.clicked.connect(self.flip.trigger)
        volume = slider(
            "Volume", 0, 100, preferences.now.volume, lambda v: preferences.set(volume=v)
        )
        volume.setFixedWidth(76)
        self.listen_button = action_button("● Listen", self.listen, "alert")
        captures = (action_button(each.text().capitalize(), each) for each in self.captures)
        self._captures = frame("", row(*captures, spacing=6))
        heading = row(
            label("Hear it", "caption"), None, self._flip_box, label("  Volume", "caption"), volume
        )
        self.setLayout(
            column(
                column(heading, row(*self._buttons.values(), spacing=6), spacing=3), self._captures
            )
        )
        for signal in (context.redraw, player.changed, listener.changed):
            signal.connect(self._redraw)
        self._redraw()

    def _redraw(self) -> None:
        player, listener, tab = self._player, self._listener, self._context.model.tab
        for mode, each in self.plays.items():
            each.setChecked(mode is player.mode)
            sign = "" if tab is Tab.BEND else "■ " if mode is player.mode else "▶ "
            self._buttons[mode].setText(sign + mode)  # five buttons leave no room for signs
        self.plays[Mode.GLIDE].setEnabled(tab is Tab.BEND)
        self._buttons[Mode.GLIDE].setVisible(tab is Tab.BEND)
        self.flip.setChecked(player.plays_target)
        self._flip_box.setChecked(player.plays_target)
        self.stop.setEnabled(player.mode is not None)
        self.listen.setChecked(listener.on)
        self.listen_button.setText("● Listening" if listener.on else "● Listen")
        self.hold.setChecked(listener.held)
        for each in (self.hold, *self.captures):
            each.setEnabled(listener.on)
        self._captures.setVisible(listener.on and tab is not Tab.TUNER)
