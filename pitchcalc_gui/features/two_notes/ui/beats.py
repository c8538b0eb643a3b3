"""The beats of the two notes, and the choice of which to move."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from pitchcalc_gui.core.pair_aim import Mover
from pitchcalc_gui.core.pair_text import wants_words
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import column, menu_button, retitle
from pitchcalc_gui.workbench.widgets.heard_beats import HeardBeats

from .page import PairPage

_MOVERS = {
    Mover.EITHER: tr_later("Move the note that is further off"),
    Mover.LOWER: tr_later("Move the lower note"),
    Mover.UPPER: tr_later("Move the upper note"),
}


class PairBeats(QWidget):
    def __init__(self, context: Context, page: PairPage) -> None:
        super().__init__()
        self._model, self._page = context.model, page
        self._mover = menu_button("", "moveNote", self._fill_movers, "flat")
        self._beats = HeardBeats(self._mover)
        self.setLayout(column(self._beats))
        for signal in (context.redraw, context.model.heard):
            signal.connect(self._redraw)
        self._redraw()

    def _fill_movers(self, menu: QMenu) -> None:
        def choose(mover: Mover) -> None:
            self._page.mover, self._page.blamed = mover, Mover.EITHER
            self._model.show_live(self._model.live)

        for mover, title in _MOVERS.items():
            item = menu.addAction(tr(title), partial(choose, mover))
            item.setCheckable(True)
            item.setChecked(mover is self._page.mover)

    def _redraw(self) -> None:
        page, state, live = self._page, self._model.state, self._model.live
        if self._model.page is page:
            aim = page.aim(state, live)
            self._beats.show_beats(aim, live, wants_words(page.chosen, state))
            lower = aim.moves_lower if aim else page.mover is Mover.LOWER
            retitle(self._mover, (tr("Move: lower") if lower else tr("Move: upper")) + " ▾")
