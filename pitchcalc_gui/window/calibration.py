"""Correcting a microphone whose clock is off."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from pitchcalc_gui.audio.devices.calibration import correction_for, with_correction
from pitchcalc_gui.core import display
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.parse import parse_pitch
from pitchcalc_gui.language import tr
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.listening_text import correction_words
from pitchcalc_gui.workbench.widgets.basic import (
    action_button,
    button,
    column,
    frame,
    label,
    line_edit,
    restyle,
    retitle,
    row,
)


def correction_button(context: Context) -> QPushButton:
    """For the status strip, while a correction applies."""
    listener = context.listener

    def redraw() -> None:
        made.setVisible(listener.on and bool(listener.correction_cents))
        retitle(made, correction_words(listener.correction_cents) + " ▾")

    tip = tr("Every pitch from this microphone is corrected by this much")
    made = button("", lambda: context.actions["openDevices"].trigger(), tip, "flat")
    made.setObjectName("correction")
    made.setProperty("tone", "accent")
    for signal in (listener.changed, context.redraw):
        signal.connect(redraw)
    redraw()
    return made


class Calibration(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        listener = context.listener
        self._context, self._listener = context, listener
        advice = tr(
            "A sound card's clock can be off. To correct it, press Listen, sound a pitch that "
            "you trust, such as a tuning fork, and type its frequency."
        )
        self._known = line_edit(tr("Its frequency, like 440"), "knownPitch")
        self._known.returnPressed.connect(self._calibrate)
        self._heard = label(role="body", name="calibrationHeard")
        self._problem = label(role="hint", name="calibrationHint", wrap=True)
        restyle(self._problem, "tone", "off")
        self._remove = button(tr("Remove the correction"), lambda: self._keep(0))
        listen = action_button(tr("● Listen"), context.actions["listen"], "alert")
        self.setLayout(
            column(
                frame("rule"),
                label(advice, "caption", wrap=True),
                row(listen, (self._known, 1), button(tr("Calibrate"), self._calibrate)),
                row((self._heard, 1), self._remove),
                self._problem,
            )
        )
        for signal in (listener.sampled, listener.changed, context.redraw):
            signal.connect(self._redraw)
        self._redraw()

    def showEvent(self, event: QShowEvent) -> None:
        self._listener.recent.centres.clear()
        self._problem.setText("")

    def _calibrate(self) -> None:
        state, listener = self._context.model.state, self._listener
        try:
            known = float(state.hertz(parse_pitch(self._known.text(), state.notation.concert)))
            self._keep(correction_for(known, listener.recent.centres, listener.correction_cents))
        except InputError as error:
            self._problem.setText(str(error))

    def _keep(self, cents: float) -> None:
        preferences, listener = self._context.preferences, self._listener
        listener.forget()  # those readings had the old correction
        self._problem.setText("")
        preferences.set(
            corrections=with_correction(preferences.now.corrections, listener.device, cents)
        )

    def _redraw(self) -> None:
        hertz, cents = self._listener.recent.steady_hertz, self._listener.correction_cents
        heard = tr("Heard {hertz}", hertz=display.hertz(hertz, 2)) if hertz else ""
        self._heard.setText(
            " · ".join(filter(None, (correction_words(cents) if cents else "", heard)))
        )
        self._remove.setVisible(bool(cents))
