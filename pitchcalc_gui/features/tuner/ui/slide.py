"""The Tuner in the presentation."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ....language import tr
from ....workbench.stage.slide import Box, Slide
from ....workbench.verdict_text import note_words, plain_words, waiting_note

if TYPE_CHECKING:  # the presentation loads on first use
    from ....workbench.stage.view import StageView


def tuner_slide(stage: "StageView") -> Slide:
    model = stage.context.model
    if not stage.revealed:
        return Slide({stage.result: "?"})
    deviation, lead = model.deviation, ""
    note, remark = waiting_note(model.state), ""
    figures = tr("Play a note") if stage.listener.on else tr("Press L to listen")
    if model.live and deviation:
        note, figures, remark = note_words(model.state, model.live, deviation)
        lead = plain_words(deviation)
    picture = stage.strobe if stage.context.preferences.now.strobe else stage.trace
    places: dict[QWidget, Box] = {
        stage.result: (0.04, 0.1, 0.5, 0.38),
        stage.working: (0.04, 0.375, 0.48, 0.44),
        stage.hertz: (0.04, 0.44, 0.48, 0.49),
        picture: (0.04, 0.51, 0.47, 0.87),
        stage.dial: (0.51, 0.13, 0.99, 0.62),
        stage.lead: (0.5, 0.63, 0.99, 0.74),
        stage.verdict: (0.5, 0.74, 0.99, 0.8) if lead else (0.5, 0.63, 0.99, 0.74),
        stage.against: (0.51, 0.805, 0.98, 0.9),
    }
    texts: dict[QWidget, str] = {
        stage.result: note,
        stage.working: figures,
        stage.hertz: remark,
        stage.lead: lead,
    }
    return Slide(texts, (picture,), places)
