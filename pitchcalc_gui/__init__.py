"""PitchCalc: how far apart are two pitches, and is that in tune?"""

from pathlib import Path

__version__ = "1.3.0"

_PACKAGE = Path(__file__).parent
# Inside the package in a wheel or a bundle, beside it in a checkout.
RESOURCES = (_PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent) / "resources"
MANUAL = RESOURCES / "manual" if (RESOURCES / "manual").is_dir() else RESOURCES.parent / "docs"
READER_FLAG = "--reader-process"
