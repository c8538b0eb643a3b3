"""Reads an instrument's name, in any of our languages."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from pitchcalc_gui.language import in_every_language

from .instruments import TABLE, WORDS
from .words import lookup_words

_LONGEST_PHRASE = 3  # words


def instrument_named(text: str) -> str | int | None:
    """Its key in the table; None if the name is unknown, or leaves it open."""
    typed = lookup_words(text.replace("♭", "b"))
    if (key := _titles().get(tuple(typed))) is not None:
        return key
    words = set(_usual_words(typed)) - {""}
    for key, each in TABLE.items():
        for name in map(str.split, each.names.split(",")):
            if name and set(name) <= words <= {*name, *each.may_add.split()}:
                return key
    return None


def names_an_instrument(text: str) -> bool:
    """Though perhaps not which one, like “sax”."""
    return any(word in _known_words() for word in lookup_words(text))


def _usual_words(typed: Sequence[str]) -> Iterator[str]:
    known, place = _known_words(), 0
    while place < len(typed):
        phrases = (typed[place : place + size] for size in range(_LONGEST_PHRASE, 1, -1))
        phrase = next(
            (each for each in phrases if " ".join(each) in known), typed[place : place + 1]
        )
        word, place = " ".join(phrase), place + len(phrase)
        # German runs two words into one, as in Altsaxophon.
        splits = ((word[:n], word[n:]) for n in range(3, len(word) - 2))
        halves = next((pair for pair in splits if known.keys() >= set(pair)), ())
        yield from (
            known.get(each, each) for each in (halves if word not in known and halves else [word])
        )


@cache
def _known_words() -> dict[str, str]:
    own = {word: word for each in TABLE.values() for word in re.findall("[a-z]+", each.names)}
    others = {each.strip(): word for word, names in WORDS.items() for each in names.split(",")}
    return own | others


@cache
def _titles() -> dict[tuple[str, ...], str | int]:
    return {
        tuple(lookup_words(title.replace("♭", "b"))): key
        for key, each in TABLE.items()
        for title in in_every_language(each.title)
    }
