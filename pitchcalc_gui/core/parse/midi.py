"""MIDI values and pitch-bend bytes."""

import re

from ..errors import InputError, UnfinishedError
from ..midi import BEND_STATUS
from .number import clean, parse_number

_EXAMPLE = "E0 00 50"


def parse_whole(text: str, lowest: int, highest: int) -> int:
    """A whole number, so 8,192 and 8.192 can only be grouped."""
    example = f"{lowest} to {highest}"
    ungrouped = re.sub(r"(?<=[1-9]|(?<=[1-9])0)[.,](?=[0-9]{3}$)", "", clean(text, example))
    value = parse_number(ungrouped, example)
    if value.denominator != 1:
        raise InputError(f"It must be a whole number from {example}.")
    if not lowest <= value <= highest:
        raise InputError(f"It must be from {example}.")
    return int(value)


def parse_bend_bytes(text: str) -> tuple[int, int]:
    """The channel and 14-bit value of a message, in hex or, as some monitors print it, decimal."""
    words = re.findall(r"[^ ,;:\[\](){}]+", clean(text, _EXAMPLE).replace("\\x", " "))
    if words and re.fullmatch(r"2[23][0-9]", words[0]) and re.fullmatch("[0-9]+", "".join(words)):
        values = [int(word) for word in words]
    else:
        digits = [re.sub(r"^(?:0x|\$)|h$", "", word) for word in words]
        if not re.fullmatch("[0-9a-f]*", "".join(digits)):
            raise InputError(f"Bytes are pairs of hex digits, like {_EXAMPLE}.")
        values = [int(pair, 16) for word in digits for pair in re.findall("..?", word)]
    if len(values) < 3:
        raise UnfinishedError(f"A pitch bend has three bytes, like {_EXAMPLE}.")
    if len(values) > 3:
        raise InputError(f"A pitch bend has only three bytes, like {_EXAMPLE}.")
    status, low, high = values
    if status & 0xF0 != BEND_STATUS:
        raise InputError("A pitch bend starts with E0 to EF.")
    if max(low, high) > 127:
        raise InputError("The two data bytes must be from 00 to 7F.")
    return status - BEND_STATUS + 1, low + 128 * high
