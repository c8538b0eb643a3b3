"""Large buttons for a whiteboard. They appear on a touch or a move of the mouse, and fade."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPropertyAnimation, Qt
from PySide6.QtWidgets import QFrame, QGraphicsOpacityEffect, QSizePolicy, QWidget

from pitchcalc_gui.language import tr
from pitchcalc_gui.timers import one_shot
from pitchcalc_gui.workbench.actions import Actions
from pitchcalc_gui.workbench.offers import LessonPlace
from pitchcalc_gui.workbench.playback import Playback
from pitchcalc_gui.workbench.widgets.basic import button, row

_SHOWN_MS, _FADE_MS = 4000, 500
_WAKING = (QEvent.Type.MouseMove, QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin)


class StageControls(QFrame):
    def __init__(self, actions: Actions, playback: Playback, stage: QWidget) -> None:
        super().__init__(stage)
        self.setObjectName("stageControls")
        self.setProperty("role", "stage")
        self._actions, self._playback, self._stage = actions, playback, stage
        self._buttons = {
            name: button(text, partial(actions.trigger, name))
            for name, text in (
                ("previousStep", tr("Previous")),
                ("playStep", tr("Play")),
                ("hideAnswer", tr("Reveal")),
                ("nextStep", tr("Next")),
                ("listen", tr("Listen")),
                ("present", tr("Leave")),
            )
        }
        for name, each in self._buttons.items():
            each.setObjectName(f"stage_{name}")
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each has its own key
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setLayout(row(*self._buttons.values(), spacing=10))
        self._opacity = QGraphicsOpacityEffect(self)
        self.setGraphicsEffect(self._opacity)
        self._fade = QPropertyAnimation(self._opacity, b"opacity", self)
        self._fade.setDuration(_FADE_MS)
        self._fade.setEndValue(0.0)
        self._fade.finished.connect(self.hide)
        self._waiting = one_shot(self, _SHOWN_MS, self._fade.start)
        stage.setMouseTracking(True)
        stage.installEventFilter(self)
        self.hide()

    def watch(self) -> None:
        """The stage's own window sees the mouse over every part of it."""
        if window := self._stage.windowHandle():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _WAKING:
            self._wake()
        return False

    def redraw(self, revealed: bool, place: LessonPlace | None) -> None:
        buttons = self._buttons
        buttons["playStep"].setText(tr("Stop") if self._playback.playing else tr("Play"))
        buttons["hideAnswer"].setText(tr("Hide") if revealed else tr("Reveal"))
        buttons["listen"].setCheckable(True)
        buttons["listen"].setChecked(self._actions["listen"].isChecked())
        buttons["previousStep"].setEnabled(bool(place and place.index > 0))
        buttons["nextStep"].setEnabled(bool(place and place.index + 1 < len(place.steps)))

    def _wake(self) -> None:
        self._fade.stop()
        self._opacity.setOpacity(1)
        self._waiting.start()
        if not self.isVisible():
            width, height = self._stage.width(), self._stage.height()
            self.setGeometry(
                round(0.03 * width),
                round(0.905 * height),
                round(0.94 * width),
                round(0.09 * height),
            )
            font = self.font()
            font.setPixelSize(max(round(min(0.04 * height, 0.024 * width)), 1))
            for each in self._buttons.values():
                each.setFont(font)
            self.show()
            self.raise_()
