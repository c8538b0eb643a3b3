"""The Tuner in the presentation."""

from typing import TYPE_CHECKING

from ...core.live import heard_name, heard_remark, tuner_figures
from ...language import tr
from ..view import Slide

if TYPE_CHECKING:
    from ..classroom.stage import Stage


def tuner_slide(stage: "Stage") -> Slide:
    model = stage.context.model
    if not stage.revealed:
        return Slide({stage.result: "?"})
    note, remark = "", ""
    figures = tr("Play a note") if stage.listener.on else tr("Press L to listen")
    if model.live and model.deviation:
        note = heard_name(model.state, model.live, model.deviation)
        figures = tuner_figures(model.live, model.deviation)
        remark = heard_remark(model.state, model.live, model.deviation)
    picture = stage.strobe if stage.context.preferences.now.strobe else stage.trace
    return Slide(
        {stage.result: note, stage.working: figures, stage.hertz: remark},
        (picture,),
        {
            stage.result: (0.04, 0.1, 0.5, 0.38),
            stage.working: (0.04, 0.375, 0.48, 0.44),
            stage.hertz: (0.04, 0.44, 0.48, 0.49),
            picture: (0.04, 0.51, 0.47, 0.87),
        },
    )
