"""Scala .scl files, and the copies kept of those that were opened."""

import json
import re
import zlib
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

from pitchcalc_gui.core import display
from pitchcalc_gui.core.errors import InputError, on_line
from pitchcalc_gui.core.interval import (
    Cents,
    Interval,
    Ratio,
    bounded,
    ratio_to_cents,
    ratio_to_interval,
)
from pitchcalc_gui.core.note import Pitch
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.core.scale import MOST_DEGREES, Scale
from pitchcalc_gui.core.temperaments import SCALA
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.language import grouped, tr, tr_later

from .files import numbered, read_text, write_whole
from .values import decode_pitch, encode_value, whole_text

SUFFIX = ".scl"
_LARGEST_MEGABYTES = 1
_LONGEST_VALUE = 4000
_ROOT_REMARK = "! PitchCalc root: "
_VALUE = re.compile(
    r"(?P<cents>[+-]?(?:[0-9]+\.[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,2})?)|(?P<top>[+-]?[0-9]+)(?:\s*/\s*(?P<bottom>[+-]?[0-9]+))?"
)
# What may follow a value is a remark, unless it looks like more of the number.
_MORE_NUMBER = re.compile(r"\s*/|[.,:\\^*]-?[0-9]")


def read_scl(path: str | Path) -> Scale:
    """Raises InputError, a ValueError, which names the line and the cause."""
    return parse_scl(read_text(Path(path), _LARGEST_MEGABYTES), whole_text(Path(path).stem))


def read_tuning(path: Path) -> Scale:
    """Like `read_scl`, but also refuses a valid scale that cannot serve as a tuning."""
    return parse_scl(read_text(path, _LARGEST_MEGABYTES), whole_text(path.stem), as_tuning=True)


def parse_scl(text: str, name: str = "", *, as_tuning: bool = False) -> Scale:
    every = [line.strip() for line in re.split(r"\r\n?|\n", text.replace("−", "-"))]
    lines = [(number, line) for number, line in enumerate(every, 1) if not line.startswith("!")]
    filled = [(number, line) for number, line in lines if line]
    description = ""
    # A blank first line is an empty description only if the count follows; otherwise it is stray.
    if filled and (lines[0][1] or not _is_count(filled)):
        description = filled.pop(0)[1]
    if not filled:
        raise InputError(
            tr("Line {number}: the file ends before the number of degrees.", number=len(every))
        )
    number, line = filled[0]
    if not (count := _count(line)) and count != 0:
        raise InputError(
            tr(
                "Line {number}: “{line}” is not a number of degrees.",
                number=number,
                line=quoted(line),
            )
        )
    if count > MOST_DEGREES:
        raise InputError(
            tr(
                "Line {number}: it has over {most_degrees} degrees.",
                number=number,
                most_degrees=grouped(MOST_DEGREES),
            )
        )
    listed = filled[1 : count + 1]
    scale = Scale(description, tuple(_tone(*each) for each in listed), name)
    if len(listed) < count:
        raise InputError(
            tr(
                "Line {number}: it promises {count} degrees, but only {listed} follow.",
                number=number,
                count=count,
                listed=len(listed),
            )
        )
    if as_tuning and scale.flaw:
        raise on_line(filled[count][0], scale.flaw)
    return scale


def _count(line: str) -> int | None:
    match = re.match(r"[0-9]{1,18}(?![0-9./,])", line)
    return int(match[0]) if match else None


def _is_count(filled: list[tuple[int, str]]) -> bool:
    """Whether the first line is the count, not a description such as “12 tones of Bali”."""
    count = _count(filled[0][1])
    if count is None or re.fullmatch(r"[0-9]+\s*(!.*)?", filled[0][1]):
        return count is not None
    return len(filled) < 2 or _count(filled[1][1]) != len(filled) - 2


def _tone(number: int, line: str) -> Interval:
    def refusal(sentence: str) -> InputError:
        return on_line(number, tr(sentence, text=quoted(line)))

    match = _VALUE.match(line)
    if not match or _MORE_NUMBER.match(line, match.end()):
        if re.match(r"-?[0-9]+,[0-9]", line):
            raise refusal(tr_later("“{text}” has a comma; cents need a point, as in 701.955."))
        raise refusal(tr_later("“{text}” is neither cents, like 701.955, nor a ratio, like 3/2."))
    if match.end() > _LONGEST_VALUE or (match["cents"] and abs(float(match[0])) > 1e100):
        raise refusal(tr_later("“{text}” is far too long a number."))
    if match["cents"]:
        return Cents(bounded(Fraction(match["cents"])))
    top, bottom = int(match["top"]), int(match["bottom"] or 1)
    if bottom == 0:
        raise refusal(tr_later("“{text}” divides by zero."))
    if top <= 0 or bottom < 0:
        raise refusal(tr_later("“{text}” is not a ratio above zero."))
    ratio = Fraction(top, bottom)
    return ratio_to_interval(ratio) if max(top, bottom) < 2**128 else Cents(ratio_to_cents(ratio))


def keep_copy(path: Path, shelf: Path) -> None:
    """In a folder named for its contents, so that two scales of one name are both kept."""
    if shelf.absolute() in path.absolute().parents:
        return
    data = path.read_bytes()
    folder = shelf / f"{zlib.crc32(data):08x}"
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(folder / (whole_text(path.stem) + SUFFIX), data)


def kept_copies(shelf: Path) -> list[Path]:
    return sorted(shelf.glob(f"*/*{SUFFIX}"), key=lambda path: path.name.lower())


def scl_text(scale: Scale, root: Pitch | None = None) -> str:
    """`root` goes into a comment, which only `read_root` heeds."""
    name, description = (" ".join(each.split()) for each in (scale.name, scale.description))
    remark = f"{_ROOT_REMARK}{json.dumps(encode_value(root))}" if root else "!"
    lines = [
        f"! {name or 'tuning'}{SUFFIX}",
        remark,
        description.lstrip("! "),
        f" {len(scale.tones)}",
        "!",
    ]
    return "".join(f"{line}\n" for line in (*lines, *(f" {_value(tone)}" for tone in scale.tones)))


def _value(tone: Interval) -> str:
    if isinstance(tone, Ratio) and isinstance(tone.ratio, Fraction):
        return f"{tone.ratio.numerator}/{tone.ratio.denominator}"
    cents = format(Decimal(repr(float(tone.cents))), "zf")
    if isinstance(tone.cents, float):
        cents = display.for_programs(tone.cents, 9)
    return cents if "." in cents else f"{cents}.0"


def read_root(path: Path) -> Pitch | None:
    """The root of a tuning that was made here."""
    with suppress(ValueError, TypeError, RecursionError):
        if found := re.search(
            f"^{_ROOT_REMARK}(.+)", read_text(path, _LARGEST_MEGABYTES), re.MULTILINE
        ):
            return decode_pitch(dict(json.loads(found[1])))
    return None


def keep_made(scale: Scale, root: Pitch, stem: str, shelf: Path) -> None:
    """It replaces one of the same name that was made here."""
    (shelf / "made").mkdir(parents=True, exist_ok=True)
    write_whole(
        shelf / "made" / f"{stem}{SUFFIX}", scl_text(scale, root).encode("utf-8", "replace")
    )


def add_made(scale: Scale, root: Pitch, shelf: Path) -> Scale:
    """Under its name, with a number after it if another has that. Gives it as it was kept."""
    for name in numbered(scale.name):
        named = replace(scale, name=name)
        path = shelf / "made" / f"{named.name}{SUFFIX}"
        if not path.exists() or path.read_bytes() == scl_text(named, root).encode(
            "utf-8", "replace"
        ):
            break
    keep_made(named, root, named.name, shelf)
    return named


def with_scl(tuning: Tuning, path: Path) -> Tuning:
    changed = tuning.with_temperament(SCALA, read_tuning(path))
    return replace(changed, scala_root=read_root(path) or changed.scala_root)
