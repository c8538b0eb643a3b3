"""Coverage-guided fuzzing: python -m tests.stress.fuzz text|scala|lesson [SECONDS]

A reader must refuse its input with InputError, or give a state that can be shown and stored.
"""

import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pitchcalc_gui"]):
    from pitchcalc_gui import RESOURCES
    from pitchcalc_gui.core import entries, setting_entries
    from pitchcalc_gui.core.degrees import degree_rows
    from pitchcalc_gui.core.errors import InputError
    from pitchcalc_gui.core.notation import NAMES, Notation
    from pitchcalc_gui.core.report import as_text
    from pitchcalc_gui.core.state import State, Step, Tab
    from pitchcalc_gui.core.temperaments import SCALA
    from pitchcalc_gui.storage.codec import decode_step, encode_step
    from pitchcalc_gui.storage.lesson import parse_lesson
    from pitchcalc_gui.storage.scala import parse_scl

ENTRIES = [
    e for e in (vars(entries) | vars(setting_entries)).values() if isinstance(e, entries.Entry)
]
SCALE = "! a\nname\n4\n5/4 third\n-5.\n1e2\n 3 / 1\n"


def read_text(text):
    place = ord(text[:1] or " ")
    state = State(notation=Notation(list(NAMES)[place % 3], transposition=place % 4))
    for entry in (
        entries.FREQUENCY_2,
        entries.RATIO,
        entries.BEND_CENTS,
        ENTRIES[place % len(ENTRIES)],
    ):
        try:
            yield entry.enter(state, text[1:])
        except InputError:
            continue


def read_scala(text):
    state = State()
    yield replace(
        state, tuning=state.tuning.with_temperament(SCALA, parse_scl(text, as_tuning=True))
    )


def read_lesson(text):
    yield from (step.state for step in parse_lesson(text).steps)


def seeds():
    whole = encode_step(Step("t", Tab.TUNER, next(read_scala(SCALE)))) | {"tuner": {"lock": "E2"}}
    steps = [
        whole | {"a4": 415.5, "zone": "5", "goal": "-1/3", "transposition": 2, "names": "german"},
        whole | {"tuning": {"temperament": "division", "divisions": 19, "root": "Eb"}},
        *json.loads(next(RESOURCES.glob("lessons/4*")).read_text("utf-8"))["steps"],
    ]
    typed = (
        "1.046,5 kHz",
        "Fis-1 +2.5e1 st",
        "(3/2)^-12 / 2^(7:12) * 7\\12 × 5c",
        "0xE0 00 50",
        "sol#3",
    )
    return {
        "text": [f" {text}" for text in typed],
        "scala": [SCALE, "\n12\n" + "\n".join(f"{n}00.0" for n in range(1, 13))],
        "lesson": [json.dumps({"pitchcalc_lesson": 1, "steps": [step]}) for step in steps],
    }


def check(reader, data):
    try:
        states = list(reader(data.decode("utf-8", "replace")))
    except InputError:
        return
    for state in states:
        assert all(as_text(state, tab, 6) for tab in Tab)
        assert all(entry.hint(state, 2) + entry.text(state, 2) for entry in ENTRIES)
        if len(state.tuning.scale.tones) < 50:
            assert degree_rows(state, 8)
        step = Step("", Tab.BEND, state)
        assert decode_step(json.loads(json.dumps(encode_step(step)))) == step


if __name__ == "__main__":
    name, seconds = sys.argv[1], (sys.argv[2:] or ["120"])[0]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()[name]):
            Path(corpus, str(number)).write_text(seed, "utf-8")
        options = [
            f"-max_total_time={seconds}",
            "-timeout=5",
            f"-artifact_prefix={tempfile.gettempdir()}/",
        ]
        reader = {"text": read_text, "scala": read_scala, "lesson": read_lesson}[name]
        atheris.Setup([sys.argv[0], corpus, *options], lambda data: check(reader, data))
        atheris.Fuzz()
