"""What the recipes for all three systems use."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
VERSION: str = runpy.run_path(str(ROOT / "pitchcalc_gui" / "__init__.py"))["__version__"]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
APP_ID = "app.pitchcalc.PitchCalc"
ICON_PIXELS = (16, 24, 32, 48, 64, 128, 256, 512)

# Small libraries that Qt needs and many desktops lack. They travel in the Linux bundle, so that
# it installs with no network. The keys are Debian's names for them.
CARRIED_LIBRARIES = {
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-image0": "libxcb-image.so.0",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-render-util0": "libxcb-render-util.so.0",
}


class BuildError(Exception):
    """Something the person building can put right."""


def work_folder(system: str) -> Path:
    return ROOT / "build" / system


def assets_folder(system: str) -> Path:
    return work_folder(system) / "assets"


def bundle_folder(system: str) -> Path:
    name = {"linux": "pitchcalc", "windows": "pitchcalc", "macos": "PitchCalc.app"}[system]
    return work_folder(system) / "frozen" / name


def tool(name: str, source: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError(f"The tool {name} is missing. Install {source}, and build again.")


def run(*command: str | Path, timeout: float | None = None) -> None:
    print("+", *command, flush=True)
    subprocess.run(command, check=True, timeout=timeout)


def filled(template: Path, **values: object) -> str:
    return Template(template.read_text("utf-8")).substitute(values, version=VERSION, app_id=APP_ID)
