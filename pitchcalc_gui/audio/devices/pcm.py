"""Between a device's bytes and floats from −1 to 1."""

import numpy as np

from pitchcalc_gui.audio.spectrum import Samples

# By Qt's name for the format: the type, the value of silence, and full scale.
_FORMATS: dict[str, tuple[type[np.number], int, int]] = {
    "UInt8": (np.uint8, 128, 127),
    "Int16": (np.int16, 0, 2**15 - 1),
    "Int32": (np.int32, 0, 2**31 - 1),
    "Float": (np.float32, 0, 1),
}


def decode(data: bytes, sample_format: str, channels: int) -> Samples:
    """One column for each channel."""
    kind, zero, scale = _FORMATS[sample_format]
    samples: Samples = (np.frombuffer(data, kind).astype(np.float32) - zero) / scale
    samples[~np.isfinite(samples)] = 0
    return samples.reshape(-1, channels)


def encode(mono: Samples, sample_format: str, channels: int) -> bytes:
    kind, zero, scale = _FORMATS[sample_format]
    scaled = mono * scale + zero
    return (scaled if scale == 1 else scaled.round()).astype(kind).repeat(channels).tobytes()
