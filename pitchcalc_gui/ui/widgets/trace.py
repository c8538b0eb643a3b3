"""Where programs import the Tuner's trace from."""

from ..tuner.trace import Trace

__all__ = ["Trace"]
