"""A .deb and a portable .tar.gz."""

import platform
import re
import shutil
import subprocess
from datetime import date
from pathlib import Path

from shared import (
    APP_ID,
    CARRIED_LIBRARIES,
    ICON_PIXELS,
    PACKAGING,
    ROOT,
    VERSION,
    BuildError,
    assets_folder,
    filled,
    run,
    work_folder,
)

PROGRAM = "pitchcalc"
TOOLS = {"dpkg-deb": "dpkg", "tar": "tar", "objdump": "binutils"}
_RECOMMENDED = "fonts-inter"
_RECIPES = PACKAGING / "linux"


def depends() -> str:
    """A bundle needs the C library it was built on, or a later one."""
    needed = (PACKAGING / "debian-depends.txt").read_text().split()
    kept = [name for name in needed if name not in (*CARRIED_LIBRARIES, _RECOMMENDED, "libc6")]
    return ", ".join([f"libc6 (>= {platform.libc_ver()[1]})", *kept])


def missing_depends(bundle: Path) -> set[str]:
    """The packages whose libraries the bundle links to, but which the .deb does not ask for."""
    libraries = list(bundle.rglob("*.so*"))
    headers = subprocess.check_output(["objdump", "-p", *libraries], text=True)
    linked = set(re.findall(r"NEEDED +(\S+)", headers)) - {path.name for path in libraries}
    asked = (PACKAGING / "debian-depends.txt").read_text().split()
    missing = set()
    search = ["dpkg", "-S", *(f"*/{name}" for name in linked)]
    found = subprocess.run(search, capture_output=True, text=True).stdout.splitlines()
    for name in linked:
        lines = (line for line in found if line.endswith(f"/{name}"))
        owners = {line.split(":")[0].removesuffix("t64") for line in lines}
        if owners.isdisjoint(asked):
            missing.add(min(owners, default=name))
    return missing


def write_desktop_files(share: Path) -> None:
    """The menu entry, the lesson file type and the software centre's page."""
    for name, place in {
        "pitchcalc.desktop": "applications/pitchcalc.desktop",
        "metainfo.xml": f"metainfo/{APP_ID}.metainfo.xml",
        "mime.xml": "mime/packages/pitchcalc.xml",
    }.items():
        _new(share / place).write_text(filled(_RECIPES / name, date=date.today()), "utf-8")


def wrap(bundle: Path, dist: Path) -> list[Path]:
    if missing := missing_depends(bundle):
        raise BuildError(f"debian-depends.txt lacks {', '.join(sorted(missing))}.")
    root = work_folder("linux") / "deb"
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(bundle, root / "usr/lib/pitchcalc", symlinks=True)
    _new(root / "usr/bin/pitchcalc").symlink_to("../lib/pitchcalc/pitchcalc")
    share, assets = root / "usr/share", assets_folder("linux")
    write_desktop_files(share)
    for pixels in ICON_PIXELS:
        icon = share / f"icons/hicolor/{pixels}x{pixels}/apps/pitchcalc.png"
        shutil.copy(assets / f"{pixels}.png", _new(icon))
    shutil.copy(
        ROOT / "resources/icon.svg", _new(share / "icons/hicolor/scalable/apps/pitchcalc.svg")
    )
    shutil.copy(assets / "notices.txt", _new(share / "doc/pitchcalc/copyright"))

    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    kilobytes = sum(path.lstat().st_size for path in root.rglob("*")) // 1024
    control = filled(
        _RECIPES / "control",
        architecture=architecture,
        kilobytes=kilobytes,
        depends=depends(),
        recommends=_RECOMMENDED,
    )
    _new(root / "DEBIAN/control").write_text(control, "utf-8")
    run("chmod", "-R", "u=rwX,go=rX", root)  # whatever the builder's umask

    deb = dist / f"pitchcalc_{VERSION}_{architecture}.deb"
    portable = dist / f"pitchcalc-{VERSION}-linux-{platform.machine()}.tar.gz"
    run("dpkg-deb", "-Zxz", "--root-owner-group", "--build", root, deb)
    run("tar", "--owner=0", "--group=0", "-czf", portable, "-C", root / "usr/lib", "pitchcalc")
    return [deb, portable]


def _new(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
