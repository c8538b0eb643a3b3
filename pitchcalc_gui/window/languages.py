"""Which language the window speaks, with Qt's own dialogs."""

import os
import sys
from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from pitchcalc_gui import language
from pitchcalc_gui.core.notation import ENGLISH, GERMAN, SOLFEGE

NOTE_NAMES = {"en": ENGLISH, "de": GERMAN, "es": SOLFEGE, "fr": SOLFEGE}  # for a new user
USUAL_OCTAVES = {"en": "scientific", "de": "helmholtz", "es": "scientific", "fr": "french"}


def system_language() -> str:
    wanted = QLocale.system().uiLanguages()
    if sys.platform == "linux" or os.environ.get("LANGUAGE"):  # in gettext's own order
        values = (os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
        wanted = [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, values), "")]
    return next((each[:2] for each in wanted if each[:2] in language.NAMES), "en")


def chosen_language(choice: str) -> str:
    return system_language() if choice == "system" else choice


def speak(choice: str, octaves: str = "scientific") -> None:
    """Widgets that already exist keep their words."""
    code, app = chosen_language(choice), QCoreApplication.instance()
    language.use(replace(language.current(), octaves=octaves))
    if code == language.current().code or not app:
        return
    language.use(replace(language.load(code), octaves=octaves))
    translator = app.findChild(QTranslator) or QTranslator(app)
    app.removeTranslator(translator)
    if translator.load(
        f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ):
        app.installTranslator(translator)
