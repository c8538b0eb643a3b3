"""The Tuner in the presentation."""

from ....language import tr
from ....workbench.context import Context
from ....workbench.stage.slide import Scene, Slide, gauge_areas
from ....workbench.verdict_text import plain_words
from ....workbench.widgets.picture import Picture
from ..text import note_words, waiting_note

_AREAS = {
    "result": (0.04, 0.1, 0.5, 0.38),
    "working": (0.04, 0.375, 0.48, 0.44),
    "hertz": (0.04, 0.44, 0.48, 0.49),
}


def tuner_slide(context: Context, scene: Scene, picture: Picture) -> Slide:
    if not scene.revealed:
        return Slide({"result": "?"})
    model, lead = context.model, ""
    note, remark = waiting_note(model.state), ""
    figures = tr("Play a note") if context.listener.on else tr("Press L to listen")
    if model.live and (deviation := model.deviation):
        note, figures, remark = note_words(model.state, model.live, deviation)
        lead = plain_words(deviation)
    texts = {"result": note, "working": figures, "hertz": remark, "lead": lead}
    areas = _AREAS | gauge_areas(has_lead=bool(lead))
    return Slide(texts, {picture: (0.04, 0.51, 0.47, 0.87)}, areas)
