"""What is left out of the bundle. The self-test shows whether too much was."""

import re
from pathlib import Path

from shared import CARRIED_LIBRARIES, run

MODULES = [
    *("tkinter", "ssl", "_ssl", "_hashlib", "readline", "curses", "unittest", "pydoc_data"),
    *("setuptools", "pkg_resources", "PIL", "numpy.f2py", "numpy.testing"),
    *("pyqtgraph.examples", "pyqtgraph.opengl", "PySide6.QtTest", "PySide6.QtUiTools"),
]
VEROVIO_DATA = ["data/Leipzig.xml", "data/Leipzig/*", "data/Bravura.xml", "data/text/*"]
_PLUGINS = (
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\b",
    r"(imageformats|iconengines)/(lib)?qsvg",
    r"platforminputcontexts/lib(compose|ibus)",
    r"platformthemes/libqxdgdesktopportal",
    r"wayland-(shell-integration/libxdg|decoration-client)",
    r"multimedia/(lib)?(windows|darwin|ffmpeg)",
    r"permissions/.*microphone",
)
_UNUSED = (
    r"(^|/)translations/(?!qtbase_(de|es|fr)\.qm)",
    r"Qt6?(Pdf|VirtualKeyboard|EglFS|EglFs|WlShell|MultimediaWidgets|Test)",
    r"opengl32sw|pyqtgraph/colors/maps/",
    # Parts of Windows itself, which a build under Wine would otherwise pick up.
    r"(?i)(^|/)(icu\w*|mscms|ucrtbase|api-ms-win-[\w-]+)\.dll$",
)


def is_needed(name: str, system: str) -> bool:
    """`name` is a file's place in the bundle."""
    name = name.replace("\\", "/")
    if any(re.search(pattern, name) for pattern in _UNUSED):
        return False
    if "/plugins/" in name:
        return any(re.search(pattern, name) for pattern in _PLUGINS)
    if system == "linux" and re.fullmatch(r"lib[^/]+\.so[.0-9]*", name):
        # The rest are the system's own, which must match its drivers and its sound server.
        ours = r"lib(python|Qt6|icu|pyside|shiboken|av[cfu]|sw[rs])|.+-[0-9a-f]{8}"
        return bool(re.match(ours, name)) or name in CARRIED_LIBRARIES.values()
    return True


def strip_python(bundle: str) -> None:
    """Python's own libraries carry debug symbols. Stripping the wheels' would break numpy's."""
    inner = Path(bundle, "_internal")
    run("strip", *inner.glob("libpython*"), *inner.glob("**/lib-dynload/*.so"))
