"""An unsaved lesson is written as it changes, and offered back if PitchCalc was ended."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.features.lessons.lesson_file import SUFFIX, lesson_bytes, read_lesson
from pitchcalc_gui.language import tr, tr_count
from pitchcalc_gui.storage.files import cause, write_whole
from pitchcalc_gui.timers import one_shot
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.widgets.banner import Offer

from .lesson_files import LessonFiles
from .open_lesson import OpenLesson

_WAIT_MS_PER_STEP = 0.5  # a long lesson is slow to write, so it waits for a pause in the typing


class Drafts(QObject):
    def __init__(
        self, context: Context, open_lesson: OpenLesson, files: LessonFiles, folder: Path
    ) -> None:
        super().__init__(context)
        self.offer = Offer(
            "recovered", {tr("Restore"): self._restore, tr("Discard"): self._discard}
        )
        self._context, self._open_lesson, self._files, self._folder = (
            context,
            open_lesson,
            files,
            folder,
        )
        self._own = folder / f"{os.urandom(8).hex()}{SUFFIX}"
        self._lock = _lock_for(self._own)  # tells other copies that this draft is in use
        self._offered: tuple[Path, QLockFile] | None = None
        self._writer = one_shot(context, 0, self._write)
        open_lesson.changed.connect(self._write_soon)
        self._offer_next()

    def close(self) -> None:
        """The user has saved the lesson, or let it go."""
        self._writer.stop()
        self._remove(self._own, self._lock)
        if self._offered:
            self._offered[1].unlock()

    def _write_soon(self) -> None:
        self._writer.start(int(len(self._open_lesson.lesson.steps) * _WAIT_MS_PER_STEP))

    def _write(self) -> bool:
        if not self._open_lesson.unsaved:
            self._remove(self._own, self._lock)
            return True
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            write_whole(self._own, lesson_bytes(self._open_lesson.lesson))
        except (OSError, InputError) as error:
            problem = tr("No safety copy of the lesson can be kept: {cause}", cause=cause(error))
            self._context.warn(problem, "draft")
            return False
        self._context.solve("draft")
        return True

    def _offer_next(self) -> None:
        self._offered = None
        self.offer.dismiss()
        for path in sorted(self._folder.glob(f"*{SUFFIX}")):
            if (lock := _lock_for(path)).tryLock(0):
                with suppress(InputError):
                    self._lesson, self._offered = read_lesson(path), (path, lock)
                    title = quoted(self._lesson.title or tr("Lesson"), 60)
                    self.offer.add(
                        tr_count(
                            "An unsaved lesson was recovered: “{title}”, with {count} step.",
                            "An unsaved lesson was recovered: “{title}”, with {count} steps.",
                            len(self._lesson.steps),
                            title=title,
                        )
                    )
                    return
                lock.unlock()

    def _restore(self) -> None:
        if self._files.may_close():
            self._open_lesson.open(self._lesson, saved=False)
            if self._write():
                self._discard()

    def _discard(self) -> None:
        if self._offered:
            self._remove(*self._offered)
        self._offer_next()

    def _remove(self, path: Path, lock: QLockFile) -> None:
        with suppress(OSError):
            path.unlink()
        lock.unlock()


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)  # stale only when its process has gone
    return lock
