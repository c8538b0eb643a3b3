"""Adds History, and its panel."""

from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context

from .database import History
from .ui.panel import HistoryPanel


def install(context: Context) -> None:
    history = History(context.home / "history.sqlite3", context.warn, context.solve)
    panel, panels = HistoryPanel(history, context), context.panels
    panel.setParent(context.window)
    panel.hide()

    def toggle() -> None:
        context.preferences.set(history_shown=switch.isChecked())
        panels.usual = switch if switch.isChecked() else None
        panels.toggle(switch)

    def start() -> None:
        panel.reload()
        if context.preferences.now.history_shown:
            panels.usual = switch
            panels.show(switch)

    switch = context.actions.add(
        "showHistory", tr("&History"), toggle, "Ctrl+Shift+H", checkable=True
    )
    panels.add(tr("History"), switch, lambda: panel)
    context.calculated.connect(panel.add_current)
    context.started.connect(start)
    context.activated.connect(panel.reload)
    context.closing.connect(history.flush)
