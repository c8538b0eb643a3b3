"""How a sound process answers the window."""

import json
import os
from typing import NoReturn


def send(**message: object) -> None:
    os.write(1, json.dumps(message).encode() + b"\n")


def fail(problem: str, **parts: object) -> NoReturn:
    """The window translates `problem`, and fills in its parts."""
    send(problem=problem, parts=parts)
    os._exit(0)  # at once: tidying up after a dead sound server can hang
