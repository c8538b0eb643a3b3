"""Opening Scala files."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...core.errors import InputError
from ...core.parse.number import quoted
from ...core.settings_report import tuning_title, tuning_words
from ...core.tuning import Tuning
from ...language import tr
from ...storage.files import cause
from ...storage.kbm import read_kbm
from ...storage.kinds import MAP_SUFFIX
from ...storage.scala import SUFFIX, keep_copy, keep_made, kept_copies, with_scl
from ...storage.synths import tuning_file, unreached_keys
from ...text.tuning import unreached_words
from ..context import Context
from ..saving import ask_open_path, ask_path_and_kind, file_name, refuse_file, save


class ScaleFiles:
    def __init__(self, context: Context, shelf: Path, parent: QWidget) -> None:
        self._context, self._shelf, self._parent = context, shelf, parent

    def kept(self) -> list[Path]:
        return kept_copies(self._shelf)

    def choose(self) -> None:
        if path := ask_open_path(
            self._context, self._parent, tr("Open Scala File"), SUFFIX, tr("Scala scale")
        ):
            self._context.file_wanted.emit(path)

    def choose_map(self) -> None:
        title = tr("Keyboard map")
        if path := ask_open_path(self._context, self._parent, title, MAP_SUFFIX, title):
            self._context.file_wanted.emit(path)

    def open_map(self, path: Path) -> None:
        title = tuning_title(self._context.model.state)
        self._use(path, lambda tuning: tuning.with_keyboard(read_kbm(path), title))

    def _use(self, path: Path, change: Callable[[Tuning], Tuning]) -> bool:
        model = self._context.model
        try:
            model.load(replace(model.state, tuning=change(model.state.tuning)))
        except InputError as error:
            refuse_file(self._context, path, error)
            return False
        self._context.solve("open")
        self._context.said.emit(tr("Opened {file}", file=quoted(path.name)))
        return True

    def keep(self, name: str) -> None:
        """Name the current tuning, and add it to the list."""
        state = self._context.model.state
        scale = replace(state.tuning.scale, name=file_name(name) or tr("Scale"))
        tuning = state.tuning.with_scale(scale)
        try:
            keep_made(scale, tuning.scala_root, scale.name, self._shelf)
        except OSError as error:
            self._context.warn(
                tr("{file} could not be saved: {cause}", file=scale.name, cause=cause(error)),
                "save",
            )
            return
        self._context.model.set(replace(state, tuning=tuning))
        self._context.said.emit(tr("Saved {file}", file=scale.name))

    def export(self) -> None:
        state = self._context.model.state
        kinds = {
            tr("Scala scale"): ".scl",
            tr("Keyboard map"): ".kbm",
            tr("AnaMark tuning"): ".tun",
            tr("MIDI tuning dump"): ".syx",
            tr("MIDI file that retunes and plays"): ".mid",
        }
        name = file_name(tuning_title(state)) + SUFFIX
        path, kind = ask_path_and_kind(self._context, self._parent, tr("Export"), name, kinds)
        self._context.solve("keys")
        saved = save(
            self._context, path, lambda: tuning_file(state.tuning, tuning_words(state), kinds[kind])
        )
        if saved and (keys := unreached_keys(state.tuning, kinds[kind])):
            self._context.warn(unreached_words(keys), "keys")

    def open(self, path: Path) -> None:
        try:
            if self._use(path, lambda tuning: with_scl(tuning, path)):
                keep_copy(path, self._shelf)
        except OSError as error:
            self._context.warn(
                tr(
                    "{file} is in use, but no copy could be kept: {cause}",
                    file=path.name,
                    cause=cause(error),
                )
            )
