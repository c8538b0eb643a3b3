"""Lesson files. docs/formats.md describes them."""

import json
from dataclasses import dataclass
from pathlib import Path

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.state import Step
from pitchcalc_gui.language import grouped, tr
from pitchcalc_gui.storage.codec import decode_step, encode_step
from pitchcalc_gui.storage.files import MEGABYTE, read_limited
from pitchcalc_gui.storage.values import Json, get, whole_text
from pitchcalc_gui.storage.versioned import read_versioned

SUFFIX = ".pitchcalc"
FORMAT = 1
MOST_STEPS = 10_000
_LARGEST_MEGABYTES = 5
_KEY = "pitchcalc_lesson"


@dataclass(frozen=True)
class Lesson:
    title: str
    steps: tuple[Step, ...]


def read_lesson(path: Path) -> Lesson:
    return parse_lesson(read_limited(path, _LARGEST_MEGABYTES))


def parse_lesson(text: bytes | str) -> Lesson:
    return read_versioned(text, _KEY, FORMAT, _decode, tr("It is not a PitchCalc lesson."))


def _decode(data: Json) -> Lesson:
    listed = get(data, "steps", list)
    if len(listed) > MOST_STEPS:
        raise InputError(tr("It has over {most_steps} steps.", most_steps=grouped(MOST_STEPS)))
    steps = []
    for number, each in enumerate(listed, 1):
        try:
            steps.append(decode_step(each))
        except InputError as error:
            raise InputError(tr("Step {number}: {error}", number=number, error=error)) from error
    return Lesson(get(data, "title", str, ""), tuple(steps))


def lesson_bytes(lesson: Lesson) -> bytes:
    """One step to a line. Refuses a lesson that could not be opened again."""
    if len(lesson.steps) > MOST_STEPS:
        raise InputError(
            tr("It has over {most_steps} steps. Remove some.", most_steps=grouped(MOST_STEPS))
        )
    title = json.dumps(whole_text(lesson.title), ensure_ascii=False)
    steps = ",\n".join(
        f"    {json.dumps(encode_step(step), ensure_ascii=False)}" for step in lesson.steps
    )
    data = (
        f'{{\n  "{_KEY}": {FORMAT},\n  "title": {title},\n  "steps": [\n{steps}\n  ]\n}}\n'.encode()
    )
    if len(data) > _LARGEST_MEGABYTES * MEGABYTE:
        raise InputError(
            tr(
                "It would be over {largest_megabytes} MB. Remove some steps.",
                largest_megabytes=_LARGEST_MEGABYTES,
            )
        )
    return data
