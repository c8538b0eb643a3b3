"""The full-screen presentation: what it shows, and its keys."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...core.interval_sound import MODE_TITLES
from ...core.questions import heading
from ...core.state import Hidden
from ...features.calculators.ui.slide import calculation_slide
from ...features.lessons.ui.open_lesson import OpenLesson
from ...language import tr
from ..context import Context
from ..listener import Listener
from ..page import PAGES, Page
from ..playback import Playback
from ..verdict_text import doubt_words
from ..widgets.dial_art import tone
from .controls import StageControls
from .slide import Slide
from .view import StageView


class Stage(StageView):
    closed = Signal()

    def __init__(
        self,
        context: Context,
        open_lesson: OpenLesson,
        playback: Playback,
        listener: Listener,
        parent: QWidget,
        slides: Mapping[Page, Callable[[StageView], Slide]] | None = None,
    ) -> None:
        super().__init__(context, listener, parent)
        self._model, self._open_lesson, self._playback = context.model, open_lesson, playback
        self._slides = slides or {}
        self._warning = ""
        self._controls = StageControls(context.actions, playback, self)
        self.inputs.accepted.connect(self.setFocus)
        open_lesson.stepped.connect(self._begin_step)
        context.warned.connect(self._warn)
        context.solved.connect(lambda: self._warn(""))
        signals = (
            context.redraw,
            self._model.heard,
            open_lesson.changed,
            playback.changed,
            listener.changed,
        )
        for signal in (*signals, self.inputs.changed):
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
        elif not (self.inputs.typing or self.slide.take_key(event) or event.isAutoRepeat()):
            self.context.actions.trigger_on_stage(event)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # not when it merely comes back from being minimised
            self._begin_step()
        self._controls.watch()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.inputs.drop_refused_text()
        self.closed.emit()

    def _begin_step(self) -> None:
        step, page = self._open_lesson.step, self._model.page
        asks = step and (page.is_calculator or page is PAGES[step.tab])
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
        answer, open_lesson, live = self.revealed, self._open_lesson, self._model.live
        self.step, self.in_lesson, self.answer = (
            open_lesson.step or self._model.step,
            open_lesson.is_open,
            "",
        )
        slide = self._slides.get(self._model.page, calculation_slide)(self)
        self.show_slide(slide, heading(self.step, self.hidden))
        self._controls.redraw(answer, open_lesson)
        playing = f"▶ {tr(MODE_TITLES[self._playback.mode])}" if self._playback.mode else ""
        marks = (
            tr("{playing} (target)", playing=playing)
            if playing and self._playback.plays_target
            else playing,
            (tr("● Recording") if self.listener.recording else tr("● Listening"))
            if self.listener.on
            else "",
            f"{open_lesson.index + 1} / {len(open_lesson.lesson.steps)}"
            if open_lesson.step
            else "",
        )
        self.marks.setText("   ".join(filter(None, marks)))
        problem = self.inputs.refusal or self._warning or self.listener.notice
        self.problem.setText(problem)
        self.settings.setText(self._model.page.settings_words(self._model.state))
        steps = self.slide.arrows or (tr("← → step") if open_lesson.is_open else tr("↑ ↓ nudge"))
        self.keys.setText(tr("Space play · H reveal or hide · {steps} · Esc leave", steps=steps))
        deviation = self._model.deviation if answer else None
        needle = None if deviation and deviation.company else deviation
        self.dial.show_reading(
            needle, self._model.zone_cents, live is None, self.context.scale_cents
        )
        self.verdict.setText(deviation.headline if deviation else "")
        self.verdict.set_tone(tone(deviation))
        self.lead.set_tone(tone(deviation))
        against = tr("against {target}", target=deviation.against) if deviation else ""
        self.against.setText(
            doubt_words(deviation) if deviation and deviation.doubtful else against
        )
        for each in (
            self.result,
            self.working,
            self.rate,
            self.beats,
            self.dial,
            self.lead,
            self.verdict,
            self.against,
        ):
            each.setEnabled(not self.inputs.refusal and not self._model.faded)
        self.arrange()
