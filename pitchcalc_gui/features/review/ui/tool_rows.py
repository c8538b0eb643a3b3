"""The rows of buttons over and under Review's page."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from pitchcalc_gui.features.review.passage import passage_title
from pitchcalc_gui.features.review.players.ui.chooser import PlayerChooser
from pitchcalc_gui.features.review.take_text import clock
from pitchcalc_gui.language import tr, tr_later
from pitchcalc_gui.workbench.widgets.basic import action_button, button, menu_button, retitle, row
from pitchcalc_gui.workbench.widgets.value_button import ValueButton

from .review import Review
from .summary_panel import fill_comparisons
from .summary_text import moved_title, playing_words
from .tune_player import SPEEDS

_VIEWS = {
    "players": tr_later("Show the Players"),
    "music": tr_later("Show the Music"),
    "notes": tr_later("Show the Pitch Line"),
    "drift": tr_later("Show the Drift"),
}
_MORE = (
    "| open roundTheRoom showProgress | ownKey leaveOut sendPair drone | "
    "exportTake printTake exportSound | renameTake deleteTake undeleteTake"
)


class TopRow(QWidget):
    """Who plays what, and the way to every other take."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._session = session = review.session
        self._actions = review.context.actions
        self._music = ValueButton(tr("Playing"), "playing", self._actions["chooseMusic"].trigger)
        self._passage = button(
            "", partial(session.set_passage, None), tr("All the bars"), "primary"
        )
        self._passage.setObjectName("passage")
        self._takes = action_button(tr("Takes"), self._actions["showTakes"])
        self._more = menu_button(tr("More"), "takeMenu", self._fill_menu, "")
        self.setLayout(
            row(
                PlayerChooser(review),
                self._music,
                self._passage,
                None,
                self._takes,
                self._more,
                spacing=6,
            )
        )
        session.changed.connect(self._redraw)
        self._redraw()

    def _fill_menu(self, menu: QMenu) -> None:
        session = self._session
        offered = {
            "players": session.setup.players,
            "music": session.music,
            "drift": not session.setup.room,
        }
        for view, title in _VIEWS.items():
            if session.take and offered.get(view, True):
                item = menu.addAction(tr(title), partial(session.show_view, view))
                item.setCheckable(True)
                item.setChecked(view == session.view)
        if session.take and not session.setup.room:
            fill_comparisons(session, menu.addMenu(tr("Compare")))
        if session.performance:
            self._fill_moves(menu.addMenu(tr("Move the Music")))
        for name in _MORE.split():
            if name == "|":
                menu.addSeparator()
            elif name in self._actions:
                menu.addAction(self._actions[name])

    def _fill_moves(self, menu: QMenu) -> None:
        for semitones in range(12, -13, -1):
            item = menu.addAction(
                moved_title(semitones), partial(self._session.move_music, semitones)
            )
            item.setCheckable(True)
            item.setChecked(semitones == self._session.setup.semitones)

    def _redraw(self) -> None:
        session, performance, passage = (
            self._session,
            self._session.performance,
            self._session.passage,
        )
        self._music.show_value(playing_words(session))
        self._music.setVisible(bool(session.take or session.music) and not session.setup.players)
        self._passage.setVisible(bool(performance and passage))
        if performance and passage:
            retitle(self._passage, f"{passage_title(performance.piece, passage)} ✕")
        for each in (self._music, self._passage):
            each.setEnabled(not session.recording)
        for other in (self._takes, self._more):
            other.setVisible(not session.recording)


class BottomRow(QWidget):
    """Hear it, take it note by note, and record it."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._session, self._player, self._practice = (
            review.session,
            review.tune_player,
            review.practice,
        )
        actions = review.context.actions
        self._hear = action_button("", actions["hearIt"])
        self._hear.setObjectName("hearItButton")
        self._how = menu_button(tr("Slower"), "hearingMenu", self._fill_menu, "")
        self._practise = action_button(tr("Note by note"), actions["practise"])
        self._record = action_button(tr("● Record"), actions["record"], "record")
        self._record.setObjectName("recordButton")
        self.setLayout(row(self._hear, self._how, None, self._practise, self._record, spacing=6))
        for signal in (self._session.changed, self._player.changed, self._practice.changed):
            signal.connect(self._redraw)
        self._redraw()

    def _fill_menu(self, menu: QMenu) -> None:
        player = self._player
        for speed in SPEEDS:
            words = (
                tr("{percent} % of the tempo", percent=round(100 * speed))
                if speed < 1
                else tr("At its tempo")
            )
            item = menu.addAction(words, partial(player.choose, speed, player.loops))
            item.setCheckable(True)
            item.setChecked(speed == player.speed)
        menu.addSeparator()
        item = menu.addAction(
            tr("Round and round"), partial(player.choose, player.speed, not player.loops)
        )
        item.setCheckable(True)
        item.setChecked(player.loops)

    def _redraw(self) -> None:
        session, speed = self._session, self._player.speed
        retitle(self._hear, tr("■ Stop") if self._player.playing else tr("▶ Hear it"))
        loop = " ↻" if self._player.loops else ""
        self._how.setText((f"{round(100 * speed)} %" if speed < 1 else tr("Slower")) + loop + " ▾")
        for each in (self._hear, self._how, self._practise):
            each.setVisible(bool(session.performance) and not session.recording)
        words = tr("● Record")
        if session.passage and session.performance:
            words = tr("● Record these bars")
        self._record.setText(
            tr("■ Stop, {time}", time=clock(session.seconds)) if session.recording else words
        )
