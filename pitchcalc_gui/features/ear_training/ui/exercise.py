"""What the exercises share: a window that can be projected, and a result to hand in."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar, QPushButton, QSizePolicy

from pitchcalc_gui.core.deviation import Deviation
from pitchcalc_gui.core.interval import Number
from pitchcalc_gui.core.live import LIVE_DECIMALS
from pitchcalc_gui.core.synth_phrase import SynthPhrase
from pitchcalc_gui.features.ear_training import EXERCISES
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.paper import PAGE_WIDTH, Paper, write
from pitchcalc_gui.workbench.saving import file_name, save_pdf
from pitchcalc_gui.workbench.widgets.basic import button, label, row
from pitchcalc_gui.workbench.widgets.dial import Dial
from pitchcalc_gui.workbench.widgets.dial_art import tone
from pitchcalc_gui.workbench.widgets.dialog import Dialog
from pitchcalc_gui.workbench.widgets.fit_label import FitLabel
from pitchcalc_gui.workbench.widgets.screen import fit_screen

Choice = tuple[str, Callable[[], None], Qt.Key]  # a button's text, what it does, and its key
_MOST_CHOICES = 5
_SIZE = (760, 540)


class Exercise(Dialog):
    has_needle = True

    def __init__(self, context: Context, title: str, name: str) -> None:
        super().__init__(context.window, name, title)
        fit_screen(self, *_SIZE)
        self.context, self.playback, self.listener = context, context.playback, context.listener
        self.chance = random.Random()
        self.phrase: SynthPhrase | None = None
        self.lines: list[str] = []  # of the round so far
        self._choices: tuple[Choice, ...] = ()
        self._progress = QProgressBar(maximum=100, textVisible=False)
        self._progress.setAccessibleName(tr("Progress"))
        self._prompt = FitLabel(30, name=f"{name}Prompt", bold=True, centred=True)
        self._remark = FitLabel(22, name=f"{name}Remark", centred=True)
        self._listing = label(name=f"{name}Lines")
        self._listing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._dial = Dial()
        self._dial.setParent(self)
        self._buttons = [
            button("", partial(self._choose, n), role="primary") for n in range(_MOST_CHOICES)
        ]
        for each in self._buttons:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._again = button(tr("▶ Hear again"), self.replay)
        self._save = button(tr("Save the result…"), self._save_result)
        self._projector = button(tr("Full screen"), self._toggle_full_screen)
        self._projector.setCheckable(True)
        self.settings = row()
        foot = (self._again, self._save, None, self.settings, self._projector)
        banner = self.context.banner(f"{name}Message")
        words = (self._prompt, self._remark)
        needle = ((self._dial, 1), (self._listing, 1))
        middle = (*words, *needle) if self.has_needle else (None, *words, None)
        others = row(
            *(self._switch(command, tr(own)) for command, own in EXERCISES.items()), spacing=4
        )
        self.assemble(banner, others, self._progress, *middle, row(*self._buttons), foot=foot)

    def _switch(self, command: str, title: str) -> QPushButton:
        """A button that puts another exercise in this one's place."""

        def turn() -> None:
            made.setChecked(is_own)
            if not is_own:
                self.close()
                self.context.actions.trigger(command)

        made, is_own = button(title, turn, role="chip"), title == self.windowTitle()
        made.setCheckable(True)
        made.setChecked(is_own)
        return made

    def begin(self) -> None:
        """Start a round."""
        raise NotImplementedError

    def progress(self) -> float:
        """How much of the round is done, from 0 to 1."""
        raise NotImplementedError

    def say(self, remark: str, colour: str = "muted") -> None:
        self._remark.setText(remark)
        self._remark.set_tone(colour)

    def judge(self, name: str, cents: float, go_on: Callable[[], None]) -> None:
        deviation = Deviation.of(cents, self.zone_cents, LIVE_DECIMALS)
        self.conclude(name, deviation.headline, tone(deviation), go_on)
        self.show_needle(deviation)

    @property
    def zone_cents(self) -> Number:
        return self.context.model.state.zone_cents

    def show_needle(self, deviation: Deviation | None) -> None:
        self._dial.show_reading(
            deviation, float(self.zone_cents), deviation is None or not self.listener.on
        )

    def conclude(self, name: str, remark: str, colour: str, go_on: Callable[[], None]) -> None:
        """End a question with no needle, and put `remark` into the result."""
        self.lines.append(f"{name}: {remark}")
        self.ask(name, "", (tr("Next"), go_on, Qt.Key.Key_Return))
        self.say(remark, colour)

    def ask(self, prompt: str, remark: str, *choices: Choice) -> None:
        self.show_needle(None)
        self._dial.setVisible(self.has_needle)
        self._listing.hide()
        self._progress.setValue(round(100 * self.progress()))
        self._prompt.setText(prompt)
        self.say(remark)
        self._choices = choices
        for place, each in enumerate(self._buttons):
            each.setVisible(place < len(choices))
            each.setText(choices[place][0] if place < len(choices) else "")
            each.setAccessibleName(each.text())
        self._again.setVisible(self.phrase is not None)
        self._save.hide()
        self.setFocus()

    def sound(self, phrase: SynthPhrase) -> None:
        self.phrase = phrase
        self.replay()

    def replay(self) -> None:
        if self.phrase:
            self.playback.play_phrase(self.phrase)

    def finish(self, summary: str) -> None:
        self.playback.stop()
        self.phrase, self._summary = None, summary
        self.ask(summary, "", (tr("Another round"), self._start, Qt.Key.Key_Return))
        self._save.show()
        if self.has_needle:
            self._dial.hide()
            self._listing.setText("\n".join(self.lines))
            self._listing.show()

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
        elif event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self._toggle_full_screen()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._prompt.text():
            self._start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.playback.stop()
        if not event.spontaneous() and not self.isVisible():
            self._prompt.setText("")  # the next opening starts afresh

    def resizeEvent(self, event: QResizeEvent) -> None:
        pixels = max(self.height() // 24, 10)
        self._prompt.set_pixels(round(1.5 * pixels))
        self._remark.set_pixels(round(1.2 * pixels))
        font = self.font()
        font.setPixelSize(pixels)
        self._listing.setFont(font)
        self._projector.setChecked(self.isFullScreen())
        for each in self._buttons:
            each.setFont(font)
            each.setFixedHeight(3 * pixels)

    def _save_result(self) -> None:
        save_pdf(self.context, self, file_name(self.windowTitle()), self._result_page)

    def _result_page(self) -> bytes:
        with Paper(self.windowTitle()) as paper:
            paper.heading(
                self.windowTitle(), tr("Name {blank}", blank="_" * 40) + f"   {date.today()}"
            )
            write(paper.painter, self._summary, QRectF(0, 84, PAGE_WIDTH, 30), 20, bold=True)
            for number, line in enumerate(self.lines):
                width = 350 if len(self.lines) > 30 else PAGE_WIDTH
                box = QRectF(360 * (number // 30), 130 + 26 * (number % 30), width, 22)
                write(paper.painter, f"{number + 1}. {line}", box, 14)
        return paper.data
