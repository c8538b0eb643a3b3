"""All that is known of a take. The window, the report and the command all ask this."""

import math
from functools import cached_property

from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.core.state import State
from pitchcalc_gui.scores.music_file import read_music
from pitchcalc_gui.scores.piece import Music
from pitchcalc_gui.storage.takes import Take

from .appraisal import appraise
from .judged_note import Aside, JudgedNote, NoteMean, by_note
from .measured_take import MeasuredTake
from .summary import Summary, summarise


class TakeAnalysis:
    def __init__(
        self,
        take: Take,
        music: Music | None,
        measured: MeasuredTake,
        state: State,
        most_seconds: float = math.inf,
    ) -> None:
        self.take, self.music, self.measured = take, music, measured
        self.judged = appraise(take, music, measured, state, most_seconds)

    @property
    def notes(self) -> list[JudgedNote]:
        return self.judged.notes

    @cached_property
    def means(self) -> list[NoteMean]:
        return by_note(self.notes, self.take.players)

    @cached_property
    def summary(self) -> Summary:
        """With the advice."""
        measured = self.measured
        return summarise(
            self.judged,
            one_voice=measured.one_voice,
            unfinished=measured.growing or measured.is_listening,
        )

    @cached_property
    def drift(self) -> tuple[Samples, Samples]:
        """Seconds, and the overall pitch in cents. Talk and notes left out are no part of it."""
        sung = [
            note.heard
            for index, note in enumerate(self.notes)
            if index not in self.judged.left_out and note.aside is not Aside.TALK
        ]
        a4_hertz = float(self.judged.state.tuning.a4_hertz)
        return self.measured.drift(sung, a4_hertz, self.take.correction_cents)


def analyse_stored(take: Take, state: State, most_seconds: float = math.inf) -> TakeAnalysis:
    """Raises InputError."""
    music = read_music(take.folder) if take.music else None
    return TakeAnalysis(take, music, MeasuredTake(take.folder), state, most_seconds)
