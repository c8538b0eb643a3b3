"""What the exercises share: a window that can be projected, and a result to hand in."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QSizePolicy

from ...core.deviation import Deviation
from ...core.score import Score
from ...language import tr
from ..paper import PAGE_WIDTH, Paper, write
from ..saving import ask_path, file_name, save
from ..shell import Shell
from ..widgets.banner import Banner
from ..widgets.basic import button, column, fit_screen, row
from ..widgets.dial import Dial
from ..widgets.dial_art import tone
from ..widgets.fit_label import FitLabel

Choice = tuple[str, Callable[[], None], Qt.Key]  # a button's text, what it does, and its key
_MOST_CHOICES = 5
_SIZE = (760, 540)


class Exercise(QDialog):
    has_needle = True

    def __init__(self, window: Shell, title: str, name: str) -> None:
        super().__init__(window)
        self.setObjectName(name)
        self.setWindowTitle(title)
        fit_screen(self, *_SIZE)
        self.context, self.player, self.listener = window.context, window.player, window.listener
        self.chance = random.Random()
        self.score: Score | None = None
        self.lines: list[str] = []  # of the round so far
        self._choices: tuple[Choice, ...] = ()
        self._prompt = FitLabel(30, name=f"{name}Prompt", bold=True, centred=True)
        self._remark = FitLabel(22, name=f"{name}Remark", centred=True)
        self._dial = Dial()
        self._dial.setParent(self)
        self._dial.setVisible(self.has_needle)
        self._buttons = [
            button("", partial(self._choose, n), role="primary") for n in range(_MOST_CHOICES)
        ]
        for each in self._buttons:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._again = button(tr("▶ Hear again"), self.replay)
        self._save = button(tr("Save the result…"), self._save_result)
        projector = button(tr("Full screen"), self._toggle_full_screen)
        foot = row(self._again, self._save, None, projector, button(tr("Close"), self.close))
        banner = Banner(f"{name}Message")
        words = (self._prompt, self._remark)
        middle = (*words, (self._dial, 1)) if self.has_needle else (None, *words, None)
        layout = column(banner, *middle, row(*self._buttons), foot)
        layout.setContentsMargins(18, 16, 18, 12)
        self.setLayout(layout)
        self.context.warned.connect(banner.add)
        self.context.solved.connect(banner.remove)

    def begin(self) -> None:
        """Start a round."""
        raise NotImplementedError

    def ask(self, prompt: str, remark: str, *choices: Choice, cents: float | None = None) -> None:
        """With `cents`, the needle shows them, and their verdict is the remark."""
        zone = self.context.model.state.zone_cents
        deviation = None if cents is None else Deviation(cents, 0, "", zone, decimals=1)
        self._dial.show_reading(deviation, float(zone))
        self._prompt.setText(prompt)
        self._remark.setText(deviation.headline if deviation else remark)
        self._remark.set_tone(tone(deviation))
        self._choices = choices
        for place, each in enumerate(self._buttons):
            each.setVisible(place < len(choices))
            each.setText(choices[place][0] if place < len(choices) else "")
            each.setAccessibleName(each.text())
        self._again.setVisible(self.score is not None)
        self._save.hide()
        self.setFocus()

    def sound(self, score: Score) -> None:
        self.score = score
        self.replay()

    def replay(self) -> None:
        if self.score:
            self.player.play_score(self.score)

    def finish(self, summary: str) -> None:
        self.player.stop()
        self.score, self._summary = None, summary
        self.ask(summary, "", (tr("Another round"), self._start, Qt.Key.Key_Return))
        self._save.show()

    def _start(self) -> None:
        self.lines = []
        self.begin()

    def _choose(self, place: int) -> None:
        self._choices[place][1]()

    def _toggle_full_screen(self) -> None:
        if self.isFullScreen():
            self.showNormal()
            fit_screen(self, *_SIZE)  # Qt forgets it if the window was closed meanwhile
        else:
            self.showFullScreen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if choose := next((do for _, do, key in self._choices if key == event.key()), None):
            choose()
        elif event.key() == Qt.Key.Key_Space:
            self.replay()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._prompt.text():
            self._start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.player.stop()
        if not event.spontaneous() and not self.isVisible():
            self._prompt.setText("")  # the next opening starts afresh

    def resizeEvent(self, event: QResizeEvent) -> None:
        pixels = max(self.height() // 24, 10)
        self._prompt.set_pixels(round(1.5 * pixels))
        self._remark.set_pixels(round(1.2 * pixels))
        font = self.font()
        font.setPixelSize(pixels)
        for each in self._buttons:
            each.setFont(font)
            each.setFixedHeight(3 * pixels)

    def _save_result(self) -> None:
        name = f"{file_name(self.windowTitle())}.pdf"
        path = ask_path(self.context, self, tr("Print to PDF"), name, tr("PDF file"))
        save(self.context, path, self._result_page)

    def _result_page(self) -> bytes:
        with Paper(self.windowTitle()) as paper:
            paper.heading(
                self.windowTitle(), tr("Name {blank}", blank="_" * 40) + f"   {date.today()}"
            )
            write(paper.painter, self._summary, QRectF(0, 84, PAGE_WIDTH, 30), 20, bold=True)
            for number, line in enumerate(self.lines):
                box = QRectF(360 * (number // 30), 130 + 26 * (number % 30), 350, 22)
                write(paper.painter, f"{number + 1}. {line}", box, 14)
        return paper.data
