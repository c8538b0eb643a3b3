"""Light and dark. Every text colour has at least 7:1 contrast on `card`, for dim projectors."""

from dataclasses import asdict, dataclass
from string import Template, ascii_lowercase

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from pitchcalc_gui import RESOURCES
from pitchcalc_gui.storage.preferences import Preferences

_ALPHABET_PIXELS = 190  # a wider type, such as DejaVu Sans, is condensed to fit a small window


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    line: str
    track: str
    text: str
    muted: str
    faded: str  # stale results, which are not meant to be read
    accent: str
    accent_wash: str
    band: str  # the green zone itself
    good: str
    good_wash: str
    off: str
    off_wash: str


LIGHT = Colours(
    window="#f3f4f7",
    card="#ffffff",
    line="#d3d8e0",
    track="#e1e6ee",
    text="#1a2130",
    muted="#4d576a",
    faded="#b1b7c3",
    accent="#1f4bbd",
    accent_wash="#e8eefc",
    band="#188a4a",
    good="#0a6634",
    good_wash="#dcefe4",
    off="#a32e04",
    off_wash="#fdeee6",
)
DARK = Colours(
    window="#1a202b",
    card="#0f131a",
    line="#364052",
    track="#2d3748",
    text="#f3f6fb",
    muted="#aab4c5",
    faded="#505a6b",
    accent="#8fb0ff",
    accent_wash="#1d2b4b",
    band="#41d482",
    good="#41d482",
    good_wash="#152d26",
    off="#ff9a62",
    off_wash="#382218",
)


def colours() -> Colours:
    """The colours in use, for widgets that paint themselves."""
    return DARK if QApplication.palette().base().color().lightness() < 128 else LIGHT


def use_font() -> None:
    """Inter where it is installed, and the system's own type where it is not."""
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    if QFontDatabase.hasFamily("Inter"):  # macOS warns of a missing one, and is slow to look
        font.setFamilies(["Inter", *font.families()])
    font.setPixelSize(13)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    # Inter's other shapes of + and − are no characters, and would be missing from a PDF's text.
    font.setFeature(QFont.Tag("calt"), 0)
    bold = QFont(font)
    bold.setWeight(QFont.Weight.DemiBold)
    if (width := QFontMetricsF(bold).horizontalAdvance(ascii_lowercase)) > _ALPHABET_PIXELS:
        font.setStretch(int(100 * _ALPHABET_PIXELS / width))
    QApplication.setFont(font)
    # Without this, a style sheet set after the widgets exist gives them the platform's font.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)


class Theme(QObject):
    """Keeps the application's look in step with the preference and the system."""

    def __init__(self, preferences: Preferences, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = preferences
        self._choice = ""
        self._follow_preference()
        preferences.changed.connect(self._follow_preference)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)

    def _follow_preference(self) -> None:
        if self._choice != self._preferences.now.theme:
            self._choice = self._preferences.now.theme
            schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
            # Also recolours the title bar, where the platform can.
            QApplication.styleHints().setColorScheme(
                schemes.get(self._choice, Qt.ColorScheme.Unknown)
            )
            self._apply()

    def _apply(self) -> None:
        system_dark = QApplication.styleHints().colorScheme() is Qt.ColorScheme.Dark
        now = {"light": LIGHT, "dark": DARK}.get(self._choice, DARK if system_dark else LIGHT)
        shade = "dark" if now is DARK else "light"
        signs = {name: (RESOURCES / f"{name}-{shade}.svg").as_posix() for name in ("tick", "arrow")}
        template = Template((RESOURCES / "style.qss").read_text("utf-8"))
        sheet = template.substitute(asdict(now) | signs)
        if self._window.styleSheet() != sheet:
            QApplication.setPalette(_palette(now))
            self._window.setStyleSheet(sheet)


def _palette(now: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(now.card), QColor(now.window))
    for colour, roles in (
        (now.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (now.card, (role.Base, role.HighlightedText, role.ToolTipBase)),
        (now.accent, (role.Highlight, role.Link, role.Accent)),
        (now.muted, (role.PlaceholderText,)),
        (now.window, (role.AlternateBase,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(now.faded))
    return palette
