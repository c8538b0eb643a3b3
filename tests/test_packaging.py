"""What can be checked of the installers without building them. .ci/run builds the Linux one."""

import os
import plistlib
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import PySide6
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import for_linux
import for_macos
import for_windows
import shared
import trim
from pitchcalc_gui import __version__

linux_only = pytest.mark.skipif(not shutil.which("dpkg"), reason="needs Debian's tools")


def test_the_pins_cover_what_the_app_needs():
    lines = (shared.PACKAGING / "requirements.txt").read_text().splitlines()
    pins = {
        canonicalize_name(r.name): r for r in (Requirement(x) for x in lines if x[:1].isalpha())
    }
    project = tomllib.loads((shared.PACKAGING.parent / "pyproject.toml").read_text("utf-8"))
    for needed in map(Requirement, project["project"]["dependencies"]):
        [pin] = pins[canonicalize_name(needed.name)].specifier
        assert pin.operator == "==" and pin.version in needed.specifier


@linux_only
def test_the_desktop_files_are_valid(tmp_path):
    for_linux.write_desktop_files(tmp_path)
    [metainfo] = tmp_path.glob("metainfo/*")
    entry = tmp_path / "applications/pitchcalc.desktop"
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    subprocess.run(["appstreamcli", "validate", "--no-net", metainfo], check=True)
    assert f'version="{__version__}"' in metainfo.read_text()


@linux_only
def test_a_library_that_the_deb_does_not_ask_for_is_noticed(tmp_path, monkeypatch):
    [plugin] = Path(PySide6.__file__).parent.rglob("libffmpegmediaplugin.so")
    shutil.copy(plugin, tmp_path)
    assert "libxrandr2" not in for_linux.missing_depends(tmp_path)
    monkeypatch.setattr(for_linux, "PACKAGING", tmp_path)
    (tmp_path / "debian-depends.txt").write_text("libc6")
    assert "libxrandr2" in for_linux.missing_depends(tmp_path)


def test_a_missing_tool_is_named():
    command = [sys.executable, shared.PACKAGING / "build.py", "--wrap", "windows"]
    done = subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "makensis is missing" in done.stderr


def test_the_uninstaller_names_files_before_their_folder(tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "a$b.dll").touch()
    lines = for_windows.removal_script(tmp_path).splitlines()
    assert lines == [r'Delete "$INSTDIR\lib\a$$b.dll"', r'RMDir "$INSTDIR\lib"']


@pytest.mark.parametrize(
    ("name", "system", "needed"),
    [
        ("icuuc.dll", "windows", False),
        ("api-ms-win-core-file-l1-1-0.dll", "windows", False),
        ("PySide6\\plugins\\platforms\\qwindows.dll", "windows", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", "macos", True),
        ("PySide6/Qt/lib/QtPdf.framework/Versions/A/QtPdf", "macos", False),
        ("PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so", "linux", True),
        ("libavcodec.so.63", "linux", True),
        ("libpulse.so.0", "linux", False),
        ("libxcb-cursor.so.0", "linux", True),
    ],
)
def test_trimming(name, system, needed):
    assert trim.is_needed(name, system) is needed


@pytest.fixture
def mac_commands(tmp_path, monkeypatch):
    """Records Apple's tools, which cannot run here. The first hdiutil fails."""
    commands = []

    def run(*command):
        commands.append(" ".join(map(str, command)))
        if command[0] == "hdiutil" and commands.count(commands[-1]) == 1:
            raise subprocess.CalledProcessError(1, command)

    monkeypatch.setattr(for_macos, "run", run)
    monkeypatch.setattr(for_macos, "work_folder", lambda _: tmp_path)
    monkeypatch.setattr(for_macos.time, "sleep", lambda _: None)
    monkeypatch.delenv("MACOS_SIGNING_IDENTITY", raising=False)
    monkeypatch.delenv("MACOS_NOTARY_PROFILE", raising=False)
    return commands


@pytest.mark.skipif(sys.platform == "win32", reason="makes a symbolic link")
@pytest.mark.parametrize("credentials", [False, True])
def test_macos_signs_and_notarises_only_with_credentials(
    mac_commands, monkeypatch, credentials, tmp_path
):
    if credentials:
        monkeypatch.setenv("MACOS_SIGNING_IDENTITY", "Developer ID")
        monkeypatch.setenv("MACOS_NOTARY_PROFILE", "profile")
    for_macos.wrap(tmp_path / "PitchCalc.app", tmp_path)
    prompt = tmp_path / "PitchCalc.app/Contents/Resources/fr.lproj/InfoPlist.strings"
    assert "n’enregistre" in prompt.read_text("utf-16")
    script = "\n".join(mac_commands)
    assert "entitlements.plist" in mac_commands[0]
    assert script.count("hdiutil create") == 2
    assert [word in script for word in ("Developer ID", "notarytool", "staple")] == [
        credentials
    ] * 3


def test_macos_may_use_the_microphone():
    entitlements = plistlib.loads(for_macos.ENTITLEMENTS.read_bytes())
    assert entitlements["com.apple.security.device.audio-input"] is True
    assert b"NSMicrophoneUsageDescription" in plistlib.dumps(for_macos.INFO)
