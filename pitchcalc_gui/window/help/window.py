"""The one Help window. A worked example in it loads with a click."""

import json
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QTextBrowser

from pitchcalc_gui import language
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.codec import decode_step
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import label, row
from pitchcalc_gui.workbench.widgets.dialog import Dialog
from pitchcalc_gui.workbench.widgets.screen import fit_screen

from .topics import LEARN, Topic, learn_topics, manual_topics


class HelpWindow(Dialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window, "help", tr("Help"))
        fit_screen(self, 880, 540)
        self._context, self._model = context, context.model
        self._examples = json.loads((LEARN / "examples.json").read_text("utf-8"))
        self._text = QTextBrowser(openLinks=False)
        self._text.setAccessibleName(tr("Page"))
        self._text.setStyleSheet("QTextBrowser { font-size: 15px }")
        self._text.document().setDocumentMargin(16)
        self._text.anchorClicked.connect(self.follow_link)
        self.topics = QListWidget()
        self.topics.setAccessibleName(tr("Topics"))
        self.topics.setFixedWidth(230)
        self.topics.setWordWrap(True)
        self._rows: dict[int, Topic] = {}
        self._add(tr("Learn"), learn_topics())
        self._manual_row = self.topics.count() + 1
        self._add(tr("Manual"), manual_topics())
        self.topics.currentRowChanged.connect(self._show_page)
        self.topics.setCurrentRow(1)
        remark = "" if language.current().code == "en" else tr("The manual is in English.")
        foot = (label(remark, "summary", name="manualRemark"), None)
        self.assemble(row(self.topics, (self._text, 1)), foot=foot)

    def turn_to_manual(self) -> None:
        if self.topics.currentRow() < self._manual_row:
            self.topics.setCurrentRow(self._manual_row)
            self.topics.scrollToItem(
                self.topics.item(self._manual_row - 1), QListWidget.ScrollHint.PositionAtTop
            )

    def _add(self, heading: str, topics: Sequence[Topic]) -> None:
        item, font = QListWidgetItem(heading, self.topics), self.font()
        font.setBold(True)
        item.setFont(font)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        self._rows |= dict(enumerate(topics, self.topics.count()))
        self.topics.addItems([each.title for each in topics])

    def follow_link(self, link: QUrl) -> None:
        page = self._rows[self.topics.currentRow()].page
        if not page:
            self._load_example(link.path())
            return
        for number, topic in self._rows.items():
            if topic.page == (link.path() or page) and link.fragment() in ("", topic.anchor):
                self.topics.setCurrentRow(number)
                return

    def _load_example(self, name: str) -> None:
        step, own = decode_step(self._examples[name]), self._model.state
        kept = replace(
            step.state, notation=own.notation, zone_cents=own.zone_cents, tuner=own.tuner
        )
        self._model.load(kept, step.tab)
        if kept.tuning != own.tuning:
            self._context.warn_until_changed(
                tr("This example needs A4 = 440 Hz and equal temperament. Undo brings yours back.")
            )
        self.hide()  # it would cover the answer; reopening returns to this page

    def _show_page(self, index: int) -> None:
        if index not in self._rows:
            return
        self._text.setMarkdown(self._rows[index].markdown)
        # Qt sets Markdown's paragraphs with no gap when the font's size is in pixels.
        cursor, gap = QTextCursor(self._text.document()), QTextBlockFormat()
        gap.setBottomMargin(12)
        while True:
            if not cursor.currentTable():
                cursor.mergeBlockFormat(gap)
            if not cursor.movePosition(QTextCursor.MoveOperation.NextBlock):
                break
