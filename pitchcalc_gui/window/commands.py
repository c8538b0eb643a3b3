"""The commands that belong to no feature, and work on whichever page is in view."""

from functools import cache, partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog

from pitchcalc_gui.core.report import as_text
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.saving import ask_open_path, ask_path, save

if TYPE_CHECKING:
    from .help.window import HelpWindow

_Key = QKeySequence.StandardKey


def add_commands(context: Context) -> None:
    context.actions.add("quit", tr("&Quit"), context.window.close, "Ctrl+Q")
    context.actions.add("open", tr("&Open…"), partial(_choose_file, context), _Key.Open)
    for add_group in (_add_editing, _add_results, _add_sound, _add_dialogs):
        add_group(context)


def _choose_file(context: Context) -> None:
    suffixes = " ".join(kind.suffixes for kind in context.file_kinds)
    kinds = tr("Scores, recordings, lessons, tunings and lists")
    if path := ask_open_path(context, context.window, tr("Open"), suffixes, kinds):
        context.file_wanted.emit(path)


def _add_editing(context: Context) -> None:
    add, model = partial(context.actions.add, presented=True), context.model

    def take_back() -> None:
        ready = (each for each in context.undoables if each.can_undo())
        other = next((each for each in ready if each.before_model or not model.can_undo), None)
        (other or model).undo()

    def follow() -> None:
        undo.setEnabled(model.can_undo or any(each.can_undo() for each in context.undoables))
        redo.setEnabled(model.can_redo)

    undo = add("undo", tr("&Undo"), take_back, _Key.Undo)
    redo = add("redo", tr("&Redo"), model.redo, _Key.Redo)
    keys = [*redo.shortcuts(), QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")]
    redo.setShortcuts(list(dict.fromkeys(keys)))
    add("swapPitches", tr("&Swap Pitches"), lambda: model.load(model.state.swapped()), "Ctrl+E")
    for signal in (model.changed, context.undoables_changed):
        signal.connect(follow)


def _add_results(context: Context) -> None:
    add, model = context.actions.add, context.model

    def copy() -> None:
        step = model.result
        text = as_text(step.state, step.tab, context.decimals, model.deviation)
        QApplication.clipboard().setText(text)
        context.said.emit(tr("Copied the result"))

    def follow() -> None:
        for each in commands:
            each.setEnabled(context.is_fresh and model.deviation is not None)

    commands = (
        add("calculate", tr("&Add to History"), context.calculated.emit, "Ctrl+Return"),
        add("copyResult", tr("&Copy Result"), copy, "Ctrl+Shift+C"),
        add("copyPicture", tr("Copy Gauge as &Picture"), partial(_copy_picture, context)),
        add("savePicture", tr("Save Gauge as &Picture…"), partial(_save_picture, context)),
    )
    for signal in (model.changed, model.heard, context.fresh):
        signal.connect(follow)


def _picture(context: Context) -> QImage:
    from pitchcalc_gui.workbench.gauge_picture import gauge_picture  # late, to keep the start quick

    return gauge_picture(context.model.result, context.model.deviation, context.decimals)


def _copy_picture(context: Context) -> None:
    QApplication.clipboard().setImage(_picture(context))
    context.said.emit(tr("Copied the gauge as a picture"))


def _save_picture(context: Context) -> None:
    from pitchcalc_gui.workbench.gauge_picture import png_bytes

    name = tr("PitchCalc gauge") + ".png"
    path = ask_path(context, context.window, tr("Save Picture"), name, tr("PNG picture"))
    save(context, path, lambda: png_bytes(_picture(context)))


def _add_sound(context: Context) -> None:
    playback, listener = context.playback, context.listener
    switch = partial(context.actions.add, presented=True, checkable=True)
    stop = context.actions.add("stop", tr("&Stop"), playback.stop, "Esc")
    listen = switch("listen", tr("&Listen"), listener.toggle, "Ctrl+L", stage_keys="L")
    hold = switch("hold", tr("&Hold the Reading"), listener.toggle_hold, "Ctrl+Shift+L")

    def follow() -> None:
        stop.setEnabled(playback.playing)
        listen.setChecked(listener.on)
        hold.setChecked(listener.held)
        hold.setEnabled(listener.on)

    for signal in (playback.changed, listener.changed):
        signal.connect(follow)
    follow()


def _add_dialogs(context: Context) -> None:
    def devices() -> QDialog:
        from .devices import DevicesWindow

        return DevicesWindow(context)

    def listening() -> QDialog:
        from .listening_options import ListeningOptions

        return ListeningOptions(context)

    @cache
    def help_window() -> "HelpWindow":
        from .help.window import HelpWindow

        return HelpWindow(context)

    def manual() -> None:
        context.actions.trigger("openHelp")
        help_window().turn_to_manual()

    def about() -> QDialog:
        from .help.about import AboutWindow

        return AboutWindow(context.window)

    context.add_dialog("openDevices", tr("&Devices…"), devices)
    context.add_dialog("openListening", tr("Listening &Options…"), listening)
    context.add_dialog("openHelp", tr("&Learn and Manual"), help_window, "F1")
    context.actions.add("openManual", tr("Manual"), manual, "Shift+F1")
    context.add_dialog("openAbout", tr("&About PitchCalc"), about)
