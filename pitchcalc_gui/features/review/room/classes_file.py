"""Classes, by name: each is its list of players, as the teacher typed it."""

import json
from pathlib import Path

from ....storage.files import read_limited, write_whole
from ....storage.values import Json, get, whole_text
from ....storage.versioned import read_versioned

FORMAT = 1
_KEY = "pitchcalc_classes"


def read_classes(path: Path) -> dict[str, str]:
    """The latest last. Raises InputError."""
    if not path.exists():
        return {}
    return read_versioned(read_limited(path, 5), _KEY, FORMAT, _decode)


def _decode(data: Json) -> dict[str, str]:
    classes = get(data, "classes", dict)
    return {name: get(classes, name, str) for name in classes}


def keep_class(path: Path, name: str, players: str | None) -> None:
    """None deletes it. Raises OSError; or InputError, and then leaves the file as it is."""
    classes = read_classes(path)
    classes.pop(name, None)
    if players is not None:
        classes[whole_text(name)] = whole_text(players)
    write_whole(path, json.dumps({_KEY: FORMAT, "classes": classes}, indent=1).encode())
