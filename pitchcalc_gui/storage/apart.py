"""Reads a file in a process of its own, so that no file can take the window down."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pitchcalc_gui import READER_FLAG, language
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.values import Json

_PATIENCE_SECONDS = 20
_MOST_BYTES = 2 << 30


def ask_apart(job: str, request: Json, too_slow: str) -> Json:
    """It waits, so the window calls it from a thread. Raises InputError."""
    module = [] if getattr(sys, "frozen", False) else ["-m", "pitchcalc_gui"]
    try:
        done = subprocess.run(
            [sys.executable, *module, READER_FLAG, job],
            input=json.dumps(request | {"language": language.current().code}).encode(),
            capture_output=True,
            timeout=_PATIENCE_SECONDS,
            cwd=Path(__file__).parents[2],  # where -m finds this very copy
            check=True,
        )
    except subprocess.TimeoutExpired as error:
        raise InputError(too_slow) from error
    except (subprocess.CalledProcessError, OSError) as error:
        raise InputError(tr("Reading it failed: it is damaged, or far too large.")) from error
    answer: Json = json.loads(done.stdout.splitlines()[-1])
    if "problem" in answer:
        raise InputError(answer["problem"])
    return answer


def serve(read: Callable[[Json], Json]) -> int:
    """The other end. Its streams go by number, as a windowed .exe may have no sys.stdin."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # it is lower already
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
    with os.fdopen(0, "rb") as asked, os.fdopen(1, "wb") as told:
        request = json.load(asked)
        language.use(language.load(request["language"]))
        try:
            answer = read(request)
        except InputError as error:
            answer = {"problem": str(error)}
        told.write(b"\n" + json.dumps(answer).encode())
    return 0
