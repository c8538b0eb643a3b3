"""What the menus load only when it is first asked for, which keeps the start quick."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QDialog

from .saving import ask_path, save

if TYPE_CHECKING:
    from .window import Window


def about(window: "Window") -> QDialog:
    from .about import AboutWindow

    return AboutWindow(window)


def learn(window: "Window") -> QDialog:
    from .learn import LearnWindow

    return LearnWindow(window.context, window)


def devices(window: "Window") -> QDialog:
    from .devices import DevicesWindow

    return DevicesWindow(window.context, window.player, window.listener, window)


def tuning(window: "Window") -> QDialog:
    from .tuning.window import TuningWindow

    return TuningWindow(window.context, window.player, window.scales, window)


def copy_picture(window: "Window") -> None:
    QApplication.clipboard().setImage(_picture(window))
    window.context.said.emit("Copied the gauge as a picture")


def save_picture(window: "Window") -> None:
    from .classroom.handouts import png_bytes

    path = ask_path(window.context, window, "Save Picture", "PitchCalc gauge.png", "PNG picture")
    save(window.context, path, lambda: png_bytes(_picture(window)))


def _picture(window: "Window") -> QImage:
    from .classroom.handouts import gauge_picture

    model = window.context.model
    return gauge_picture(model.result, model.deviation, window.context.decimals)
