"""Where the presentation's parts go. Every size is a share of the screen."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from ...core.state import Hidden
from ...features.calculators.ui.beat_picture import BeatPicture
from ...features.tuner.ui.strobe import Strobe
from ...features.tuner.ui.trace import Trace
from ...language import tr
from ..context import Context
from ..listener import Listener
from ..widgets.basic import fitted_font, label
from ..widgets.dial import Dial
from ..widgets.fit_label import LINE_HEIGHT, FitLabel
from .inputs import StageInputs
from .slide import Slide

# Type sizes, as shares of the height. Digits are 0.7 of their type, so a tenth needs 0.143.
_SMALL, _RESULT = 0.032, 0.15
_LEFT, _RIGHT = 0.04, 0.96
_LINE = 0.041
# Left, top, right, bottom.
_BESIDE = {
    "inputs": (_LEFT - 0.006, 0.15, 0.53, 0.28),
    "hertz": (_LEFT, 0.285, 0.53, 0.35),
    "result": (_LEFT, 0.36, 0.53, 0.55),
    "working": (_LEFT, 0.55, 0.53, 0.615),
    "rate": (_LEFT, 0.665, 0.5, 0.725),
    "beats": (_LEFT, 0.735, 0.5, 0.88),
    "dial": (0.53, 0.15, 0.97, 0.67),
    "verdict": (0.53, 0.68, 0.97, 0.78),
    "against": (0.53, 0.78, 0.97, 0.9),
}
# For 4:3 screens and long figures, where the result needs the whole width.
_ABOVE = {
    "inputs": (_LEFT - 0.006, 0.11, _RIGHT, 0.23),
    "result": (_LEFT, 0.22, _RIGHT, 0.41),
    "hertz": (_LEFT, 0.43, 0.48, 0.485),
    "working": (_LEFT, 0.495, 0.48, 0.55),
    "rate": (_LEFT, 0.62, 0.46, 0.675),
    "beats": (_LEFT, 0.685, 0.45, 0.87),
    "dial": (0.48, 0.405, 0.99, 0.725),
    "verdict": (0.48, 0.725, 0.99, 0.805),
    "against": (0.48, 0.805, 0.99, 0.9),
}


class StageView(QFrame):
    def __init__(self, context: Context, listener: Listener, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setObjectName("stage")
        self.setWindowTitle(tr("PitchCalc presentation"))
        self.setProperty("role", "stage")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.context, self.listener = context, listener
        self.step, self.hidden, self.in_lesson = context.model.step, Hidden.NOTHING, False
        self._arranged: object = None
        self.slide = Slide({})
        self.answer = ""  # shown or hidden; the layout makes room for it either way
        self.title = FitLabel(9, name="stageTitle", bold=True)
        self.marks = FitLabel(9, name="stageMarks", tone="muted")
        self.inputs = StageInputs(context, self)
        self.hertz = FitLabel(9, name="stageHertz", tone="muted")
        self.result = FitLabel(9, name="stageResult", bold=True, tone="accent")
        self.working = FitLabel(9, name="stageWorking", tone="muted")
        self.rate = FitLabel(9, name="stageBeats")
        self.beats = BeatPicture()
        self.trace = Trace(context, listener)
        self.strobe = Strobe(context, listener)
        self.dial = Dial()
        self.verdict = FitLabel(9, name="stageVerdict", bold=True, centred=True)
        self.lead = FitLabel(9, name="stageVerdictWords", bold=True, centred=True)
        self.lead.setParent(self)
        self.against = label(name="stageAgainst", wrap=True)
        self.problem = label(name="stageProblem", wrap=True)
        self.explanation = label(name="stageExplanation", wrap=True)
        self.explanation.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.explanation.setParent(self)
        self.keys = label(name="stageKeys")
        self.settings = label(name="stageSettings")
        self.against.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.marks.label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._small = (self.against, self.problem, self.keys, self.settings)
        for each in self._small:
            each.setProperty("tone", "off" if each is self.problem else "muted")
        for widget in (self.title, self.marks, *self._small, *(getattr(self, n) for n in _BESIDE)):
            widget.setParent(self)
        for widget in (self.inputs, self.beats, self.trace, self.strobe):
            widget.setParent(self)
            widget.hide()

    @property
    def revealed(self) -> bool:
        return self.hidden is Hidden.NOTHING

    def show_slide(self, slide: Slide, title: str) -> None:
        """`title` is used unless the slide has its own."""
        self.title.setText(slide.texts.get(self.title, title))
        for each in (self.hertz, self.result, self.working, self.rate, self.explanation, self.lead):
            each.setText(slide.texts.get(each, ""))
        for widget in (*self.slide.shown, *slide.shown):
            widget.setVisible(widget in slide.shown)
        self.slide = slide

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        # The longest usual figure, so that the layout does not jump from step to step.
        usual = f"+0000.{'0' * self.context.decimals} ¢"
        result = max(
            usual, self.result.text(), self.answer, key=lambda text: self._share(text, _RESULT)
        )
        beside = self._share(result, _RESULT) * 1.04 < _BESIDE["result"][2] - _LEFT
        places = dict(self.slide.places)
        texts = (
            self.marks.text(),
            self.keys.text(),
            self.settings.text(),
            self.problem.text(),
            self.explanation.text(),
        )
        if (arranged := (self.size(), beside, places, texts)) == self._arranged:
            return
        self._arranged = arranged
        small = max(round(_SMALL * self.height()), 1)
        font = self.font()
        font.setPixelSize(small)
        for each in self._small:
            each.setFont(font)
        usual_places = (_BESIDE if beside else _ABOVE).items()
        for widget, box in ({getattr(self, n): box for n, box in usual_places} | places).items():
            self._place(widget, *box)
        self._place(
            self.explanation, _LEFT, 0.64 if beside else 0.58, 0.52 if beside else 0.47, 0.89
        )
        room = QRectF(self.explanation.rect())
        self.explanation.setFont(
            fitted_font(
                self.font(), self.explanation.text(), room, round(1.25 * small), small * 2 // 3
            )
        )
        self.beats.line_pixels = max(small // 10, 1)
        self.trace.text_pixels = self.strobe.text_pixels = small
        self.dial.set_text_pixels(small)

        marks_left = _RIGHT - self._share(self.marks.text(), 0.04) - 0.01
        self._place(self.title, _LEFT, 0.035, marks_left - 0.01, 0.11)
        self._place(self.marks, marks_left, 0.05, _RIGHT, 0.098)
        settings_width = self._share(self.settings.text(), _SMALL) + 0.005
        self._place(self.keys, _LEFT, 0.985 - _LINE, _RIGHT, 0.985)
        if self._share(self.keys.text(), _SMALL) + settings_width < _RIGHT - _LEFT - 0.02:
            self._place(self.settings, _RIGHT - settings_width, 0.985 - _LINE, _RIGHT, 0.985)
        else:
            self._place(self.settings, _LEFT, 0.985 - 2 * _LINE, _RIGHT, 0.985 - _LINE)
        self._place(self.problem, _LEFT, 0.985 - 2 * _LINE, _RIGHT, 0.985)
        for each in (self.keys, self.settings):
            each.setHidden(bool(self.problem.text()))  # it takes their place

    def _share(self, text: str, size: float) -> float:
        """The share of the width that some text needs."""
        font = self.font()
        font.setPixelSize(max(round(size * self.height()), 1))
        return QFontMetricsF(font).horizontalAdvance(text) / self.width()

    def _place(self, widget: QWidget, left: float, top: float, right: float, bottom: float) -> None:
        width, height = self.width(), self.height()
        box = QRectF(left * width, top * height, (right - left) * width, (bottom - top) * height)
        if isinstance(widget, FitLabel):
            widget.set_pixels(int(box.height() / LINE_HEIGHT), round(_SMALL * height))
        widget.setGeometry(box.toRect())
