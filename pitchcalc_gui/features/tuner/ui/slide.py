"""The Tuner in the presentation: its strings or keys on the left, its verdict on the right."""

from functools import cached_property

from PySide6.QtWidgets import QWidget

from pitchcalc_gui.features.tuner.text import heard_words
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.stage.slide import Area, Scene, Slide
from pitchcalc_gui.workbench.widgets.picture import Picture

from .page import TunerPage
from .strings import StringsPicture
from .strobe import Strobe
from .trace import Trace

_AREAS = {
    "result": (0.55, 0.09, 0.95, 0.29),
    "dial": (0.53, 0.29, 0.97, 0.66),
    "lead": (0.5, 0.66, 0.99, 0.76),
    "against": (0.51, 0.82, 0.98, 0.92),
    "working": (0.04, 0.39, 0.48, 0.45),
    "hertz": (0.04, 0.45, 0.48, 0.5),
}


class TunerSlides:
    def __init__(self, context: Context, page: TunerPage) -> None:
        self._context, self._page = context, page
        self._trace, self._strobe = Trace(context, page.traced), Strobe(context)
        self._strings = StringsPicture(context, page.strings)

    @cached_property
    def _keys(self) -> Picture:
        from pitchcalc_gui.features.tuner.keyboard.ui.key_map import KeyMap

        return KeyMap(self._context, self._page.jobs)

    def slide(self, scene: Scene) -> Slide:
        if not scene.revealed:
            return Slide({"result": "?"})
        context, page, model = self._context, self._page, self._context.model
        deviation, lead = model.deviation, ""
        figures = page.idle_words(True)[0] if context.listener.on else tr("Press L to listen")
        remark = page.jobs.task.remark if page.has_keyboard else ""
        if model.live and deviation:
            figures, vibrato = heard_words(page.judging(model.state), model.live, deviation)
            lead, remark = page.plain_words(deviation), vibrato or remark
        motion = self._strobe if context.preferences.now.strobe else self._trace
        pictures: dict[QWidget, Area] = {motion: (0.04, 0.52, 0.47, 0.88)}
        if page.has_keyboard or model.state.tuner.strings.keys:
            pictures[self._keys if page.has_keyboard else self._strings] = (0.04, 0.13, 0.5, 0.36)
        note = page.large_note(model.state, deviation)
        verdict = (0.5, 0.76, 0.99, 0.82) if lead else (0.5, 0.67, 0.99, 0.78)
        texts = {"result": note, "working": figures, "hertz": remark, "lead": lead}
        return Slide(texts, pictures, _AREAS | {"verdict": verdict}, centres_result=True)
