"""Every text goes through gettext, and nothing depends on how it is shown."""

import gettext
import json
import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QTableView, QWidget

from pitchcalc_gui import language
from pitchcalc_gui.storage.codec import decode_step, encode_step
from tests.stress.monkey import Monkey
from tests.translations import template

# Note names, units, keys, and the names of things.
SAME_EVERYWHERE = (
    r"\b(([A-H]|Do|Re|Mi|Fa|Sol|La|Si)(is|es|s)*"
    r"|PitchCalc|log|scl|Ctrl|Shift|Alt|Return|Del)(?![a-z])"
)


class Pseudo(gettext.NullTranslations):
    """Brackets what a translator would be given."""

    def gettext(self, message):
        return f"⟦{message}⟧" if template().get(message) else message

    def ngettext(self, one, many, number):
        return f"⟦{one if number == 1 else many}⟧" if template().get(one) else one


@pytest.fixture
def speak():
    yield lambda **parts: language.use(language.Language(**parts))
    language.use(language.Language())


def texts(window):
    for action in window.findChildren(QAction):
        yield action.text()
    for widget in window.findChildren(QWidget):
        if widget.objectName().startswith(("qt_", "Scroll")):
            continue
        yield from (widget.accessibleName(), widget.toolTip(), widget.windowTitle())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QLineEdit):
            yield widget.placeholderText()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QTableView):
            table = widget.model()
            for column in range(table.columnCount()):
                yield table.headerData(column, Qt.Orientation.Horizontal, 0) or ""
                yield str(table.index(0, column).data() or "")


def untranslated(text):
    """Its words outside any brackets. A shortcut's letter may stand before them."""
    while (bare := re.sub("⟦[^⟦⟧]*⟧", "", text)) != text:
        text = bare
    return re.findall("[A-Za-z][a-z]{2,}", re.sub(SAME_EVERYWHERE, "", text))


def test_no_text_escapes_translation(speak, start, tmp_path):
    speak(catalogue=Pseudo())
    user, escaped = start(), set()
    monkey = Monkey(user, tmp_path, 5)
    monkey.files = [path for path in monkey.files if path.suffix != ".pitchcalc"]
    for name in ("openTuning", "openDevices", "openAbout", "present", "present"):
        with monkey.dialogs():
            user[name].trigger()
    for number in monkey.run(600):
        if number % 15 == 0:
            escaped |= {text for text in texts(user.window) if untranslated(text)}
    assert escaped - {"Export..."} == set()  # pyqtgraph's own, which is never shown
    assert untranslated("⟦In tune, ⟦a⟧⟧, 440 Hz sharp") == ["sharp"]


def test_a_decimal_comma_changes_only_what_is_shown(speak, start):
    speak(decimal_mark=",", group_mark=".")
    user = start()
    user.setting("a4", "415,3")
    user.type("ratio", "3:2")
    user.press("Shift+Up", "Return")
    assert (user.read("ratioResult"), user.read("verdict")) == ("702,06 ¢", "✓ In tune, +2,06 ¢")
    stored = encode_step(user.model.step)
    assert (stored["a4"], stored["second"]) == ("415.3", {"ratio": "3:2 * 0.1c"})
    assert decode_step(json.loads(json.dumps(stored))) == user.model.step
    user.quit()
    assert start().read("a4Button") == "A4 = 415,3 Hz ▾"
