"""The tabs, kept in step with the model, and a command for each."""

from functools import partial

from PySide6.QtWidgets import QTabWidget, QWidget

from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.page import TabEntry
from pitchcalc_gui.workbench.widgets.basic import with_shortcut
from pitchcalc_gui.workbench.widgets.lazy import LazyWidget


class Tabs(QTabWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setObjectName("tabs")
        self.tabBar().setAccessibleName(tr("Calculators"))
        self.setUsesScrollButtons(False)
        self._model = context.model
        self._names = list(context.model.tabs)
        for number, (name, entry) in enumerate(context.model.tabs.items(), 1):
            widget = partial(_widget_of, entry)
            self.addTab(LazyWidget(widget) if entry.lazy else widget(), entry.title)
            command = context.actions.add(
                f"tab{number}",
                entry.title,
                partial(self.open, name),
                f"Ctrl+{number}",
                presented=True,
            )
            self.setTabToolTip(number - 1, with_shortcut(entry.title, command))
        self.currentChanged.connect(lambda index: self._model.show_tab(self._names[index]))
        context.model.changed.connect(self._follow_model)

    def open(self, name: str) -> None:
        self._model.show_tab(name)
        self.focus_page()

    def focus_page(self) -> None:
        self._model.tabs[self._model.page.tab_name].page.focus()

    def _follow_model(self) -> None:
        self.setCurrentIndex(self._names.index(self._model.page.tab_name))


def _widget_of(entry: TabEntry) -> QWidget:
    return entry.page.widget or QWidget()
