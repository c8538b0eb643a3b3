"""What Help holds: short pages that explain the music, and then the manual, which is docs/."""

import re
from typing import NamedTuple

from pitchcalc_gui import MANUAL, RESOURCES, language

LEARN = RESOURCES / "learn"
_MANUAL_PAGES = ("guide.md", "tuner.md", "review.md", "tunings.md", "classroom.md", "formats.md")


class Topic(NamedTuple):
    markdown: str
    page: str = ""  # of the manual

    @property
    def title(self) -> str:
        return self.markdown.splitlines()[0].lstrip("# ")

    @property
    def anchor(self) -> str:
        return "-".join(re.findall(r"\w+", self.title.lower()))


def learn_topics() -> list[Topic]:
    paths = sorted((LEARN / language.current().code).glob("*.md")) or sorted(LEARN.glob("*.md"))
    return [Topic(path.read_text("utf-8")) for path in paths]


def manual_topics() -> list[Topic]:
    """One for each section."""
    return [
        Topic(text, name)
        for name in _MANUAL_PAGES
        for text in re.split(r"^(?=## )", (MANUAL / name).read_text("utf-8"), flags=re.MULTILINE)
        if len(text.strip().splitlines()) > 1
    ]
