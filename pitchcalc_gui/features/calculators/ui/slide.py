"""A calculator in the presentation."""

from PySide6.QtWidgets import QWidget

from pitchcalc_gui.core import display
from pitchcalc_gui.core.beats import Beats, beat_figure, beat_rate, find_beats
from pitchcalc_gui.core.questions import PROMPTS, answer, heading
from pitchcalc_gui.core.state import Asks, Hidden, Tab
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.stage.slide import Scene, Slide

from .beat_picture import BeatPicture


def calculation_slide(context: Context, scene: Scene, picture: BeatPicture) -> Slide:
    model, decimals, step = context.model, context.decimals, scene.step
    state, asks, inputs = model.shown, step.asks, scene.hidden is not Hidden.EVERYTHING
    right = answer(state, model.tab, asks, decimals)
    hertz = " → ".join(display.hertz(h, decimals) for h in (state.first_hertz, state.second_hertz))
    if not scene.revealed:
        # Anywhere but on the first calculator, the two frequencies would give the answer away.
        given = hertz if inputs and model.tab is Tab.FREQUENCIES else ""
        if asks in PROMPTS and heading(step, scene.hidden) != tr(PROMPTS[asks]):
            given = tr(PROMPTS[asks])
        return Slide({"result": "?", "hertz": given}, shows_inputs=inputs, answer=right.result)
    beats = find_beats(state.first_hertz, state.second_hertz)
    if step.explanation or asks not in (Asks.NOTHING, Asks.BEATS):
        beats = None
    picture.show_beats(beats, float(state.interval.ratio))
    texts = {
        "hertz": hertz,
        "result": right.result,
        "working": right.working,
        "rate": _rate_words(beats, picture.seconds, asks, decimals) if beats else "",
        "explanation": step.explanation,
    }
    pictures: dict[QWidget, str] = {picture: "picture"} if beats else {}
    return Slide(texts, pictures, shows_inputs=inputs, answer=right.result)


def _rate_words(beats: Beats, shown_seconds: float, asks: Asks, decimals: int) -> str:
    if shown_seconds != 1:
        rate, seconds = beat_figure(beats, decimals), display.short(shown_seconds, 2)
        return tr("Beats: {rate}/s ({seconds} s shown)", rate=rate, seconds=seconds)
    return "" if asks is Asks.BEATS else tr("Beats: {rate}", rate=beat_rate(beats, decimals))
