"""An NSIS installer for one user, with no administrator, or for all users."""

import re
from pathlib import Path

from shared import PACKAGING, VERSION, assets_folder, run, work_folder

PROGRAM = "pitchcalc.exe"
CONSOLE_PROGRAM = "pitchcalc-console"
TOOLS = {"makensis": "NSIS, with its folder on the PATH"}
_NUMBERS = (*map(int, re.findall(r"[0-9]+", VERSION)[:3]), 0)


def version_info() -> object:
    """What Explorer shows under Properties. PyInstaller's module for it loads only on Windows."""
    from PyInstaller.utils.win32 import versioninfo as info

    strings = {
        "ProductName": "PitchCalc",
        "FileDescription": "PitchCalc",
        "OriginalFilename": PROGRAM,
    }
    strings |= {"ProductVersion": VERSION, "FileVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    fixed = info.FixedFileInfo(filevers=_NUMBERS, prodvers=_NUMBERS)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), language])


def removal_script(bundle: Path) -> str:
    """Name every file, so that the uninstaller leaves alone what it did not install."""
    lines = []
    for path in sorted(bundle.rglob("*"), reverse=True):  # a folder after what it holds
        name = "\\".join(path.relative_to(bundle).parts).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def wrap(bundle: Path, dist: Path) -> list[Path]:
    removal = work_folder("windows") / "removal.nsh"
    removal.write_text(removal_script(bundle), "utf-8-sig")
    installer = dist / f"PitchCalc-{VERSION}-setup.exe"
    values = {
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, _NUMBERS)),
        "FILES": bundle / "*",
        "KILOBYTES": sum(path.stat().st_size for path in bundle.rglob("*")) // 1024,
        "REMOVAL": removal,
        "ICON": assets_folder("windows") / "icon.ico",
        "OUTPUT": installer,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run(
        "makensis",
        "-V2",
        "-WX",
        "-INPUTCHARSET",
        "UTF8",
        *defines,
        PACKAGING / "windows" / "installer.nsi",
    )
    return [installer]
