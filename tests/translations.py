"""The texts that Babel finds in the source."""

from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir

import pitchcalc_gui

KEYWORDS = {"tr": None, "tr_later": None, "tr_count": (1, 2)}


@cache
def template():
    catalogue = Catalog(project="PitchCalc")
    source = Path(pitchcalc_gui.__file__).parent
    for file, _, message, comments, _ in extract_from_dir(
        source, keywords=KEYWORDS, comment_tags=["Translators:"]
    ):
        catalogue.add(message, locations=[(file, None)], auto_comments=comments)
    return catalogue
