"""The roster as the window knows it. A change that cannot be kept is told of, and is not made."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from pitchcalc_gui.core.errors import InputError
from pitchcalc_gui.core.instrument_choice import key_title
from pitchcalc_gui.core.parse.number import quoted
from pitchcalc_gui.core.words import lookup_words
from pitchcalc_gui.features.review import ROSTER_FILE
from pitchcalc_gui.features.review.players.older import CLASSES_FILE, adopt_classes
from pitchcalc_gui.features.review.players.roster import Roster, RosterEdit, editing, read_roster
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.files import numbered
from pitchcalc_gui.storage.takes import Take
from pitchcalc_gui.workbench.context import Context


class Register(QObject):
    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.roster = Roster()
        self._context = context
        context.activated.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        """Takes in what another copy has changed."""
        try:
            roster = read_roster(self._context.home)
        except InputError as error:
            self._warn(error)
            return
        if roster != self.roster:
            self.roster = roster
            self.changed.emit()

    def edit(self, change: Callable[[RosterEdit], object]) -> bool:
        try:
            with editing(self._context.home) as edit:
                change(edit)
        except InputError as error:
            self._warn(error)
            return False
        self._context.solve("players")
        self.refresh()
        return True

    def change_player(self, player_id: str, **changes: str | int) -> bool:
        known = player_id in self.roster.players
        return known and self.edit(lambda edit: edit.change_player(player_id, **changes))

    def adopt(self, takes: Iterable[Take]) -> None:
        try:
            adopt_classes(self._context.home, self.roster, takes)
        except InputError as error:
            file = self._context.home / CLASSES_FILE
            self._context.warn(
                tr("{file} was not opened. {cause}", file=file, cause=error), "classes"
            )
        self.refresh()

    def with_names(self, take: Take) -> Take:
        """A round, with its players' names as they are today. Namesakes get their instrument."""
        known = [self.roster.players.get(each.player) for each in take.players]
        counts, players = Counter(own.name for own in known if own), list(take.players)
        for place, own in enumerate(known):
            if own:
                which = f" ({key_title(own.instrument or 0)})" if counts[own.name] > 1 else ""
                players[place] = replace(players[place], name=own.name + which)
        return replace(take, players=tuple(players))

    def titles(self) -> dict[str, str]:
        """For each player's id, in the order of their names. Namesakes can be told apart."""
        players = sorted(self.roster.players.values(), key=lambda each: lookup_words(each.name))
        names, titles = Counter(each.name for each in players), dict[str, str]()
        for player in players:
            title = quoted(player.name, 40)
            if names[player.name] > 1:
                classes = (
                    each.name for each in self.roster.classes.values() if player.id in each.members
                )
                title += f" ({', '.join((key_title(player.instrument or 0), *classes))})"
            titles[player.id] = next(
                each for each in numbered(title) if each not in titles.values()
            )
        return {"": tr("Me"), **titles}

    def class_titles(self) -> dict[str, str]:
        return {key: quoted(each.name, 40) for key, each in self.roster.classes.items()}

    def _warn(self, error: InputError) -> None:
        words = tr(
            "Players and classes cannot be kept in {file}. {cause}",
            file=self._context.home / ROSTER_FILE,
            cause=error,
        )
        self._context.warn(words, "players")
