"""The full-screen presentation: what it shows, and its keys."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ...core import display
from ...core.beats import beat_figure, beat_rate, find_beats
from ...core.live import heard_name, heard_remark, tuner_figures
from ...core.playback import MODE_TITLES
from ...core.settings_report import settings_words
from ...core.state import Asks, Hidden
from ...language import tr
from ...text import questions
from ...text.questions import PROMPTS, heading
from ..context import Context
from ..keys import key_meaning
from ..listener import Listener
from ..player import Player
from ..review.presented import TakeStage
from ..review.review import Review
from ..widgets.dial_art import tone
from .course import Course
from .stage_controls import StageControls
from .stage_view import StageView

Key = Qt.Key
_BACK = (Key.Key_Left, Key.Key_PageUp, Key.Key_Up)
_FORWARD = (Key.Key_Right, Key.Key_PageDown, Key.Key_Down)


class Stage(StageView):
    closed = Signal()

    def __init__(
        self,
        context: Context,
        course: Course,
        player: Player,
        listener: Listener,
        parent: QWidget,
        review: Review | None = None,
    ) -> None:
        super().__init__(context, listener, parent)
        self._context, self._model = context, context.model
        self._course, self._player, self._listener = course, player, listener
        self.hidden = Hidden.NOTHING
        self._warning = ""
        self._take = TakeStage(review, self) if review else None
        self._controls = StageControls(context.actions, player, self)
        self.inputs.accepted.connect(self.setFocus)
        course.stepped.connect(self._begin_step)
        context.warned.connect(self._warn)
        context.solved.connect(lambda: self._warn(""))
        signals = (
            context.redraw,
            self._model.heard,
            course.changed,
            player.changed,
            listener.changed,
        )
        for signal in (*signals, self.inputs.changed):
            signal.connect(self._redraw)
        if review:
            review.session.changed.connect(self._redraw)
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
        key, player = Key(event.key()), self._player
        self._warn("")
        if (
            self._take
            and self._take.isVisible()
            and key in (Key.Key_Left, Key.Key_Right, Key.Key_Plus, Key.Key_Minus)
        ):
            self._take.notes.keyPressEvent(event)
        elif key in (Key.Key_PageUp, Key.Key_PageDown) or (
            key in _BACK + _FORWARD and self._course.is_open and not self.inputs.typing
        ):
            self._course.advance(1 if key in _FORWARD else -1)
        elif self.inputs.typing:
            if key is Key.Key_Escape:
                self.inputs.drop_refused_text()
                self.setFocus()
        elif key is Key.Key_Escape:
            player.stop() if player.playing else self.close()
        elif key in (Key.Key_Up, Key.Key_Down) and self.inputs.isVisible():
            self.inputs.fields[self._model.page.nudged_input].keyPressEvent(event)
        elif not event.isAutoRepeat():
            actions, meaning = self._context.actions, key_meaning(event)
            if meaning == "H" and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                actions["hideMore"].trigger()
            elif action := actions.stage_keys.get(meaning):
                action.trigger()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # not when it merely comes back from being minimised
            self._begin_step()
        self._controls.watch()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.inputs.drop_refused_text()
        self.closed.emit()

    def _begin_step(self) -> None:
        self.hidden = self._course.step.hidden if self._course.step else Hidden.NOTHING
        self.setFocus()
        self._redraw()

    def _warn(self, warning: str) -> None:
        if warning != self._warning:
            self._warning = warning
            self._redraw()

    def _redraw(self) -> None:
        if not self.isVisible():
            return
        answer, question = self.hidden is Hidden.NOTHING, self.hidden is not Hidden.EVERYTHING
        course, live = self._course, self._model.live
        step = course.step or self._model.step
        self.title.setText(heading(step, self.hidden))
        self.explanation.setText(
            step.explanation if answer and self._model.page.is_calculator else ""
        )
        self._controls.redraw(answer, course)
        playing = f"▶ {tr(MODE_TITLES[self._player.mode])}" if self._player.mode else ""
        marks = (
            tr("{playing} (target)", playing=playing)
            if playing and self._player.plays_target
            else playing,
            (tr("● Recording") if self._listener.recording else tr("● Listening"))
            if self._listener.on
            else "",
            f"{course.index + 1} / {len(course.lesson.steps)}" if course.step else "",
        )
        self.marks.setText("   ".join(filter(None, marks)))
        problem = self.inputs.refusal or self._warning or self._listener.notice
        self.problem.setText(problem)
        self.settings.setText(settings_words(self._model.state))
        steps = tr("← → step") if course.is_open else tr("↑ ↓ nudge")
        steps = tr("← → note") if self._model.page is self._model.review else steps
        self.keys.setText(tr("Space play · H reveal or hide · {steps} · Esc leave", steps=steps))
        reviewing = self._model.page is self._model.review
        self.show_take(self._take, reviewing and answer)
        self.answer = ""
        if reviewing:
            self._show_review(answer)
        elif not self._model.page.is_calculator:
            self._show_tuner(answer)
        else:
            self._show_result(answer, question, step.asks)

        deviation = self._model.deviation if answer else None
        self.dial.show_reading(
            deviation, float(self._model.state.zone_cents), live is None, self._context.scale_cents
        )
        self.verdict.setText(deviation.headline if deviation else "")
        self.verdict.set_tone(tone(deviation))
        self.against.setText(tr("against {target}", target=deviation.against) if deviation else "")
        for each in (
            self.result,
            self.working,
            self.rate,
            self.beats,
            self.dial,
            self.verdict,
            self.against,
        ):
            each.setEnabled(not self.inputs.refusal and not self._model.faded)
        self.arrange()

    def _show_result(self, answer: bool, question: bool, asks: Asks) -> None:
        state, tab, decimals = self._model.shown, self._model.tab, self._context.decimals
        shown = questions.answer(state, tab, asks, decimals)
        beats = find_beats(state.first_hertz, state.second_hertz) if answer else None
        if self.explanation.text() or asks not in (Asks.NOTHING, Asks.BEATS):
            beats = None
        hertz = (display.hertz(each, decimals) for each in (state.first_hertz, state.second_hertz))
        given = question and (answer or self._model.page.asks_in_hertz)
        self.inputs.setVisible(question)
        self.hertz.setText(" → ".join(hertz) if given else "")
        if not answer and asks in PROMPTS and self.title.text() != tr(PROMPTS[asks]):
            self.hertz.setText(tr(PROMPTS[asks]))
        self.answer = shown.result
        self.result.setText(shown.result if answer else "?")
        self.working.setText(shown.working if answer else "")
        self.beats.show_beats(beats, float(state.interval.ratio))
        rate = tr("Beats: {rate}", rate=beat_rate(beats, decimals))
        if beats and self.beats.seconds != 1:
            rate = tr(
                "Beats: {rate}/s ({seconds} s shown)",
                rate=beat_figure(beats, decimals),
                seconds=display.short(self.beats.seconds, 2),
            )
        said = asks is Asks.BEATS and self.beats.seconds == 1
        self.rate.setText(rate if beats and not said else "")
        self.beats.setVisible(beats is not None)
        self.trace.hide()
        self.strobe.hide()

    def _show_review(self, answer: bool) -> None:
        self.title.setText(self._take.title if self._take else "")
        self.result.setText("" if answer else "?")
        for each in (self.hertz, self.rate, self.working):
            each.setText("")
        for widget in (self.inputs, self.beats, self.trace, self.strobe):
            widget.hide()

    def _show_tuner(self, answer: bool) -> None:
        live, deviation = self._model.live, self._model.deviation
        note, figures = "", tr("Play a note") if self._listener.on else tr("Press L to listen")
        remark = ""
        if live and deviation and deviation.nearest:
            note, figures = (
                heard_name(self._model.state, live, deviation),
                tuner_figures(live, deviation),
            )
            remark = heard_remark(self._model.state, live, deviation)
        self.result.setText(note if answer else "?")
        self.working.setText(figures if answer else "")
        strobing = self._context.preferences.now.strobe
        self.trace.setVisible(answer and not strobing)
        self.strobe.setVisible(answer and strobing)
        self.hertz.setText(remark if answer else "")
        self.rate.setText("")
        for widget in (self.inputs, self.beats):
            widget.hide()
