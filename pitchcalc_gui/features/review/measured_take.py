"""What was heard in a take, read from its folder, and kept up to date while it is recorded."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from pitchcalc_gui.audio.recording.company import is_one_voice
from pitchcalc_gui.audio.recording.drift import drift_curve
from pitchcalc_gui.audio.recording.hindsight import Hindsight, drift_frames
from pitchcalc_gui.audio.recording.line import pitch_line
from pitchcalc_gui.audio.recording.notes import notes_in
from pitchcalc_gui.audio.recording.sound_file import SoundFile
from pitchcalc_gui.audio.recording.talk import spoken
from pitchcalc_gui.audio.recording.voice_drift import voice_drift
from pitchcalc_gui.audio.spectrum import Samples
from pitchcalc_gui.core.interval import cents_to_ratio
from pitchcalc_gui.core.readings import DELAY_SECONDS, HOP_SECONDS, HeardNote
from pitchcalc_gui.storage import takes
from pitchcalc_gui.storage.takes import Take

from .following import Following, Meant
from .listening.evidence import Hearing
from .listening.follower import Follower, Sound
from .listening.kept import fingerprint, keep_sounds, kept_sounds

_OPEN_NOTES = 2  # while recording, the last notes may still change
_TALK_NOTES = 20  # among which talk is told
_SURE_SECONDS = 0.15  # a shorter note may be one that an older release passed over
_LONGEST_OPEN_READINGS = 1500


def _completed(kept: list[HeardNote], table: Samples) -> list[HeardNote]:
    """The notes that were kept, and those that a cut file has lost from its end."""
    first = round((kept[-1].end_seconds + DELAY_SECONDS) / HOP_SECONDS)
    later = notes_in(table[first:], first * HOP_SECONDS)
    is_cut = any(each.end_seconds - each.start_seconds > _SURE_SECONDS for each in later)
    return kept + later if is_cut else kept


class MeasuredTake:
    def __init__(self, folder: Path | None = None, *, recording: bool = False) -> None:
        """Raises InputError."""
        table = takes.read_table(folder, takes.READINGS) if folder else np.zeros((0, 6))
        kept = takes.read_notes(folder) if folder and not recording else []
        self.notes: list[HeardNote] = _completed(kept, table) if kept else notes_in(table)
        self.line = pitch_line(table)  # cents above 1 Hz, one for each reading
        self.talk = spoken(self.notes, self.line)  # for each note
        self.is_listening = False  # it has not yet been followed to its end
        self._table: Samples = table
        self._follower: Follower | None = None
        self._found: list[Sound] = []
        self._found_for = b""
        self._sound = SoundFile((folder or Path()) / takes.SOUND)
        self.one_voice = recording or is_one_voice(table, self.notes, self._sound)
        self.growing = recording or not folder
        self.hindsight = Hindsight(folder) if folder and recording else None
        self._folder = folder or Path()
        self._settled = (0, 0)  # the notes that are final, and their readings

    def catch_up(self) -> None:
        if self.hindsight:
            with suppress(OSError):  # it has not begun
                self.hindsight.catch_up()
        kept, first = self._settled
        table = takes.read_table(self._folder, takes.READINGS, first)
        fresh = notes_in(table, first * HOP_SECONDS)
        self.line = np.concatenate((self.line[:first], pitch_line(table)))
        self.notes[kept:] = fresh
        self._table = np.concatenate((self._table[:first], table))
        recent = max(kept - _TALK_NOTES, 0)
        changed = max(kept - _TALK_NOTES // 2, 0)
        self.talk[changed:] = spoken(self.notes[recent:], self.line)[changed - recent :]
        if len(fresh) > _OPEN_NOTES:
            start = fresh[-_OPEN_NOTES].start_seconds + DELAY_SECONDS
            self._settled = (len(self.notes) - _OPEN_NOTES, int(start / HOP_SECONDS))
        elif len(table) > _LONGEST_OPEN_READINGS:
            self._settled = (len(self.notes), len(self.line))

    def follow(self, meant: Meant, most_seconds: float = math.inf) -> Following:
        """Listens on through at most so much more sound, and gives what is known so far."""
        hearing = self._hearing
        mark, finished = fingerprint(meant.signature, hearing), not self.growing
        if meant.signature != self._found_for:
            kept = kept_sounds(self._folder, mark, len(meant.route.keys)) if finished else None
            self._found_for, self._found = meant.signature, kept or []
            self._follower = Follower(meant.route, meant.key_range) if kept is None else None
        self.is_listening = False
        if follower := self._follower:
            self.is_listening = not follower.listen(
                hearing, finished=finished, most_seconds=most_seconds
            )
            finished &= not self.is_listening
            self._found = follower.sounds(hearing, finished=finished)
            if finished:
                keep_sounds(self._folder, mark, self._found)
                self._follower = None
        return meant.following(self._found, hearing, finished=finished)

    def listen_on(self, most_seconds: float) -> bool:
        """Goes on with what `follow` began. Returns whether there is more."""
        follower = self._follower
        return bool(
            follower
            and not follower.listen(self._hearing, finished=True, most_seconds=most_seconds)
        )

    @property
    def listened_share(self) -> float:
        return (
            self._follower.seconds / max(len(self.line) * HOP_SECONDS, 1) if self._follower else 1
        )

    @property
    def _hearing(self) -> Hearing:
        return Hearing(self._table, self.notes, self.talk, self._sound)

    def finish(self) -> None:
        """Writes what hindsight makes of the whole recording."""
        self.catch_up()
        with suppress(OSError):  # the live readings then stay
            if self.hindsight and (table := self.hindsight.finish()) is not None:
                self.notes = notes_in(table)
                takes.write_table(self._folder, takes.READINGS, table)
        with suppress(OSError):  # they are found again when it is opened
            takes.write_notes(self._folder, self.notes)

    def with_fresh_drift(self, take: Take) -> Take:
        """Measures a choir's drift again from its sound, if an older method did it."""
        if take.drift_method < takes.DRIFT_METHOD and not self.one_voice:
            with suppress(OSError):  # its old frames still give a curve
                takes.write_table(take.folder, takes.DRIFT, drift_frames(take.folder))
                takes.save_take(take := replace(take, drift_method=takes.DRIFT_METHOD))
        return take

    def drift(
        self, sung: Sequence[HeardNote], a4_hertz: float, correction_cents: float
    ) -> tuple[Samples, Samples]:
        """The `sung` notes already have the correction."""
        frames = takes.read_table(self._folder, takes.DRIFT)
        if self.one_voice:
            return voice_drift(sung, len(frames), a4_hertz)
        return drift_curve(frames, a4_hertz / float(cents_to_ratio(correction_cents)))
