"""Labels, buttons and layouts, made the one way this app wants them."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import (
    QKeyCombination,
    QMargins,
    QObject,
    QRectF,
    Qt,
)
from PySide6.QtGui import QAction, QFont, QFontMetricsF, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from pitchcalc_gui.language import tr

from .keep_clear import keep_clear, step_aside

Part = QWidget | QLayout | None  # None is a stretching gap
Box = TypeVar("Box", bound=QBoxLayout)
Shortcut = str | QKeySequence.StandardKey | QKeyCombination
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# Not Qt's standard Delete, which takes Ctrl+D too. Most Macs have only the second.
DELETE_KEYS = [QKeySequence(Qt.Key.Key_Delete), QKeySequence(Qt.Key.Key_Backspace)]


def label(text: str = "", role: str = "", *, name: str = "", wrap: bool = False) -> QLabel:
    """Always plain text, since QLabel would take a user's <b> for markup."""
    made = QLabel(text, wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
    made.setObjectName(name)
    made.setProperty("role", role)
    return made


class Button(QPushButton):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A second click would undo a switch, such as Record, or pass over the next pupil."""
        if not (self.isCheckable() or self.property("role") == "primary"):
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


class CheckBox(QCheckBox):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, on_click: Callable[[], object], tip: str = "", role: str = "") -> QPushButton:
    made = Button(autoDefault=False)
    made.setToolTip(tip)
    retitle(made, text)
    made.setProperty("role", role)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the cursor in its field
    made.clicked.connect(lambda: on_click())
    return made


def retitle(made: QPushButton, text: str) -> None:
    """For a screen reader too."""
    made.setText(text)
    made.setAccessibleName(text.strip("▶■●▾▸⇄✕↑↓+− ") or made.toolTip())


def with_shortcut(tip: str, source: QAction) -> str:
    keys = source.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    return f"{tip} ({keys})" if keys else tip


def action_button(text: str, source: QAction, role: str = "") -> QPushButton:
    """A button that does, and shows the state of, a menu item."""
    made = button(text, source.trigger, with_shortcut(source.toolTip(), source), role)
    made.setCheckable(source.isCheckable())

    def follow() -> None:
        made.setChecked(source.isChecked())
        made.setEnabled(source.isEnabled())

    follow()
    made.clicked.connect(follow)
    source.changed.connect(follow)
    return made


def action(
    parent: QObject,
    text: str,
    on_trigger: Callable[[], object],
    shortcut: Shortcut = "",
    *,
    name: str = "",
    checkable: bool = False,
) -> QAction:
    made = QAction(text, parent, checkable=checkable)
    made.setObjectName(name)
    if isinstance(shortcut, QKeySequence.StandardKey):
        made.setShortcuts(shortcut)
    else:
        made.setShortcut(QKeySequence(shortcut))
    made.triggered.connect(lambda: on_trigger())
    return made


def frame(role: str, layout: QLayout | None = None, margin: int | QMargins = 0) -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    if layout:
        layout.setContentsMargins(QMargins() + margin)
        made.setLayout(layout)
    return made


def row(*parts: Part | tuple[Part, int], spacing: int = 8) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing)


def column(*parts: Part | tuple[Part, int], spacing: int = 8) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing)


def _fill(box: Box, parts: tuple[Part | tuple[Part, int], ...], spacing: int) -> Box:
    """A pair is a part with its stretch."""
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(spacing)
    for item in parts:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if isinstance(part, QWidget):
            box.addWidget(part, stretch)
        elif part is None:
            box.addStretch(stretch or 1)
        else:
            box.addLayout(part, stretch)
    return box


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


def slider(
    name: str, lowest: int, highest: int, value: int, on_change: Callable[[int], object]
) -> QSlider:
    made = QSlider(Qt.Orientation.Horizontal)
    made.setAccessibleName(name)
    made.setRange(lowest, highest)
    made.setValue(value)
    made.valueChanged.connect(on_change)
    return made


class _Combo(QComboBox):
    def showPopup(self) -> None:
        super().showPopup()
        step_aside(self.view().window())


def combo(
    title: str, name: str, choices: Mapping[Any, str], on_choose: Callable[[Any], object]
) -> QComboBox:
    """`choices` gives each value's text."""
    made = _Combo(maxVisibleItems=20)
    made.setAccessibleName(title)
    made.setObjectName(name)
    for value, text in choices.items():
        made.addItem(text, value)
    made.activated.connect(lambda index: on_choose(made.itemData(index)))
    return made


def refill(box: QComboBox, choices: Mapping[Any, str], value: object) -> None:
    box.clear()
    for own, text in choices.items():
        box.addItem(text, own)
    select(box, value)


def select(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(box.findData(value))


def translated(titles: Mapping[Any, str]) -> dict[Any, str]:
    return {value: tr(title) for value, title in titles.items()}


def show_menu(under: QWidget, fill: Callable[[QMenu], object]) -> None:
    menu = QMenu(under)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    keep_clear(menu)
    fill(menu)
    menu.popup(under.mapToGlobal(under.rect().bottomLeft()))


def menu_button(
    text: str, name: str, fill: Callable[[QMenu], object], role: str = "chip"
) -> QPushButton:
    """Its menu is filled afresh each time."""
    made: QPushButton = button(f"{text} ▾", lambda: show_menu(made, fill), role=role)
    made.setObjectName(name)
    return made


def check_box(text: str, name: str, on_click: Callable[[bool], object]) -> QCheckBox:
    made = CheckBox(text)
    made.setAccessibleName(text)
    made.setObjectName(name)
    made.clicked.connect(lambda: on_click(made.isChecked()))
    return made


def line_edit(title: str, name: str) -> QLineEdit:
    """For plain text, with its title inside it."""
    made = QLineEdit(placeholderText=title)
    made.setAccessibleName(title)
    made.setObjectName(name)
    return made


def fitted_font(font: QFont, text: str, box: QRectF, pixels: int, least: int) -> QFont:
    """The largest, up to `pixels`, in which wrapped text fits its box."""
    for size in range(max(pixels, least), least - 1, -1):
        font.setPixelSize(size)
        if (
            QFontMetricsF(font).boundingRect(box, Qt.TextFlag.TextWordWrap, text).height()
            <= box.height()
        ):
            break
    return font
