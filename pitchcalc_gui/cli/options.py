"""The command line's flags. It is in English everywhere, like its rows."""

import argparse
import re

from pitchcalc_gui import READER_FLAG, __version__
from pitchcalc_gui.audio import SOUND_FLAG


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pitchcalc",
        description="How far apart are two pitches, and is that in tune?",
        epilog="PITCHCALC_HOME, when set, is the folder for settings, History and logs.",
    )
    add = parser.add_argument
    add(
        "values",
        nargs="*",
        metavar="PITCH|FILE",
        help="two pitches, such as 440 442 or C4 E4; or a lesson, scale, list or recording",
    )
    add("--ratio", help="use this ratio, such as 3:2")
    add("--self-test", action="store_true", help="check the installation; exit code 0 if it works")
    add("--present", action="store_true", help="start in presentation mode")
    add(SOUND_FLAG, help=argparse.SUPPRESS)
    add(READER_FLAG, help=argparse.SUPPRESS)
    add("--version", action="version", version=f"PitchCalc {__version__}")

    group = parser.add_argument_group(
        "with no window", "The exit code is 1 after a bad row, and 2 after a bad command."
    )
    job = group.add_mutually_exclusive_group().add_argument
    job("--print", action="store_true", help="calculate pitches, a ratio, a list, or - for stdin")
    job("--analyse", metavar="RECORDING", help="list its notes, with their errors")
    job("--drift", metavar="RECORDING", help="list its overall pitch over time")
    job("--export", metavar="FILE", help="write the tuning as .scl, .kbm, .tun, .syx or .mid")
    group.add_argument(
        "--against",
        metavar="WHAT",
        help='for --analyse: a scale ("Eb major"), notes ("D4 E4 F#4"), or a MusicXML or ABC file',
    )
    group.add_argument("--part", type=int, metavar="N", help="of that file; 1 unless given")
    group.add_argument(
        "--own-key",
        action="store_true",
        help="judge in the key that was sung, and not the written one",
    )
    group.add_argument(
        "--instrument", metavar="NAME", help='for --analyse, such as voice, guitar or "alto sax"'
    )
    group.add_argument(
        "--columns",
        metavar="[REFERENCE,]MEASURED",
        help="of a list, by heading or number; each may end in :hz, :khz, :note or :midi",
    )
    group.add_argument("--sheet", metavar="NAME", help="of a workbook")
    group.add_argument("--format", choices=("text", "csv", "json"), help="text unless given")
    group.add_argument("--a4", metavar="HERTZ", help="440 unless given")
    group.add_argument(
        "--tuning", metavar="NAME|FILE", help="a temperament, 19edo, 13ed3, a .scl or a .tun"
    )
    group.add_argument("--map", metavar="FILE.kbm", help="a keyboard map for the tuning")
    return parser


def is_file(text: str) -> bool:
    """No pitch has a folder in it, or ends like a file's name."""
    return bool(re.search(r"[/\\]|\.([a-z]{3,}|m[a-z4]{1,2}[0-9a]|3gp)$", text, re.IGNORECASE))
