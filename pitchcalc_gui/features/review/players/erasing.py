"""Takes one player out of a round: their name, their result and their sound."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from pitchcalc_gui.audio.recording.sound_file import SoundFile
from pitchcalc_gui.audio.recording.turns import FRAME_SECONDS
from pitchcalc_gui.core.readings import HOP_SECONDS
from pitchcalc_gui.features.review.appraisal import left_out_seconds
from pitchcalc_gui.features.review.measured_take import MeasuredTake
from pitchcalc_gui.features.review.result import FILE as RESULT_FILE
from pitchcalc_gui.features.review.room.judging import turn_number
from pitchcalc_gui.storage import takes
from pitchcalc_gui.storage.takes import VOID, Take

_HEADER_BYTES = 44
_SILENT_READING = (np.nan, np.nan, 0, -120, 0, 0)


def erase_from_round(take: Take, player_id: str) -> None:
    """Turns that were taken back go too, since any may be theirs. Raises OSError or InputError."""
    if not (room := take.room):
        return
    others = [n for n, each in enumerate(take.players) if each.player != player_id]
    order = tuple(others.index(n) if n in others else VOID for n in room.order)
    measured = MeasuredTake(take.folder)
    edges = (0, *take.turns, len(measured.line) * HOP_SECONDS + 1)
    spans = [span for span, own in zip(pairwise(edges), order, strict=True) if own == VOID]
    _silence(take.folder, spans)
    times = frozenset(left_out_seconds(take, measured))
    take = replace(take, left_out=frozenset(), left_out_seconds=times)
    takes.save_take(take)
    takes.write_notes(
        take.folder, [n for n in measured.notes if order[turn_number(take, n)] != VOID]
    )
    (take.folder / RESULT_FILE).unlink(missing_ok=True)
    players = tuple(take.players[n] for n in others)
    takes.save_take(replace(take, players=players, room=replace(room, order=order)))


def _silence(folder: Path, spans: Sequence[tuple[float, float]]) -> None:
    readings, drift = (takes.read_table(folder, name) for name in (takes.READINGS, takes.DRIFT))
    path = folder / takes.SOUND
    rate, _ = SoundFile(path).read(0, 0)
    for start, end in spans:
        readings[round(start / HOP_SECONDS) : round(end / HOP_SECONDS)] = _SILENT_READING
        drift[round(start / FRAME_SECONDS) : round(end / FRAME_SECONDS)] = 0
        with suppress(FileNotFoundError), path.open("r+b") as sound:
            first, last = (
                min(_HEADER_BYTES + 2 * round(each * rate), path.stat().st_size)
                for each in (start, end)
            )
            sound.seek(first)
            sound.write(bytes(max(last - first, 0)))
    takes.write_table(folder, takes.READINGS, readings)
    takes.write_table(folder, takes.DRIFT, drift)
