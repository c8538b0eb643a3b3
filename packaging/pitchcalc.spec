# The one PyInstaller spec, for all three systems. build.py runs it.
import sys

from PyInstaller.utils.hooks import collect_data_files, collect_delvewheel_libs_directory

sys.path.insert(0, SPECPATH)

import for_macos
import for_windows
import trim
from shared import APP_ID, ROOT, SYSTEM, VERSION, assets_folder

assets = assets_folder(SYSTEM)
# On Windows, Verovio shares a library's name with NumPy, but the process that reads a score has no NumPy.
_, verovio_libraries = collect_delvewheel_libs_directory("verovio")

analysis = Analysis(
    [str(ROOT / "pitchcalc_gui" / "__main__.py")],
    pathex=[str(ROOT)],
    binaries=verovio_libraries,
    datas=[
        (str(ROOT / "resources"), "pitchcalc_gui/resources"),
        (str(assets / "notices.txt"), "pitchcalc_gui/resources"),
        (str(ROOT / "docs" / "*.md"), "pitchcalc_gui/resources/manual"),
        *collect_data_files("verovio", includes=trim.VEROVIO_DATA),
    ],
    excludes=trim.MODULES,
)
modules = PYZ(analysis.pure)
# On Windows a program either has a console or cannot print, so there are two.
names = {"pitchcalc": False} | ({for_windows.CONSOLE_PROGRAM: True} if SYSTEM == "windows" else {})
programs = [EXE(
    modules,
    analysis.scripts,
    [("X utf8", None, "OPTION")],  # as Qt does, whatever the locale
    exclude_binaries=True,
    name=name,
    console=console,
    upx=False,
    icon=str(assets / "icon.ico") if SYSTEM == "windows" else None,
    version=for_windows.version_info() if SYSTEM == "windows" else None,
) for name, console in names.items()]
folder = COLLECT(
    *programs,
    [entry for entry in analysis.binaries + analysis.datas if trim.is_needed(entry[0], SYSTEM)],
    name="pitchcalc",
    upx=False,
)
if SYSTEM == "linux":
    trim.strip_python(folder.name)
if SYSTEM == "macos":
    BUNDLE(
        folder,
        name="PitchCalc.app",
        icon=str(assets / "icon.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=for_macos.INFO,
    )
