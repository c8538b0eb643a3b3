"""The one reader of typed text, the same in every locale. docs/formats.md lists the forms."""

from .midi import parse_bend_bytes, parse_whole
from .number import parse_number
from .pitch import parse_pitch
from .ratio import parse_cents, parse_ratio
from .second import parse_second

__all__ = [
    "parse_bend_bytes",
    "parse_cents",
    "parse_number",
    "parse_pitch",
    "parse_ratio",
    "parse_second",
    "parse_whole",
]
