"""Loads the libraries in the order and the way that shows the window soonest."""

import gc
import sys
from functools import partial
from importlib import import_module
from types import ModuleType

_WITHOUT_QT = (
    ".audio.devices.messages",
    ".audio.live.recent_readings",
    ".core.questions",
    ".errors",
    ".features.history.text",
    ".core.pair_text",
    ".storage.takes",
)
_QT_MODULES = ("QtCore", "QtGui", "QtWidgets")


def load_libraries() -> None:
    gc.disable()  # until the window shows: starting makes much and frees little
    for name in _WITHOUT_QT:  # first, since PySide6 reads the source of every module after it
        import_module(name, __package__)
    _load_pyqtgraph()


def _load_pyqtgraph() -> None:
    """PySide6 builds each class when it is first named, but pyqtgraph 0.14 names all of them.

    It copies what `dir` lists into modules of its own (`_copy_attrs` in pyqtgraph.Qt), which takes
    a fifth of the start. So it is given modules that look each name up when it is used.
    """
    modules = [import_module(f"PySide6.{name}") for name in _QT_MODULES]
    for name, module in zip(_QT_MODULES, modules, strict=True):
        view = ModuleType(f"pyqtgraph.Qt.{name}")
        vars(view)["__getattr__"] = partial(getattr, module)
        sys.modules.setdefault(view.__name__, view)
        vars(module)["__dir__"] = list
    import_module("pyqtgraph")
    for module in modules:
        del vars(module)["__dir__"]
