"""Verovio, which loads on first use. It engraves a line of music as SVG that Qt can draw."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring

SPACE = 180  # from one staff line to the next, in the SVG's units
_UNITS = 10  # of the SVG, in one of Verovio's page
_MARGIN = 10
_HALF_HEAD = 115
_LAYOUT = {
    "inputFrom": "musicxml",
    "breaks": "encoded",
    "header": "none",
    "footer": "none",
    "adjustPageHeight": True,
    "spacingLinear": 0.45,  # nearly even, so that each note has room for its mark
    "spacingNonLinear": 0.32,
    "spacingStaff": 2,
    "mnumInterval": 0,
    "minLastJustification": 0,
    "smuflTextFont": "none",
    **{f"pageMargin{side}": _MARGIN for side in ("Left", "Right", "Top", "Bottom")},
}
# Within a text, the music font's signs are shown by their like in an ordinary font.
_SIGNS = str.maketrans(
    "\ue260\ue261\ue262\uea64\uea65\uea66\ueca3\ueca5\ueca7\uecb7\ue1d3\ue1d5\ue1d7\ue1e7"
    "\ue520\ue521\ue522\ue523\ue524\ue525\ue047\ue048",
    "♭♮♯♭♮♯𝅗♩♪.𝅗♩♪.pmfrsz§⊕",
) | {0xE52B: "pp", 0xE52C: "mp", 0xE52D: "mf", 0xE52F: "ff"}
_ITALIC = ("dir", "dynam", "mNum", "repeatMark")


class HeadPlace(NamedTuple):
    name: str  # its id
    x: float  # of its middle
    note_index: int
    tied: bool  # it only goes on from a tie


class Text(NamedTuple):
    words: str
    x: float
    y: float
    size: float
    before: float  # the share of its width that stands before x
    italic: bool


@dataclass(frozen=True)
class Engraving:
    svg: str  # without its texts; the group "all" holds everything
    width: float
    height: float
    top: float  # of the staff
    heads: list[HeadPlace]
    texts: list[Text]


@cache
def _toolkit() -> Any:
    import verovio

    verovio.enableLog(verovio.LOG_OFF)
    return verovio.toolkit()


def load(document: str, width: int, interval: str = "") -> bool:
    toolkit = _toolkit()
    toolkit.setOptions({**_LAYOUT, "pageWidth": width // _UNITS, "transpose": interval})
    return bool(toolkit.loadData(document))


@lru_cache(maxsize=64)
def engrave(document: str, page: int, width: int, interval: str = "") -> Engraving:
    """One line, `width` of the SVG's units wide, and moved by an interval such as +M2."""
    if not load(document, width, interval) or page > _toolkit().getPageCount():
        return Engraving("<svg/>", width, 4 * SPACE, 0, [], [])
    svg, margin = _toolkit().renderToSVG(page), _MARGIN * _UNITS
    top = re.search(r'class="staff".*?d="M\d+ (\d+)', svg, re.DOTALL)
    heads = re.findall(r'id="(([nt])(\d+)[-\d]*)" class="note".*?translate\((\d+)', svg, re.DOTALL)
    box = re.findall(r'viewBox="0 0 (\d+) (\d+)"', svg)[-1]
    return Engraving(
        _shapes(svg, *box),
        int(box[0]),
        int(box[1]),
        margin + (int(top[1]) if top else 0),
        [
            HeadPlace(name, margin + _HALF_HEAD + int(x), int(n), kind == "t")
            for name, kind, n, x in heads
        ],
        list(_texts(fromstring(svg), margin)) if "<text" in svg else [],
    )


def _shapes(svg: str, width: str, height: str) -> str:
    svg = re.sub(r"<(text|style)\b[^>]*(?<!/)>.*?</\1>|<text[^>]*/>", "", svg, flags=re.DOTALL)
    svg = re.sub(r"<g [^>]*placeholder[^>]*>\s*<ellipse[^>]*>\s*</g>", "", svg)
    svg = re.sub(r"<g [^>]*visibility=\"hidden\"", '<g display="none"', svg)
    # Qt draws no inner <svg>, and takes no stroke from a style sheet.
    _, rest = svg.split("<defs", 1)
    shapes, inner = rest.split("<svg ", 1)
    body = inner.split(">", 1)[1].replace("</svg>", "</g>", 1)
    body = re.sub(
        r"<(path|polyline|polygon|ellipse) (?![^>]*stroke=)", r'<\1 stroke="currentColor" ', body
    )
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg viewBox="0 0 {width} {height}" {spaces}><defs{shapes}<g id="all">{body}'


def _texts(element: Element, margin: int, kind: str = "") -> Iterator[Text]:
    """Qt's SVG draws no <tspan> within another, so the staff writes these itself."""
    for each in element:
        if not each.tag.endswith("}text"):
            yield from _texts(each, margin, each.get("class", kind).partition(" ")[0])
            continue
        spans = [span for span in each.iter() if (span.text or "").strip()]
        words = "".join(span.text or "" for span in spans).translate(_SIGNS)
        placed = next((span for span in each.iter() if "y" in span.attrib), None)
        sizes = (float(span.get("font-size", "0").removesuffix("px")) for span in spans)
        if placed is not None and (size := min(filter(None, sizes), default=0)):
            anchors = {span.get("text-anchor") for span in each.iter()}
            before = 0.5 if "middle" in anchors else float("end" in anchors)
            x, y = (margin + float(placed.get(axis, 0)) for axis in "xy")
            yield Text(re.sub("[\ue000-\uf8ff]", "", words), x, y, size, before, kind in _ITALIC)
