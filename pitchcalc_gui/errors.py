"""The log file, and what happens to an error that nothing else caught."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from .language import tr

_log = logging.getLogger("pitchcalc")


def report_errors(home: Path, show: Callable[[str], None]) -> None:
    """Qt swallows an exception in a slot; log it and tell the user instead."""
    path = home / "pitchcalc.log"
    logging.raiseExceptions = False  # a full disk must not turn one error into two
    with suppress(OSError):  # settings and History explain a read-only folder
        home.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=10**6, backupCount=1, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        _log.addHandler(handler)

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        _log.error("Unexpected error", exc_info=(kind, error, trace))
        cause = f"{kind.__name__}: {error}"
        show(
            tr("Something went wrong ({cause}). The details are in {path}.", cause=cause, path=path)
        )

    sys.excepthook = hook
