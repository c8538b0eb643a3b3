"""Two heard notes in the presentation."""

from pitchcalc_gui.core import display
from pitchcalc_gui.core.pair_aim import PairAim
from pitchcalc_gui.core.pair_text import beats_words
from pitchcalc_gui.core.report import result_words
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.model import Model
from pitchcalc_gui.workbench.stage.slide import Slide
from pitchcalc_gui.workbench.widgets.heard_beats import Swell

_AREAS = {
    "hertz": (0.04, 0.15, 0.5, 0.22),
    "result": (0.04, 0.22, 0.5, 0.42),
    "rate": (0.04, 0.44, 0.5, 0.52),
    "working": (0.04, 0.52, 0.5, 0.58),
    "dial": (0.51, 0.13, 0.99, 0.62),
    "lead": (0.5, 0.63, 0.99, 0.74),
    "against": (0.51, 0.805, 0.98, 0.9),
}


def pair_slide(title: str, lead: str, aim: PairAim | None, model: Model, swell: Swell) -> Slide:
    texts, together = {"title": title, "lead": lead}, model.live.together if model.live else None
    swell.show_swell(together.swell if together else ())
    if aim and together:
        heard, wanted = beats_words(aim, together)
        notes = zip(aim.notes, aim.hertz, strict=True)
        texts |= {
            "hertz": "  →  ".join(f"{n.name} {display.hertz(hertz, 2)}" for n, hertz in notes),
            "result": result_words(model.shown, model.tab, 1),
            "rate": tr("Beats: {rate}", rate=heard),
            "working": tr("Wanted: {rate}", rate=wanted),
        }
    areas = _AREAS | {"verdict": (0.5, 0.74, 0.99, 0.8) if lead else (0.5, 0.63, 0.99, 0.74)}
    return Slide(texts, {swell: (0.04, 0.61, 0.48, 0.88)}, areas)
