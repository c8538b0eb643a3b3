"""Starts the window with what the command line asked for."""

import argparse
import gc
import signal
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from .cli.options import is_file
from .core.errors import InputError
from .core.parse import parse_pitch, parse_ratio
from .core.state import State, Tab
from .errors import report_errors
from .language import tr
from .storage.home import home_folder
from .window.application import Application  # before pyqtgraph, which would prefer PyQt6

if TYPE_CHECKING:
    from .window.main_window import MainWindow

_WAIT_MS = 300


def launch(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int:
    app = Application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if options.self_test:
        from .selftest import self_test

        gc.enable()
        return self_test()

    home = home_folder()
    report_errors(home, app.report)
    try:
        from .window.main_window import MainWindow

        window = MainWindow(home)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    _adopt(app, window, home)
    model = window.context.model
    files = [text for text in options.values if is_file(text)]
    pitches = [text for text in options.values if text not in files]
    if pitches or options.ratio is not None:
        tab = Tab.FREQUENCIES if options.ratio is None else Tab.RATIO
        try:
            model.load(_asked(model.state, pitches, options.ratio), tab)
        except InputError as error:
            parser.error(str(error))
        window.tabs.focus_page()
    window.show()
    gc.freeze()
    gc.enable()
    for name in files:
        window.open_file(Path(name))
    if options.present:
        window.presenter.start()
    return app.exec()


def _adopt(app: Application, window: "MainWindow", home: Path) -> None:
    """Make it the app's window, until another language needs a new one."""

    def reopen() -> None:
        context = window.context
        if any(each.is_busy() for each in context.carried.values()):
            context.said.emit(tr("The language changes when this recording is done."))
            QTimer.singleShot(_WAIT_MS, window, reopen)
            return
        app.setQuitOnLastWindowClosed(False)
        listening, tab = context.listener.on, context.model.page.tab_name
        saved = {name: each.save() for name, each in context.carried.items()}
        window.close()
        fresh = type(window)(home)
        _adopt(app, fresh, home)
        fresh.show()
        fresh.context.model.carry_on(context.model)
        for name, value in saved.items():
            if value is not None:
                fresh.context.carried[name].restore(value)
        fresh.context.model.show_tab(tab)
        if preferences.now.language != first.language:
            fresh.names_offer.ask()
        if listening:
            fresh.context.listener.start()
        window.deleteLater()
        app.setQuitOnLastWindowClosed(True)

    def follow_language() -> None:
        if (choice := (preferences.now.language, preferences.now.octaves)) not in handled:
            handled[:] = [choice]
            QTimer.singleShot(0, window, reopen)

    preferences = window.context.preferences
    first = preferences.now
    handled = [(first.language, first.octaves)]
    preferences.changed.connect(follow_language)
    app.window, app.show_problem = window, window.context.warn
    app.file_opened.connect(window.open_file)


def _asked(state: State, pitches: Sequence[str], ratio: str | None) -> State:
    """The calculation on the command line, with the user's settings."""
    if len(pitches) > (1 if ratio is not None else 2):
        raise InputError("Give at most two pitches, or one pitch and a ratio.")
    first, second = [*(parse_pitch(text, state.notation) for text in pitches), None, None][:2]
    interval = None if ratio is None else parse_ratio(ratio)
    return replace(
        state, first=first or state.first, second=interval or second or state.second_pitch
    )
