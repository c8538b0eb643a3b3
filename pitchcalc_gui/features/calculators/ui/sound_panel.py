"""The commands and buttons that play the two pitches, and that capture a heard one."""

import sys
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from pitchcalc_gui.core.interval_sound import MODE_TITLES, Mode
from pitchcalc_gui.core.state import Tab
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import CheckBox, action_button, column, frame, label, row
from pitchcalc_gui.workbench.widgets.lazy import LazyWidget
from pitchcalc_gui.workbench.widgets.volume import volume_slider

# On a British Mac, Option and 3 types the sharp sign.
_PLAY_KEYS = "Ctrl+Alt" if sys.platform == "darwin" else "Alt"
_PLAYS = {
    Mode.FIRST: ("playFirst", tr_later("Play First")),
    Mode.SECOND: ("playSecond", tr_later("Play Second")),
    Mode.IN_TURN: ("playInTurn", tr_later("Play In Turn")),
    Mode.TOGETHER: ("playTogether", tr_later("Play Together")),
    Mode.GLIDE: ("playGlide", tr_later("Play Glide")),
}


def add_play_commands(context: Context) -> None:
    playback = context.playback
    switch = partial(context.actions.add, presented=True, checkable=True)
    plays = {
        mode: switch(
            name, tr(text), partial(playback.toggle, mode), f"{_PLAY_KEYS}+{n}", stage_keys=str(n)
        )
        for n, (mode, (name, text)) in enumerate(_PLAYS.items(), 1)
    }
    flip = switch("flip", tr("Play the Gauge's &Target"), playback.flip, "Ctrl+T", stage_keys="T")

    def follow() -> None:
        for mode, each in plays.items():
            each.setChecked(mode is playback.mode)
            each.setEnabled(mode in context.model.page.modes)
        flip.setChecked(playback.plays_target)

    for signal in (context.model.changed, playback.changed):
        signal.connect(follow)


class SoundPanel(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._playback = context, context.playback
        self._buttons = {
            mode: action_button(tr(MODE_TITLES[mode]), context.actions[name], "chip")
            for mode, (name, _) in _PLAYS.items()
        }
        self._flip = CheckBox(tr("Play the target"))
        self._flip.setAccessibleName(tr("Play the gauge's target instead of the second pitch"))
        self._flip.setToolTip(self._flip.accessibleName())
        self._flip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._flip.clicked.connect(context.actions["flip"].trigger)
        self._two_notes: QWidget | None = None
        self._captures = LazyWidget(self._capture_row)
        heading = row(
            label(tr("Hear it"), "caption"),
            None,
            self._flip,
            label(tr("Volume"), "caption"),
            volume_slider(context, "volume"),
        )
        plays = column(heading, row(*self._buttons.values(), spacing=4), spacing=3)
        self.setLayout(column(plays, self._captures))
        for signal in (context.redraw, context.playback.changed, context.listener.changed):
            signal.connect(self._redraw)

    def _capture_row(self) -> QWidget:
        actions = self._context.actions
        buttons = row(
            action_button(tr("Capture as first"), actions["captureFirst"], "chip"),
            action_button(tr("Capture as second"), actions["captureSecond"], "chip"),
            spacing=4,
        )
        made = frame("", buttons)
        if "twoNotes" in actions:
            self._two_notes = action_button(tr("Two notes"), actions["twoNotes"], "chip")
            buttons.insertWidget(0, self._two_notes)
            self._two_notes.setVisible(self._context.model.tab is Tab.FREQUENCIES)
        return made

    def _redraw(self) -> None:
        playback, page = self._playback, self._context.model.page
        for mode, each in self._buttons.items():
            sign = "■ " if mode is playback.mode else "▶ "
            if len(page.modes) == len(Mode):  # five buttons leave no room for signs
                sign = ""
            each.setText(sign + tr(MODE_TITLES[mode]))
            each.setVisible(mode in page.modes)
        self._flip.setChecked(playback.plays_target)
        self._captures.setVisible(self._context.listener.on)
        if self._two_notes:
            self._two_notes.setVisible(page.tab is Tab.FREQUENCIES)
