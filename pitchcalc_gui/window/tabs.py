"""The tabs, kept in step with the model, and the commands that act on the current one."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QTabWidget, QWidget

from ..core.report import as_text
from ..core.state import Tab
from ..features.calculators.ui.bend import BendTab
from ..features.calculators.ui.calculator import Calculator
from ..features.calculators.ui.frequencies import FrequenciesTab
from ..features.calculators.ui.ratio import RatioTab
from ..features.tuner.ui.tab import TunerTab
from ..language import tr
from ..workbench.context import Context
from ..workbench.listener import Listener
from ..workbench.page import PAGES, Page
from ..workbench.playback import Playback


def _add_commands(context: Context, tabs: "Tabs") -> tuple[QAction, QAction]:
    def copy() -> None:
        step = context.model.result
        text = as_text(step.state, step.tab, context.decimals, context.model.deviation)
        QApplication.clipboard().setText(text)
        context.said.emit(tr("Copied the result"))

    return (
        context.actions.add(
            "calculate", tr("&Add to History"), tabs.calculated.emit, "Ctrl+Return"
        ),
        context.actions.add("copyResult", tr("&Copy Result"), copy, "Ctrl+Shift+C"),
    )


class Tabs(QTabWidget):
    calculated = Signal()

    def __init__(
        self, context: Context, listener: Listener, hold: QAction, playback: Playback
    ) -> None:
        super().__init__()
        self.setObjectName("tabs")
        self.tabBar().setAccessibleName(tr("Calculators"))
        self.setUsesScrollButtons(False)
        self._context = context
        self._model = context.model
        self.calculate, self.copy = _add_commands(context, self)
        for kind in (FrequenciesTab, RatioTab, BendTab):
            page = kind(context, self.calculate, self.copy)
            if isinstance(page, BendTab):
                page.listener = listener
            page.stale_changed.connect(self._redraw)
            self.addTab(page, PAGES[page.tab].title)
        self.addTab(TunerTab(context, listener, hold, playback), PAGES[Tab.TUNER].title)
        self._pages = list(PAGES.values())
        self._redraw()
        self._model.heard.connect(self._redraw)
        self.currentChanged.connect(self._choose)
        context.redraw.connect(self._redraw)

    def cover(self, card: QWidget, covered: bool) -> None:
        """While an answer is hidden, `card` stands in for whichever calculator is chosen."""
        current = self.currentWidget()
        if isinstance(current, Calculator):
            current.cover(card if covered else None)
        card.setVisible(covered and isinstance(current, Calculator))

    def add_page(self, page: Page, widget: QWidget) -> None:
        self._pages.append(page)
        self.addTab(widget, page.title)

    def focus_first_field(self) -> None:
        page = self.currentWidget()
        if isinstance(page, Calculator):
            page.fields[0].setFocus()
            page.fields[0].selectAll()
        elif page:
            page.setFocus()

    def open(self, tab: Tab) -> None:
        self._model.show_tab(tab)
        self.focus_first_field()

    def _choose(self, index: int) -> None:
        self._model.show_page(self._pages[index])

    def _redraw(self) -> None:
        if self._model.page.base in self._pages:
            self.setCurrentIndex(self._pages.index(self._model.page.base))
        page = self.currentWidget()
        fresh = not (isinstance(page, Calculator) and page.stale)
        typed = isinstance(page, Calculator) and not self._model.page.hears_pairs
        for each in (self.calculate, self.copy):
            each.setEnabled(fresh and (typed or self._model.deviation is not None))
        self._context.set_fresh(fresh)
