"""A button that folds details away, and remembers that."""

from PySide6.QtWidgets import QPushButton

from pitchcalc_gui.workbench.context import Context

from .basic import button


def fold_button(context: Context, preference: str, title: str, name: str) -> QPushButton:
    preferences = context.preferences

    def is_open() -> bool:
        return bool(getattr(preferences.now, preference))

    def redraw() -> None:
        made.setText(f"▾ {title}" if is_open() else f"▸ {title}")

    made = button(title, lambda: preferences.set(**{preference: not is_open()}), role="flat")
    made.setObjectName(name)
    preferences.changed.connect(redraw)
    redraw()
    return made
