"""The command line, and starting the window."""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Sequence
from dataclasses import replace

from . import __version__
from .core.errors import InputError
from .core.parse import parse_pitch, parse_ratio
from .core.state import State, Tab


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pitchcalc",
        description="How far apart are two pitches, and is that in tune?",
        epilog="PITCHCALC_HOME, when set, is the folder for settings, History and logs.",
    )
    parser.add_argument(
        "values", nargs="*", metavar="PITCH", help="two pitches, such as 440 442 or C4 E4"
    )
    parser.add_argument("--ratio", help="open the Ratio tab with this ratio, such as 3:2")
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="check the installation; the exit code is 0 if it works",
    )
    parser.add_argument("--sound-process", help=argparse.SUPPRESS)  # see audio/link.py
    parser.add_argument("--version", action="version", version=f"PitchCalc {__version__}")
    return parser


def _asked(state: State, pitches: Sequence[str], ratio: str | None) -> State:
    """The calculation on the command line, with the user's settings."""
    if len(pitches) > (1 if ratio is not None else 2):
        raise InputError("Give at most two pitches, or one pitch and a ratio.")
    first, second = [*(parse_pitch(text, state.notation) for text in pitches), None, None][:2]
    interval = None if ratio is None else parse_ratio(ratio)
    return replace(
        state, first=first or state.first, second=interval or second or state.second_pitch
    )


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_intermixed_args(argv)
    # Before numpy loads: its idle threads would cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if options.sound_process:
        from .audio.worker import serve

        return serve(options.sound_process)
    gc.disable()  # starting makes much and frees little
    # Late, so that --help needs no display; and before pyqtgraph, which would prefer PyQt6.
    from PySide6.QtWidgets import QApplication

    from .errors import report_errors
    from .storage.home import home_folder
    from .ui.window import Window

    app = QApplication(sys.argv[:1])
    app.setApplicationName("PitchCalc")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("pitchcalc")
    app.setStyle("Fusion")
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    if options.self_test:
        from .selftest import self_test

        gc.enable()
        return self_test()

    home = home_folder()
    window = Window(home)
    report_errors(home, window.context.warned.emit)
    model = window.context.model
    if options.values or options.ratio is not None:
        tab = Tab.FREQUENCIES if options.ratio is None else Tab.RATIO
        try:
            model.load(_asked(model.state, options.values, options.ratio), tab)
        except InputError as error:
            parser.error(str(error))
        window.tabs.focus_first_field()
    window.show()
    gc.freeze()
    gc.enable()
    return app.exec()
