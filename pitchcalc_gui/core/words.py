"""A user's words, made fit to be looked up."""

import re
import unicodedata


def lookup_words(text: str) -> list[str]:
    """In lower case and without accents. “pitchHz” and “F0_Hz” are two words each."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text[:200]).casefold()
    bare = (
        each for each in unicodedata.normalize("NFKD", spaced) if not unicodedata.combining(each)
    )
    return re.findall(r"[^\W_]+", "".join(bare))
