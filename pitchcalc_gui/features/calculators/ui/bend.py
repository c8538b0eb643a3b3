"""Bend: a pitch pushed by some cents, on a string or over MIDI."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from pitchcalc_gui.core import display, entries
from pitchcalc_gui.core.deviation import measure
from pitchcalc_gui.core.interval import WIDEST_CENTS, ratio_to_cents, snap
from pitchcalc_gui.core.live import measure_live
from pitchcalc_gui.core.state import State, Tab, Target
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import button, column, frame, row
from pitchcalc_gui.workbench.widgets.fold import fold_button

from .bend_midi import BendMidi
from .bend_picture import BendPicture
from .calculator import Calculator
from .pages import BendPage

_PRESETS = {
    tr_later("Quarter tone"): 50,
    tr_later("Half step"): 100,
    tr_later("Full step"): 200,
    tr_later("Blues"): 300,
}


class BendTab(Calculator):
    def __init__(self, context: Context, page: BendPage) -> None:
        super().__init__(Tab.BEND, context)
        inputs = (entries.BEND_ORIGINAL, entries.BEND_BENT, entries.BEND_CENTS)
        pitches = row(*((self.field(entry).stack(), 1) for entry in inputs))
        self.replaced.append(self.fields[1])
        self._page = page
        self._presets = {}
        for name, cents in _PRESETS.items():
            tip = tr("Aim for a bend of {cents} ¢", cents=cents)
            preset = button(f"{tr(name)}\n{cents} ¢", partial(self._bend, cents), tip, "chip")
            preset.setAccessibleName(tr(name))
            preset.setCheckable(True)
            self._presets[cents] = preset
        self._goal = goal = self.field(entries.BEND_GOAL, "small")
        goal.caption.setText(tr("Goal, ¢"))
        goal.setFixedWidth(64)
        goal.hint.hide()  # the gauge already says how the goal was read
        goal.refusal_changed.connect(lambda: goal.hint.setVisible(bool(goal.refusal)))
        buttons = row(*self._presets.values(), None, goal.caption, goal, spacing=6)
        goals = frame("", column(buttons, goal.hint, spacing=3))
        self._picture = BendPicture()
        self._midi = BendMidi(context, self.field)
        fold = fold_button(context, "midi_details_shown", tr("MIDI"), "midiDetails")
        fold.setAccessibleName(tr("MIDI details"))
        self.dimmed += [self._picture, *self._midi.results]
        self.spare += [self.breakdown, self._picture, self._midi.messages]
        self._picture.setMinimumHeight(56)
        self.assemble(
            pitches,
            goals,
            self.result,
            self.breakdown,
            (self._picture, 1000),
            None,
            row(self.working_fold, fold, None),
            self.working,
            self._midi,
        )

    def unfold(self) -> None:
        super().unfold()
        shown = self.context.preferences.now.midi_details_shown
        self._midi.setVisible(shown)
        for field in self._midi.fields:
            if field.refusal and not shown:
                field.revert()  # hidden, it would dim the results for no visible reason

    def show_state(self, state: State) -> None:
        goal_cents = self._with_goal_in_use(self.model.state).goal_cents
        self._picture.show_bend(
            state,
            float(goal_cents),
            self._page.bends.attempts,
        )
        start = self.model.live and self.model.live.start_hertz
        played = (
            tr("● Live: {hertz} is used instead", hertz=display.hertz(start, 2)) if start else ""
        )
        self.fields[0].stand_aside(played)
        bent = tr("● Live: {hertz} is used instead", hertz=display.cents(state.cents, 2))
        self.fields[2].stand_aside(bent if self.model.live else "")
        self._goal.show_through(self._with_goal_in_use)
        for cents, preset in self._presets.items():
            preset.setChecked(cents == goal_cents)
        self._midi.redraw()

    def _with_goal_in_use(self, state: State) -> State:
        if state.target(Tab.BEND) is Target.GOAL:
            return state
        live = self.model.live
        aim = measure_live(state, Tab.BEND, live) if live else measure(state, Tab.BEND)
        cents = snap(ratio_to_cents(aim.target_hertz / self.model.shown.first_hertz))
        # A scale's nearest note may lie further than any goal.
        cents = float(min(max(cents, -WIDEST_CENTS), WIDEST_CENTS))
        return replace(state, goal_cents=Fraction(cents) if cents.is_integer() else cents)

    def _bend(self, cents: int) -> None:
        self.context.load(lambda: self.model.state.aimed_at(Fraction(cents)))
