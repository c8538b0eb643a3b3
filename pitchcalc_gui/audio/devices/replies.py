"""How a sound process answers the window."""

import os
from typing import NoReturn

from .messages import Failed, to_line


def send(message: object) -> None:
    os.write(1, to_line(message))


def fail(problem: str, **parts: object) -> NoReturn:
    send(Failed(problem, parts))
    os._exit(0)  # at once: tidying up after a dead sound server can hang
