"""Sound → Devices."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QFormLayout

from pitchcalc_gui.audio.devices.messages import DeviceList, ListDevices
from pitchcalc_gui.audio.devices.process import SoundProcess
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.listening_text import enhancements_advice
from pitchcalc_gui.workbench.widgets.basic import button, combo, label
from pitchcalc_gui.workbench.widgets.dialog import Dialog

from .calibration import Calibration

_DEFAULT = tr_later("The system's choice")


class DevicesWindow(Dialog):
    def __init__(self, context: Context) -> None:
        playback, listener = context.playback, context.listener
        super().__init__(context.window, "devices", tr("Sound devices"))
        self.setMinimumWidth(460)
        self._preferences, self._playback, self._listener = context.preferences, playback, listener
        self._channels: dict[str, int] = {}
        self._input = combo(tr("Microphone"), "inputDevice", {}, self._choose_input)
        self._channel = combo(tr("Channel"), "inputChannel", {}, self._choose_channel)
        self._output = combo(tr("Speaker"), "outputDevice", {}, self._choose_output)
        self._news = label(role="caption", name="devicesNews", wrap=True)
        form = QFormLayout()
        for box in (self._input, self._channel, self._output):
            form.addRow(box.accessibleName(), box)
        advice = label(enhancements_advice(), "caption", wrap=True)
        again = button(tr("Look again"), self._look)
        self.assemble(form, advice, self._news, Calibration(context), foot=(again, None))
        self._process = SoundProcess("list", self)
        self._process.received.connect(self._fill)
        self._process.failed.connect(self._news.setText)
        self._process.stalled.connect(self._news.setText)

    def showEvent(self, event: QShowEvent) -> None:
        self._look()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._process.stop()

    def _look(self) -> None:
        self._news.setText(tr("Looking for devices…"))
        self._process.send(ListDevices())

    def _fill(self, found: DeviceList) -> None:
        self._process.stop()
        now = self._preferences.now
        inputs, outputs = found.inputs, found.outputs
        self._news.setText("" if inputs or outputs else tr("No sound devices were found."))
        self._channels = {key: channels for key, _, channels in inputs}
        _offer(self._input, {key: name for key, name, _ in inputs}, now.input_device)
        _offer(self._output, {key: name for key, name, _ in outputs}, now.output_device)
        self._fill_channels()

    def _fill_channels(self) -> None:
        now = self._preferences.now
        count = self._channels.get(now.input_device, max(self._channels.values(), default=0))
        self._channel.clear()
        for number in range(max(count, now.input_channel) + 1):
            self._channel.addItem(
                tr("Channel {number}", number=number) if number else tr("All channels"), number
            )
        self._channel.setCurrentIndex(now.input_channel)

    def _choose_input(self, key: str) -> None:
        self._preferences.set(input_device=key, input_channel=0)
        self._fill_channels()
        self._listener.reopen()

    def _choose_channel(self, number: int) -> None:
        self._preferences.set(input_channel=number)

    def _choose_output(self, key: str) -> None:
        self._playback.close()
        self._preferences.set(output_device=key)


def _offer(box: QComboBox, devices: dict[str, str], chosen: str) -> None:
    box.clear()
    devices = {"": tr(_DEFAULT)} | devices
    devices.setdefault(chosen, tr("A device that is not connected"))
    for key, name in devices.items():
        box.addItem(name, key)
    box.setCurrentIndex(box.findData(chosen))
