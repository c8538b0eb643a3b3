"""What to mend first: the cause before the symptom. advice_text.py puts it in words."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples

from .judged_note import JudgedNote, performed

MOST_FINDINGS = 3
_FEWEST_OVERALL, _OVERALL_SHARE = 4, 0.75  # notes, and the share of them that are off one way
_FEWEST_DRIFTING, _FEWEST_NAMES = 8, 4  # notes; and different ones in the passage that drifts
_DRIFT_FIT = 0.6  # of the errors' spread is left at the most, once a drift is taken out
_LEAST_DRIFT_CENTS = 20
_MOST_STARTS = 40  # of a drift, that are tried
_CLOSER, _LEAST_GAIN_CENTS = 0.65, 10
_HELD_SECONDS, _RECURRING = 0.15, 3  # one short blip says nothing of the player


class Kind(Enum):
    EVERYTHING = auto()  # is high or low
    DRIFT = auto()
    WRONG = auto()
    OFF = auto()  # one note, wherever it comes
    UNHEARD = auto()


class Played(NamedTuple):
    place: int  # among the written notes; with no music, among the sounds
    name: str
    note: JudgedNote


@dataclass(frozen=True)
class Finding:
    kind: Kind
    places: tuple[int, ...]
    cents: float = 0
    name: str = ""
    instead: str = ""  # that was played
    times: int = 0  # that the note came in all


def findings(played: Sequence[Played], unheard: Sequence[int] = ()) -> list[Finding]:
    """`played` are the notes that count, in time."""
    right = [each for each in played if not each.note.instead]
    causes, explained = _causes(right)
    missing = [Finding(Kind.UNHEARD, tuple(unheard))] if unheard else []
    return [*causes, *_wrong(played), *_off(right, explained), *missing][:MOST_FINDINGS]


def _causes(played: Sequence[Played]) -> tuple[list[Finding], list[float]]:
    """And for each note, how much of its error they account for."""
    if len(played) < _FEWEST_OVERALL:
        return [], [0.0] * len(played)
    errors, zone = np.array([each.note.cents for each in played]), float(played[0].note.zone_cents)
    start, fitted = _drift(played, errors, max(zone, _LEAST_DRIFT_CENTS))
    found = []
    middle = float(np.median(errors))
    all_off = np.mean(errors * np.sign(middle) > zone) >= _OVERALL_SHARE
    if is_all := all_off and fitted[0] * np.sign(middle) > zone:
        found.append(Finding(Kind.EVERYTHING, tuple(each.place for each in played), fitted[0]))
    if start is not None:
        places = tuple(each.place for each in played[start:])
        found.append(Finding(Kind.DRIFT, places, fitted[-1] - fitted[0]))
    return found, (fitted * (is_all or start is not None)).tolist()


def _drift(
    played: Sequence[Played], errors: Samples, least_cents: float
) -> tuple[int | None, Samples]:
    """Where the pitch began to sink or to rise, if it did; and the course that it took."""
    level = np.full(len(errors), np.median(errors))
    best: tuple[float, int | None, Samples] = (
        _DRIFT_FIT * np.abs(errors - level).mean(),
        None,
        level,
    )
    notes, last = np.arange(len(errors)), len(errors) - _FEWEST_NAMES
    for start in (
        range(0, last + 1, last // _MOST_STARTS + 1) if len(errors) >= _FEWEST_DRIFTING else ()
    ):
        if len({each.name for each in played[start:]}) < _FEWEST_NAMES:
            break
        for length in (len(errors) - start, (len(errors) - start) / 2, 1):
            along = ((notes - start + (length == 1)) / length).clip(0, 1)
            fitted = np.polyval(np.polyfit(along, errors, 1), along) if np.ptp(along) else level
            spread = np.abs(errors - fitted).mean()
            if (
                spread < best[0]
                and abs(fitted[-1] - fitted[0]) > least_cents
                and (start > 2 or length > 1)
            ):
                best = spread, start, fitted
    return best[1:]


def _wrong(played: Sequence[Played]) -> list[Finding]:
    wrong: dict[tuple[str, str], list[int]] = defaultdict(list)
    for each in played:
        if each.note.instead:
            wrong[each.name, each.note.instead].append(each.place)
    found = (Finding(Kind.WRONG, tuple(own), 0, *names) for names, own in wrong.items())
    return sorted(found, key=lambda each: -len(each.places))


def _off(played: Sequence[Played], explained: Sequence[float]) -> list[Finding]:
    """Notes that are off by more than any cause accounts for, the worst first."""
    times = Counter(each.name for each in played)
    off: dict[tuple[str, bool], list[Played]] = defaultdict(list)
    for each, cents in zip(played, explained, strict=True):
        own = performed(each.note.cents - cents, each.note.zone_cents)
        if not own.in_tune and own.verdict is each.note.deviation.verdict:
            off[each.name, own.cents > 0].append(each)
    found = [
        Finding(
            Kind.OFF,
            tuple(each.place for each in own),
            fmean(each.note.cents for each in own),
            name,
            times=times[name],
        )
        for (name, _), own in off.items()
        if len(own) >= _RECURRING or sum(each.note.seconds for each in own) >= _HELD_SECONDS
    ]
    return sorted(found, key=lambda each: -abs(each.cents) * len(each.places))


class Gain(NamedTuple):
    """A note that was off in an earlier try, and is nearer now."""

    name: str
    before_cents: float
    cents: float
    in_tune: bool


def gains(played: Sequence[Played], before: Sequence[Played]) -> list[Gain]:
    """The greatest first. Only a note that was judged both times can have been mended."""
    both = {each.place for each in played} & {each.place for each in before}
    now = _by_name(played)
    then = _by_name([each for each in before if each.place in both])
    found = []
    for name in now.keys() & then.keys():
        old, new = (_usual_miss(each[name]) for each in (then, now))
        in_tune = all(note.deviation.in_tune for note in now[name])
        was_off = not all(note.deviation.in_tune for note in then[name])
        is_closer = abs(new) < _CLOSER * abs(old) and abs(old) - abs(new) > _LEAST_GAIN_CENTS
        if was_off and (in_tune or is_closer):
            found.append(Gain(name, old, new, in_tune))
    return sorted(found, key=lambda each: (abs(each.cents) - abs(each.before_cents), each.name))


def _by_name(played: Sequence[Played]) -> dict[str, list[JudgedNote]]:
    named = defaultdict(list)
    for each in played:
        named[each.name].append(each.note)
    return named


def _usual_miss(notes: Sequence[JudgedNote]) -> float:
    missed = [note for note in notes if not note.deviation.in_tune] or notes
    return math.copysign(fmean(abs(note.cents) for note in missed), sum(n.cents for n in missed))
