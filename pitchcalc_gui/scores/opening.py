"""Reads a score in a process of its own, so that no file can take the window down."""

import json
import os
import subprocess
import sys
from pathlib import Path

from .. import language
from ..audio import SOUND_FLAG
from ..core.errors import InputError
from ..language import tr
from .music_file import decode_piece, encode_music
from .piece import LineChoice, Piece

SCORE_JOB = "score"
_PATIENCE_SECONDS = 20


def open_line(path: Path, number: int = 1) -> tuple[list[LineChoice], Piece]:
    """Like `reading.read_line`. It waits, so the window calls it from a thread."""
    module = [] if getattr(sys, "frozen", False) else ["-m", "pitchcalc_gui"]
    request = {"path": str(path.absolute()), "part": number, "language": language.current().code}
    try:
        done = subprocess.run(
            [sys.executable, *module, SOUND_FLAG, SCORE_JOB],
            input=json.dumps(request).encode(),
            capture_output=True,
            timeout=_PATIENCE_SECONDS,
            cwd=Path(__file__).parents[2],  # where -m finds this very copy
            check=True,
        )
    except subprocess.TimeoutExpired as error:
        raise InputError(
            tr("It takes too long to read. Export only the part that you play.")
        ) from error
    except (subprocess.CalledProcessError, OSError) as error:
        raise InputError(tr("Reading it failed: it may be damaged.")) from error
    answer = json.loads(done.stdout.splitlines()[-1])
    if "problem" in answer:
        raise InputError(answer["problem"])
    choices = [LineChoice(name, opening, tuple(place)) for name, opening, place in answer["lines"]]
    return choices, decode_piece(answer["piece"])


def serve() -> int:
    """The other end. Its streams go by number, as a windowed .exe may have no sys.stdin."""
    from .reading import read_line, try_engraving

    with os.fdopen(0, "rb") as asked, os.fdopen(1, "wb") as told:
        request = json.load(asked)
        language.use(language.load(request["language"]))
        try:
            choices, piece = read_line(Path(request["path"]), request["part"])
            try_engraving(choices, piece)
            answer: dict[str, object] = {"lines": choices, "piece": encode_music(piece)}
        except InputError as error:
            answer = {"problem": str(error)}
        told.write(b"\n" + json.dumps(answer).encode())
    return 0
