"""What a key means, whatever the keyboard's layout."""

import sys

from PySide6.QtGui import QKeyEvent

# An American keyboard's rows, each with the scan code of its first key.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_BY_SCAN_CODE = {first + n: key for first, row in _ROWS.items() for n, key in enumerate(row)}
_BY_MAC_CODE = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_X11_OFFSET = 8
# For on-screen keyboards, which give no position: the Russian, French and Czech keys.
_BY_LETTER = dict(zip("РДЕЫКВ&É\"'(+ĚŠČŘ", "HLTSRD1234512345", strict=True))


def key_place(event: QKeyEvent) -> str:
    """The letter or digit that an American keyboard has where this key is."""
    if sys.platform == "darwin":
        place = (
            _BY_MAC_CODE.get(event.nativeVirtualKey(), "").strip()
            if event.nativeModifiers()
            else ""
        )
    else:
        offset = 0 if sys.platform == "win32" else _X11_OFFSET
        place = _BY_SCAN_CODE.get(event.nativeScanCode() - offset, "")
    text = event.text().upper()
    return place or _BY_LETTER.get(text, text)


def key_meaning(event: QKeyEvent) -> str:
    """The key's own letter or digit if it has one, and otherwise that of its place."""
    text = event.text().upper()
    return text if text.isascii() and text.isalnum() else key_place(event)
