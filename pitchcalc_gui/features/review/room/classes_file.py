"""Classes, by name: each is its list of players, as the teacher typed it."""

import json
from pathlib import Path

from ....core.errors import InputError
from ....language import tr
from ....storage.files import read_limited, write_whole
from ....storage.values import get, whole_text

FORMAT = 1
_KEY = "pitchcalc_classes"


def read_classes(path: Path) -> dict[str, str]:
    """The latest last. Raises InputError."""
    if not path.exists():
        return {}
    text = read_limited(path, 5)
    try:
        data = dict(json.loads(text))
        if get(data, _KEY, int) <= FORMAT:
            classes = get(data, "classes", dict)
            return {name: get(classes, name, str) for name in classes}
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(tr("It is damaged.")) from error
    raise InputError(tr("It is from a newer PitchCalc."))


def keep_class(path: Path, name: str, players: str | None) -> None:
    """None deletes it. Raises OSError; or InputError, and then leaves the file as it is."""
    classes = read_classes(path)
    classes.pop(name, None)
    if players is not None:
        classes[whole_text(name)] = whole_text(players)
    write_whole(path, json.dumps({_KEY: FORMAT, "classes": classes}, indent=1).encode())
