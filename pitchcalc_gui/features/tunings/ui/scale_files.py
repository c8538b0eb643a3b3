"""Opening, keeping and exporting tunings."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.core.scale import Scale
from pitchcalc_gui.core.settings_report import tuning_title, tuning_words
from pitchcalc_gui.core.tuning import Tuning
from pitchcalc_gui.features.tunings.anamark import ANAMARK_SUFFIX, with_tuning_file
from pitchcalc_gui.features.tunings.synth_files import tuning_file, unreached_keys
from pitchcalc_gui.features.tunings.text import unreached_words
from pitchcalc_gui.language import in_every_language, tr
from pitchcalc_gui.storage.files import cause
from pitchcalc_gui.storage.kbm import MAP_SUFFIX, is_others_map, read_kbm
from pitchcalc_gui.storage.scala import SUFFIX, add_made, keep_copy, kept_copies
from pitchcalc_gui.workbench.context import Context
from pitchcalc_gui.workbench.saving import (
    ask_open_path,
    ask_path_and_kind,
    file_name,
    refuse_file,
    save,
)


def _is_edited(tuning: Tuning) -> bool:
    return bool(tuning.scala and tuning.scala.name in in_every_language("Edited"))


class ScaleFiles:
    def __init__(self, context: Context) -> None:
        self._context, self._folder, self._parent = context, context.home / "scales", context.window
        self._last = context.model.state.tuning
        self.refusal: Callable[[], str] = str  # why the text being edited is not the tuning
        context.model.changed.connect(self._keep_edits)

    def kept(self) -> list[Path]:
        return kept_copies(self._folder)

    def choose(self) -> None:
        if path := ask_open_path(
            self._context,
            self._parent,
            tr("Open Scala File"),
            f"{SUFFIX} {ANAMARK_SUFFIX}",
            tr("Scala scale"),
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

    def _is_unfinished(self) -> bool:
        """Then the tuning is the one before the typing, which is not what the user sees."""
        self._context.solve("save")
        if refusal := self.refusal():
            self._context.warn(tr("Nothing was saved. {cause}", cause=refusal), "save")
        return bool(refusal)

    def keep(self, name: str) -> None:
        """Name the current tuning, and add it to the list."""
        if self._is_unfinished():
            return
        state = self._context.model.state
        if scale := self._add(state.tuning, name):
            self._last = tuning = state.tuning.with_scale(scale)
            self._context.model.set(replace(state, tuning=tuning))
            self._context.said.emit(tr("Saved {file}", file=scale.name))

    def _add(self, tuning: Tuning, name: str) -> Scale | None:
        scale = replace(tuning.scale, name=file_name(name) or tr("Scale"))
        try:
            return add_made(scale, tuning.with_scale(scale).scala_root, self._folder)
        except OSError as error:
            words = tr("{file} could not be saved: {cause}", file=scale.name, cause=cause(error))
            self._context.warn(words, "save")
            return None

    def _keep_edits(self) -> None:
        """An edited tuning joins the list when another takes its place, unless it was undone."""
        model = self._context.model
        last, self._last = self._last, model.state.tuning
        taken_back = model.can_redo or self.refusal()
        if _is_edited(last) and not _is_edited(self._last) and not taken_back:
            name = tr("Edited") + f" {date.today()}"
            if scale := self._add(last, name):
                self._context.said.emit(tr("Your edit is in the list, as {name}", name=scale.name))

    def export(self) -> None:
        if self._is_unfinished():
            return
        state = self._context.model.state
        kinds = {
            tr("Scala scale, with its keyboard map"): ".scl",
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
        if saved and path and kinds[kind] == SUFFIX:
            self._add_map(path, state.tuning)
        if saved and (keys := unreached_keys(state.tuning, kinds[kind])):
            self._context.warn(unreached_words(keys), "keys")

    def _add_map(self, scale_path: Path, tuning: Tuning) -> None:
        """A .scl holds no pitch. Someone else's map of that name is left as it is."""
        path = scale_path.with_suffix(MAP_SUFFIX)
        with suppress(InputError):  # saving then says why
            if is_others_map(path):
                words = tr(
                    "The scale was saved without its pitch, since {file} already exists. "
                    "Export it again under another name.",
                    file=path.name,
                )
                self._context.warn(words, "keys")
                return
        if save(self._context, path, lambda: tuning_file(tuning, "", MAP_SUFFIX)):
            names = tr("{others} and {last}", others=scale_path.name, last=path.name)
            self._context.said.emit(tr("Saved {file}", file=names))

    def open(self, path: Path) -> None:
        try:
            used = self._use(path, lambda tuning: with_tuning_file(tuning, path))
            if used and path.suffix.lower() != ANAMARK_SUFFIX:
                keep_copy(path, self._folder)
        except OSError as error:
            self._context.warn(
                tr(
                    "{file} is in use, but no copy could be kept: {cause}",
                    file=path.name,
                    cause=cause(error),
                )
            )
