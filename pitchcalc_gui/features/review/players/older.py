"""Takes over from releases 1.1 and 1.2, which knew a pupil only by name, and no take's tuning.

A pupil's id is made from their name and their class's, so an older take needs no rewriting.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.features.review.players.roster import Player, Roster, editing
from pitchcalc_gui.features.review.room.class_list import read_class
from pitchcalc_gui.storage.codec import decode_pitch_standard, encode_pitch_standard
from pitchcalc_gui.storage.files import read_limited
from pitchcalc_gui.storage.takes import Take
from pitchcalc_gui.storage.values import Json, get
from pitchcalc_gui.storage.versioned import read_versioned

CLASSES_FILE = "classes.json"
_TUNING, _ADOPTED = "older takes' tuning", "older classes adopted"


def keep_older_tuning(home: Path, tuning: Tuning) -> None:
    """Only the first that is given is kept. Raises InputError."""
    with editing(home) as edit:
        edit.add_fact(_TUNING, json.dumps(encode_pitch_standard(tuning)))


def older_tuning(roster: Roster) -> Tuning | None:
    known = roster.facts.get(_TUNING)
    return decode_pitch_standard(json.loads(known)) if known else None


def with_ids(take: Take) -> Take:
    if not take.room or take.room.class_id:
        return take
    ids = _pupil_ids(take.room.name, [each.name for each in take.players])
    players = (replace(each, player=own) for each, own in zip(take.players, ids, strict=True))
    room = replace(take.room, class_id=_id_of(take.room.name))
    return replace(take, players=tuple(players), room=room)


def has_adopted(roster: Roster) -> bool:
    return _ADOPTED in roster.facts


def adopt_classes(home: Path, roster: Roster, takes: Iterable[Take]) -> None:
    """Once. Pupils who have left their class keep their rounds. Raises InputError."""
    rounds = [take for take in takes if take.room and take.room.class_id == _id_of(take.room.name)]
    if has_adopted(roster) or not (rounds or (home / CLASSES_FILE).exists()):
        return
    classes = _read_classes(home / CLASSES_FILE)
    with editing(home) as edit:
        if not edit.add_fact(_ADOPTED, ""):  # another copy was quicker
            return
        for name, text in classes.items():
            pupils = read_class(text, most=len(text))
            ids = _pupil_ids(name, [each.name for each in pupils])
            edit.add_class(_id_of(name), name)
            edit.enrol(
                _id_of(name), [replace(p, id=own) for p, own in zip(pupils, ids, strict=True)]
            )
        for take in rounds:
            for each in take.players:
                edit.add_player(Player(each.name, each.transposition, take.level, id=each.player))


def _read_classes(path: Path) -> dict[str, str]:
    """Each one's list, as the teacher typed it."""

    def decode(data: Json) -> dict[str, str]:
        classes = get(data, "classes", dict)
        return {name: get(classes, name, str) for name in classes}

    if not path.exists():
        return {}
    return read_versioned(read_limited(path, 5), "pitchcalc_classes", 1, decode)


def _pupil_ids(class_name: str, names: Sequence[str]) -> list[str]:
    ids, seen = [], Counter[str]()
    for name in map(str.casefold, names):
        ids.append(_id_of(class_name, name, seen[name]))
        seen[name] += 1
    return ids


def _id_of(*parts: str | int) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]
