"""Adds the Tuner."""

from ...core.state import TAB_TITLES
from ...language import tr
from ...workbench.context import Context
from .ui.commands import add_tuner_commands
from .ui.page import TunerPage
from .ui.sounds import TunerSounds
from .ui.tab import TunerTab


def install(context: Context) -> None:
    page = TunerPage(context)
    add_tuner_commands(context, page)
    page.widget, page.controls = TunerTab(context, page), TunerSounds(context)
    context.add_tab(page, tr(TAB_TITLES[page.tab]))
