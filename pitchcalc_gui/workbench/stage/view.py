"""Where the presentation's parts go. Every size is a share of the screen."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.basic import fitted_font, label
from pitchcalc_gui.workbench.widgets.dial import Dial
from pitchcalc_gui.workbench.widgets.fit_label import LINE_HEIGHT, FitLabel
from pitchcalc_gui.workbench.widgets.picture import Picture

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
    "picture": (_LEFT, 0.735, 0.5, 0.88),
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
    "picture": (_LEFT, 0.685, 0.45, 0.87),
    "dial": (0.48, 0.405, 0.99, 0.725),
    "verdict": (0.48, 0.725, 0.99, 0.805),
    "against": (0.48, 0.805, 0.99, 0.9),
}


class StageView(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window, Qt.WindowType.Window)
        self.setObjectName("stage")
        self.setWindowTitle(tr("PitchCalc presentation"))
        self.setProperty("role", "stage")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.context = context
        self._arranged: object = None
        self.slide = Slide({})
        self.title = FitLabel(9, name="stageTitle", bold=True)
        self.marks = FitLabel(9, name="stageMarks", tone="muted")
        self.inputs = StageInputs(context, self)
        self.hertz = FitLabel(9, name="stageHertz", tone="muted")
        self.result = FitLabel(9, name="stageResult", bold=True, tone="accent")
        self.working = FitLabel(9, name="stageWorking", tone="muted")
        self.rate = FitLabel(9, name="stageBeats")
        self.dial = Dial()
        self.verdict = FitLabel(9, name="stageVerdict", bold=True, centred=True)
        self.lead = FitLabel(9, name="stageVerdictWords", bold=True, centred=True)
        self.against = label(name="stageAgainst", wrap=True)
        self.problem = label(name="stageProblem", wrap=True)
        self.explanation = label(name="stageExplanation", wrap=True)
        self.explanation.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.keys = label(name="stageKeys")
        self.settings = label(name="stageSettings")
        self.against.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.marks.label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._small = (self.against, self.problem, self.keys, self.settings)
        for each in self._small:
            each.setProperty("tone", "off" if each is self.problem else "muted")
        self._texts: dict[str, FitLabel | QLabel] = {
            "title": self.title,
            "hertz": self.hertz,
            "result": self.result,
            "working": self.working,
            "rate": self.rate,
            "explanation": self.explanation,
            "lead": self.lead,
        }
        self.parts: dict[str, QWidget] = {
            **self._texts,
            "inputs": self.inputs,
            "dial": self.dial,
            "verdict": self.verdict,
            "against": self.against,
        }
        for widget in (self.marks, *self._small, *self.parts.values()):
            widget.setParent(self)

    def show_slide(self, slide: Slide, title: str) -> None:
        """`title` is used unless the slide has its own."""
        for name, each in self._texts.items():
            each.setText(slide.texts.get(name, title if each is self.title else ""))
        across = (
            Qt.AlignmentFlag.AlignHCenter if slide.centres_result else Qt.AlignmentFlag.AlignLeft
        )
        self.result.label.setAlignment(across | Qt.AlignmentFlag.AlignVCenter)
        self.inputs.setVisible(slide.shows_inputs)
        for picture in (*self.slide.pictures, *slide.pictures):
            if picture.parent() is not self:
                picture.setParent(self)
                picture.lower()
            picture.setVisible(picture in slide.pictures)
        self.slide = slide

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        # The longest usual figure, so that the layout does not jump from step to step.
        usual = f"+0000.{'0' * self.context.decimals} ¢"
        result = max(
            usual,
            self.result.text(),
            self.slide.answer,
            key=lambda text: self._share(text, _RESULT),
        )
        beside = self._share(result, _RESULT) * 1.04 < _BESIDE["result"][2] - _LEFT
        areas = (dict(self.slide.areas), dict(self.slide.pictures))
        texts = (
            self.marks.text(),
            self.keys.text(),
            self.settings.text(),
            self.problem.text(),
            self.explanation.text(),
        )
        if (arranged := (self.size(), beside, areas, texts)) == self._arranged:
            return
        self._arranged = arranged
        small = max(round(_SMALL * self.height()), 1)
        font = self.font()
        font.setPixelSize(small)
        for each in self._small:
            each.setFont(font)
        named = {**(_BESIDE if beside else _ABOVE), **self.slide.areas}
        for name in named.keys() & self.parts:
            self._place(self.parts[name], *named[name])
        for picture, area in self.slide.pictures.items():
            self._place(picture, *(named[area] if isinstance(area, str) else area))
            if isinstance(picture, Picture):
                picture.text_pixels = small
        self._place(
            self.explanation, _LEFT, 0.64 if beside else 0.58, 0.52 if beside else 0.47, 0.89
        )
        room = QRectF(self.explanation.rect())
        self.explanation.setFont(
            fitted_font(
                self.font(), self.explanation.text(), room, round(1.25 * small), small * 2 // 3
            )
        )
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
