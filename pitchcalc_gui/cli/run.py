"""Sets up the tuning that the flags name, and runs the command."""

import argparse
import os
import re
import sys
from dataclasses import replace
from pathlib import Path

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.parse import parse_number
from pitchcalc_gui.core.scale import Scale
from pitchcalc_gui.core.settings_report import tuning_words
from pitchcalc_gui.core.state import State
from pitchcalc_gui.core.temperaments import DIVISION, SCALA, TEMPERAMENTS
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.features.tunings.anamark import with_tuning_file
from pitchcalc_gui.features.tunings.scale_forms import equal_division
from pitchcalc_gui.features.tunings.synth_files import SUFFIXES, tuning_file, unreached_keys
from pitchcalc_gui.features.tunings.text import unreached_words
from pitchcalc_gui.storage.files import cause, write_whole
from pitchcalc_gui.storage.kbm import MAP_SUFFIX, is_others_map, read_kbm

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
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit tries again
        if isinstance(error, BrokenPipeError):  # whoever was reading has had enough
            return 0
        parser.exit(2, f"pitchcalc: The result could not be written: {cause(error)}.\n")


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
    keys = path.with_suffix(MAP_SUFFIX)
    if suffix == ".scl" and is_others_map(keys):
        raise InputError(f"A .scl is written with its .kbm, and {keys} is not PitchCalc's own.")
    try:
        write_whole(path, tuning_file(state.tuning, tuning_words(state), suffix))
        if suffix == ".scl":
            write_whole(keys, tuning_file(state.tuning, "", MAP_SUFFIX))
            print(f"Its pitch is in {keys}: give a synth both files.", file=sys.stderr)
    except OSError as error:
        raise InputError(f"{path} could not be saved: {cause(error)}") from error
    if unreached := unreached_keys(state.tuning, suffix):
        print(unreached_words(unreached), file=sys.stderr)
    return 0


def _tuning(name: str, tuning: Tuning) -> Tuning:
    wanted = name.casefold().strip()
    for key, temperament in TEMPERAMENTS.items():
        if wanted in (key, temperament.title.casefold()):
            return tuning.with_temperament(key)
    if steps := re.fullmatch(r"([0-9]{1,9})[ -]?(edo|tet)", wanted):
        return replace(tuning.with_temperament(DIVISION), divisions=int(steps[1]))
    if steps := re.fullmatch(r"([0-9]{1,9})[ -]?ed(t|[0-9]+(?:/[0-9]+)?)", wanted):
        tones = equal_division(steps[1], f"({steps[2].replace('t', '3')})")
        return tuning.with_temperament(SCALA, Scale("", tones, name))
    if not is_file(name):
        names = ", ".join(TEMPERAMENTS)
        raise InputError(
            f"“{name}” is no tuning. Give a .scl file, 19edo, 13ed3, or one of {names}."
        )
    try:
        return with_tuning_file(tuning, Path(name))
    except InputError as error:
        raise InputError(f"{name} was not read. {error}") from error
