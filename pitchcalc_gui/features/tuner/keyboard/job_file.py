"""Each job is a file of its own. docs/formats.md describes it."""

import json
import os
from datetime import datetime
from functools import partial
from pathlib import Path

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instruments import KEYBOARDS
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.codec import decode_tuning, encode_tuning
from pitchcalc_gui.storage.files import cause, read_limited, write_whole
from pitchcalc_gui.storage.values import Json, choose, encode_number, get, get_number, whole_text
from pitchcalc_gui.storage.versioned import read_versioned

from .job import Job, Tick, keyboard_tuning

FORMAT = 1
_KEY = "pitchcalc_job"


def new_path(folder: Path) -> Path:
    return folder / f"{os.urandom(6).hex()}.json"


def save_job(job: Job) -> None:
    """Raises OSError."""
    data = {
        _KEY: FORMAT,
        "name": whole_text(job.name),
        "instrument": job.instrument,
        "lowest": job.lowest,
        "highest": job.highest,
        "a4": encode_number(job.tuning.a4_hertz),
        "tuning": encode_tuning(job.tuning),
        "begun": job.begun,
        "zone": encode_number(job.zone_cents),
        "by_beats": job.by_beats,
        "ticks": [[key, *tick] for key, tick in sorted(job.ticks.items())],
        "checks": sorted(job.checks),
    }
    job.path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(job.path, json.dumps(data).encode())


def read_job(path: Path) -> Job:
    """Raises InputError."""
    return parse_job(read_limited(path, 1), path)


def parse_job(text: bytes | str, path: Path) -> Job:
    return read_versioned(text, _KEY, FORMAT, partial(_decode, path))


def _decode(path: Path, data: Json) -> Job:
    ticks = {
        int(k): Tick(float(hertz), float(cents)) for k, hertz, cents in get(data, "ticks", list)
    }
    if not all(1 < tick.hertz < 1e5 and abs(tick.cents) < 100 for tick in ticks.values()):
        raise ValueError(ticks)
    begun = float(get_number(data, "begun"))
    datetime.fromtimestamp(begun)  # refuses what is out of range
    return Job(
        path,
        get(data, "name", str),
        choose(data, "instrument", KEYBOARDS),
        get(data, "lowest", int),
        get(data, "highest", int),
        keyboard_tuning(decode_tuning(get(data, "tuning", dict), get_number(data, "a4"))),
        begun,
        zone_cents=get_number(data, "zone"),
        by_beats=get(data, "by_beats", bool),
        ticks=ticks,
        checks=frozenset((int(low), int(high)) for low, high in get(data, "checks", list)),
    )


def list_jobs(folder: Path) -> tuple[list[Job], list[str]]:
    """The last to be worked on first; and why any other could not be read."""
    jobs, problems = [], []
    for path in folder.glob("*.json"):
        try:
            jobs.append((read_job(path), path.stat().st_mtime_ns))
        except (InputError, OSError) as error:
            problems.append(tr("{file} was not opened. {cause}", file=path, cause=cause(error)))
    return [job for job, _ in sorted(jobs, key=lambda each: -each[1])], problems
