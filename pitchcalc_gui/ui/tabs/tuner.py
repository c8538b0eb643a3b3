"""Where programs import the Tuner's tab from."""

from ..tuner.tab import TunerTab

__all__ = ["TunerTab"]
