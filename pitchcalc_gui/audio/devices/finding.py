"""Finding microphones and speakers."""

import os

from PySide6.QtCore import QObject
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QMediaDevices

from pitchcalc_gui.language import tr_later

from .messages import DeviceList, ListDevices
from .replies import fail, send

_NONE_FOUND = {
    "microphone": tr_later(
        "No microphone was found. Check that one is plugged in and that sound is working."
    ),
    "speaker": tr_later(
        "No speaker was found. Check that one is plugged in and that sound is working."
    ),
}
_NOT_CONNECTED = {
    "microphone": tr_later(
        "The chosen microphone is not connected. Plug it in, or pick another in Sound → Devices."
    ),
    "speaker": tr_later(
        "The chosen speaker is not connected. Plug it in, or pick another in Sound → Devices."
    ),
}


def device_id(device: QAudioDevice) -> str:
    return bytes(device.id().data()).hex()


def find_device(devices: list[QAudioDevice], chosen: str, kind: str) -> QAudioDevice:
    """The device with the id `chosen`; the system's own if that is empty."""
    if not devices:
        fail(_NONE_FOUND[kind])
    if not chosen:
        return max(devices, key=QAudioDevice.isDefault)
    for device in devices:
        if device_id(device) == chosen:
            return device
    fail(_NOT_CONNECTED[kind])


def has_moved(device: QAudioDevice, devices: list[QAudioDevice]) -> bool:
    """Whether the system's choice is now another device."""
    return any(each.isDefault() and each.id() != device.id() for each in devices)


def best_format(device: QAudioDevice) -> QAudioFormat:
    """The device's own rate and channels; as floats if it can, since they round least."""
    floats = device.preferredFormat()
    floats.setSampleFormat(QAudioFormat.SampleFormat.Float)
    return floats if device.isFormatSupported(floats) else device.preferredFormat()


def set_pulse_latency(milliseconds: int) -> None:
    """For this process. Qt 6.12 would cap PulseAudio's buffer at 1024 frames, about 20 ms."""
    os.environ.setdefault("PULSE_LATENCY_MSEC", str(milliseconds))


class DeviceLister(QObject):
    def handle(self, _: ListDevices) -> None:
        def described(devices: list[QAudioDevice]) -> list[tuple[str, str, int]]:
            return [(device_id(d), d.description(), best_format(d).channelCount()) for d in devices]

        inputs, outputs = QMediaDevices.audioInputs(), QMediaDevices.audioOutputs()
        send(DeviceList(described(inputs), described(outputs)))
