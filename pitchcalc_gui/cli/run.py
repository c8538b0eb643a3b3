"""Sets up the tuning that the flags name, and runs the command."""

import argparse
import os
import re
import sys
from dataclasses import replace
from pathlib import Path

from ..core.errors import InputError
from ..core.parse import parse_number
from ..core.settings_report import tuning_words
from ..core.state import State
from ..core.temperaments import DIVISION, TEMPERAMENTS
from ..core.tuning import Tuning
from ..storage.files import cause, write_whole
from ..storage.kbm import read_kbm
from ..storage.scala import with_scl
from ..storage.synths import SUFFIXES, tuning_file, unreached_keys
from ..text.tuning import unreached_words
from .options import is_file
from .printing import print_pitches


def run(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int:
    try:
        state = _state(options)
        if options.print:
            return print_pitches(options, state)
        if options.values or options.ratio:
            raise InputError("Pitches and --ratio are for --print.")
        if options.export:
            return _export(Path(options.export), state)
        from .analysing import analyse  # late, since it loads numpy and Qt

        return analyse(options, state)
    except InputError as error:
        parser.error(str(error))
    except BrokenPipeError:  # whoever was reading has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _state(options: argparse.Namespace) -> State:
    state = State()
    if options.a4 is not None:
        state = state.with_a4(parse_number(options.a4, "440", "hz|hertz"))
    if options.tuning is not None:
        state = replace(state, tuning=_tuning(options.tuning, state.tuning))
    if options.map is not None:
        try:
            tuning = state.tuning.with_keyboard(read_kbm(Path(options.map)), tuning_words(state))
        except InputError as error:
            raise InputError(f"{options.map} was not read. {error}") from error
        state = replace(state, tuning=tuning)
    return state


def _export(path: Path, state: State) -> int:
    if (suffix := path.suffix.lower()) not in SUFFIXES:
        raise InputError(f"The file's name must end in one of {', '.join(SUFFIXES)}.")
    try:
        write_whole(path, tuning_file(state.tuning, tuning_words(state), suffix))
    except OSError as error:
        raise InputError(f"{path} could not be saved: {cause(error)}") from error
    if keys := unreached_keys(state.tuning, suffix):
        print(unreached_words(keys), file=sys.stderr)
    return 0


def _tuning(name: str, tuning: Tuning) -> Tuning:
    wanted = name.casefold().strip()
    for key, temperament in TEMPERAMENTS.items():
        if wanted in (key, temperament.title.casefold()):
            return tuning.with_temperament(key)
    if steps := re.fullmatch(r"([0-9]{1,9})[ -]?(edo|tet)", wanted):
        return replace(tuning.with_temperament(DIVISION), divisions=int(steps[1]))
    if not is_file(name):
        names = ", ".join(TEMPERAMENTS)
        raise InputError(f"“{name}” is no tuning. Give a .scl file, 19edo, or one of {names}.")
    try:
        return with_scl(tuning, Path(name))
    except InputError as error:
        raise InputError(f"{name} was not read. {error}") from error
