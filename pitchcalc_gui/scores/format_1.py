"""Brings a piece that was stored in music format 1 up to date. It had one sign for each head."""

import re
from itertools import islice
from xml.etree.ElementTree import ParseError

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.values import Json, get, stored_note

from .markup import VALUES
from .piece import Piece
from .plain import plain_note, plain_piece, plain_settings

_VALUES = dict(
    zip(("long", "breve", "1", "2", "4", "8", "16", "32", "64", "128"), VALUES, strict=True)
)
_MOST_RESTS = 1000


def piece_of_format_1(data: Json) -> Piece:
    bars = [dict(each) for each in get(data, "bars", list)]
    signs = [dict(sign) for bar in bars for sign in get(bar, "signs", list)]
    moved = -max(min(get(data, "transposition", int, 0), 48), -48)
    transpose = f"<transpose><chromatic>{moved}</chromatic></transpose>"
    heads = (_head(signs, place) for place in range(len(signs)))
    measures, numbers = [], []
    for bar in bars:
        ending = get(bar, "ending", int, 0)
        left = '<repeat direction="forward"/>' * get(bar, "opens_repeat", bool, False)
        left += f'<ending number="{ending}" type="start"/>' * bool(ending)
        right = '<repeat direction="backward"/>' * get(bar, "closes_repeat", bool, False)
        right += f'<ending number="{ending}" type="stop"/>' * bool(ending)
        own = [""] * max(min(get(bar, "rests", int, 0), _MOST_RESTS), 1)
        own[0] = _settings(bar, transpose) + f'<barline location="left">{left}</barline>'
        own[0] += "".join(islice(heads, len(bar["signs"])))
        own[-1] += f"<barline>{right}</barline>"
        measures += own
        numbers += [get(bar, "number", str, ""), *[""] * (len(own) - 1)]
    try:
        return plain_piece(measures, numbers, get(data, "title", str))
    except ParseError as error:
        raise InputError(tr("It is damaged.")) from error


def _settings(bar: Json, transpose: str) -> str:
    clef, metre = get(bar, "clef", str, "G2"), get(bar, "metre", str, "")
    fifths = get(bar, "fifths", int, 0)
    if abs(fifths) > 7 or not re.fullmatch(
        r"[GFC][1-5]8? ([0-9]{1,3}/[0-9]{1,3})?", f"{clef} {metre}"
    ):
        raise InputError(tr("It is damaged."))
    beats, _, unit = metre.partition("/")
    time = metre and f"<time><beats>{beats}</beats><beat-type>{unit}</beat-type></time>"
    return plain_settings(clef, fifths, time + transpose)


def _head(signs: list[Json], place: int) -> str:
    sign = signs[place]
    before, after = (
        signs[place - 1] if place else {},
        signs[place + 1] if place + 1 < len(signs) else {},
    )

    def ends(group: str) -> tuple[bool, bool]:
        return before.get(group) != sign[group], after.get(group) != sign[group]

    more = "<grace/>" * bool(sign.get("grace"))
    more += '<tie type="stop"/>' * bool(sign.get("tied")) + '<tie type="start"/>' * bool(
        after.get("tied")
    )
    if sign.get("beam") and not all(edges := ends("beam")):
        more += (
            f'<beam number="1">{"begin" if edges[0] else "end" if edges[1] else "continue"}</beam>'
        )
    share = 1.0
    if sign.get("tuplet"):
        count = max(get(sign, "tuplet_count", int, 3), 2)
        usual = 3 if count == 2 else 2 ** ((count - 1).bit_length() - 1)
        share = usual / count
        counts = f"<actual-notes>{count}</actual-notes><normal-notes>{usual}</normal-notes>"
        more += f"<time-modification>{counts}</time-modification>"
        edges_named = zip(("start", "stop"), ends("tuplet"), strict=True)
        more += "".join(
            f'<notations><tuplet type="{end}"/></notations>' for end, at in edges_named if at
        )
    note = stored_note(sign["note"]) if "note" in sign else None
    value, dots = _VALUES[get(sign, "value", str, "4")], max(min(get(sign, "dots", int, 0), 3), 0)
    return plain_note(note, value, dots, more, share)
