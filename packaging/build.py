"""Build the installer for this system into dist/. docs/installing.md has the details."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

import for_linux
import for_macos
import for_windows
from shared import PACKAGING, ROOT, SYSTEM, BuildError, bundle_folder, run, tool, work_folder

RECIPES = {"linux": for_linux, "windows": for_windows, "macos": for_macos}


def clean_python() -> Path:
    """A new environment holding only the pinned packages, so that nothing else is bundled."""
    folder = work_folder(SYSTEM) / "environment"
    run(sys.executable, "-m", "venv", "--clear", folder)
    python = folder / ("Scripts/python.exe" if SYSTEM == "windows" else "bin/python")
    run(python, "-m", "pip", "install", "-q", "--no-deps", "-r", PACKAGING / "requirements.txt")
    return python


def freeze(python: Path) -> None:
    work = work_folder(SYSTEM)
    shutil.rmtree(work / "frozen", ignore_errors=True)
    run(python, PACKAGING / "assets.py")
    folders = ("--distpath", work / "frozen", "--workpath", work / "pyinstaller")
    options = ("--clean", "--noconfirm", "--log-level", "WARN")
    run(python, "-m", "PyInstaller", *options, *folders, PACKAGING / "pitchcalc.spec")


def display_wrapper() -> list[str]:
    """What the self-test needs before it, where there is no screen."""
    if SYSTEM != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        return []
    return [tool("xvfb-run", "xvfb and xauth"), "-a", "-s", "-screen 0 1366x768x24"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--bundle-only", action="store_true", help="freeze and self-test, no installer"
    )
    parser.add_argument(
        "--this-python", action="store_true", help="it already has the pinned packages"
    )
    parser.add_argument("--wrap", choices=RECIPES, help="only wrap that system's existing bundle")
    options = parser.parse_args()
    system = options.wrap or SYSTEM
    recipe = RECIPES[system]
    if not options.bundle_only:
        for name, source in recipe.TOOLS.items():
            tool(name, source)
    self_test = []
    if not options.wrap:
        self_test = [*display_wrapper(), str(bundle_folder(system) / recipe.PROGRAM), "--self-test"]
        if system == "linux":
            tool("strip", "binutils")
        freeze(Path(sys.executable) if options.this_python else clean_python())
    if not bundle_folder(system).is_dir():
        raise BuildError(f"There is no bundle in {bundle_folder(system)} to wrap.")
    made = []
    if not options.bundle_only:
        (ROOT / "dist").mkdir(exist_ok=True)
        made = recipe.wrap(bundle_folder(system), ROOT / "dist")
    try:
        if self_test:  # last, since signing changes the app
            run(*self_test, timeout=300)
            printer = (
                f"{for_windows.CONSOLE_PROGRAM}.exe" if system == "windows" else recipe.PROGRAM
            )
            run(bundle_folder(system) / printer, "--print", "440", "660", timeout=60)
    except subprocess.SubprocessError:
        for path in made:
            path.unlink()
        raise
    for path in made:
        print(f"Built {path} ({path.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    try:
        main()
    except (BuildError, subprocess.SubprocessError) as error:
        sys.exit(f"The build failed. {error}")
