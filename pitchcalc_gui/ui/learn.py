"""Help → Learn: short pages, each with a worked example that loads with a click."""

import json
from dataclasses import replace

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from .. import RESOURCES, language
from ..language import tr
from ..storage.codec import decode_step
from .context import Context
from .widgets.basic import fit_screen, row
from .widgets.dialog import Dialog

_FOLDER = RESOURCES / "learn"


class LearnWindow(Dialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent, "learn", tr("Learn"))
        fit_screen(self, 760, 520)
        self._context, self._model = context, context.model
        own = _FOLDER / language.current().code
        self._pages = [
            path.read_text("utf-8")
            for path in sorted(own.glob("*.md")) or sorted(_FOLDER.glob("*.md"))
        ]
        self._examples = json.loads((_FOLDER / "examples.json").read_text("utf-8"))
        self._text = QTextBrowser(openLinks=False)
        self._text.setAccessibleName(tr("Page"))
        self._text.setStyleSheet("QTextBrowser { font-size: 15px }")
        self._text.document().setDocumentMargin(16)
        self._text.anchorClicked.connect(self._load_example)
        self._list = QListWidget()
        self._list.setAccessibleName(tr("Topics"))
        self._list.setFixedWidth(220)
        self._list.setSpacing(3)
        self._list.addItems([page.splitlines()[0].lstrip("# ") for page in self._pages])
        self._list.currentRowChanged.connect(self._show_page)
        self._list.setCurrentRow(0)
        self.assemble(row(self._list, (self._text, 1)))

    def _show_page(self, index: int) -> None:
        self._text.setMarkdown(self._pages[index])
        # Qt sets Markdown's paragraphs with no gap when the font's size is in pixels.
        cursor, gap = QTextCursor(self._text.document()), QTextBlockFormat()
        gap.setBottomMargin(12)
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.mergeBlockFormat(gap)

    def _load_example(self, link: QUrl) -> None:
        step = decode_step(self._examples[link.path()])
        own = self._model.state
        kept = replace(
            step.state, notation=own.notation, zone_cents=own.zone_cents, tuner=own.tuner
        )
        self._model.load(kept, step.tab)
        if kept.tuning != own.tuning:
            self._context.warn(
                tr("This example needs A4 = 440 Hz and equal temperament. Undo brings yours back.")
            )
        self.hide()  # it would cover the answer; reopening returns to this page
