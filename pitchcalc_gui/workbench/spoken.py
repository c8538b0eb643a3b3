"""Words as a screen reader should say them."""

from pitchcalc_gui.language import tr


def without_signs(words: str) -> str:
    """A screen reader would spell them out."""
    sharp, flat = tr("{letter} sharp", letter=""), tr("{letter} flat", letter="")
    for sign, word in (("¢", tr("cents")), ("♯", sharp), ("♭", flat)):
        words = words.replace(sign, f" {word} ")
    return " ".join(words.split()).replace(" .", ".").replace(" ,", ",")
