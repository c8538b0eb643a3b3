"""The tabs, kept in step with the model, and the commands that act on the current one."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QTabWidget

from ...core.report import as_text
from ...core.state import TAB_TITLES, Tab
from ..context import Context
from ..listener import Listener
from ..widgets.basic import action
from .bend import BendTab
from .calculator import Calculator
from .frequencies import FrequenciesTab
from .ratio import RatioTab
from .tuner import TunerTab


class Tabs(QTabWidget):
    calculated = Signal()

    def __init__(self, context: Context, listener: Listener, hold: QAction) -> None:
        super().__init__()
        self.setObjectName("tabs")
        self.tabBar().setAccessibleName("Calculators")
        self._context = context
        self._model = context.model
        self.calculate = action(
            self, "&Add to History", self.calculated.emit, "Ctrl+Return", name="calculate"
        )
        self.copy = action(self, "&Copy Result", self._copy, "Ctrl+Shift+C", name="copyResult")
        for kind in (FrequenciesTab, RatioTab, BendTab):
            page = kind(context, self.calculate, self.copy)
            page.stale_changed.connect(self._redraw)
            self.addTab(page, TAB_TITLES[page.tab])
        self.addTab(TunerTab(context, listener, hold), TAB_TITLES[Tab.TUNER])
        self._redraw()
        self._model.heard.connect(self._redraw)
        self.currentChanged.connect(self._choose)
        context.redraw.connect(self._redraw)

    def focus_first_field(self) -> None:
        if isinstance(page := self.currentWidget(), Calculator):
            page.fields[0].setFocus()
            page.fields[0].selectAll()

    def open(self, tab: Tab) -> None:
        self._model.show_tab(tab)
        self.focus_first_field()

    def _choose(self, index: int) -> None:
        self._model.show_tab(list(Tab)[index])

    def _redraw(self) -> None:
        self.setCurrentIndex(list(Tab).index(self._model.tab))
        page = self.currentWidget()
        fresh = not (isinstance(page, Calculator) and page.stale)
        for each in (self.calculate, self.copy):
            each.setEnabled(
                fresh and (isinstance(page, Calculator) or self._model.live is not None)
            )
        self._context.set_fresh(fresh)

    def _copy(self) -> None:
        step = self._model.result
        text = as_text(step.state, step.tab, self._context.decimals, self._model.deviation)
        QApplication.clipboard().setText(text)
        self._context.said.emit("Copied the result")
