"""Help → Manual: the pages of docs/."""

import re

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QWidget

from ... import MANUAL, language
from ...language import tr
from .markdown_window import MarkdownWindow

_PAGES = ("guide.md", "tunings.md", "classroom.md", "formats.md")


class ManualWindow(MarkdownWindow):
    def __init__(self, parent: QWidget) -> None:
        # Each section is a topic, and is found by its page and its heading.
        sections = [
            (name, text)
            for name in _PAGES
            for text in re.split(
                r"^(?=## )", (MANUAL / name).read_text("utf-8"), flags=re.MULTILINE
            )
            if len(text.strip().splitlines()) > 1
        ]
        self._places = [(name, _anchor(text)) for name, text in sections]
        english = language.current().code == "en"
        remark = "" if english else tr("The manual is in English.")
        super().__init__(parent, "manual", tr("Manual"), [text for _, text in sections], remark)

    def follow_link(self, link: QUrl) -> None:
        name = link.path() or self._places[self.topics.currentRow()][0]
        rows = (
            row
            for row, place in enumerate(self._places)
            if place[0] == name and link.fragment() in ("", place[1])
        )
        self.topics.setCurrentRow(next(rows, self.topics.currentRow()))


def _anchor(section: str) -> str:
    return "-".join(re.findall(r"\w+", section.splitlines()[0].lower()))
