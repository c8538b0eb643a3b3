"""Intervals by name, in any of our languages. A plain name is the equal interval."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from pitchcalc_gui.core.interval import SEMITONE_CENTS, Number, cents_to_ratio
from pitchcalc_gui.core.interval_names import ONLY_PURE, STEPS
from pitchcalc_gui.core.words import lookup_words
from pitchcalc_gui.language import in_every_language

_PURE = "pure just natural rein reine reiner reines puro pura pur naturelle"
_EQUAL = "equal tempered et gleichstufig gleichstufige temperierte temperada"
_EQUAL += " temperado igual temperee tempere egale egal"
_DOWN = "down below lower descending abwarts tiefer unter descendente abajo descendant descendante"
_PADDING = "a an the up above higher eine una une en de intervalo intervalle"
_PADDING += " temperamento temperament ascendente ascendante aufwarts"
_KINDS = {word: kind for kind in (_PURE, _EQUAL, _DOWN, _PADDING) for word in kind.split()}
_ORDINALS = {
    "2nd": "second",
    "3rd": "third",
    "4th": "fourth",
    "5th": "fifth",
    "6th": "sixth",
    "7th": "seventh",
    "maj": "major",
    "min": "minor",
}
# Further names, by their semitones.
_OTHER_NAMES = {
    1: "semitone, half step, half tone, halbton, semitono, demi ton",
    2: "tone, whole tone, whole step, full step, ganzton, tono, ton",
    5: "quart",
    6: "augmented fourth, diminished fifth",
    7: "quint",
    12: "oktav",
}


def named_ratio(text: str) -> Number | None:
    words = [_ORDINALS.get(word, word) for word in lookup_words(text)]
    kinds, rest = {_KINDS.get(word) for word in words}, _bare(words)
    ratio: Number | None = _only_pure().get(" ".join(words)) or _only_pure().get(rest)
    if rest in _steps() and " ".join(words) not in _only_pure():
        step = _steps()[rest]
        ratio = (
            STEPS[step].ratio
            if _PURE in kinds and _EQUAL not in kinds
            else cents_to_ratio(SEMITONE_CENTS * step)
        )
    return 1 / ratio if ratio and _DOWN in kinds else ratio


def has_a_name(text: str) -> bool:
    """An offset may follow it."""
    return named_ratio(re.sub(r"[+-] ?[0-9.,].*", "", text)) is not None


def begins_a_name(text: str) -> bool:
    words = lookup_words(text)
    names = (*_steps(), *_only_pure(), *_KINDS)
    return bool(words) and any(name.startswith(_bare(words)) for name in names)


def _bare(words: Sequence[str]) -> str:
    return " ".join(word for word in words if word not in _KINDS)


@cache
def _steps() -> dict[str, int]:
    found = {name: step for step, names in _OTHER_NAMES.items() for name in names.split(", ")}
    for step, named in enumerate(STEPS):
        for name in filter(None, (named.inner_name, named.plain_name)):
            found |= {_bare(lookup_words(each)): step for each in in_every_language(name)}
    return found


@cache
def _only_pure() -> dict[str, Fraction]:
    return {
        " ".join(lookup_words(name)): named.ratio
        for named in ONLY_PURE
        for name in in_every_language(named.inner_name)
    }
