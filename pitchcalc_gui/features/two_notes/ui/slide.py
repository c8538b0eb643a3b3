"""Two heard notes in the presentation."""

from PySide6.QtWidgets import QWidget

from ....core import display
from ....core.report import result_words
from ....language import tr
from ....workbench.stage.slide import Box, Slide
from ....workbench.stage.view import StageView
from ..text import beats_words, step_words
from .beats import Swell
from .page import PairPage


def pair_slide(page: PairPage, stage: StageView) -> Slide:
    model = stage.context.model
    state, live, deviation = model.shown, model.live, model.deviation
    title = step_words(page.progress.step) if page.progress else tr("Two notes")
    if not stage.revealed:
        return Slide({stage.title: title, stage.result: "?"})
    if not (swell := stage.findChild(Swell)):
        (swell := Swell()).setParent(stage)
    lead = page.plain_words(deviation) if deviation else page.idle_words(True)[0]
    texts: dict[QWidget, str] = {stage.title: title, stage.lead: lead}
    aim, together = page.aim(model.state, live), live.together if live else None
    swell.show_swell(together.swell if together else ())
    if aim and together:
        heard, wanted = beats_words(aim, together)
        notes = zip(aim.notes, aim.hertz, strict=True)
        texts |= {
            stage.hertz: "  →  ".join(f"{n.name} {display.hertz(hertz, 2)}" for n, hertz in notes),
            stage.result: result_words(state, page.tab, 1),
            stage.rate: tr("Beats: {rate}", rate=heard),
            stage.working: tr("Wanted: {rate}", rate=wanted),
        }
    places: dict[QWidget, Box] = {
        stage.hertz: (0.04, 0.15, 0.5, 0.22),
        stage.result: (0.04, 0.22, 0.5, 0.42),
        stage.rate: (0.04, 0.44, 0.5, 0.52),
        stage.working: (0.04, 0.52, 0.5, 0.58),
        swell: (0.04, 0.61, 0.48, 0.88),
        stage.dial: (0.51, 0.13, 0.99, 0.62),
        stage.lead: (0.5, 0.63, 0.99, 0.74),
        stage.verdict: (0.5, 0.74, 0.99, 0.8) if lead else (0.5, 0.63, 0.99, 0.74),
        stage.against: (0.51, 0.805, 0.98, 0.9),
    }
    return Slide(texts, (swell,), places)
