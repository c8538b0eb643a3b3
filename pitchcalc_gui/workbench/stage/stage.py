"""The full-screen presentation: what it shows, and its keys."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from pitchcalc_gui.core.interval_sound import MODE_TITLES
from pitchcalc_gui.core.questions import heading
from pitchcalc_gui.core.state import Asks, Hidden
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.dial_art import tone

from .controls import StageControls
from .slide import Scene
from .view import StageView

_NUDGES = (Qt.Key.Key_Up, Qt.Key.Key_Down)


class Stage(StageView):
    closed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.hidden = Hidden.NOTHING
        self._model, self._playback = context.model, context.playback
        self._listener, self._offers = context.listener, context.offers
        self._warning = ""
        self._controls = StageControls(context.actions, context.playback, self)
        self.inputs.accepted.connect(self.setFocus)
        context.offers.step_begun.connect(self._begin_step)
        context.warned.connect(self._warn)
        context.solved.connect(lambda: self._warn(""))
        for signal in (
            context.redraw,
            context.model.heard,
            context.offers.lesson_changed,
            context.playback.changed,
            context.listener.changed,
            self.inputs.changed,
        ):
            signal.connect(self._redraw)
        self._begin_step()

    def hide_more(self) -> Hidden:
        """The answer, then everything, then nothing again."""
        order = list(Hidden)
        self.set_hidden(order[(order.index(self.hidden) + 1) % len(order)])
        return self.hidden

    def set_hidden(self, hidden: Hidden) -> None:
        self.hidden = hidden
        self.setFocus()
        self._redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that a field did not take."""
        self._warn("")
        if event.key() == Qt.Key.Key_Escape and self.inputs.typing:
            self.inputs.drop_refused_text()
            self.setFocus()
        elif event.key() == Qt.Key.Key_Escape:
            if self._playback.playing:
                self._playback.stop()
            else:
                self.close()
        elif self.inputs.typing or self.slide.take_key(event):
            pass
        elif event.key() in _NUDGES and self.slide.shows_inputs and not self._offers.lesson_place:
            self.inputs.fields[self._model.page.nudged_input].keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.context.actions.trigger_on_stage(event)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # not when it merely comes back from being minimised
            self._begin_step()
        self._controls.watch()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.inputs.drop_refused_text()
        self.closed.emit()

    def _begin_step(self) -> None:
        place, page = self._offers.lesson_place, self._model.page
        step = place.step if place else None
        asks = step and (page.is_calculator or page.tab_name == step.tab)
        self.hidden = step.hidden if step and asks else Hidden.NOTHING
        self.setFocus()
        self._redraw()

    def _warn(self, warning: str) -> None:
        if warning != self._warning:
            self._warning = warning
            self._redraw()

    def _redraw(self) -> None:
        if not self.isVisible():
            return
        place, live = self._offers.lesson_place, self._model.live
        scene = Scene((place and place.step) or self._model.step, self.hidden)
        self.inputs.pose(Asks.NOTHING if scene.revealed else scene.step.asks)
        slide = self._model.page.slide(scene)
        self.show_slide(slide, heading(scene.step, self.hidden))
        self._controls.redraw(scene.revealed, place)
        playing = f"▶ {tr(MODE_TITLES[self._playback.mode])}" if self._playback.mode else ""
        marks = (
            tr("{playing} (target)", playing=playing)
            if playing and self._playback.plays_target
            else playing,
            (tr("● Recording") if self._listener.recording else tr("● Listening"))
            if self._listener.on
            else "",
            f"{place.index + 1} / {len(place.steps)}" if place and place.step else "",
        )
        self.marks.setText("   ".join(filter(None, marks)))
        problem = self.inputs.refusal or self._warning or self._listener.notice
        self.problem.setText(problem)
        self.settings.setText(self._model.page.settings_words(self._model.state))
        steps = self.slide.arrows or (tr("← → step") if place else tr("↑ ↓ nudge"))
        self.keys.setText(tr("Space play · H reveal or hide · {steps} · Esc leave", steps=steps))
        deviation = self._model.deviation if scene.revealed else None
        needle = None if deviation and deviation.other_notes else deviation
        self.dial.show_reading(
            needle, self._model.zone_cents, live is None, self._model.page.scale_cents
        )
        self.verdict.setText(deviation.headline if deviation else "")
        self.verdict.set_tone(tone(deviation))
        self.lead.set_tone(tone(deviation))
        against = tr("against {target}", target=deviation.against) if deviation else ""
        self.against.setText(
            self._model.page.doubt_words(deviation) if deviation and deviation.doubtful else against
        )
        figures = (self.result, self.working, self.rate, self.dial, self.lead, self.verdict)
        pictures = slide.pictures if self._model.page.is_calculator else ()
        dimmed: list[QWidget] = [*figures, self.against, *pictures]
        for each in dimmed:
            each.setEnabled(not self.inputs.refusal and not self._model.faded)
        self.arrange()
