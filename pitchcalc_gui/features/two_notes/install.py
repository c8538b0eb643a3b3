"""Adds Two notes, which the first calculator shows in place of its typed pitches."""

from PySide6.QtWidgets import QWidget

from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.offers import TwoNotesOffer
from pitchcalc_gui.workbench.widgets.lazy import LazyWidget

from .ui.page import PairPage
from .ui.switch import TwoNotesSwitch


def install(context: Context) -> None:
    def beats() -> QWidget:
        from .ui.beats import PairBeats

        return PairBeats(context, page)

    page = PairPage(context.model)
    switch = TwoNotesSwitch(context, page)
    page.controls = LazyWidget(switch.make_buttons)
    context.offers.two_notes = TwoNotesOffer(page, switch.is_on, beats)
