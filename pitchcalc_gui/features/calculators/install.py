"""Adds the three calculators."""

from PySide6.QtWidgets import QWidget

from pitchcalc_gui.core.state import TAB_TITLES
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context

from .ui.bend import BendTab
from .ui.capture import Capture
from .ui.frequencies import FrequenciesTab
from .ui.pages import BendPage, CalculatorPage, FrequenciesPage, RatioPage
from .ui.ratio import RatioTab
from .ui.sound_panel import SoundPanel, add_play_commands


def install(context: Context) -> None:
    add_play_commands(context)
    capture = Capture(context)
    sounds = SoundPanel(context)
    bend = BendPage(context, capture)
    tabs: tuple[tuple[CalculatorPage, QWidget], ...] = (
        (FrequenciesPage(context, capture), FrequenciesTab(context)),
        (RatioPage(context, capture), RatioTab(context)),
        (bend, BendTab(context, bend)),
    )
    for page, widget in tabs:
        page.widget, page.controls = widget, sounds
        context.add_tab(page, tr(TAB_TITLES[page.tab]))
