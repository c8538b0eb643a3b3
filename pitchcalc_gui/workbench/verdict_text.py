"""A verdict in plain words: what to do about it."""

from ..core.deviation import Deviation
from ..language import tr


def plain_words(deviation: Deviation) -> str:
    """What to do about an error; nothing if there is none."""
    if deviation.company:
        return ""
    if deviation.doubtful:
        return tr("Is this the {note} string?", note=deviation.string)
    if deviation.in_tune:
        return ""
    if deviation.string:
        words = tr("Too low: tighten") if deviation.cents < 0 else tr("Too high: loosen")
    else:
        words = tr("Too low") if deviation.cents < 0 else tr("Too high")
    return f"{deviation.shape} {words}"


def doubt_words(deviation: Deviation) -> str:
    if deviation.company:
        return tr("Play one note alone, or measure both with Two notes.")
    if deviation.cents < 0:
        return tr(
            "It may be another string: click the one you mean. If it is {note}, tighten it.",
            note=deviation.string,
        )
    return tr(
        "It may be another string: click the one you mean. If it is {note}, loosen it.",
        note=deviation.string,
    )
