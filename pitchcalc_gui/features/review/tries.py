"""One player's takes of the same music, or one class's rounds, in the order that they were made."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from pitchcalc_gui.storage.takes import Take


def series(takes: Iterable[Take]) -> dict[Path, list[Take]]:
    """For each take's folder, all the takes of its kind, itself among them."""
    kinds: dict[object, list[Take]] = defaultdict(list)
    for take in sorted(takes, key=lambda take: take.created):
        music = (take.player, take.music, take.instrument) if take.music else take.folder
        kinds[take.room.class_id if take.room else music].append(take)
    return {take.folder: kind for kind in kinds.values() for take in kind}


def try_number(take: Take, kind: Iterable[Take]) -> int:
    """Counted from 1; or 0, if it is not among them."""
    return next((n for n, each in enumerate(kind, 1) if each.folder == take.folder), 0)
