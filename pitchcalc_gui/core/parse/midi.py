"""MIDI values and pitch-bend bytes."""

import re

from pitchcalc_gui.core.errors import InputError, UnfinishedError
from pitchcalc_gui.core.midi import BEND_STATUS
from pitchcalc_gui.language import tr

from .number import clean, parse_number

_EXAMPLE = "E0 00 50"


def parse_whole(text: str, lowest: int, highest: int) -> int:
    """A whole number, so 8,192 and 8.192 can only be grouped."""
    example = tr("{lowest} to {highest}", lowest=lowest, highest=highest)
    ungrouped = re.sub(r"(?<=[1-9]|(?<=[1-9])0)[.,](?=[0-9]{3}$)", "", clean(text, example))
    value = parse_number(ungrouped, example)
    if value.denominator != 1:
        raise InputError(
            tr(
                "It must be a whole number from {lowest} to {highest}.",
                lowest=lowest,
                highest=highest,
            )
        )
    if not lowest <= value <= highest:
        raise InputError(
            tr("It must be from {lowest} to {highest}.", lowest=lowest, highest=highest)
        )
    return int(value)


def parse_bend_bytes(text: str) -> tuple[int, int]:
    """The channel and 14-bit value of a message, in hex or, as some monitors print it, decimal."""
    words = re.findall(r"[^ ,;:\[\](){}]+", clean(text, _EXAMPLE).replace("\\x", " "))
    if words and re.fullmatch(r"2[23][0-9]", words[0]) and re.fullmatch("[0-9]+", "".join(words)):
        values = [int(word) for word in words]
    else:
        digits = [re.sub(r"^(?:0x|\$)|h$", "", word) for word in words]
        if not re.fullmatch("[0-9a-f]*", "".join(digits)):
            raise InputError(tr("Bytes are pairs of hex digits, like {example}.", example=_EXAMPLE))
        values = [int(pair, 16) for word in digits for pair in re.findall("..?", word)]
    if len(values) < 3:
        raise UnfinishedError(tr("A pitch bend has three bytes, like {example}.", example=_EXAMPLE))
    if len(values) > 3:
        raise InputError(tr("A pitch bend has only three bytes, like {example}.", example=_EXAMPLE))
    status, low, high = values
    if status & 0xF0 != BEND_STATUS:
        raise InputError(tr("A pitch bend starts with E0 to EF."))
    if max(low, high) > 127:
        raise InputError(tr("The two data bytes must be from 00 to 7F."))
    return status - BEND_STATUS + 1, low + 128 * high
