"""Numbers, with a decimal point or comma and any usual grouping."""

import re
from fractions import Fraction

from pitchcalc_gui.core.errors import InputError, UnfinishedError
from pitchcalc_gui.language import tr

LONGEST_TEXT = 200
_LARGEST_EXPONENT = 30

# By table, since NFKC would turn 2² into 22.
_TRANSLATION: dict[int, str | int | None] = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width ASCII
    **dict.fromkeys(map(ord, "−–—‐‑‒"), "-"),
    **dict.fromkeys(map(ord, "×·⋅∗✕"), "*"),
    **dict.fromkeys(map(ord, "÷⁄∕"), "/"),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff\ufe0e\ufe0f")),
    **str.maketrans(
        {
            "∶": ":",
            "’": "'",
            "‘": "'",
            "′": "'",
            "´": "'",
            "`": "'",
            "″": "''",
            "‴": "'''",
            "。": ".",
            "¢": "c",
            "￠": "c",
            "₵": "c",
        }
    ),
    **str.maketrans({"♯": "#", "♭": "b", "𝄪": "##", "𝄫": "bb", "♮": ""}),
}

NUMBER = r"(?:[0-9]|[.,][0-9])(?:[0-9.,']| (?=[0-9]))*(?:e[+-]?[0-9]+)?"
CENTS_UNIT = r"(?:cents?|cts?|c)"
SEMITONES_UNIT = r"(?:semitones?|semis?|st)"
_UNIT_WORDS = ("cents", "semitones", "hertz", "hz", "khz", "e-1", "e+1")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?P<mark>[ ',.])[0-9]{3}(?:(?P=mark)[0-9]{3})*")


def is_several_cells(text: str) -> bool:
    return re.search("[\t\r\n]", text.strip()) is not None


def clean(text: str, example: str) -> str:
    """Lower-case text with plain signs and single spaces."""
    if len(text) > LONGEST_TEXT:
        raise InputError(
            tr(
                "That is over {longest_text} characters. Try {example}.",
                longest_text=LONGEST_TEXT,
                example=example,
            )
        )
    if is_several_cells(text):
        raise InputError(tr("That is several cells. Give one value here."))
    cleaned = " ".join(text.translate(_TRANSLATION).lower().split())
    if not cleaned:
        raise UnfinishedError(tr("Nothing is entered. Try {example}.", example=example))
    return cleaned


def read_number(token: str, *, may_be_thousands: bool = False, typed: str = "") -> Fraction:
    """The value of text that matched NUMBER.

    `may_be_thousands` is for quantities where 1,046 makes sense as either 1046 or 1.046.
    """
    digits, _, exponent = token.partition("e")
    if may_be_thousands and re.fullmatch(r"(?:[1-9]|1[0-9]|20),[0-9]{3}", token):
        whole, decimal = token.replace(",", ""), token.replace(",", ".")
        raise InputError(
            tr("Do you mean {one} or {other}? Type one of those.", one=whole, other=decimal)
        )
    whole, decimals = digits, ""
    if (last := re.fullmatch(r"(.*)([.,])([0-9]*)", digits)) and last[2] not in last[1]:
        whole, decimals = last[1], last[3]
    if grouped := _GROUPED.fullmatch(whole):
        whole = whole.replace(grouped["mark"], "")
    if whole and not whole.isdigit():
        growing = re.fullmatch(r"[1-9][0-9]{0,2}([ ',.])(?:[0-9]{3}\1)*[0-9]{0,2}", digits)
        error = UnfinishedError if growing else InputError
        text = quoted(typed.strip() or token)
        raise error(tr("“{text}” has a separator out of place. Try 1046.5.", text=text))
    power = int(exponent or 0)
    if abs(power) > _LARGEST_EXPONENT or len(whole.lstrip("0")) > 2 * _LARGEST_EXPONENT:
        text = quoted(typed.strip() or token)
        raise InputError(
            tr("“{text}” is far too small.", text=text)
            if power < 0
            else tr("“{text}” is far too large.", text=text)
        )
    return Fraction(int(whole + decimals), 10 ** len(decimals)) * Fraction(10) ** power


def parse_number(text: str, example: str, unit: str = "") -> Fraction:
    """One signed number, which may be followed by the unit that `unit` matches."""
    cleaned = clean(text, example)
    match = re.fullmatch(rf"(\+/?-|[-+±])? ?({NUMBER}) ?(?:{unit})?", cleaned)
    if not match:
        raise refusal(cleaned, tr("a number"), example, text)
    return read_number(match[2], typed=text) * (-1 if match[1] == "-" else 1)


def refusal(cleaned: str, kind: str, example: str, typed: str = "") -> InputError:
    """Say why text that fits no form was refused."""
    tail = re.search(r"[0-9.,] ?([a-z]+[+-]?)$", cleaned)
    if re.fullmatch(r"[-+±]? ?[.,]?", cleaned) or (tail and _is_half_a_unit(tail[1])):
        return UnfinishedError(tr("That is not finished. Try {example}.", example=example))
    if cleaned == "nan":
        return InputError(tr("“nan” means “not a number”. Try {example}.", example=example))
    if cleaned.lstrip("+-") in ("inf", "infinity", "∞"):
        return InputError(tr("The value must be finite. Try {example}.", example=example))
    if odd := re.search(r"[^a-z0-9 .,'#+\-*/:^()\\]", cleaned):
        sign = next((each for each in typed if each.lower() == odd[0]), odd[0])
        shown = sign if sign.isprintable() else f"U+{ord(sign):04X}"
        return InputError(
            tr(
                "“{sign}” cannot be part of {kind}. Try {example}.",
                sign=shown,
                kind=kind,
                example=example,
            )
        )
    return InputError(
        tr(
            "“{text}” is not {kind}. Try {example}.",
            text=quoted(typed.strip() or cleaned),
            kind=kind,
            example=example,
        )
    )


def _is_half_a_unit(letters: str) -> bool:
    """Not so the c of 50c: it begins “cents”, but typing the rest would mend nothing."""
    if re.fullmatch(f"{CENTS_UNIT}|{SEMITONES_UNIT}", letters):
        return False
    return any(word != letters and word.startswith(letters) for word in _UNIT_WORDS)


def quoted(text: str, longest: int = 20) -> str:
    """Short enough for a message."""
    return text if len(text) <= longest else text[: longest - 1] + "…"
