"""The command line, and starting the window."""

import argparse
import gc
import os
import re
import signal
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from . import __version__
from .audio import SOUND_FLAG
from .core.errors import InputError
from .core.parse import parse_pitch, parse_ratio
from .core.state import State, Tab
from .errors import report_errors
from .storage.home import home_folder


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pitchcalc",
        description="How far apart are two pitches, and is that in tune?",
        epilog="PITCHCALC_HOME, when set, is the folder for settings, History and logs.",
    )
    parser.add_argument(
        "values",
        nargs="*",
        metavar="PITCH|FILE",
        help="two pitches, such as 440 442 or C4 E4; or a lesson or a .scl file",
    )
    parser.add_argument("--ratio", help="open the Ratio tab with this ratio, such as 3:2")
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="check the installation; the exit code is 0 if it works",
    )
    parser.add_argument("--present", action="store_true", help="start in presentation mode")
    parser.add_argument(SOUND_FLAG, help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"PitchCalc {__version__}")
    return parser


def _is_file(text: str) -> bool:
    """No pitch has a folder in it, or ends like a file's name."""
    return bool(re.search(r"[/\\]|\.[a-z]{3,}$", text, re.IGNORECASE))


def _asked(state: State, pitches: Sequence[str], ratio: str | None) -> State:
    """The calculation on the command line, with the user's settings."""
    if len(pitches) > (1 if ratio is not None else 2):
        raise InputError("Give at most two pitches, or one pitch and a ratio.")
    first, second = [*(parse_pitch(text, state.notation) for text in pitches), None, None][:2]
    interval = None if ratio is None else parse_ratio(ratio)
    return replace(
        state, first=first or state.first, second=interval or second or state.second_pitch
    )


def _use_utf8() -> None:
    """Qt takes every file name as UTF-8, whatever the locale. Start again with Python agreeing."""
    if sys.getfilesystemencoding() != "utf-8" and not getattr(sys, "frozen", False):
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def main(argv: Sequence[str] | None = None) -> int:
    _use_utf8()
    parser = _parser()
    options = parser.parse_intermixed_args(argv)
    # Before numpy loads: its idle threads would cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if options.sound_process:
        from .audio.worker import serve

        return serve(options.sound_process)
    gc.disable()  # starting makes much and frees little
    # Late, so that --help is quick; and PySide6 before pyqtgraph, which would prefer PyQt6.
    from .ui.application import Application

    app = Application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    if options.self_test:
        from .selftest import self_test

        gc.enable()
        return self_test()

    home = home_folder()
    report_errors(home, app.report)
    try:
        from .ui.window import Window

        window = Window(home)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    app.show_problem = window.context.warned.emit
    model = window.context.model
    files = [text for text in options.values if _is_file(text)]
    pitches = [text for text in options.values if text not in files]
    if pitches or options.ratio is not None:
        tab = Tab.FREQUENCIES if options.ratio is None else Tab.RATIO
        try:
            model.load(_asked(model.state, pitches, options.ratio), tab)
        except InputError as error:
            parser.error(str(error))
        window.tabs.focus_first_field()
    window.show()
    app.file_opened.connect(window.open_file)
    for name in files:
        window.open_file(Path(name))
    if options.present:
        window.presenter.start()
    gc.freeze()
    gc.enable()
    return app.exec()
