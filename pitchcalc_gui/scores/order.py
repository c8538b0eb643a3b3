"""The order of playing, from repeats, endings, D.C., D.S. and coda."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from xml.etree.ElementTree import Element

from .musicxml import Measure, number_in, words_in

_MOST_TIMES = 16
# By the name of the attribute of <sound>; not every program writes that.
_WORDS = {
    "dacapo": r"(d\. ?c\b|da capo).*",
    "dalsegno": r"(d\. ?s\b|dal segno).*",
    "tocoda": r"(to|al|alla|da) coda.*",
    "fine": r"fine?\.?",
    "coda": r"coda",
    "segno": r"segno",
}


@dataclass
class Route:
    """What one bar says of the way through."""

    opens: bool = False
    times: int = 0  # it closes a repeat, which is played so often
    endings: tuple[int, ...] = ()
    last_ending: bool = True
    jumps: frozenset[str] = frozenset()  # in _WORDS


def jumps_in(sign: Element) -> set[str]:
    if sign.tag not in ("direction", "sound", "barline"):
        return set()
    sounds = (each.attrib for each in sign.iter("sound"))
    if said := {name for each in sounds for name in _WORDS if each.get(name, "no") != "no"}:
        return said
    text = words_in(" ".join(each.text or "" for each in sign.iter("words"))).lower()
    said = {name for name, words in _WORDS.items() if re.fullmatch(words, text)}
    return said or {each.tag for each in sign.iter() if each.tag in ("segno", "coda")}


def routes_of(measures: Sequence[Measure]) -> list[Route]:
    routes = [Route() for _ in range(len(measures) + 1)]
    endings: tuple[int, ...] = ()
    for place, measure in enumerate(measures):
        route, ends = routes[place], False
        for start, sign in measure.signs:
            left = sign.get("location", "right") == "left"
            for each in sign.iterfind("repeat"):
                if each.get("direction") == "forward":
                    routes[place + (not left and start > 0)].opens = True
                else:
                    times = min(int(number_in(each.get("times"), 2)), _MOST_TIMES)
                    routes[place - (left and place > 0)].times = max(times, 1)
            for each in sign.iterfind("ending"):
                if each.get("type") == "start":
                    route.endings = endings = _numbers(each.get("number") or each.text or "")
                ends |= each.get("type") != "start"
            for jump in jumps_in(sign):
                follows = jump == "segno" and start >= measure.length
                routes[place + follows].jumps |= {jump}
        if route.opens and not route.endings:
            endings = ()
        route.endings = endings
        endings = () if ends or route.times else endings
    for _, run in groupby(routes, lambda each: bool(each.endings)):
        group = list(run)
        last = max(max(each.endings, default=0) for each in group)
        for route in group:
            route.last_ending = not last or (last in route.endings and last > 1)
    return routes[:-1]


def _numbers(text: str) -> tuple[int, ...]:
    spans = re.findall(r"(\d\d?)(?:\.? ?[-–] ?(\d\d?))?", text)
    return tuple(n for low, high in spans for n in range(int(low), int(high or low) + 1))


def playing_order(routes: Sequence[Route]) -> tuple[int, ...]:
    """After a D.C. or a D.S., repeats are not taken until the coda."""
    segnos, codas = (
        [n for n, each in enumerate(routes) if jump in each.jumps] for jump in ("segno", "coda")
    )
    # Of two coda signs, the first is where the music leaves for the second.
    leaves = {n for n, each in enumerate(routes) if "tocoda" in each.jumps} or set(codas[:-1])
    order: list[int] = []
    place, start, turn, returned, taken = 0, 0, 1, False, set()
    while place < len(routes) and len(order) < _MOST_TIMES * len(routes):
        route = routes[place]
        after_endings = place > 0 and routes[place - 1].endings and not route.endings
        if (route.opens or after_endings) and start != place:
            start, turn = place, 1
        place += 1
        if route.endings and not (route.last_ending if returned else turn in route.endings):
            continue
        order.append(here := place - 1)
        if returned and "fine" in route.jumps:
            break
        if returned and here in leaves and codas and codas[-1] > here:
            place, start, turn, returned = codas[-1], codas[-1], 1, False
        elif route.times and not returned and (route.endings or turn < route.times):
            place, turn = start, turn + 1
        elif route.jumps & {"dacapo", "dalsegno"} and here not in taken:
            earlier = [n for n in segnos if n <= here and "dalsegno" in route.jumps]
            place, returned = max(earlier, default=0), True
            taken.add(here)
        elif route.times:
            start, turn = place, 1
    return tuple(order)
