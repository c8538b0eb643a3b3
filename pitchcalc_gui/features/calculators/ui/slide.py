"""A calculator in the presentation."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ....core import display
from ....core.beats import Beats, beat_figure, beat_rate, find_beats
from ....core.questions import PROMPTS, answer, heading
from ....core.state import Asks, Hidden
from ....language import tr
from ....workbench.stage.slide import Slide
from ....workbench.stage.view import StageView


def calculation_slide(stage: StageView) -> Slide:
    model, decimals, step = stage.context.model, stage.context.decimals, stage.step
    state, asks = model.shown, step.asks
    inputs = () if stage.hidden is Hidden.EVERYTHING else (stage.inputs,)
    right = answer(state, model.tab, asks, decimals)
    stage.answer = right.result
    stage.inputs.pose(Asks.NOTHING if stage.revealed else asks)
    hertz = " → ".join(display.hertz(h, decimals) for h in (state.first_hertz, state.second_hertz))

    def nudge(event: QKeyEvent) -> bool:
        arrow = event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        if taken := bool(arrow and inputs and not stage.in_lesson):
            stage.inputs.fields[model.page.nudged_input].keyPressEvent(event)
        return taken

    if not stage.revealed:
        given = hertz if inputs and model.page.asks_in_hertz else ""
        if asks in PROMPTS and heading(step, stage.hidden) != tr(PROMPTS[asks]):
            given = tr(PROMPTS[asks])
        return Slide({stage.result: "?", stage.hertz: given}, inputs, take_key=nudge)
    beats = find_beats(state.first_hertz, state.second_hertz)
    if step.explanation or asks not in (Asks.NOTHING, Asks.BEATS):
        beats = None
    stage.beats.show_beats(beats, float(state.interval.ratio))
    texts = {
        stage.hertz: hertz,
        stage.result: right.result,
        stage.working: right.working,
        stage.rate: _rate_words(beats, stage.beats.seconds, asks, decimals) if beats else "",
        stage.explanation: step.explanation,
    }
    return Slide(texts, (*inputs, stage.beats) if beats else inputs, take_key=nudge)


def _rate_words(beats: Beats, shown_seconds: float, asks: Asks, decimals: int) -> str:
    if shown_seconds != 1:
        rate, seconds = beat_figure(beats, decimals), display.short(shown_seconds, 2)
        return tr("Beats: {rate}/s ({seconds} s shown)", rate=rate, seconds=seconds)
    return "" if asks is Asks.BEATS else tr("Beats: {rate}", rate=beat_rate(beats, decimals))
