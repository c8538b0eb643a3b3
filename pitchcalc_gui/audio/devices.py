"""Finding microphones and speakers."""

import os

from PySide6.QtCore import QObject
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QMediaDevices

from .link import Message
from .replies import give_up, tell


def device_id(device: QAudioDevice) -> str:
    return bytes(device.id().data()).hex()


def find_device(devices: list[QAudioDevice], chosen: str, kind: str) -> QAudioDevice:
    """The device with the id `chosen`; the system's own if that is empty."""
    if not devices:
        give_up(f"No {kind} was found. Check that one is plugged in and that sound is working.")
    if not chosen:
        return max(devices, key=QAudioDevice.isDefault)
    for device in devices:
        if device_id(device) == chosen:
            return device
    give_up(f"The chosen {kind} is not connected. Plug it in, or pick another in Sound → Devices.")


def best_format(device: QAudioDevice) -> QAudioFormat:
    """The device's own rate and channels; as floats if it can, since they round least."""
    floats = device.preferredFormat()
    floats.setSampleFormat(QAudioFormat.SampleFormat.Float)
    return floats if device.isFormatSupported(floats) else device.preferredFormat()


def set_pulse_latency(milliseconds: int) -> None:
    """For this process. Qt 6.12 would cap PulseAudio's buffer at 1024 frames, about 20 ms."""
    os.environ.setdefault("PULSE_LATENCY_MSEC", str(milliseconds))


class Catalogue(QObject):
    def obey(self, _: Message) -> None:
        def described(devices: list[QAudioDevice]) -> list[tuple[str, str, int]]:
            return [(device_id(d), d.description(), best_format(d).channelCount()) for d in devices]

        tell(
            inputs=described(QMediaDevices.audioInputs()),
            outputs=described(QMediaDevices.audioOutputs()),
        )
