"""Deleting a take, for now or for good; and a player with all that is theirs."""

import html
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.features.review import TAB_NAME
from pitchcalc_gui.features.review.players.erasing import erase_from_round
from pitchcalc_gui.features.review.players.older import CLASSES_FILE, has_adopted
from pitchcalc_gui.features.review.players.progress import is_of
from pitchcalc_gui.features.review.players.roster import Player
from pitchcalc_gui.features.review.ui.session import ReviewSession
from pitchcalc_gui.features.review.ui.trash import (
    bring_back,
    discard,
    discarded,
    is_in_use,
    last_discarded,
)
from pitchcalc_gui.language import tr, tr_count
from pitchcalc_gui.storage.files import cause
from pitchcalc_gui.storage.takes import Take
from pitchcalc_gui.workbench.context import Context, Undoable
from pitchcalc_gui.workbench.saving import refuse_file
from pitchcalc_gui.workbench.widgets.banner import Offer


def agrees(parent: QWidget | None, title: str, question: str) -> bool:
    """`question` may hold a user's words, which stay text."""
    choice, text = QMessageBox.StandardButton, f"<p>{html.escape(question)}</p>"
    return (
        QMessageBox.question(parent, title, text, choice.Yes | choice.No, choice.No) == choice.Yes
    )


class Deleting(QObject):
    done = Signal()

    def __init__(self, context: Context, session: ReviewSession) -> None:
        super().__init__(context)
        self._context, self._session, self._shelf = context, session, session.shelf
        self._offer = Offer(
            "takeDeleted", {tr("Undo"): self.undelete, tr("Delete for good"): self._erase_last}
        )
        self._last: Path | None = None
        context.banner_added.emit(self._offer)
        context.undoables.append(Undoable(self._offers_undo, self.undelete, before_model=True))

    def _offers_undo(self) -> bool:
        return self._offer.isVisible() and self._context.model.page.tab_name == TAB_NAME

    def deleted_takes(self) -> list[Take]:
        found = []
        for folder in discarded(self._shelf.folder):
            with suppress(InputError):  # it is only what a kill left behind
                found.append(self._shelf.read(folder))
        return found

    def delete(self, take: Take | None = None) -> None:
        """With None, the one that is open."""
        if (take := take or self._session.take) and self._remove(
            [take], lambda own: discard(own.folder)
        ):
            self._last = last_discarded(self._shelf.folder)
            title, player = take.title, self._session.register.roster.players.get(take.player)
            title = f"{player.name}: {title}" if player else title
            self._offer.add(tr("“{take}” was deleted.", take=quoted(title, 80)))
            self._context.undoables_changed.emit()

    def undelete(self, folder: Path | None = None) -> None:
        self._offer.dismiss()
        if not (folder := folder or last_discarded(self._shelf.folder)):
            return
        try:
            take = self._shelf.read(bring_back(folder, self._shelf.folder))
        except (OSError, InputError) as error:
            refuse_file(self._context, folder, InputError(cause(error)))
            return
        if not self._session.recording:
            self._session.wanted.emit()
            self._session.open(take)
        self.done.emit()

    def erase(self, chosen: Sequence[Take], parent: QWidget) -> None:
        question = tr_count(
            "Delete {count} take for good? It cannot be brought back.",
            "Delete {count} takes for good? They cannot be brought back.",
            len(chosen),
        )
        if chosen and agrees(parent, tr("Delete for good"), question):
            self._remove(chosen, lambda own: shutil.rmtree(own.folder))

    def _erase_last(self) -> None:
        last = [take for take in self.deleted_takes() if take.folder == self._last]
        self.erase(last, self._context.window)

    def erase_player(self, player: Player, parent: QWidget) -> bool:
        def erase(take: Take) -> None:
            if take.players[1:]:
                erase_from_round(take, player.id)
            else:
                shutil.rmtree(take.folder)

        question = tr(
            "Delete {name} for good, with all their takes and their turns in every round?",
            name=quoted(player.name),
        )
        own = [
            take
            for take in (*self._session.takes(), *self.deleted_takes())
            if is_of(take, player.id)
        ]
        own.sort(
            key=lambda take: len(take.players)
        )  # on a full disk, the first make room for the rest
        if not (agrees(parent, tr("Delete for good"), question) and self._remove(own, erase)):
            return False
        if has_adopted(self._session.register.roster):
            with suppress(OSError):
                (self._context.home / CLASSES_FILE).unlink()  # it has their name too
        if not self._session.register.edit(lambda edit: edit.remove_player(player.id)):
            return False
        if self._session.setup.player == player.id:
            self._session.begin_for("", self._context.preferences.now.level)
        return True

    def _remove(self, chosen: Sequence[Take], remove: Callable[[Take], object]) -> bool:
        session, problem = self._session, ""
        self._context.playback.close()
        self._offer.dismiss()
        try:
            for take in chosen:
                if is_in_use(take.folder):
                    raise InputError(
                        tr("Another copy of PitchCalc is recording this take. Stop it there first.")
                    )
                remove(take)
        except (OSError, InputError) as error:
            problem = tr("The take could not be deleted: {cause}", cause=cause(error))
            self._context.warn(problem, "take")
        if not session.recording:
            kept = next(
                (each for each in session.takes() if each.folder == session.setup.folder), None
            )
            if kept:
                session.open(kept)
            elif session.take:
                session.open_latest()
        self.done.emit()
        return not problem
