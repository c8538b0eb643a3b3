"""Reads the command line, and decides what runs before any Qt is loaded."""

import os
import sys
from collections.abc import Sequence

from .cli.options import make_parser
from .quick_start import load_libraries


def _use_utf8() -> None:
    """Qt takes every file name as UTF-8, whatever the locale. Start again with Python agreeing."""
    if sys.getfilesystemencoding() != "utf-8" and not getattr(sys, "frozen", False):
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def _serve_reader(job: str) -> int:
    from .features.lists import workbook
    from .scores import opening
    from .storage.apart import serve

    return serve(opening.read_asked if job == "score" else workbook.read_asked)


def main(argv: Sequence[str] | None = None) -> int:
    _use_utf8()
    parser = make_parser()
    options = parser.parse_intermixed_args(argv)
    # Before numpy loads: its idle threads would cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if options.reader_process:
        return _serve_reader(options.reader_process)
    if options.sound_process:
        from .audio.devices.worker import serve

        return serve(options.sound_process)
    if options.against is not None and not options.analyse:
        parser.error("--against is for --analyse.")
    if (options.own_key or options.instrument is not None) and not options.analyse:
        parser.error("--own-key and --instrument are for --analyse.")
    if options.part is not None and options.against is None:
        parser.error("--part is for --against.")
    if (options.columns is not None or options.sheet is not None) and not options.print:
        parser.error("--columns and --sheet are for --print.")
    if options.print or options.analyse or options.drift or options.export:
        from .cli.run import run

        return run(parser, options)
    if options.format or options.a4 or options.tuning or options.map:
        parser.error("--format, --a4, --tuning and --map need a command such as --print.")
    load_libraries()
    from .launch import launch

    return launch(parser, options)
