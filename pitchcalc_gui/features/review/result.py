"""How a take went, kept beside it so that a list or a chart need not listen to it again."""

import json
import math
from collections import defaultdict
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from statistics import median
from typing import NamedTuple

from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.features.review.appraisal import Appraisal
from pitchcalc_gui.features.review.judged_note import JudgedNote, performed
from pitchcalc_gui.features.review.passage import passage_title
from pitchcalc_gui.features.review.performance_text import music_title
from pitchcalc_gui.storage.files import read_limited, write_whole
from pitchcalc_gui.storage.takes import Take
from pitchcalc_gui.storage.values import Json, get, stored_note, whole_text
from pitchcalc_gui.storage.versioned import read_versioned

FILE = "result.json"
FORMAT = 1
_KEY = "pitchcalc_result"


class Turn(NamedTuple):
    """One player's, in a round."""

    cents: float
    zone_cents: float
    instead: str = ""  # a wrong note

    @property
    def deviation(self) -> Deviation:
        return performed(self.cents, self.zone_cents)


@dataclass(frozen=True)
class Result:
    music: str = ""  # its title
    good: int = 0
    total: int = 0
    errors: dict[str, float] = field(default_factory=dict)  # the usual cents, by sounding note
    turns: dict[str, Turn] = field(default_factory=dict)  # by the player's id


def result_of(take: Take, judged: Appraisal) -> Result:
    counted = [note for note in judged.notes if note.counted]
    good, total = sum(note.deviation.in_tune for note in counted), len(counted)
    if take.players:
        turns = {take.players[note.player].player: turn_of(note) for note in counted if take.room}
        return Result("", good, total, turns=turns)
    title, cents = "", defaultdict(list)
    if performance := judged.performance:
        title = music_title(performance.following.music, performance.following.notation)
        title += f", {passage_title(performance.piece, take.passage)}" if take.passage else ""
        good, total = performance.good, performance.total
    for note in counted:
        if not note.between and not note.instead:
            cents[note.nearest.note.name].append(note.cents)
    return Result(title, good, total, {name: float(median(own)) for name, own in cents.items()})


def turn_of(note: JudgedNote) -> Turn:
    return Turn(float(note.cents), float(note.zone_cents), note.instead)


def save_result(folder: Path, result: Result) -> None:
    """Raises OSError."""
    data = {_KEY: FORMAT, **asdict(replace(result, music=whole_text(result.music)))}
    write_whole(folder / FILE, json.dumps(data).encode())


def read_result(folder: Path) -> Result:
    """Raises InputError."""
    return parse_result(read_limited(folder / FILE, 5))


def parse_result(text: bytes | str) -> Result:
    return read_versioned(text, _KEY, FORMAT, _decode)


def _decode(data: Json) -> Result:
    errors, turns = get(data, "errors", dict), get(data, "turns", dict)
    return Result(
        get(data, "music", str),
        get(data, "good", int),
        get(data, "total", int),
        {stored_note(name).name: _finite(cents) for name, cents in errors.items()},
        {key: Turn(_finite(a), _finite(b), str(c)) for key, (a, b, c) in turns.items()},
    )


def _finite(value: float) -> float:
    if not math.isfinite(value):
        raise ValueError(value)
    return float(value)
