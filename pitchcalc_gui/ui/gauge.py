"""The gauge with its verdict, and the choice of what it measures against."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ..core import display
from ..core.deviation import TARGET_TITLES, measure
from ..core.state import TAB_TARGETS, Target
from .context import Context
from .widgets.basic import button, column, label, restyle, row
from .widgets.dial import Dial, tone
from .widgets.fit_label import FitLabel


class Gauge(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._model = context.model
        self.dial = Dial()
        self.dial.setObjectName("gauge")
        self.dial.setMinimumSize(260, 120)
        self.verdict = FitLabel(34, name="verdict", bold=True, centred=True)
        self.against = label(role="summary", name="against", wrap=True)
        self.against.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.against.setFixedHeight(38)
        self.setLayout(column((self.dial, 1), self.verdict, self.against, spacing=2))
        context.redraw.connect(self._redraw)
        self._redraw()

    def _redraw(self) -> None:
        state = self._model.state
        deviation = measure(state, self._model.tab)
        self.dial.show_reading(deviation, float(state.zone_cents))
        self.verdict.setText(deviation.headline)
        restyle(self.verdict, "tone", tone(deviation))
        beyond = "off the scale" if deviation.off_scale else ""
        zone = f"in tune is ±{display.entered(state.zone_cents)} ¢".replace(
            " ", "\N{NO-BREAK SPACE}"
        )
        self.against.setText(f"against {deviation.against} · {beyond or zone}")


class TargetChooser(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._model = context.model
        order = (Target.FIRST, Target.GOAL, Target.EQUAL, Target.NOTE, Target.PURE)
        self._buttons = {t: button(TARGET_TITLES[t], partial(self._choose, t)) for t in order}
        for target, each in self._buttons.items():
            each.setCheckable(True)
            each.setObjectName(f"target{target.title()}")
        choices = row(*self._buttons.values(), spacing=6)
        self.setLayout(column(label("Measure against", "caption"), choices, spacing=4))
        context.redraw.connect(self._redraw)
        self._redraw()

    def cycle(self) -> None:
        offered = TAB_TARGETS[self._model.tab]
        index = offered.index(self._model.state.target(self._model.tab))
        self._choose(offered[(index + 1) % len(offered)])

    def _choose(self, target: Target) -> None:
        self._model.set(self._model.state.with_target(self._model.tab, target))

    def _redraw(self) -> None:
        tab = self._model.tab
        for target, each in self._buttons.items():
            each.setVisible(target in TAB_TARGETS[tab])
            each.setChecked(target is self._model.state.target(tab))
