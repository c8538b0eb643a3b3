"""Pages of Markdown, beside a list of their titles."""

from collections.abc import Sequence

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from ...language import tr
from ...workbench.widgets.basic import Part, fit_screen, label, row
from ...workbench.widgets.dialog import Dialog


class MarkdownWindow(Dialog):
    def __init__(
        self, parent: QWidget, name: str, title: str, pages: Sequence[str], foot: Part | str
    ) -> None:
        super().__init__(parent, name, title)
        fit_screen(self, 860, 520)
        self._pages = pages
        self._text = QTextBrowser(openLinks=False)
        self._text.setAccessibleName(tr("Page"))
        self._text.setStyleSheet("QTextBrowser { font-size: 15px }")
        self._text.document().setDocumentMargin(16)
        self._text.anchorClicked.connect(self.follow_link)
        self.topics = QListWidget()
        self.topics.setAccessibleName(tr("Topics"))
        self.topics.setFixedWidth(220)
        self.topics.setWordWrap(True)
        self.topics.setSpacing(3)
        self.topics.addItems([page.splitlines()[0].lstrip("# ") for page in pages])
        self.topics.currentRowChanged.connect(self._show_page)
        self.topics.setCurrentRow(0)
        first = label(foot, "summary", name=f"{name}Remark") if isinstance(foot, str) else foot
        self.assemble(row(self.topics, (self._text, 1)), foot=(first, None))

    def follow_link(self, link: QUrl) -> None:
        raise NotImplementedError

    def _show_page(self, index: int) -> None:
        self._text.setMarkdown(self._pages[index])
        # Qt sets Markdown's paragraphs with no gap when the font's size is in pixels.
        cursor, gap = QTextCursor(self._text.document()), QTextBlockFormat()
        gap.setBottomMargin(12)
        while True:
            if not cursor.currentTable():
                cursor.mergeBlockFormat(gap)
            if not cursor.movePosition(QTextCursor.MoveOperation.NextBlock):
                break
