"""Adds the Tuner."""

from collections.abc import Callable
from functools import cache

from PySide6.QtWidgets import QWidget

from pitchcalc_gui.core.state import TAB_TITLES
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.stage.slide import Scene, Slide
from pitchcalc_gui.workbench.widgets.lazy import LazyWidget

from .ui.commands import add_tuner_commands
from .ui.page import TunerPage
from .ui.sounds import TunerSounds


def install(context: Context) -> None:
    def tab() -> QWidget:
        from .ui.tab import TunerTab

        return TunerTab(context, page)

    @cache
    def slides() -> Callable[[Scene], Slide]:
        from .ui.slide import TunerSlides

        return TunerSlides(context, page).slide

    page = TunerPage(context)
    add_tuner_commands(context, page)
    page.widget, page.controls = LazyWidget(tab), TunerSounds(context, page)
    page.make_slide = lambda scene: slides()(scene)
    context.add_tab(page, tr(TAB_TITLES[page.tab]))
