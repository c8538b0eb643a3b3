"""The commands and buttons for playing and listening."""

import sys
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from ....core.interval_sound import MODE_TITLES, Mode
from ....core.state import Tab
from ....core.synth_phrase import chord
from ....language import tr, tr_later
from ....workbench.context import Context
from ....workbench.listener import Listener
from ....workbench.page import PAGES
from ....workbench.playback import Playback
from ....workbench.widgets.basic import (
    CheckBox,
    action_button,
    button,
    column,
    frame,
    label,
    row,
    slider,
)

# On a British Mac, Option and 3 types the sharp sign.
_PLAY_KEYS = "Ctrl+Alt" if sys.platform == "darwin" else "Alt"
_PLAYS = {
    Mode.FIRST: ("playFirst", tr_later("Play First")),
    Mode.SECOND: ("playSecond", tr_later("Play Second")),
    Mode.IN_TURN: ("playInTurn", tr_later("Play In Turn")),
    Mode.TOGETHER: ("playTogether", tr_later("Play Together")),
    Mode.GLIDE: ("playGlide", tr_later("Play Glide")),
}


def volume_slider(context: Context, name: str) -> QSlider:
    preferences = context.preferences
    made = slider(tr("Volume"), 0, 100, preferences.now.volume, lambda v: preferences.set(volume=v))
    made.setObjectName(name)
    made.setFixedWidth(76)
    preferences.changed.connect(lambda: made.setValue(preferences.now.volume))
    return made


def _add_commands(context: Context, playback: Playback, listener: Listener) -> None:
    preferences = context.preferences
    add = partial(context.actions.add, presented=True)
    toggle = partial(add, checkable=True)
    for n, (mode, (name, text)) in enumerate(_PLAYS.items(), 1):
        toggle(
            name, tr(text), partial(playback.toggle, mode), f"{_PLAY_KEYS}+{n}", stage_keys=str(n)
        )
    toggle("flip", tr("Play the Gauge's &Target"), playback.flip, "Ctrl+T", stage_keys="T")
    add("stop", tr("&Stop"), playback.stop, "Esc", presented=False)
    toggle("listen", tr("&Listen"), listener.toggle, "Ctrl+L", stage_keys="L")
    toggle("hold", tr("&Hold the Reading"), listener.toggle_hold, "Ctrl+Shift+L")
    add("captureFirst", tr("Capture as First"), partial(listener.capture, first=True), "F7")
    add("captureSecond", tr("Capture as Second"), partial(listener.capture, first=False), "F8")
    toggle(
        "headphones",
        tr("I Am Wearing Head&phones"),
        lambda: preferences.set(headphones=not preferences.now.headphones),
    ).setChecked(preferences.now.headphones)


class SoundPanel(QWidget):
    def __init__(self, context: Context, playback: Playback, listener: Listener) -> None:
        super().__init__()
        self._context, self._playback, self._listener = context, playback, listener
        _add_commands(context, playback, listener)
        actions = context.actions
        self.plays = {mode: actions[name] for mode, (name, _) in _PLAYS.items()}
        self.flip, self.stop = actions["flip"], actions["stop"]
        self.listen, self.hold = actions["listen"], actions["hold"]
        self.captures = [actions["captureFirst"], actions["captureSecond"]]
        self._buttons = {
            mode: action_button(tr(MODE_TITLES[mode]), each, "chip")
            for mode, each in self.plays.items()
        }
        self._flip_box = CheckBox(tr("Play the target"))
        self._flip_box.setAccessibleName(tr("Play the gauge's target instead of the second pitch"))
        self._flip_box.setToolTip(self._flip_box.accessibleName())
        self._flip_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._flip_box.clicked.connect(self.flip.trigger)
        volume = volume_slider(context, "volume")
        self.listen_button = action_button(tr("● Listen"), self.listen, "alert")
        titles = (tr("Capture as first"), tr("Capture as second"))
        self._singly = list(map(action_button, titles, self.captures, ("chip", "chip")))
        self._two = action_button(tr("Two notes"), actions["twoNotes"], "chip")
        self._both = action_button(tr("Capture both"), actions["captureBoth"], "chip")
        self._target = button(tr("▶ Hear the target"), self._play_target, role="chip")
        listening = row(self._two, *self._singly, self._both, self._target, spacing=4)
        self._captures = frame("", listening)
        heading = row(
            label(tr("Hear it"), "caption"),
            None,
            self._flip_box,
            label(tr("Volume"), "caption"),
            volume,
        )
        self._plays = frame("", column(heading, row(*self._buttons.values(), spacing=4), spacing=3))
        self.setLayout(column(self._plays, self._captures))
        for signal in (context.redraw, playback.changed, listener.changed):
            signal.connect(self._redraw)
        self._redraw()

    def _play_target(self) -> None:
        model = self._context.model
        sound = model.page.sound(model.state, Mode.TOGETHER, True)
        self._playback.play_phrase(chord(sound.first_hertz, sound.second_hertz, seconds=3))

    def _redraw(self) -> None:
        playback, listener, page = self._playback, self._listener, self._context.model.page
        for mode, each in self.plays.items():
            each.setChecked(mode is playback.mode)
            each.setEnabled(mode in page.modes)
            sign = "■ " if mode is playback.mode else "▶ "
            if len(page.modes) == len(Mode):  # five buttons leave no room for signs
                sign = ""
            self._buttons[mode].setText(sign + tr(MODE_TITLES[mode]))
            self._buttons[mode].setVisible(mode in page.modes)
        self.flip.setChecked(playback.plays_target)
        self._flip_box.setChecked(playback.plays_target)
        self.stop.setEnabled(playback.playing)
        self.listen.setChecked(listener.on)
        on = tr("● Recording") if listener.recording else tr("● Listening")
        self.listen_button.setText(on if listener.on else tr("● Listen"))
        self.hold.setChecked(listener.held)
        self.hold.setEnabled(listener.on)
        for capture, shown in zip(self.captures, self._singly, strict=True):
            capture.setEnabled(listener.on and not page.hears_pairs)
            shown.setVisible(not page.hears_pairs)
        self._two.setVisible(page.base is PAGES[Tab.FREQUENCIES])
        for pairs_own in (self._both, self._target):
            pairs_own.setVisible(page.hears_pairs)
        self._plays.setVisible(not page.hears_pairs)
        self._captures.setVisible(listener.on and page.is_calculator)
