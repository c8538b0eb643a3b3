"""Who is playing: the button on Review, and what its menu does."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from pitchcalc_gui.core.instrument_choice import instrument_key, with_instrument
from pitchcalc_gui.features.review.players.roster import Player
from pitchcalc_gui.features.review.players.ui.player_window import PlayerWindow
from pitchcalc_gui.features.review.players.ui.register import Register
from pitchcalc_gui.features.review.ui.review import Review
from pitchcalc_gui.features.review.ui.session import ReviewSession
from pitchcalc_gui.language import tr
from pitchcalc_gui.storage.takes import Take
from pitchcalc_gui.workbench.widgets.basic import show_menu
from pitchcalc_gui.workbench.widgets.value_button import ValueButton


def add_players(
    menu: QMenu, register: Register, choose: Callable[[str], object], current: str | None = None
) -> None:
    menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
    for key, title in register.titles().items():
        item = menu.addAction(title.replace("&", "&&"), partial(choose, key))
        item.setCheckable(current is not None)
        item.setChecked(key == current)


def turn_to(review: Review, player_id: str) -> None:
    """To their latest take; or with none, to the music that is on show."""
    session, context = review.session, review.context
    player = session.register.roster.players.get(player_id)
    _bring_instrument(review, player)
    own = (take for take in session.takes() if take.player == player_id and not take.players)
    if latest := next(own, None):
        session.open(latest)
    else:
        session.begin_for(player_id, player.level if player else context.preferences.now.level)


def _bring_instrument(review: Review, player: Player | None) -> None:
    """The user's own is put aside meanwhile, and comes back with None."""
    session, model = review.session, review.context.model
    if not session.setup.player:
        session.own_instrument = instrument_key(model.state)
    key = player.instrument if player else session.own_instrument
    if key is not None and key != instrument_key(model.state):
        model.load(with_instrument(model.state, key))


def give_take(session: ReviewSession, take: Take, player_id: str) -> None:
    """It is then judged for their instrument, at their level."""
    if take.players or session.recording:
        return
    session.open(take)
    player = session.register.roster.players.get(player_id)
    instrument = player.instrument if player and player.instrument else take.instrument
    session.change(player=player_id, instrument=instrument, level=(player or take).level)
    session.opened.emit()


class PlayerChooser(ValueButton):
    def __init__(self, review: Review) -> None:
        super().__init__(tr("Player"), "player", lambda: show_menu(self, self._fill))
        self._review, self._session = review, review.session
        self._session.changed.connect(self._redraw)
        self._session.register.changed.connect(self._retitle)
        self._retitle()

    def _retitle(self) -> None:
        self._titles = self._session.register.titles() | self._session.register.class_titles()
        self._redraw()

    def _redraw(self) -> None:
        take = self._session.setup
        whose = take.room.class_id if take.room else take.player
        self.show_value(self._titles.get(whose, take.room.name if take.room else "?"))
        self.setEnabled(not self._session.recording)

    def _fill(self, menu: QMenu) -> None:
        session, actions = self._session, self._review.context.actions
        take, register = session.setup, session.register
        menu.addAction(tr("New Player…"), partial(self._edit, None))
        if session.player:
            menu.addAction(tr("Edit This Player…"), partial(self._edit, session.player))
        if session.take and not take.players and register.roster.players:
            others = menu.addMenu(tr("Give This Take To"))
            add_players(others, register, partial(give_take, session, take), take.player)
        menu.addActions([actions["showProgress"], actions["roundTheRoom"]])
        menu.addSeparator()
        add_players(
            menu, register, partial(turn_to, self._review), "-" if take.players else take.player
        )

    def _edit(self, player: Player | None) -> None:
        window = PlayerWindow(self._review, player)
        window.accepted.connect(lambda: self._follow_edit(player, window.player.id))
        window.open()

    def _follow_edit(self, before: Player | None, player_id: str) -> None:
        now = self._session.register.roster.players.get(player_id)
        if not before:
            turn_to(self._review, player_id)
        elif now and (now.instrument, now.level) != (before.instrument, before.level):
            _bring_instrument(self._review, now)
            self._session.begin_for(player_id, now.level)
