"""Every text goes through gettext, and nothing depends on how it is shown."""

import ast
import gc
import gettext
import json
import re
import string
import weakref
from functools import partial
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QRect, Qt
from PySide6.QtGui import QAction, QFontDatabase, QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QTableView,
    QWidget,
)

import pitchcalc_gui
from pitchcalc_gui import RESOURCES, language, launch
from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.notation import Notation
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.parse import parse_pitch
from pitchcalc_gui.features.lessons.lesson_file import read_lesson
from pitchcalc_gui.features.lessons.ui.lesson_files import BUILT_IN
from pitchcalc_gui.features.lists.reading import read_list
from pitchcalc_gui.storage.codec import decode_step, encode_step
from pitchcalc_gui.window import languages
from pitchcalc_gui.workbench.widgets.value_button import ValueButton
from tests.features.lists.test_reading import workbook
from tests.stress.monkey import Monkey
from tests.translations import CODES, KEYWORDS, catalogue_of, template

# Note names, units, keys, and the names of things.
SAME_EVERYWHERE = (
    r"\b(([A-H]|Do|Re|Mi|Fa|Sol|La|Si)(is|es|s)*"
    r"|Deutsch|English|Espa|Fran|PitchCalc|log|scl|Ctrl|Shift|Alt|Return|Del)(?![a-z])|[ñç][a-z]+"
)
# What the monkey types and opens.
USERS_WORDS = r"Ana\.xlsx|Ana|Ben|abc|oops|white|column\.txt|pairs\.csv|tune\.abc"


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
        if isinstance(widget, ValueButton):  # its text may be cut in the middle
            yield widget.accessibleDescription()
        elif isinstance(widget, QLabel | QAbstractButton):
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
    return re.findall("[A-Za-z][a-z]{2,}", re.sub(f"{USERS_WORDS}|{SAME_EVERYWHERE}", "", text))


def test_no_text_escapes_translation(speak, start, tmp_path):
    speak(catalogue=Pseudo())
    user, escaped = start(), set()
    monkey = Monkey(user, tmp_path, 5)
    monkey.files = [path for path in monkey.files if path.suffix != ".pitchcalc"]
    for name in (
        "openTuning",
        "openDevices",
        "openAbout",
        "trainHigher",
        "trainTune",
        "present",
        "present",
    ):
        with monkey.dialogs():
            user[name].trigger()
    for number in monkey.run(600):
        if number % 15 == 0:
            escaped |= {text for text in texts(user.window) if untranslated(text)}
    assert escaped - {"Export..."} == set()  # pyqtgraph's own, which is never shown
    assert untranslated("⟦In tune, ⟦a⟧⟧, 440 Hz sharp") == ["sharp"]


def bare_texts(node):
    """Each text in some source that is neither given to gettext nor a docstring."""
    called = getattr(getattr(node, "func", None), "id", "")
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Constant) and isinstance(child.value, str):
            if not isinstance(node, ast.Expr) and called not in KEYWORDS:
                yield child.value
        else:
            yield from bare_texts(child)


def test_no_sentence_in_the_source_escapes_translation():
    """Random actions reach only some sentences; this reads them all."""
    source = Path(pitchcalc_gui.__file__).parent
    sentences = [
        (path.name, text)
        for folder in ("features", "window", "workbench")
        for path in (source / folder).rglob("*.py")
        for text in bare_texts(ast.parse(path.read_text("utf-8")))
        if re.search(r"^[A-Z][a-z]+,? [a-z{]|[a-z] ¢|¢,? [a-z]", text)
    ]
    assert sentences == []


def test_a_decimal_comma_changes_only_what_is_shown(speak, start):
    speak(decimal_mark=",", group_mark=".")
    user = start()
    user.setting("a4", "415,3")
    user.type("ratio", "3:2")
    user.press("Shift+Up", "Return")
    assert (user.read("ratioResult"), user.read("verdict")) == (
        "702,06 ¢",
        "✓ Fifth in tune, +2,06 ¢",
    )
    stored = encode_step(user.model.step)
    assert (stored["a4"], stored["second"]) == ("415.3", {"ratio": "3:2 * 0.1c"})
    assert decode_step(json.loads(json.dumps(stored))) == user.model.step
    user.quit()
    assert start().read("a4Button") == "A4 = 415,3 Hz ▾"


def parts(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name} - {"count"}


@pytest.mark.parametrize("code", CODES)
def test_every_text_is_translated_with_its_parts_and_compiled(code):
    catalogue, compiled = catalogue_of(code), language.load(code).catalogue
    for wanted in filter(lambda message: message.id, template()):
        ids = wanted.id if wanted.pluralizable else [wanted.id]
        found = catalogue.get(ids[0])
        assert found and not found.fuzzy, ids[0]
        texts = found.string if wanted.pluralizable else [found.string]
        assert all(text and parts(text) == parts(ids[0]) for text in texts), ids[0]
        assert ("{count}" in texts[-1]) == ("{count}" in ids[-1]), ids[0]
        shown = compiled.ngettext(*ids, 1) if wanted.pluralizable else compiled.gettext(ids[0])
        assert shown == texts[0], "run make translations"


@pytest.mark.parametrize("code", CODES)
def test_each_learn_page_has_the_same_example(code):
    for page in RESOURCES.glob("learn/*.md"):
        own, other = (each.read_text("utf-8") for each in (page, page.parent / code / page.name))
        assert re.search(r"\(example:\w+\)", own)[0] in other
        assert re.search(r"\*\*(\S+)\s¢", own.split("###")[1])[1].replace(".", ",") in other


@pytest.fixture
def system(monkeypatch):
    yield lambda value: monkeypatch.setenv("LANGUAGE", value)
    languages.speak("en")


def test_a_new_user_gets_the_systems_language_and_its_note_names(system, start):
    system("xx:de_AT")
    user = start()
    user.type("frequency2", "493.9")
    assert (user["tabs"].tabText(0), user.read("frequenciesResult")) == (
        "Zwei Frequenzen",
        "+200,06 ¢",
    )
    assert "h′" in user.read("frequency2Hint")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    user["languageFr"].trigger()
    user.quit()
    user = start()
    assert (user["tabs"].tabText(0), user.model.state.notation.names) == (
        "Deux fréquences",
        "german",
    )


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("system_font", [False, True])
def test_nothing_is_clipped_on_a_small_screen(system, start, monkeypatch, code, system_font):
    if system_font:
        monkeypatch.setattr(QFontDatabase, "hasFamily", lambda _: False)
    system(code)
    user = start()
    user.window.resize(900, 470)
    commands = "tab1 tab2 tab3 tab4 tab5 tab1 showHistory addStep nextStep openTuning"
    for command in commands.split():
        if command == "nextStep":  # to a hidden answer
            user.lesson.open(read_lesson(BUILT_IN / "2-beats.pitchcalc"))
        user[command].trigger()
        QTest.qWait(20)
        assert user["tabs"].tabBar().sizeHint().width() <= user["tabs"].width()
        for each in filter(QWidget.isVisible, user.window.findChildren(QAbstractButton)):
            assert each.width() >= each.sizeHint().width() or not each.text(), each.text()
            assert each.visibleRegion().boundingRect().width() in (0, each.width()), each.text()
            assert each.mapTo(each.window(), each.rect().topRight()).x() < each.window().width()


def test_every_window_opens_within_a_small_screen(system, start, monkeypatch):
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(0, 0, 900, 470))
    system("de")
    user = start()
    commands = ["openTuning", "openHelp", "openAbout", "openDevices", "trainHigher"]
    for command in commands:
        user[command].trigger()
        QTest.qWait(20)
    sizes = [
        each.size().toTuple() for each in user.window.findChildren(QDialog) if each.isVisible()
    ]
    assert len(sizes) == len(commands)
    assert all(width <= 900 and height < 450 for width, height in sizes), sizes


@pytest.mark.parametrize("code", ["en", *CODES])
def test_no_two_items_of_a_menu_share_a_letter(system, start, code):
    system(code)
    window, clashes = start().window, []
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        texts = [each.text() for each in menu.actions() if "&" in each.text()]
        letters = [text.split("&")[1][0].lower() for text in texts]
        clashes += [
            text for text, key in zip(texts, letters, strict=True) if letters.count(key) > 1
        ]
    assert clashes == []


@pytest.mark.parametrize(
    ("names", "octaves", "shown"),
    [
        ("german", "helmholtz", "A,, C fis a′ b′′"),
        ("english", "helmholtz", "A,, C f♯ a′ b♭′′"),
        ("solfege", "french", "La-1 Do1 Fa♯2 La3 Si♭4"),
        ("english", "french", "A0 C2 F♯3 A4 B♭5"),
    ],
)
def test_octaves_are_named_as_chosen_and_read_back(speak, names, octaves, shown):
    speak(octaves=octaves)
    notation = Notation(names)
    named = [notation.name(notation.spelled(key)) for key in (21, 36, 54, 69, 82)]
    assert named == shown.split()
    for note in map(notation.spelled, range(128)):
        assert parse_pitch(notation.name(note), notation) == Pitch(note)


def test_a_german_teachers_ways_to_write_an_octave(speak):
    speak(octaves="helmholtz")
    read = partial(parse_pitch, notation=Notation("german"))
    assert [read(each).base.midi for each in ("a¹", "fis´", "c²", "A1", "a4")] == [
        69,
        66,
        72,
        33,
        69,
    ]
    with pytest.raises(InputError, match="a' or A1"):
        read("a1")


def test_another_language_offers_its_note_names_and_keeps_ones_own(system, user, qtbot):
    app = Mock()
    launch._adopt(app, user.window, user.home)
    user["languageFr"].trigger()
    qtbot.waitUntil(lambda: app.window is not user.window)
    user.window = app.window
    assert user.read("a4Button").startswith("A4")
    user.click(language.tr("Use them"))
    qtbot.waitUntil(lambda: app.window is not user.window)
    user.window = app.window
    assert user.read("a4Button").startswith("La3")


def test_another_language_keeps_an_unsaved_lesson_open(system, user, qapp, qtbot):
    for hertz in ("441", "443"):
        user.fill(frequency2=hertz)
        user["addStep"].trigger()
    app, lesson = Mock(), user.lesson.lesson
    launch._adopt(app, user.window, user.home)
    user["languageDe"].trigger()
    qtbot.waitUntil(lambda: app.window is not user.window)
    user.window = app.window
    course = user.lesson
    assert (course.lesson, course.index, course.unsaved) == (lesson, 1, True)
    assert user["tabs"].tabText(0) == "Zwei Frequenzen"


def test_the_window_of_the_old_language_is_freed(system, user, qtbot):
    app, old = Mock(), weakref.ref(user.context)
    launch._adopt(app, user.window, user.home)
    user["languageDe"].trigger()
    qtbot.waitUntil(lambda: app.window is not user.window)
    user.window = app.window
    app.reset_mock()

    def is_freed():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        return old() is None

    qtbot.waitUntil(is_freed)


def test_no_sentence_is_the_same_in_two_languages():
    catalogues = [catalogue_of(code) for code in CODES]
    for message in template():
        texts = [str(each[message.id].string) for each in catalogues if message.id]
        assert len(set(texts)) == len(texts) or len(re.findall(r"\b[a-z]{3,} ", texts[0])) < 2, (
            texts
        )


def test_a_workbook_is_refused_in_the_users_language(system, tmp_path):
    languages.speak("de")
    with pytest.raises(InputError, match="Es steht nichts darin"):
        read_list(workbook(tmp_path / "empty.xlsx"), Notation())
