"""The Tuner's commands."""

from functools import cache, partial

from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.dialog import Dialog

from .page import TunerPage


def add_tuner_commands(context: Context, page: TunerPage) -> None:
    @cache
    def saddles() -> Dialog:
        from .saddle import SaddleWindow  # late, to keep the start quick

        return SaddleWindow(context, page)

    @cache
    def own_strings() -> Dialog:
        from .string_sets import StringSetsWindow

        return StringSetsWindow(context, context.window)

    context.actions.add(
        "editStrings", tr("Make or edit a set…"), lambda: own_strings().show_over_page()
    )
    context.actions.add(
        "setTemperament", tr("Set It by Its &Beats"), lambda: page.jobs.set_by_beats()
    )
    preferences, playback = context.preferences, context.playback
    context.actions.add("setSaddles", tr("Set the Sa&ddles…"), lambda: saddles().show_over_page())
    switch = partial(context.actions.add, checkable=True)
    strobe = switch(
        "showStrobe",
        tr("Stro&be"),
        lambda: preferences.set(strobe=not preferences.now.strobe),
        "Ctrl+Shift+B",
        stage_keys="S",
    )
    strobe.setChecked(preferences.now.strobe)
    preferences.changed.connect(lambda: strobe.setChecked(preferences.now.strobe))
    drone = switch("drone", tr("D&rone"), playback.toggle_drone, "Ctrl+Shift+D", stage_keys="D")
    playback.changed.connect(lambda: drone.setChecked(playback.droning))
