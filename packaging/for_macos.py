"""An .app in a .dmg, signed and notarised only when credentials are given."""

import os
import platform
import shutil
import subprocess
import time
from pathlib import Path

from shared import APP_ID, PACKAGING, VERSION, BuildError, run, work_folder

PROGRAM = "Contents/MacOS/pitchcalc"
TOOLS = dict.fromkeys(("hdiutil", "codesign", "ditto", "xcrun"), "Xcode's command line tools")
ENTITLEMENTS = PACKAGING / "macos" / "entitlements.plist"
_LESSON_TYPE = f"{APP_ID}.lesson"
_ATTEMPTS = 5
_MICROPHONE_PROMPTS = {
    "en": "PitchCalc measures pitch, and records only if you ask.",
    "de": "PitchCalc misst Tonhöhen und nimmt nur auf, wenn du es möchtest.",
    "es": "PitchCalc mide la afinación y solo graba si se lo pides.",
    "fr": "PitchCalc mesure la justesse, et n’enregistre que si vous le demandez.",
}
INFO = {
    "CFBundleName": "PitchCalc",
    "CFBundleDisplayName": "PitchCalc",
    "CFBundleVersion": VERSION,
    "LSMinimumSystemVersion": "15.0",
    "LSApplicationCategoryType": "public.app-category.music",
    "NSHighResolutionCapable": True,
    "NSMicrophoneUsageDescription": _MICROPHONE_PROMPTS["en"],
    "CFBundleDevelopmentRegion": "en",
    "CFBundleLocalizations": list(_MICROPHONE_PROMPTS),
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "PitchCalc lesson",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_LESSON_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _LESSON_TYPE,
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["pitchcalc"]},
        }
    ],
}


def add_prompts(bundle: Path) -> None:
    for code, prompt in _MICROPHONE_PROMPTS.items():
        folder = bundle / "Contents" / "Resources" / f"{code}.lproj"
        folder.mkdir(parents=True, exist_ok=True)
        line = f'"NSMicrophoneUsageDescription" = "{prompt}";\n'
        (folder / "InfoPlist.strings").write_text(line, "utf-16")


def wrap(bundle: Path, dist: Path) -> list[Path]:
    identity = os.environ.get("MACOS_SIGNING_IDENTITY")
    profile = os.environ.get("MACOS_NOTARY_PROFILE")
    if profile and not identity:
        raise BuildError("Notarising needs MACOS_SIGNING_IDENTITY as well as MACOS_NOTARY_PROFILE.")
    add_prompts(bundle)
    # "-" is an ad hoc signature. The hardened runtime refuses libraries that have only that.
    signature = (
        ("--options", "runtime", "--timestamp", "--sign", identity) if identity else ("--sign", "-")
    )
    run("codesign", "--force", "--deep", "--entitlements", ENTITLEMENTS, *signature, bundle)

    contents = work_folder("macos") / "dmg"
    shutil.rmtree(contents, ignore_errors=True)
    contents.mkdir(parents=True)
    run("ditto", bundle, contents / bundle.name)
    (contents / "Applications").symlink_to("/Applications")
    image = dist / f"PitchCalc-{VERSION}-{platform.machine()}.dmg"
    _create_image(contents, image)
    if identity:
        run("codesign", "--timestamp", "--sign", identity, image)
    if profile:
        run("xcrun", "notarytool", "submit", image, "--keychain-profile", profile, "--wait")
        run("xcrun", "stapler", "staple", image)
    return [image]


def _create_image(contents: Path, image: Path) -> None:
    """hdiutil fails now and then on hosted runners, so try it again."""
    options = ("-volname", "PitchCalc", "-format", "ULMO", "-ov")
    for _ in range(_ATTEMPTS):
        try:
            return run("hdiutil", "create", *options, "-srcfolder", contents, image)
        except subprocess.CalledProcessError:
            time.sleep(5)
    raise BuildError(f"hdiutil failed {_ATTEMPTS} times.")
