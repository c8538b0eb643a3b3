"""The beats that are heard, beside those that are wanted, and their real swell."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from ....language import tr, tr_later
from ....workbench.context import Context
from ....workbench.widgets.basic import column, frame, label, menu_button, retitle, row
from ....workbench.widgets.fit_label import FitLabel
from ..aim import Mover
from ..text import beats_words, step_beats, swell_words, wants_words
from .page import PairPage
from .swell import Swell

_MOVERS = {
    Mover.EITHER: tr_later("Move the note that is further off"),
    Mover.LOWER: tr_later("Move the lower note"),
    Mover.UPPER: tr_later("Move the upper note"),
}


class HeardBeats(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._model = context.model
        self._heard = FitLabel(21, name="beatsHeard", bold=True)
        self._wanted = FitLabel(21, name="beatsWanted", bold=True, tone="muted")
        self._wants = FitLabel(12, name="beatsWants", tone="muted")
        self._caption = FitLabel(12, name="swellCaption", tone="muted")
        self._mover = menu_button("", "moveNote", self._fill_movers, "flat")
        self._swell = Swell()
        self._swell.setObjectName("swell")
        rates = QGridLayout()
        rates.setVerticalSpacing(0)
        parts = (label(tr("Beats heard"), "caption"), self._wants, self._heard, self._wanted)
        for place, each in enumerate(parts):
            rates.addWidget(each, *divmod(place, 2))
            rates.setColumnStretch(place % 2, 1)
        caption = row((self._caption, 1), self._mover)
        self.setLayout(column(frame("rule"), rates, caption, (self._swell, 1), spacing=3))
        for signal in (context.redraw, context.model.heard):
            signal.connect(self._redraw)
        self._redraw()

    def _fill_movers(self, menu: QMenu) -> None:
        def choose(page: PairPage, mover: Mover) -> None:
            page.mover, page.blamed = mover, Mover.EITHER
            self._model.show_live(self._model.live)

        if isinstance(page := self._model.page, PairPage):
            for mover, title in _MOVERS.items():
                item = menu.addAction(tr(title), partial(choose, page, mover))
                item.setCheckable(True)
                item.setChecked(mover is page.mover)

    def _redraw(self) -> None:
        page, state, live = self._model.page, self._model.state, self._model.live
        if not isinstance(page, PairPage):
            return
        aim, together = page.aim(state, live), live.together if live else None
        heard, wanted = beats_words(aim, together) if aim and together else ("–", "–")
        if page.progress and not aim:
            wanted = step_beats(page.progress.step)
        self._heard.setText(heard)
        self._wanted.setText(wanted)
        self._wants.setText(wants_words(page.target(state), state))
        self._caption.setText(swell_words(aim, together) if aim and together else "")
        self._swell.show_swell(together.swell if together else ())
        self._mover.setVisible(not page.progress)
        lower = aim.moves_lower if aim else page.mover is Mover.LOWER
        retitle(self._mover, (tr("Move: lower") if lower else tr("Move: upper")) + " ▾")
