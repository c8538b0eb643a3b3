"""The gauge with its verdict, and the choice of what it measures against."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from pitchcalc_gui.core import display
from pitchcalc_gui.core.deviation import TARGET_TITLES
from pitchcalc_gui.core.state import Target
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.preferences import SCALES_CENTS
from pitchcalc_gui.window.announcer import spoken_verdict
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import button, column, frame, label, menu_button, row
from pitchcalc_gui.workbench.widgets.dial import Dial
from pitchcalc_gui.workbench.widgets.dial_art import tone
from pitchcalc_gui.workbench.widgets.fit_label import LINE_HEIGHT, FitLabel
from pitchcalc_gui.workbench.widgets.keep_clear import KEPT_CLEAR
from pitchcalc_gui.workbench.widgets.wrap_label import WrapLabel

_SHORT_PIXELS = 230
_NOTE_LABELS = ("tunerNote", "practiceNote")
_FIGURE_PIXELS = 17  # under plain words


class Gauge(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._listener = context, context.listener
        self._model = context.model
        self.dial = Dial()
        self.dial.setObjectName("gauge")
        self.dial.setMinimumSize(260, 70)
        self.verdict = FitLabel(34, name="verdict", bold=True, centred=True)
        self.against = WrapLabel("summary", "against", 38)
        self.against.label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._lead = FitLabel(34, name="verdictWords", bold=True, centred=True)
        self._words = words = frame("", column(self._lead, self.verdict, spacing=0))
        words.setObjectName(KEPT_CLEAR)
        self.verdict.take_focus()
        self._sizes: object = None
        self._note_pixels = 0
        self._notes = {n: FitLabel(72, name=n, bold=True, centred=True) for n in _NOTE_LABELS}
        self._caption = FitLabel(14, name="noteCaption", centred=True, tone="muted")
        self.setLayout(
            column(
                *self._notes.values(), self._caption, (self.dial, 1), words, self.against, spacing=2
            )
        )
        self._zoom = menu_button(tr("Range of the gauge"), "gaugeScale", self._fill_scales, "flat")
        self._zoom.setParent(self)
        for signal in (context.redraw, context.model.heard, context.listener.changed):
            signal.connect(self._redraw)
        self._redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._zoom.setGeometry(self.width() - 76, 0, 76, 26)
        self._size_words()

    def _size_words(self) -> None:
        if (pixels := min(max((self.height() - 150) // 4, 34), 104)) != self._note_pixels:
            self._note_pixels = pixels
            for each in self._notes.values():
                each.set_pixels(pixels)
        large = 34 if self.height() > _SHORT_PIXELS else 26
        leading, may_lead = bool(self._lead.text()), self._model.page.leads_with_words
        if self._sizes != (large, leading, may_lead):
            self._sizes = (large, leading, may_lead)
            # Room is kept for both lines, so that the dial keeps still.
            both = leading or (may_lead and self.height() > _SHORT_PIXELS)
            lines = (large, _FIGURE_PIXELS) if both else (large,)
            self._words.setFixedHeight(sum(round(each * LINE_HEIGHT) for each in lines))
            self._lead.set_pixels(large)
            self._lead.setVisible(leading)
            self.verdict.set_pixels(_FIGURE_PIXELS if leading else large)

    @property
    def spoken(self) -> str:
        """Its verdict; or with none, what it asks for."""
        return spoken_verdict(self._context) or f"{self.verdict.text()}. {self.against.text()}"

    def _fill_scales(self, menu: QMenu) -> None:
        for cents in SCALES_CENTS:
            menu.addAction(f"±{cents} ¢", partial(self._context.preferences.set, scale_cents=cents))

    def _redraw(self) -> None:
        live, deviation = self._model.live, self._model.deviation
        masked = self._context.masked and self._model.page.is_calculator
        deviation = None if masked else deviation
        needle = None if deviation and deviation.other_notes else deviation
        self.dial.show_reading(
            needle, self._model.zone_cents, live is None, self._model.page.scale_cents
        )
        self._zoom.setVisible(self._model.page.zoomable)
        self._zoom.setText(f"±{self._model.page.scale_cents} ¢ ▾")
        note = self._model.page.large_note(self._model.state, deviation)
        large = self._notes[self._model.page.note_label]
        for each in self._notes.values():
            each.setVisible(each is large and note is not None)
        large.setText(note or "")
        large.set_tone("good" if live and tone(deviation) == "good" else "")
        self._caption.setText(self._model.page.note_caption)
        self._caption.setVisible(bool(self._caption.text()))
        for part in (self.dial, self._lead, self.verdict):
            part.setEnabled(not self._model.faded)
        large.setEnabled(not self._model.faded or bool(self._caption.text()))  # it is still to play
        for each in (self._lead, self.verdict):
            each.set_tone(tone(deviation))
        self._lead.setText(self._model.page.plain_words(deviation) if deviation else "")
        self._size_words()
        if deviation is None:
            verdict, words = self._model.page.idle_words(self._listener.on)
            if masked:
                verdict, words = "?", tr("Hidden until you reveal it")
            self.verdict.setText(verdict)
        elif deviation.doubtful:
            self.verdict.setText(deviation.headline)
            words = self._model.page.doubt_words(deviation)
        else:
            self.verdict.setText(deviation.headline)
            zone = tr("in tune is ±{cents} ¢", cents=display.entered(deviation.zone_cents))
            remark = (
                tr("off the scale")
                if abs(deviation.shown_cents) > self._model.page.scale_cents
                and not deviation.in_tune
                else zone.replace(" ", "\N{NO-BREAK SPACE}")
            )
            words = tr("against {target}", target=deviation.against)
            words += "" if deviation.only_differs else f" · {remark}"
        notice = self._listener.notice
        self.against.setText(f"{notice}\n{words}" if notice and deviation else notice or words)
        self.against.set_tone("off" if notice else "")
        self.verdict.say_as(self.spoken)
        self.dial.setAccessibleDescription(
            f"{self._lead.text()} {self.verdict.text()}, {words}".strip()
        )


class TargetChooser(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._model = context.model
        order = map(Target, ("auto", "first", "goal", "tuning", "equal", "note", "pure"))
        self._buttons = {
            t: button(tr(TARGET_TITLES[t]), partial(self._choose, t), role="chip") for t in order
        }
        for target, each in self._buttons.items():
            each.setCheckable(True)
            each.setObjectName(f"target{target.title()}")
        self._caption = label(tr("Measure against"), "caption")
        self.setLayout(column(self._caption, row(*self._buttons.values(), spacing=3), spacing=3))
        context.actions.add(
            "nextTarget", tr("&Next Gauge Target"), self._cycle, "Ctrl+G", presented=True
        )
        context.model.heard.connect(self._redraw)
        context.redraw.connect(self._redraw)
        self._redraw()

    def _cycle(self) -> None:
        if offered := self._model.page.targets:
            index = offered.index(self._model.page.target(self._model.state))
            self._choose(offered[(index + 1) % len(offered)])

    def _choose(self, target: Target) -> None:
        self._model.set(self._model.page.with_target(self._model.state, target))

    def _redraw(self) -> None:
        page = self._model.page
        self._caption.setVisible(bool(page.targets))
        for target, each in self._buttons.items():
            each.setVisible(target in page.targets)
            each.setEnabled(page.may_choose_target(self._model.live))
            each.setChecked(target is page.target(self._model.state))
