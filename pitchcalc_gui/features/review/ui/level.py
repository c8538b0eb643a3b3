"""The take's level, in the status strip."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton

from pitchcalc_gui.core.levels import LEVELS, level_words
from pitchcalc_gui.features.review.ui.own_settings import change_for_player
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import menu_button

from .session import ReviewSession


def level_button(context: Context, session: ReviewSession) -> QPushButton:
    def choose(level: str) -> None:
        if not session.player:
            context.preferences.set(level=level)  # for the next take, and for ear training
        change_for_player(session, level=level)

    def fill(menu: QMenu) -> None:
        for level in LEVELS:
            words = level_words(level, context.model.state)
            item = menu.addAction(words, partial(choose, level))
            item.setCheckable(True)
            item.setChecked(level == session.setup.level)

    def redraw() -> None:
        made.setText(f"{level_words(session.setup.level, context.model.state)} ▾")

    made = menu_button(tr("Player's level"), "levelButton", fill, "flat")
    made.setToolTip(tr("How close a note of this take must be, to count as in tune"))
    session.changed.connect(redraw)
    redraw()
    return made
