"""Verovio, which loads on first use: it reads scores, and engraves lines of music as SVG."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from ..core.errors import InputError
from ..language import tr

SPACE = 180  # from one staff line to the next, in the SVG's units
_UNITS = 10  # of the SVG, in one of Verovio's page
_MARGIN = 10
_HALF_HEAD = 115
_LAYOUT = {
    "inputFrom": "mei",
    "breaks": "encoded",
    "header": "none",
    "footer": "none",
    "adjustPageHeight": True,
    "spacingLinear": 0.45,  # nearly even, so that each note has room for its mark
    "spacingNonLinear": 0.32,
    "mnumInterval": 0,
    **{f"pageMargin{side}": _MARGIN for side in ("Left", "Right", "Top", "Bottom")},
}


@dataclass(frozen=True)
class Engraving:
    svg: str  # plain enough for Qt; the group "all" holds everything
    top: float  # the height of the top staff line
    heads: dict[str, float]  # by each note's id, how far along its middle is
    bars: list[tuple[float, float]]  # where each begins and ends


@cache
def _toolkit() -> Any:
    import verovio

    verovio.enableLog(verovio.LOG_OFF)
    return verovio.toolkit()


def to_mei(text: str, form: str) -> str:
    """Raises InputError."""
    toolkit = _toolkit()
    toolkit.setOptions({"inputFrom": form, "breaks": "none"})
    if not toolkit.loadData(text):
        raise InputError(tr("It is damaged."))
    return str(toolkit.getMEI())


@lru_cache(maxsize=64)
def engrave(mei: str, width: int) -> Engraving:
    """One line, `width` of the SVG's units wide."""
    toolkit = _toolkit()
    toolkit.setOptions({**_LAYOUT, "pageWidth": width // _UNITS, "minLastJustification": 0})
    toolkit.loadData(mei)
    svg, margin = toolkit.renderToSVG(1), _MARGIN * _UNITS
    staves = re.findall(r'id="staff\d+".*?d="M(\d+) (\d+) L(\d+)', svg, re.DOTALL)
    heads = re.findall(r'id="(n\d+)" class="note".*?translate\((\d+)', svg, re.DOTALL)
    return Engraving(
        _plain(svg),
        margin + int(staves[0][1]),
        {name: margin + _HALF_HEAD + int(x) for name, x in heads},
        [(margin + int(left), margin + int(right)) for left, _, right in staves],
    )


def _plain(svg: str) -> str:
    svg = re.sub(r"<(text|style)\b.*?</\1>", "", svg, flags=re.DOTALL)
    svg = re.sub(r"<g [^>]*placeholder[^>]*>\s*<ellipse[^>]*>\s*</g>", "", svg)
    # Qt draws no inner <svg>, and takes no stroke from a style sheet.
    _, rest = svg.split("<defs>", 1)
    shapes, inner = rest.split("<svg ", 1)
    opening, body = inner.split(">", 1)
    body = re.sub(r"<(path|polyline|polygon|ellipse) ", r'<\1 stroke="currentColor" ', body)
    box = re.findall(r'viewBox="[^"]*"', opening)[0]
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {box} {spaces}><defs>{shapes}<g id="all">{body.replace("</svg>", "</g>", 1)}'
