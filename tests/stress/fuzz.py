"""Coverage-guided fuzzing: python -m tests.stress.fuzz READER [SECONDS]

A reader must refuse its input with InputError, or give a state that can be shown and stored.
"""

import json
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import atheris

# Whatever is imported before this is not guided by coverage.
with atheris.instrument_imports(include=["pitchcalc_gui"]):
    from pitchcalc_gui import RESOURCES
    from pitchcalc_gui.audio.recording.joins import joins
    from pitchcalc_gui.core import entries, setting_entries
    from pitchcalc_gui.core.degrees import degree_rows
    from pitchcalc_gui.core.errors import InputError
    from pitchcalc_gui.core.notation import NAMES, Notation
    from pitchcalc_gui.core.readings import HeardNote
    from pitchcalc_gui.core.report import as_text
    from pitchcalc_gui.core.state import State, Step, Tab
    from pitchcalc_gui.core.temperaments import SCALA
    from pitchcalc_gui.features.lessons.lesson_file import parse_lesson
    from pitchcalc_gui.features.lists.reading import parse_list
    from pitchcalc_gui.features.lists.text import list_sheet
    from pitchcalc_gui.features.review.appraisal import appraise
    from pitchcalc_gui.features.review.result import parse_result
    from pitchcalc_gui.features.review.room.class_list import read_class
    from pitchcalc_gui.features.tuner.keyboard.job_file import parse_job
    from pitchcalc_gui.features.tunings.anamark import parse_tun
    from pitchcalc_gui.features.tunings.synth_files import tuning_file
    from pitchcalc_gui.scores.abc import abc_tunes
    from pitchcalc_gui.scores.line_piece import line_piece
    from pitchcalc_gui.scores.lines import break_lines
    from pitchcalc_gui.scores.music_file import encode_music, parse_music_file
    from pitchcalc_gui.scores.voices import lines_of
    from pitchcalc_gui.storage.codec import decode_step, encode_step
    from pitchcalc_gui.storage.kbm import parse_kbm
    from pitchcalc_gui.storage.scala import parse_scl
    from pitchcalc_gui.storage.takes import Take, parse_take
    from tests.singers import measured

ENTRIES = [
    e for e in (vars(entries) | vars(setting_entries)).values() if isinstance(e, entries.Entry)
]
NOTES = [HeardNote(second, second + 1, 440) for second in range(3)]
MEASURED = measured(NOTES)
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


def read_list(text):
    state = State()
    pitches = parse_list(text, state.notation)
    assert len({len(row) for row in list_sheet(pitches, pitches.rows(state))}) == 1
    return []


def read_kbm(text):
    state = next(read_scala(SCALE))
    tuning = state.tuning.with_keyboard(parse_kbm(text))
    assert all(tuning_file(tuning, "name", suffix) for suffix in (".tun", ".syx", ".kbm"))
    yield replace(state, tuning=tuning)


def read_take(text):
    take = parse_take(text, Path())
    notes = appraise(take, None, MEASURED, State()).notes
    assert 0 < len(notes) <= len(NOTES)  # a round joins the parts of a held note
    assert time.localtime(take.created)
    return []


def read_job(text):
    job = parse_job(text, Path())
    assert job.is_done == (job.next_key(None) is None)
    yield State(tuning=job.tuning)


def read_music(text):
    piece = appraise(
        Take(Path(), "", 0), parse_music_file(text), measured(NOTES), State()
    ).performance.piece
    assert all(line.document for line in break_lines(piece, 8))
    return []


def read_abc(text):
    for tune in abc_tunes(text):
        assert all(line_piece("", tune.parts, line).sheet for line, _ in lines_of(tune.parts))
    return []


def read_tun(text):
    scale, keys = parse_tun(text, "a")
    yield State(tuning=replace(State().tuning, temperament=SCALA, scala=scale, keyboard=keys))


def read_pupils(text):
    assert all(each.musician.name for each in read_class(text))
    return []


def read_result(text):
    assert all(turn.deviation.mark for turn in parse_result(text).turns.values())
    return []


def read_joins(text):
    with tempfile.NamedTemporaryFile(buffering=0) as file:
        size = file.write(text.encode("latin-1", "replace"))
        assert all(0 < place < size for place in joins(Path(file.name)))
    return []


READERS = {
    "tun": read_tun,
    "class": read_pupils,
    "result": read_result,
    "joins": read_joins,
    "music": read_music,
    "abc": read_abc,
    "text": read_text,
    "scala": read_scala,
    "lesson": read_lesson,
    "list": read_list,
    "kbm": read_kbm,
    "take": read_take,
    "job": read_job,
}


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
        "pure major 3rd down +30c",
    )
    take = {"pitchcalc_take": 1, "title": "t", "created": 1.7e9, "left_out": [1], "turns": [1.5]}
    take["players"] = [{"name": "a", "transposition": 2}, {"name": "b", "transposition": 0}]
    room = {"room": {"name": "c", "note": "Bb4", "order": [0, 1]}, "level": "student"}
    bar = {"signs": [{"note": "A4", "dots": 1}, {"value": "8"}], "fifths": 2, "metre": "3/4"}
    music = (
        {"scale": "major", "tonic": "D4", "octaves": 2},
        {"notes": ["A4", "Bb4"], "any_octave": True},
        {"title": "t", "transposition": 2, "bars": [bar, bar | {"closes_repeat": True}]},
    )
    job = {"pitchcalc_job": 1, "name": "a", "instrument": "organ", "lowest": 36, "highest": 91}
    job |= {"a4": "440", "tuning": {}, "begun": 1.7e9, "zone": "2", "by_beats": True}
    frames = ("\xff\xf3\x10\0" + "\0" * 22) * 9 + ("\xff\xf3\x14\0" + "\0" * 20) * 9
    result = {"pitchcalc_result": 1, "music": "a", "good": 1, "total": 2, "errors": {"F#4": -3.5}}
    take |= {"a4": "442", "tuning": {"temperament": "young"}, "player": "a", "own_key": True}
    piece = line_piece(
        "t",
        (tune := next(iter(abc_tunes("X:1\nK:D\n|:A2 B c:|\n")))).parts,
        lines_of(tune.parts)[0][0],
    )
    return {
        "joins": [frames],
        "result": [json.dumps(result | {"turns": {"a": [1.5, 15, "C"]}})],
        "class": ['Name;Instrument;Group\n"Ann";clarinet;A\n', "Bo, sax\nCy, -3\nDi alto sax"],
        "tun": [
            '[Functional Tuning]\nInitEqual=(69,432)\nnote 4="#=0 *5 /4 %1 +>1 ~3"\n'
            "[Mapping]\nLoopSize=12\nKeyboard 1=2",
            "[Tuning]\nnote 1=90\n[Exact Tuning]\nBaseFreq=8e0\nnote 0=0\nnote 1=700.5",
        ],
        "job": [json.dumps(job | {"ticks": [[60, 261.6, 0.1]], "checks": [[53, 57]]})],
        "music": [json.dumps({"pitchcalc_music": 1, **each}) for each in music]
        + [json.dumps(encode_music(piece))],
        "abc": ['X:1\nT:a\nM:6/8\nK:Ador\nV:1 name="x" bass\n|:"Am"A2 [K:F]B|1 c:|2 d|]\n'],
        "text": [f" {text}" for text in typed],
        "scala": [SCALE, "\n12\n" + "\n".join(f"{n}00.0" for n in range(1, 13))],
        "list": ['Title\nname;Hz;b\n"x";440,5;C4\n', "440\t660\r\nA4\t1.2k", "440,432\n1,2\n"],
        "kbm": ["! a\n3\n0\n127\n60\n62\n293.3\n4\n0\nx\n1\n", "0\n0\n127\n60\n69\n440\n0"],
        "take": [json.dumps(take), json.dumps(take | room)],
        "lesson": [json.dumps({"pitchcalc_lesson": 1, "steps": [step]}) for step in steps],
    }


def check(reader, data):
    try:
        states = list(reader(data.decode("utf-8", "replace")))
    except InputError:
        return
    for state in states:
        assert all(as_text(state, tab, 6) for tab in Tab)
        assert all(e.hint(state, 2) + e.text(state, 2) or e.optional for e in ENTRIES)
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
        reader = READERS[name]
        atheris.Setup([sys.argv[0], corpus, *options], lambda data: check(reader, data))
        atheris.Fuzz()
