"""The catalogues. `make translations` runs this, to bring them up to date and compile them."""

import io
import json
from contextlib import redirect_stderr
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import pitchcalc_gui
from pitchcalc_gui import RESOURCES, language

KEYWORDS = {"tr": None, "tr_later": None, "tr_count": (1, 2)}
CODES = [code for code in language.NAMES if code != "en"]


@cache
def template():
    """The texts of the source, and of the ready-made lessons."""
    catalogue, source = Catalog(project="PitchCalc"), Path(pitchcalc_gui.__file__).parent
    with redirect_stderr(io.StringIO()):  # Babel remarks on each f-string among a text's parts
        for file, _, message, *_ in extract_from_dir(source, keywords=KEYWORDS):
            catalogue.add(message, locations=[(file, None)])
    for path in sorted(RESOURCES.glob("lessons/*")):
        lesson = json.loads(path.read_text("utf-8"))
        texts = (step.get(key) for step in lesson["steps"] for key in ("title", "explanation"))
        for text in filter(None, (lesson["title"], *texts)):
            catalogue.add(text, locations=[(path.name, None)])
    return catalogue


def po_path(code):
    return language.FOLDER / code / "LC_MESSAGES" / "pitchcalc.po"


def catalogue_of(code):
    if not po_path(code).exists():
        return Catalog(code, project="PitchCalc", fuzzy=False)
    with po_path(code).open("rb") as file:
        return read_po(file, code)


def save(code, catalogue):
    po_path(code).parent.mkdir(parents=True, exist_ok=True)
    catalogue.header_comment = "# Made by a model, and not yet checked by a native speaker."
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = ""
    with po_path(code).open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    with po_path(code).with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)


if __name__ == "__main__":
    for each in CODES:
        updated = catalogue_of(each)
        updated.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        save(each, updated)
